"""Run the `matches` and `rejects` examples of features."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from vikara.patterns.catalogue import Catalogue
from vikara.patterns.gold import match_gold_tokens
from vikara.patterns.matching import Matcher
from vikara.text.annotation import AnnotationTable
from vikara.text.document import Text
from vikara.text.normalization import TOKEN, has_accent, normalize_token


def read_example(example: str) -> tuple[Text, list[int]]:
    """Return the text of `example`, and the indices of its tokens that stand between < and >."""
    tokens = list(TOKEN.finditer(example))
    text = Text.from_words(normalize_token(token[0]) for token in tokens)
    accented = np.array([has_accent(token[0]) for token in tokens], bool)
    marked = [i for i, t in enumerate(tokens) if example.count("<", 0, t.start()) > example.count(">", 0, t.start())]
    return replace(text, accented=accented if accented.any() else None), marked


def find_failed_examples(catalogue: Catalogue, annotate: Callable[[Text], AnnotationTable]) -> Iterator[str]:
    """Yield a message for each example that fails. `annotate` analyses the examples of features without rules."""
    for feature in catalogue.features:
        matcher, location = Matcher(catalogue.select_features([feature.id])), catalogue.describe_feature(feature)
        for is_expected, examples in ((True, feature.matches), (False, feature.rejects)):
            for example in examples:
                text, marked = read_example(example)
                if not len(text):
                    yield f"{location}: the example '{example}' has no word"
                    continue
                if feature.has_rules:
                    matches = matcher.match(text)
                    hits = set(matches.token_index[matches.kept].tolist())
                else:
                    hits = set(np.flatnonzero(match_gold_tokens(feature.gold, annotate(text))).tolist())
                if is_expected and not (hits and hits.issuperset(marked)):
                    yield f"{location}: should match '{example}', but does not"
                elif not is_expected and hits.intersection(marked or hits):
                    yield f"{location}: should reject '{example}', but matches"
