"""Export judgements as a gold table, the format that `train` and `evaluate` read with gold=FILE."""

from vikara.core.errors import VikaraError
from vikara.review.store import Judgement

GOLD_COLUMNS = ("word", "context", "true_features", "expected_false_positives", "period", "source", "origin")


def build_gold_rows(judgements: list[Judgement], feature_id: str) -> list[tuple[str | None, ...]]:
    """Return a row of GOLD_COLUMNS for each token with an accepted or rejected candidate, labelled as `feature_id`.

    `judgements` are those of one target, oldest first. A gold table labels whole tokens, so a token is positive if any
    of its candidates was accepted, and negative if every judged one was rejected.
    """
    if not feature_id.isidentifier():
        raise VikaraError(f"{feature_id!r} is not a feature id; give the id of the feature that these judgements label")
    by_token: dict[tuple[object, ...], dict[tuple[int, int], Judgement]] = {}
    for judgement in judgements:
        context = (judgement.text_name, *judgement.anchor[2:])  # without the position, which an edit changes
        by_token.setdefault(context, {})[judgement.start, judgement.ordinal] = judgement
    rows: list[tuple[str | None, ...]] = []
    for candidates in by_token.values():
        verdicts, last = {judgement.verdict for judgement in candidates.values()}, [*candidates.values()][-1]
        if "accept" in verdicts or verdicts == {"reject"}:
            labels = (feature_id, None) if "accept" in verdicts else (None, feature_id)
            context_text = f"{last.anchor.left_context} <{last.anchor.token}> {last.anchor.right_context}".strip()
            source = f"{last.text_name} {last.reference}"
            rows.append((last.anchor.token, context_text, *labels, last.period, source, last.origin))
    return rows
