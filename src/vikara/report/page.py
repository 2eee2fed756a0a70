"""Self-contained HTML pages: the static report, and the shell that the web app shares with it."""

import hashlib
from base64 import b64encode
from collections.abc import Iterable
from importlib.metadata import distribution, version
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

from vikara.core.cache import Arrays, get_or_compute

ASSET_DIRECTORY = Path(__file__).with_name("assets")
SHARED_SCRIPTS = ("formatting", "elements", "router", "tables", "charts", "text_charts")  # in execution order
# DejaVu Serif has every IAST letter. It is located by path, because importing matplotlib is slow.
FALLBACK_FONT = Path(str(distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf/DejaVuSerif.ttf")))


def render_page(data: dict[str, Any], about: dict[str, Any], tables: dict[str, str]) -> str:
    """Return the static report for the payload `data`, the run's metadata `about` and the CSV files `tables`."""
    return render_shell(about["corpus"], complete_payload(data, about, tables), [ASSET_DIRECTORY / "report_main.js"])


def complete_payload(data: dict[str, Any], about: dict[str, Any], tables: dict[str, str]) -> dict[str, Any]:
    """Return `data` with `about`, `tables` and the paragraph on methods, as the report's views read it."""
    template = _create_environment(autoescape=False).get_template("methods.txt.j2")
    counts = {"feature_count": len(data["features"]), "text_count": len(data["texts"])}
    methods = template.render(about=about, reuse_window=data["reuse_window"], **counts)
    return data | {"about": about, "tables": tables, "methods": " ".join(methods.split())}


def render_shell(
    corpus_name: str,
    data: dict[str, Any],
    scripts: Iterable[Path],
    styles: Iterable[Path] = (),
    connect_source: str = "'none'",
) -> str:
    """Return a page with `data`, the chart library and the report's views, followed by `scripts` and `styles`.

    Its content security policy runs only these scripts, and allows requests only to `connect_source`.
    """
    shared_scripts = [ASSET_DIRECTORY / "shared" / f"{name}.js" for name in SHARED_SCRIPTS]
    view_scripts = sorted((ASSET_DIRECTORY / "views").glob("*.js"))
    sources = [load_chart_library(), _concatenate_files([*shared_scripts, *view_scripts, *scripts])]
    hashes = " ".join(f"'sha256-{b64encode(hashlib.sha256(source.encode()).digest()).decode()}'" for source in sources)
    return (
        _create_environment(autoescape=True)
        .get_template("page.html.j2")
        .render(
            corpus_name=corpus_name,
            data=data,
            scripts=sources,
            style=_concatenate_files([ASSET_DIRECTORY / "style.css", *styles]),
            font=b64encode(FALLBACK_FONT.read_bytes()).decode(),
            content_security_policy=f"default-src 'none'; script-src {hashes}; connect-src {connect_source}; "
            "style-src 'unsafe-inline'; font-src data:; img-src data:; base-uri 'none'; form-action 'none'",
        )
    )


def load_chart_library() -> str:
    """Return the JavaScript of Vega, Vega-Lite and Vega-Embed. Bundling it takes seconds, so the result is cached."""

    def bundle_library() -> Arrays:
        import vl_convert

        return [np.frombuffer(vl_convert.javascript_bundle().encode(), np.uint8)]  # type: ignore[call-arg]

    return get_or_compute("chart-library", bundle_library, version("vl-convert-python"))[0].tobytes().decode()


def _concatenate_files(paths: Iterable[Path]) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def _create_environment(autoescape: bool) -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(ASSET_DIRECTORY)
    environment = jinja2.Environment(loader=loader, autoescape=autoescape, undefined=jinja2.StrictUndefined)
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "allow_nan": False, "separators": (",", ":")}
    return environment
