"""The static report, on twenty texts that are made from the sample and share their dates in pairs."""

import codecs
import io
import re
from itertools import combinations
from xml.etree import ElementTree

import pandas as pd
import pytest
from fontTools.ttLib import TTFont
from playwright.sync_api import expect

from vikara.config.composition import compose_config
from vikara.config.settings import AnalyzeConfig
from vikara.corpus.manifest import load_corpus
from vikara.report.page import FALLBACK_FONT
from vikara.text.joining import join_tokens
from vikara.workflows.analyze import analyze

pytestmark = pytest.mark.browser

MARKUP_TITLE = "</script><script>document.title='changed'</script><img src=x>"
VIEWS = ["", "features", "feature/subjunctive", "complexity", "texts", "heat-map", "compare", "detector", "methods"]


def write_report(directory, *overrides):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(directory)
        analyze(compose_config(AnalyzeConfig, [f"corpus={directory}", f"output={directory / 'results'}", *overrides]))
    return directory / "results"


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    directory, sample, rows = tmp_path_factory.mktemp("corpus"), load_corpus("sample"), []
    for index, entry in enumerate([*sample.entries, *sample.entries[:8]]):
        source = sample.get_path(entry).read_text(encoding="utf-8")
        if index >= len(sample.entries):
            source = join_tokens(source)
        if index == 3:
            source += "\nThis line is a translation of the passage, and it is written in English.\n"
        (directory / f"text{index}.txt").write_text(source, encoding="utf-8")
        title = {10: MARKUP_TITLE, 11: "=1+1"}.get(index, f"Saṃhitā {index}")
        rows.append(
            [f"text{index}", f"text{index}.txt", title, entry.period, entry.genre, entry.earliest, entry.latest]
        )
    columns = ["id", "file", "title", "period", "genre", "earliest", "latest"]
    pd.DataFrame(rows, columns=columns).to_csv(directory / "corpus.csv", index=False)
    return write_report(directory, "analysis.compare=[text0,text9]", "analysis.date_draws=5")


@pytest.fixture
def open_view(results, open_page):
    return lambda fragment="": open_page(f"{(results / 'report.html').as_uri()}#/{fragment}")


def get_boxes(locator):
    return locator.evaluate_all("elements => elements.map((element) => element.getBoundingClientRect().toJSON())")


def has_overlap(first, second, tolerance=2):
    pairs = [(first, second), (second, first)]
    return all(a["left"] + tolerance < b["right"] and a["top"] + tolerance < b["bottom"] for a, b in pairs)


@pytest.mark.parametrize("width", [1280, 375])
def test_every_view_fits_is_accessible_and_has_its_own_title(open_view, show_view, check_view, width):
    page, titles = open_view("methods"), set()
    page.set_viewport_size({"width": width, "height": 800})
    for view in VIEWS:
        show_view(page, view)
        check_view(page, run_axe=width == 1280)
        titles.add(page.title())
    assert len(titles) == len(VIEWS)
    show_view(page, "texts")
    expect(page.get_by_role("cell", name=MARKUP_TITLE).first).to_be_visible()


def test_the_keyboard_leads_from_the_table_to_a_passage_and_back_restores_the_table(open_view):
    page = open_view("features")
    page.get_by_role("searchbox").press_sequentially("of")
    page.get_by_label("Domain").select_option("morphological")
    for _ in range(2):
        page.get_by_role("button", name="Hits").press("Enter")
    links = page.locator("tbody tr:visible a")
    expected_links = links.all_inner_texts()
    links.nth(20).focus()
    expected_scroll = page.evaluate("scrollY")
    assert expected_scroll > 0
    page.keyboard.press("Enter")
    expect(page.locator(".passage mark").first).to_be_visible()
    page.go_back()
    expect(links.nth(20)).to_be_focused()
    expect(page.get_by_role("searchbox")).to_have_value("of")
    expect(page.locator("th[aria-sort=descending]")).to_have_text("Hits")
    assert (links.all_inner_texts(), page.evaluate("scrollY")) == (expected_links, expected_scroll)


