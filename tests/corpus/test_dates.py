import pytest

from vikara.corpus.dates import parse_span

SPANS = {
    (-1200, -1200): ["-1200", "−1200", "1200 BCE", "1200 b.c.", "c. 1200 B.C.E.", "1,200 BC", "-1200.0", "1200BCE"],
    (400, 400): ["400", "400 CE", "AD 400", "400 A.D.", "ca. 400 C.E.", "400?"],
    (-1500, -1200): ["1500–1200 BCE", "1500 BCE to 1200 BCE", "-1500 - -1200", "c. 1500-1200 BC"],
    (-400, 300): ["400 BCE – 300 CE", "-400 to 300", "4th century BCE to 3rd century CE"],
    (-500, -400): ["5th century BCE", "5th c. BC"],
    (100, 300): ["2nd-3rd centuries CE"],
}


@pytest.mark.parametrize(("value", "span"), [(value, span) for span in SPANS for value in SPANS[span]])
def test_dates_as_typed(value, span):
    assert parse_span(value) == span


@pytest.mark.parametrize("value", ["early", "1.200", "(1200)", "12/01/2024", "5 century BCE", "120000"])
def test_what_is_no_date_is_not_guessed(value):
    with pytest.raises(ValueError, match="not a date"):
        parse_span(value)
