"""`vikara serve` as a real process, used through the browser."""

import codecs
import io
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import pandas as pd
import pytest
from playwright.sync_api import expect

from vikara.core.resources import SAMPLE_DIRECTORY

pytestmark = [pytest.mark.browser, pytest.mark.slow]

MARKUP_TITLE = "<img src=x onerror=alert(1)><b>Hymn"
NOUNS = quote('[upos="NOUN"]')


@contextmanager
def run_server(directory, *arguments):
    """Yield the process and its address, and end the process with SIGKILL."""
    command = [Path(sys.executable).with_name("vikara"), "serve", "--port=0", *arguments]
    with subprocess.Popen(command, cwd=directory, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.kill()


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with run_server(tmp_path_factory.mktemp("server")) as (_, address):
        yield address


@pytest.fixture
def open_view(address, open_page):
    return lambda fragment="": open_page(f"{address}#/{fragment}")


def test_every_view_fits_and_is_accessible(open_view, show_view, check_view):
    page = open_view()
    expect(page.get_by_role("button", name="Open the twenty texts")).to_be_visible()
    views = ["", f"query?q={NOUNS}", "library", "text/the_battle", "read/the_battle", "groups", "reviews"]
    for view in [*views, "review?q=vocative&text=hymn_to_agni"]:
        page.set_viewport_size({"width": 1280, "height": 800})
        show_view(page, view)
        check_view(page, run_axe=True)
        page.set_viewport_size({"width": 375, "height": 800})
        check_view(page)


def test_a_query_gives_a_chart_a_concordance_frequencies_exports_and_a_citation(open_view, download_file):
    page = open_view()
    page.keyboard.type('[upos="NOUN" & Cas="Acc"]\n')
    expect(page.get_by_role("alert")).to_contain_text("did you mean Case")
    assert page.evaluate("document.activeElement.selectionStart") == len('[upos="NOUN" & ')
    page.get_by_text("Build a query with a form").click()
    page.get_by_label("Part of speech").select_option("NOUN")
    page.get_by_role("combobox", name="Case").select_option("Acc")
    page.get_by_role("button", name="Search with the form").click()
    expect(page.locator("h1")).to_have_text('[upos="NOUN" & Case="Acc"]')
    expect(page.locator(".dots_marks path")).to_have_count(12)

    hit_count = int(page.locator(".lede").inner_text().split()[0])
    page.get_by_role("button", name="Next hits").press("Enter")
    expect(page.get_by_text(f"26–50 of {hit_count} hits")).to_be_visible()
    page.get_by_role("button", name="Match", exact=True).press("Enter")
    expect(page.get_by_text(f"1–25 of {hit_count} hits")).to_be_visible()
    saved = pd.read_csv(io.BytesIO(download_file(page.get_by_role("link", name="Save concordance.csv"))))
    assert (len(saved), saved.match[:25].tolist()) == (hit_count, page.locator(".concordance mark").all_inner_texts())
    page.get_by_role("searchbox").fill("rayim")
    expect(page.get_by_text(re.compile(r"^1–\d of \d hits"))).to_be_visible()

    page.get_by_label("Group by").select_option("lemma")
    expect(page.get_by_role("region", name="Frequency list")).to_contain_text("agni")
    assert download_file(page.get_by_role("link", name="Save frequencies.csv")).startswith(codecs.BOM_UTF8 + b"lemma,")
    expect(page.locator(".citation")).to_contain_text(re.compile(r"Vikāra \d.*; model \w{16}; corpus \w{16}"))
    assert "Early Vedic" in download_file(page.get_by_role("button", name="Save SVG")).decode()


def test_a_hit_opens_in_the_reader_which_works_by_keyboard_in_both_scripts(open_view):
    page = open_view("query?q=" + quote('[lemma="agni"]'))
    match = page.locator(".concordance mark").first.inner_text()
    page.locator(".concordance a").first.press("Enter")
    selected = page.locator(".token[aria-pressed=true]")
    expect(selected).to_contain_text(match)
    expect(page.get_by_role("complementary").locator("li").first).to_contain_text(re.compile(r"agni NOUN.*[01]\.\d\d"))
    expected_token = page.locator(".token[aria-pressed=true] + .token").inner_text()
    selected.press("ArrowRight")
    expect(page.locator(".token:focus")).to_have_text(expected_token)
    expect(page.get_by_role("complementary").locator("h2")).to_have_text(expected_token)
    page.get_by_label("Script").select_option("Devanagari")
    expect(selected).to_have_text(re.compile("^[\u0900-\u097f]+$"))
    page.get_by_label("Reference or line").fill("5")
    page.keyboard.press("Enter")
    expect(page.locator("p:has(.token:focus) cite")).to_have_text("5")


def test_groups_are_compared(open_view, check_view):
    page = open_view("groups")
    page.get_by_label("First group: period or genre").select_option("Early Vedic")
    page.get_by_label("Second group: period or genre").select_option("Classical")
    page.get_by_label("Queries to compare").fill('[Case="Cpd"]')
    page.get_by_role("button", name="Compare", exact=True).click()
    row = page.get_by_role("row").filter(has_text='[Case="Cpd"]')
    first_rate, second_rate = (float(row.locator("td").nth(index).inner_text().replace("<", "")) for index in (1, 2))
    assert first_rate < second_rate
    check_view(page)


def test_trends_show_the_reports_views_and_link_back_to_the_concordance(open_view, show_view, check_view):
    page = open_view("trends")
    expect(page.locator("h1")).to_contain_text("features tested")
    show_view(page, "feature/subjunctive")
    check_view(page)
    page.get_by_role("link", name="all hits, and review").click()
    expect(page.locator(".concordance mark").first).to_be_visible()


def test_two_tabs_do_not_overwrite_each_other(open_view):
    first, second = (open_view("review?q=dative&text=hymn_to_indra") for _ in range(2))
    first.keyboard.press("a")
    expect(first.get_by_role("status").first).to_contain_text("1 of")
    second.keyboard.press("r")
    expect(second.get_by_role("alert")).to_contain_text("Nothing was overwritten")
    expect(second.get_by_role("region", name="Latest judgements").locator("tbody tr")).to_have_text(
        [re.compile("Accept")]
    )


def test_texts_are_added_by_file_and_paste(open_view, check_view, tmp_path):
    page, sources = open_view("library"), [path.read_text("utf-8") for path in sorted(SAMPLE_DIRECTORY.glob("*.txt"))]
    verses = [re.sub(r"[\d|/।॥]", "", line) for source in sources for line in source.splitlines() if line.strip()]
    lines = [f"{verse} || {1 + 2 * index // len(verses)}.{index + 1} ||" for index, verse in enumerate(verses)]
    english = "This line is a translation of the passage, and it is written in English."
    (tmp_path / "long.txt").write_text("\n".join([*lines[:9], english, *lines[9:]]), encoding="utf-8")
    page.get_by_label("File").set_input_files(tmp_path / "long.txt")
    page.get_by_role("button", name="Add the text").click()
    expect(page.locator(".lede")).to_contain_text(re.compile(r"About \d+ B?CE \(90% interval"))
    expect(page.get_by_role("img", name="Estimated date of each section").locator("svg")).to_be_visible()
    expect(page.get_by_role("region", name="Excluded spans")).to_contain_text(english.rstrip("."))
    check_view(page, run_axe=True)

    page.get_by_role("link", name="Library").click()
    page.get_by_label("Title").fill(MARKUP_TITLE)
    page.get_by_label("Or paste the text").fill(english)
    page.get_by_role("button", name="Add the text").click()
    expect(page.get_by_role("alert")).to_contain_text("Sanskrit")
    page.get_by_label("Or paste the text").fill(verses[0])
    page.get_by_role("button", name="Add the text").click()
    expect(page.locator("h1")).to_have_text(MARKUP_TITLE)
    check_view(page)

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("link", name="Library").click()
    for remaining_count in (1, 0):
        page.get_by_role("button", name="Remove").first.click()
        expect(page.get_by_role("region", name="Texts").locator("tbody tr")).to_have_count(12 + remaining_count)


def test_review_by_keyboard_is_undoable_and_outlasts_a_kill(open_page, download_file, check_view, tmp_path):
    fragment = "#/review?q=accusative&text=hymn_to_agni"
    with run_server(tmp_path) as (process, address):
        page = open_page(address + fragment)
        for key, judged_count in zip("aarcaua", [1, 2, 3, 4, 5, 4, 5], strict=True):
            page.keyboard.press(key)
            expect(page.get_by_role("status").first).to_contain_text(re.compile(f"^{judged_count} of"))
        expected_citation = page.locator(".citation").inner_text()
        assert "5 randomly sampled" in expected_citation
        check_view(page, run_axe=True)
        process.kill()
        process.wait()
        page.keyboard.press("a")
        expect(page.get_by_role("alert")).to_contain_text("not confirmed")
    with run_server(tmp_path) as (_, address):
        page = open_page(address + fragment)
        expect(page.locator(".citation")).to_have_text(expected_citation)
        page.get_by_role("link", name="Reviews").click()
        gold = pd.read_csv(io.BytesIO(download_file(page.get_by_role("button", name="Save the gold file"))))
        assert (gold.true_features.count(), gold.expected_false_positives.count()) == (3, 1)
