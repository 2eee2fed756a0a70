"""Choose, among all the numbers and sigla in a file, the references by which its passages are cited."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence

from vikara.text.citations import Citation
from vikara.text.divisions import parse_reference_numbers
from vikara.text.document import References

MIN_FULL_SHARE = 0.1  # bare numbers are ignored once this share of the citations is fuller
MAX_VERSE_LENGTH = 10_000  # characters that a bare number can name
MIN_NUMBERED_SHARE = 0.5


def select_scheme_citations(
    citations: Sequence[Citation], voters: Sequence[Citation], text_length: int
) -> list[Citation]:
    """Return the `citations` that follow the file's prevailing scheme, without page numbers and quoted sources.

    The scheme is inferred from `voters`, the citations that stand beside Sanskrit. Bare numbers are no scheme if they
    are too few to number a text of `text_length` characters.
    """
    if not voters:
        return []
    is_bare = sum(not citation.is_bare for citation in voters) < MIN_FULL_SHARE * len(voters)
    if is_bare and len(voters) * MAX_VERSE_LENGTH < MIN_NUMBERED_SHARE * text_length:
        return []
    selected = [citation for citation in citations if citation.is_bare == is_bare]
    styles = Counter((voter.siglum, voter.closes, voter.bracketed) for voter in voters if voter.is_bare == is_bare)
    siglum, closes, bracketed = styles.most_common(1)[0][0]
    return [
        citation
        for citation in selected
        if (citation.closes, citation.bracketed) == (closes, bracketed)
        or (siglum and citation.siglum and (citation.siglum.startswith(siglum) or siglum.startswith(citation.siglum)))
    ]


def build_references(citations: Sequence[Citation], markup: References, chapters: References) -> References:
    """Return the references of a file from its inline `citations` or its `markup`, whichever names more passages.

    A bare verse number is qualified by the enclosing division of the markup, or else by its entry in `chapters`.
    """
    offsets, labels = [0], [""]
    for citation in citations:
        label = citation.label
        if citation.is_bare and len(label) <= 3:  # a longer number counts pages and lines
            label = _qualify_label(citation, markup) or _qualify_label(citation, chapters) or label
        if citation.closes and not (citation.is_bare and citation.start - offsets[-1] > MAX_VERSE_LENGTH):
            labels[-1] = label
        offsets.append(citation.start)
        labels.append("" if citation.closes else label)
    return max(markup, References(offsets, labels), key=lambda references: sum(map(bool, references.labels)))


def _qualify_label(citation: Citation, divisions: References) -> str:
    position = bisect_right(divisions.offsets, citation.start)
    division = divisions.labels[position - 1] if position else ""
    if len(numbers := parse_reference_numbers(division)) > 1 and numbers[-1:] == parse_reference_numbers(
        citation.label
    ):
        return division  # the markup already names this verse
    return f"{division}.{int(citation.label)}" if division else ""
