"""A stratified random sample of candidates that can be extended one candidate at a time.

Each candidate has a permanent random number, derived from its neighbouring tokens. The sample of a stratum is the
longest run of judged candidates in the order of those numbers, so it is a simple random sample of that stratum under
any model and after any edit of the text.
"""

import zlib
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from vikara.text.document import Text

STRATUM_BOUNDARIES = (0.03, 0.1, 0.3, 0.5, 0.7, 0.9, 0.97)  # probabilities
MIN_VARIANCE = 0.005  # keeps a stratum in the sample even if the model is certain of it
HASH_RADIUS = 2  # tokens on each side that determine a candidate's random number


@dataclass(frozen=True)
class SampleDesign:
    strata: list[NDArray[np.intp]]  # the candidate indices of each nonempty stratum, in sampling order
    weights: NDArray[np.float64]  # proportional to each stratum's share of the sample

    @classmethod
    def from_probabilities(cls, probability: NDArray[np.floating], random_numbers: NDArray[np.uint64]) -> Self:
        """Return strata of similar `probability` with Neyman allocation: size times standard deviation."""
        order = np.argsort(random_numbers, kind="stable")
        stratum_index = np.digitize(probability[order], STRATUM_BOUNDARIES)
        strata = [order[stratum_index == index] for index in np.unique(stratum_index)]
        means = np.array([probability[members].mean() for members in strata], float)
        return cls(strata, np.array(list(map(len, strata))) * np.sqrt(np.maximum(means * (1 - means), MIN_VARIANCE)))

    def count_sampled(self, is_judged: NDArray[np.bool_]) -> NDArray[np.intp]:
        """Return the sample size of each stratum: the number of candidates before its first unjudged one."""
        return np.array([np.logical_and.accumulate(is_judged[members]).sum() for members in self.strata], np.intp)

    def list_pending(self, is_judged: NDArray[np.bool_]) -> list[int]:
        """Return the first unjudged candidate of each stratum that has one, the most underrepresented stratum first."""
        sample_sizes = self.count_sampled(is_judged)
        order = np.argsort((sample_sizes + 0.5) / self.weights, kind="stable")
        return [int(self.strata[i][sample_sizes[i]]) for i in order if sample_sizes[i] < len(self.strata[i])]


def compute_random_numbers(text: Text, token_indices: NDArray[np.integer]) -> NDArray[np.uint64]:
    """Return a pseudorandom number for each of `token_indices` that does not depend on its position in `text`."""
    windows = np.clip(token_indices[:, None] + np.arange(-HASH_RADIUS, HASH_RADIUS + 1), 0, len(text) - 1)
    ids, inverse = np.unique(text.ids[windows], return_inverse=True)
    token_hashes = np.array([zlib.crc32(text.vocabulary[index].encode()) for index in ids.tolist()], np.uint64)
    hashes = np.zeros(len(token_indices), np.uint64)
    for column in token_hashes[inverse.reshape(windows.shape)].T:
        hashes = _mix_bits(hashes + column)
    return _mix_bits(hashes + count_earlier_duplicates(hashes).astype(np.uint64))  # repeated formulas must differ


def count_earlier_duplicates(values: NDArray[np.integer]) -> NDArray[np.intp]:
    """Return, for each element of `values`, the number of equal elements before it."""
    order = np.argsort(values, kind="stable")
    counts = np.empty(len(values), np.intp)
    counts[order] = np.arange(len(values)) - np.searchsorted(values[order], values[order])
    return counts


def _mix_bits(values: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """Return a bijective hash of each value, in which every bit depends on every input bit."""
    for _ in range(3):
        values = (values ^ (values >> np.uint64(31))) * np.uint64(0x9E3779B97F4A7C15)
    return values