@pytest.mark.parametrize(
    ("fragment", "heading"),
    [("feature/100%", "No such feature"), ("%", "features tested"), ("features?search=%E0%", "Features")],
)
def test_a_stray_percent_sign_does_not_blank_the_page(open_view, fragment, heading):
    expect(open_view(fragment).locator("h1")).to_contain_text(heading)


def test_each_dot_names_and_opens_its_own_text(open_view):
    page = open_view("feature/subjunctive")
    # This listener precedes the router's, which would replace the figure after each click.
    page.add_init_script("addEventListener('hashchange', (event) => event.stopImmediatePropagation())")
    page.reload()
    page.wait_for_selector("main[aria-busy=false]")
    figure, opened_ids = page.locator("figure").first, set()
    dots = figure.locator(".dots_marks path")
    expected_titles = dots.evaluate_all("dots => dots.map((dot) => dot.__data__.datum.tooltip)")
    for index, expected_title in enumerate(expected_titles):
        figure.evaluate("figure => figure.scrollIntoView({ block: 'center', behavior: 'instant' })")
        box = dots.nth(index).bounding_box()
        center = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.mouse.move(*center)
        expect(page.locator("#vg-tooltip-element")).to_have_text(expected_title)
        page.mouse.click(*center)
        text_id = page.evaluate("location.hash").rpartition("/")[2]
        assert text_id in ("text10", "text11") or expected_title.startswith(f"Saṃhitā {text_id.removeprefix('text')},")
        opened_ids.add(text_id)
    assert len(opened_ids) == 20
    expect(open_view("feature/subjunctive/text1").locator("details[open] summary")).to_contain_text("Saṃhitā 1")


@pytest.mark.parametrize("feature", ["subjunctive", "vocative"])
def test_error_bars_are_drawn_whole(open_view, results, feature):
    figure = open_view(f"feature/{feature}").locator("figure").first
    bars = figure.locator(".intervals_marks line").evaluate_all(
        "lines => lines.map(({ __data__: { y, y2, datum } }) => ({ y, y2, high: datum.high, low: datum.low }))"
    )
    rates = pd.read_csv(results / "rates.csv").query("feature == @feature and detector == 'ensemble'")
    assert sorted(bar["high"] for bar in bars) == pytest.approx(sorted(rates.high), abs=1e-3)
    assert min(bar["y2"] for bar in bars) >= 0
    pixels_per_unit = [(bar["y"] - bar["y2"]) / (bar["high"] - bar["low"]) for bar in bars]
    assert max(pixels_per_unit) == pytest.approx(min(pixels_per_unit))


@pytest.mark.parametrize("width", [1280, 375])
def test_principal_components_name_every_text_legibly(open_view, show_view, width):
    page = open_view("methods")
    page.set_viewport_size({"width": width, "height": 800})
    show_view(page, "texts")
    boxes = get_boxes(page.locator("figure").first.locator(".labels_marks text"))
    assert len(boxes) == 20
    assert not any(has_overlap(*pair) for pair in combinations(boxes, 2))


def test_the_heat_map_keeps_whole_headers_in_view_on_a_phone(open_view):
    page = open_view("heat-map")
    page.set_viewport_size({"width": 375, "height": 700})
    region = page.get_by_role("region", name="Heat map")
    region.evaluate("element => { element.scrollIntoView(); element.scrollTo(9999, 99999); }")
    expect(region.locator("thead th").last).to_be_in_viewport(ratio=0.95)
    expect(region.locator("tbody th").last).to_be_in_viewport(ratio=0.9)
    assert not any("…" in label for label in region.locator("th").all_inner_texts())
    assert region.locator("th").evaluate_all("cells => cells.every((cell) => cell.scrollWidth <= cell.clientWidth)")


@pytest.mark.parametrize(
    ("view", "expected_labels"),
    [
        ("texts", {"Principal components of the texts’ rates", "Early Vedic", "Saṃhitā 5"}),
        ("heat-map", {"Rates of the features in each text", "Share of the feature’s highest rate", MARKUP_TITLE}),
    ],
)
def test_a_saved_svg_has_a_title_and_a_legend(open_view, download_file, view, expected_labels):
    root = ElementTree.fromstring(download_file(open_view(view).get_by_role("button", name="Save SVG").first))
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    assert expected_labels <= set(root.itertext())


