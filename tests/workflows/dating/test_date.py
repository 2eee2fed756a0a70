import io
import subprocess
import sys

import pandas as pd
import pytest

import vikara
from vikara.core.errors import VikaraError
from vikara.core.resources import SAMPLE_DIRECTORY

pytestmark = pytest.mark.slow


@pytest.fixture
def write_text(synthetic, workspace):
    def write_chapters(name, *years, word_count=1000, cited=True):
        lines = [
            f"{line} || {chapter}.{verse} ||" if cited else line
            for chapter, year in enumerate(years, 1)
            for verse, line in enumerate(synthetic.compose_lines(year, word_count, 100 + chapter), 1)
        ]
        (workspace / name).write_text("\n".join(lines), encoding="utf-8")
        return name

    return write_chapters


@pytest.fixture
def run_date(command, synthetic):
    def read_rows(*arguments):
        return pd.read_csv(io.StringIO(command("date", "--format=csv", "--profile", synthetic.profile, *arguments)))

    return read_rows


def test_texts_get_their_dates_and_a_short_one_gets_none(write_text, run_date, synthetic):
    files = [write_text("early.txt", -750), write_text("late.txt", 650), write_text("short.txt", 0, word_count=100)]
    table = run_date(*files)
    assert list(table) == ["file", "words", "year", "low", "high", "flags", "nearest"]
    assert table.year.tolist()[:2] == pytest.approx([-750, 650], abs=150)
    assert ((table.low < table.year) & (table.year < table.high))[:2].all()
    assert table.loc[2, ["year", "low", "high"]].isna().all() and table["flags"][2] == "too_short"
    assert table.nearest[0].split("; ")[0] in {f"work{index}" for index in range(2, 8)}
    from_python = vikara.date(files, synthetic.detector, profile=synthetic.profile)
    assert from_python.year.tolist()[:2] == table.year.tolist()[:2]


def test_the_evidence_cites_passages(write_text, run_date):
    table = run_date("--explain", write_text("early.txt", -1000))
    assert table.years.is_monotonic_increasing and table.years[0] < 0
    assert set(table.kind) == {"feature", "lemma"}
    assert table.passages[table["count"] > 0].str.match(r"1\.\d+: .*<\w+>").all()


def test_a_splice_is_found_by_section_and_by_window(write_text, run_date):
    years = [-700] * 3 + [600] * 4
    by_section = run_date("--by=section", write_text("spliced.txt", *years))
    assert by_section.section.tolist() == list(range(1, 8))
    assert by_section.section[by_section.is_break].tolist() == [4]
    by_window = run_date("--by=section", write_text("plain.txt", *years, cited=False))
    assert by_window.section[0].startswith("lines 1–") and by_window.is_break.sum() == 1
    sliding = run_date("--by=window", "--step=500", "spliced.txt")
    assert len(sliding) > 12 and sliding.section[sliding.is_break].item()[0] in "34"


def test_a_uniform_text_has_no_break_and_short_sections_are_joined(write_text, run_date):
    table = run_date("--by=section", write_text("uniform.txt", *[0] * 24, word_count=150))
    assert table.section.tolist()[:2] == ["1–2", "3–4"]
    assert table.year.notna().all() and table.break_p.count() == 1 and not table.is_break.any()


def test_a_reference_work_is_flagged_until_its_family_is_left_out(synthetic, run_date):
    work = synthetic.directory / "work0.txt"
    included, left_out = run_date(work), run_date(work, "--leave-out=work1")
    assert included["flags"][0] == "reference_work" and included.nearest[0].startswith("work0")
    assert "reference_work" not in str(left_out["flags"][0])
    assert not {"work0", "work1"} & set(left_out.nearest[0].split("; "))
    with pytest.raises(SystemExit, match="no work 'veda' to leave out"):
        run_date(work, "--leave-out=veda")


def test_a_text_unlike_the_reference_is_flagged(synthetic):
    text = vikara.parse("brāhmaṇā yajñena yajante paśūn ālabhante " * 200)
    assert "unlike_reference" in vikara.date(text, synthetic.detector, profile=synthetic.profile)["flags"][0]


@pytest.mark.parametrize(
    ("option", "message"),
    [("--detector=patterns", "another model or detector"), ("--patterns=surface", "lack or redefine|none of the")],
)
def test_a_profile_is_refused_for_another_detector(write_text, run_date, option, message):
    with pytest.raises(SystemExit, match=message):
        run_date(write_text("text.txt", 0), option)


def test_a_damaged_profile_is_refused_and_no_other_file_is_overwritten(synthetic, workspace):
    (workspace / "cut.npz").write_bytes(synthetic.profile.read_bytes()[:1000])
    with pytest.raises(VikaraError, match=r"cut\.npz: not a dating profile"):
        vikara.date(SAMPLE_DIRECTORY, synthetic.detector, profile="cut.npz")
    with pytest.raises(VikaraError, match="exists and is not a dating profile"):
        vikara.build_profile("cut.npz", synthetic.directory, synthetic.detector)


def test_too_few_works_make_no_profile(command, workspace):
    with pytest.raises(SystemExit, match=r"0 dated works .* needs 20"):
        command("profile", "small.npz", "--corpus=sample")
    assert not (workspace / "small.npz").exists()


def test_the_bundled_profile_fits_the_bundled_model_and_needs_no_slow_imports(workspace):
    """If this fails after the model or a feature has changed, run `python benchmarks/dating.py`."""
    patterns = {"early.txt": ["hymn_*", "charm_*"], "late.txt": ["the_battle*", "the_king*", "the_merchant*"]}
    for name, globs in patterns.items():
        texts = [path.read_text("utf-8") for glob in globs for path in SAMPLE_DIRECTORY.glob(glob)]
        (workspace / name).write_text("\n".join(texts * 2), encoding="utf-8")
    script = (
        "import sys; from vikara.cli.main import main; main(['date', '--format=csv', 'early.txt', 'late.txt'])\n"
        "assert not {'pandas', 'scipy', 'mlflow', 'hydra'} & set(sys.modules)"
    )
    early, late = pd.read_csv(io.BytesIO(subprocess.check_output([sys.executable, "-c", script]))).year
    assert early < -600 and late > -300
