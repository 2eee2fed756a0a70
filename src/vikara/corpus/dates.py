"""Parse dates as people type them. A year BCE is negative."""

import re

_BCE, _CE = r"b\.? ?c\.?(?: ?e\.?)?", r"c\.? ?e\.?|a\.? ?d\.?"
_NUMBER = r"-?(?:\d{1,2}[,' ]\d{3}|\d{1,4})(?:[.,]00?)?"
# Five groups: a leading "AD", the number, its ordinal suffix, "BCE", and a trailing "CE".
_DATE = (
    rf"(?:(?:circa|about|ca?\.?|~) ?)?(a\.? ?d\.? ?)?({_NUMBER})"
    rf"(st|nd|rd|th)?(?: ?(?:century|centuries|cent\.?|c\.(?! ?e)))? ?(?:({_BCE})|({_CE}))?"
)
_SPAN = re.compile(rf"{_DATE}(?: ?(?:-|to) ?{_DATE})?\??")


def parse_span(value: str) -> tuple[int, int]:
    """Return the first and last year of "1200 BCE", "-1200", "c. 400 CE", "1500–1200 BC" or "5th century BCE"."""
    first, last = _match_dates(value)
    shares_era = not (first[0] or first[3] or first[4])
    return _convert_to_years(first, bool(last[3] if shares_era else first[3]))[0], _convert_to_years(
        last, bool(last[3])
    )[1]


def has_era(value: str) -> bool:
    """Return whether the date `value` states an era, by name or by a minus sign."""
    return any(date[0] or date[3] or date[4] or date[1].startswith("-") for date in _match_dates(value))


def _match_dates(value: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    match = _SPAN.fullmatch(" ".join(re.sub("[−–—]", "-", value.lower()).split()))
    if not match or (re.search(r"cent|\d ?c\.(?! ?e)", match[0]) and not (match[3] or match[8])):
        raise ValueError(f"{value!r} is not a date; write it as 1200 BCE, -1200 or 400 CE")
    return match.groups()[:5], match.groups()[5:] if match[7] else match.groups()[:5]


def _convert_to_years(date: tuple[str, ...], is_bce: bool) -> tuple[int, int]:
    _, digits, ordinal, _, _ = date
    number = int(re.sub(r"[.,]00?$|[,' ]", "", digits))
    years = (100 * number - 100, 100 * number) if ordinal else (number, number)
    return (-abs(years[1]), -abs(years[0])) if is_bce else years
