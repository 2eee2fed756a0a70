"""Time `vikara serve` on the cached twenty texts, in Chromium: `python benchmarks/workbench.py [--scaling]`.

The start is timed until the page is served, and until every text is loaded and can be queried. A query is timed from
its submission until its first page and its chart are drawn. `--scaling` repeats both on a corpus that lists every text
ten times. The table is written to docs/workbench.md.
"""

import argparse
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
import yaml
from doc_tables import format_table, replace_tables
from playwright.sync_api import Page, sync_playwright

from vikara.corpus.manifest import load_corpus

TARGETS = (
    '[Mood="Sub"]',
    '[lemma="kṛ" & Mood="Opt"]',
    '[lemma="mā" & upos="PART"] []{0,4} [Mood="Jus"]',
    '[Case="Ins" & Number="Plur" & form=".*ebhiḥ"]',
    '[Case="Acc"]',
    "aorist",
)
TIME_QUERY = """query => new Promise((resolve) => {
    const main = document.querySelector("main"), start = performance.now();
    new MutationObserver(() => main.ariaBusy === "false" && resolve((performance.now() - start) / 1000))
        .observe(main, { attributeFilter: ["aria-busy"] });
    const input = document.querySelector("input[name=q]");
    input.value = query;
    input.form.requestSubmit();
})"""


@contextmanager
def start_server(corpus: str, directory: str) -> Iterator[tuple[str, psutil.Process, dict[str, float]]]:
    """Yield the server's address, its process, and the times of its start."""
    command, start = [Path(sys.executable).with_name("vikara"), "serve", corpus, "--port=0"], time.perf_counter()
    with subprocess.Popen(command, cwd=directory, stdout=subprocess.PIPE, text=True) as process:
        try:
            address, opener = (
                process.stdout.readline().strip(),
                urllib.request.build_opener(urllib.request.ProxyHandler({})),
            )
            opener.open(address).read()
            times = {"page served (s)": time.perf_counter() - start}
            while json.load(opener.open(f"{address}api/workspace"))["progress"]:
                time.sleep(0.1)
            yield address, psutil.Process(process.pid), times | {"texts loaded (s)": time.perf_counter() - start}
        finally:
            process.terminate()


def measure_corpus(page: Page, corpus: str, directory: str) -> dict[str, float]:
    for _ in range(2):  # the first pass fills the disk cache
        with start_server(corpus, directory) as (address, process, results):
            results["texts loaded, server CPU (s)"] = sum(process.cpu_times()[:2])
            page.goto(address)
            page.wait_for_selector("main[aria-busy=false]", timeout=0)
            while process.cpu_percent(0.5) > 2:  # the server builds its indexes while a user types
                pass
            for target in TARGETS:
                cpu_seconds = sum(process.cpu_times()[:2])
                results[f"`{target}` (s)"] = page.evaluate(TIME_QUERY, target)
                results[f"`{target}`, server CPU (s)"] = sum(process.cpu_times()[:2]) - cpu_seconds
                assert page.locator(".chart svg").count() and page.locator(".concordance mark").count(), target
            results["median query (s)"] = statistics.median(results[f"`{target}` (s)"] for target in TARGETS)
            results["server memory (MB)"] = process.memory_info().rss / 1e6
    return results


def write_tenfold_corpus(directory: str) -> str:
    corpus, path = load_corpus("paper"), Path(directory, "tenfold.yaml")
    texts = [
        entry.model_dump(exclude_defaults=True) | {"id": f"{entry.id}_{copy}", "file": str(corpus.get_path(entry))}
        for copy in range(10)
        for entry in corpus.entries
    ]
    path.write_text(yaml.safe_dump({"version": 1, "texts": texts}, allow_unicode=True), encoding="utf-8")
    return str(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scaling", action="store_true")
    is_scaling = parser.parse_args().scaling
    with tempfile.TemporaryDirectory() as directory, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        corpora = ["paper", *([write_tenfold_corpus(directory)] if is_scaling else [])]
        columns = [measure_corpus(page, corpus, directory) for corpus in corpora]
    rows = [[name, *(f"{column[name]:.2f}" for column in columns)] for name in columns[0]]
    header = ["Measure", "Twenty texts", "Ten times"][: 1 + len(columns)]
    replace_tables("workbench.md", {"speed": format_table(header, rows)})


if __name__ == "__main__":
    main()
