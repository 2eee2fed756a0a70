"""Learn the edit rules that give an unseen form its lemma: strip some final letters, then append an affix."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rapidfuzz.distance import Prefix

from vikara.inference.morphology.lemmatizer import SUFFIX_LENGTHS, is_verbal

PRIOR_WEIGHT = 1.5  # of the next shorter suffix's distribution, in word types
MAX_RULES_PER_SUFFIX = 4
MIN_RULE_SHARE = 0.01
MIN_SHARE_GAIN = 0.2  # a longer suffix is stored if it raises its best rule's share by this much
MIN_STEM_EDIT = 4  # a verb's edit that strips this many letters holds behind any preverb, even if seen once

type Edit = tuple[int, str]
type Context = tuple[str, int]  # a suffix and the index of the FEATS

IDENTITY: Edit = (0, "")


class EditRule(NamedTuple):
    suffix: str
    feats: int
    strip_length: int
    affix: str
    share: float


def learn_edit_rules(words: Sequence[tuple[str, str, int]], feats_labels: Sequence[str]) -> list[EditRule]:
    """Return the rules for each informative suffix of `words`, which are (form, lemma, FEATS index) types."""
    edits = [_compute_edit(form, lemma) for form, lemma, _ in words]
    is_verb = list(map(is_verbal, feats_labels))
    stored: dict[Context, dict[Edit, float]] = {}
    for length in SUFFIX_LENGTHS:
        contexts: dict[Context, list[Edit]] = defaultdict(list)
        if not length:
            contexts.update({("", feats): [IDENTITY] for feats in range(len(feats_labels))})
        for (form, _, feats), edit in zip(words, edits, strict=True):
            if len(form) >= length:
                contexts[form[len(form) - length :], feats].append(edit)
        for (suffix, feats), seen in contexts.items():
            if length and len(seen) == 1 and not (is_verb[feats] and MIN_STEM_EDIT <= seen[0][0] <= length):
                continue
            shorter = ((suffix[length - other :], feats) for other in reversed(SUFFIX_LENGTHS) if other < length)
            prior = next((stored[context] for context in shorter if context in stored), {})
            shares = _interpolate_shares(seen, length, prior)
            best = next(iter(shares))
            if not prior or best != next(iter(prior)) or shares[best] - prior[best] >= MIN_SHARE_GAIN:
                stored[suffix, feats] = shares
    return [
        EditRule(*context, *edit, max(share, 1e-4))
        for context, shares in stored.items()
        for edit, share in shares.items()
    ]


def _compute_edit(form: str, lemma: str) -> Edit:
    shared_length = Prefix.similarity(form, lemma)
    return len(form) - shared_length, lemma[shared_length:]


def _interpolate_shares(seen: list[Edit], suffix_length: int, prior: dict[Edit, float]) -> dict[Edit, float]:
    """Return the most probable edits, best first. An edit counts only if it stays within the suffix."""
    counts = Counter(edit for edit in seen if edit[0] <= suffix_length)
    total = len(seen) + PRIOR_WEIGHT
    shares = {edit: (counts[edit] + PRIOR_WEIGHT * prior.get(edit, 0)) / total for edit in (*counts, *prior)}
    best, *others = sorted(shares, key=shares.__getitem__, reverse=True)[:MAX_RULES_PER_SUFFIX]
    return {edit: shares[edit] for edit in (best, *(edit for edit in others if shares[edit] >= MIN_RULE_SHARE))}