def test_a_saved_csv_declares_its_encoding(open_view, download_file, results):
    content = download_file(open_view("texts").get_by_role("button", name="Save texts.csv"))
    assert content == codecs.BOM_UTF8 + (results / "texts.csv").read_bytes()


def test_copied_text_can_be_searched_for(open_view, show_view):
    page = open_view("feature/instrumental_plural_ebhis")
    copied = page.locator("h1").inner_text()
    assert " -ebhi" in copied
    show_view(page, "features")
    page.get_by_role("searchbox").fill(copied)
    expect(page.locator("tbody tr:visible a")).to_have_text(["instrumental plural ebhis"])


def test_agreement_follows_from_the_counts_beside_it(open_view):
    rows = open_view("detector").get_by_role("region", name="Agreement by period").locator("tbody tr").all_inner_texts()
    assert len(rows) == 5
    for row in rows:
        compared, found, absent, percentage = (int(re.sub(r"\D", "", cell)) for cell in row.split("\t")[1:5])
        assert percentage == pytest.approx(100 * (found + absent) / compared, abs=0.5)


def test_the_highlight_covers_the_word_and_not_its_sandhi_run(open_view):
    passages = open_view("feature/accusative/text12").locator("details .passage span[lang]")
    tokens = passages.evaluate_all(
        """spans => spans.map((span) => {
            const [left, match, right] = span.innerHTML.split(/<\\/?mark>/);
            return [left.split(" ").at(-1), match, right.split(/[ <]/)[0]];
        })"""
    )
    assert sum(bool(prefix or suffix) for prefix, _, suffix in tokens) >= 5
    assert all(match for _, match, _ in tokens)


def test_compare_searches_saves_ranks_changes_from_zero_and_keeps_the_focus(open_view, download_file):
    page = open_view("compare")
    picker = page.get_by_label("Second text")
    picker.focus()
    page.keyboard.press("ArrowDown")
    expect(page.get_by_text("To test this pair")).to_be_visible()
    expect(picker).to_be_focused()
    assert any("from zero" in row for row in page.locator("tbody tr").all_inner_texts()[:10])
    page.get_by_role("searchbox").fill("subjunctive any stem")
    expect(page.locator("tbody tr:visible a").first).to_have_text("subjunctive")
    saved = pd.read_csv(io.BytesIO(download_file(page.get_by_role("button", name="Save comparison.csv"))))
    row = saved.set_index("feature").loc["subjunctive"]
    assert (row["first"], row.first_rate > row.second_rate) == ("Saṃhitā 0", True)


def test_findings_lead_with_complexity_and_grammar_and_set_genre_apart(open_view, results):
    page = open_view()
    expect(page.locator(".answer")).to_contain_text("Is complexity lost")
    expect(page.locator("h2").first).to_have_text("Grammar")
    links = page.locator("#grammar .finding").evaluate_all("links => links.map((link) => link.hash.split('/').at(-1))")
    trends = pd.read_csv(results / "trends.csv", index_col="feature")
    assert links and not any(link.startswith("metre") for link in links)
    assert not trends.survives_genre[links].eq(False).any()


def test_excluded_words_are_listed_by_reason(open_view):
    table = open_view("texts").get_by_role("region", name="Excluded words")
    expect(table.get_by_role("row", name="Saṃhitā 3 ")).to_contain_text("other language: 14")


def test_a_report_on_one_undated_text(open_page, show_view, check_view, results, tmp_path):
    (tmp_path / "text.txt").write_bytes((results.parent / "text0.txt").read_bytes())
    page = open_page((write_report(tmp_path, "detector=patterns") / "report.html").as_uri())
    expect(page.locator(".note").first).to_contain_text("No text has dates")
    for view in VIEWS:
        show_view(page, view)
        check_view(page)


def test_the_page_carries_a_font_with_every_iast_letter(open_view):
    letters = "āīūṛṝḷḹḻṅñṭḍṇśṣṃṁḥēōïü"
    code_points = set(map(ord, letters + letters.upper() + "\u0300\u0301\u0304\u0310\u0325"))
    assert code_points <= set(TTFont(FALLBACK_FONT).getBestCmap())
    assert (
        open_view("methods").evaluate("""document.fonts.load('12px "Vikara Fallback"').then(faces => faces.length)""")
        == 1
    )
