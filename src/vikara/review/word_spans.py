"""Find the word, within its token, that carries a detected feature."""

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import Index
from vikara.inference.cache import get_rule_matches
from vikara.inference.detector import Detector
from vikara.patterns.analysis_index import Probabilities, get_analysis_index
from vikara.patterns.gold import compile_conditions
from vikara.patterns.matching import Matches
from vikara.review.sampling import count_earlier_duplicates
from vikara.text.annotation import AnnotationTable
from vikara.text.document import Text

NO_WORD = -1


class FeatureWordLocator:
    """Detectors place a feature on a token, which may fuse many words. This class finds the word in `table`."""

    def __init__(self, detector: Detector, text: Text, table: AnnotationTable) -> None:
        self.detector, self.text, self.table, self.index = detector, text, table, get_analysis_index(table)
        self._rule_matches: Matches | None = None

    def locate_words(self, feature_id: str, token_indices: NDArray[np.integer]) -> Index:
        """Return a word index for each of the ascending `token_indices`, or NO_WORD if no word shows the feature.

        A token that is listed several times gets its matching words in order of descending probability.
        """
        words, probability = self._score_words(feature_id, np.unique(token_indices))
        word_tokens = self.table.columns["token_index"][words]
        order = np.lexsort((-probability, word_tokens))
        positions = np.searchsorted(word_tokens[order], token_indices) + count_earlier_duplicates(token_indices)
        is_found = positions < np.searchsorted(word_tokens[order], token_indices, "right")
        located = np.full(len(token_indices), NO_WORD, np.intp)
        located[is_found] = words[order][positions[is_found]]
        return located

    def _score_words(self, feature_id: str, token_indices: NDArray[np.integer]) -> tuple[Index, Probabilities]:
        """Return words that match the feature's gold condition or, if it has none, in which its rule's match ends."""
        first_words, stop_words = self.index.token_offsets[token_indices], self.index.token_offsets[token_indices + 1]
        if conditions := self.detector.catalogue[feature_id].gold:
            return compile_conditions(conditions).match_words(self.index, self.index.get_rows(first_words, stop_words))
        matches = self._rule_matches = self._rule_matches or get_rule_matches(self.detector.matcher, self.text)
        rows = np.flatnonzero(matches.feature == self.detector.catalogue.get_index(feature_id))
        rows = rows[np.isin(matches.token_index[rows], token_indices)]
        words, last_words = (self.index.token_offsets[matches.token_index[rows] + step] - step for step in (0, 1))
        while (is_before := (words < last_words) & (self.table.columns["end"][words] < matches.end[rows])).any():
            words += is_before
        return words, matches.confidence[rows]


def get_word_spans(
    text: Text, table: AnnotationTable | None, token_indices: NDArray[np.integer], words: Index
) -> tuple[Index, Index]:
    """Return the start and end offsets of `words` in their tokens. For NO_WORD they are those of the whole token."""
    start, end, is_found = np.zeros(len(words), np.intp), np.zeros(len(words), np.intp), words != NO_WORD
    end[~is_found] = [len(text.vocabulary[index]) for index in text.ids[token_indices[~is_found]].tolist()]
    if table is not None:
        found, ends, tokens = words[is_found], table.columns["end"], table.columns["token_index"]
        end[is_found] = ends[found]
        previous_end = np.where((found > 0) & (tokens[found - 1] == tokens[found]), ends[found - 1], 0)
        start[is_found] = np.clip(previous_end, 0, np.maximum(ends[found] - 1, 0))  # a word fused away keeps a letter
    return start, end
