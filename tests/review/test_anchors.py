from hypothesis import given
from hypothesis import strategies as st

from vikara.review.anchors import create_anchor, resolve_anchors
from vikara.text.document import Text

TOKENS = [f"token{index}" for index in range(40)]


@given(st.integers(10, 29), st.integers(0, 39), st.lists(st.sampled_from(TOKENS), max_size=4), st.booleans())
def test_a_token_is_found_after_an_edit_anywhere_else(index, edit_index, inserted, is_replacement):
    is_replacement &= edit_index != index
    edited = [*TOKENS[:edit_index], *inserted, *TOKENS[edit_index + is_replacement :]]
    expected = index + (len(inserted) - is_replacement) * (edit_index <= index)
    anchor = create_anchor(Text.from_words(TOKENS), index)
    if TOKENS[index] not in inserted:
        assert resolve_anchors(Text.from_words(edited), [anchor]) == [expected]


def test_repeated_passages_keep_their_own_anchors():
    text, indices = Text.from_words(TOKENS * 3), [20, 60, 100]
    anchors = [create_anchor(text, index) for index in indices]
    assert resolve_anchors(Text.from_words(["atha"] * 35 + TOKENS * 3), anchors) == [index + 35 for index in indices]


def test_a_deleted_passage_is_not_mistaken_for_another_use_of_its_token():
    anchor = create_anchor(Text.from_words(TOKENS), 20)
    assert resolve_anchors(Text.from_words([*TOKENS[:10], *TOKENS[19:22], *TOKENS[32:]]), [anchor]) == [None]
