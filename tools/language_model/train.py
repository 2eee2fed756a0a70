"""Train the reader's language model, and write its weights into the package.

    python tools/language_model/train.py GRETIL_DIRECTORY

It needs scikit-learn, the DCS, the GRETIL files in sources.yaml, and the translations of GTK 3 and GLib.
"""

import argparse
import gettext
import random
import re
from collections.abc import Callable, Iterable
from itertools import chain, pairwise
from pathlib import Path

import numpy as np
import regex
import yaml
from middle_indic import derive_pali, derive_sauraseni
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from vidyut import lipi

from vikara.corpus.dcs import load_dcs
from vikara.formats.readers import parse_bytes
from vikara.text.annotation import AnnotationTable
from vikara.text.document import FILLER, Text
from vikara.text.language_model import BUCKET_BITS, WEIGHT_SCALE, WEIGHTS_PATH, hash_ngrams
from vikara.text.normalization import normalize_line
from vikara.text.schemes import INDIC
from vikara.training.decontamination import find_held_out_tokens

type Passage = list[str]

DIRECTORY = Path(__file__).parent
MAX_WINDOW = 4  # tokens in a training example
REGULARIZATION = 15  # the strength of the L2 penalty
ASCII_SCHEMES = (lipi.Scheme.HarvardKyoto, lipi.Scheme.Slp1, lipi.Scheme.Itrans, lipi.Scheme.Velthuis)
rng = random.Random(0)


def split_passages(text: str) -> list[Passage]:
    """Return the normalized tokens of each clause of `text`, without references and format specifiers."""
    text = regex.sub(r"\S*[\d%]\S*|\(_.\)|<[^>]*>|\([^()]*\)", " ", text.replace(FILLER, "")).replace("_", "")
    text = regex.sub(
        r"[\p{Deva}&&\p{L}][\p{Deva}\u200c\u200d--[।॥]]*", lambda m: INDIC.romanize_token(m[0]), text, flags=regex.V1
    )
    return [tokens for clause in re.split(r"[\n|/।॥]", text) if (tokens := normalize_line(clause))]


def get_sentences(table: AnnotationTable) -> list[Passage]:
    bounds = np.flatnonzero(np.diff(table.columns["sentence"], prepend=np.int32(-1), append=np.int32(-1))).tolist()
    words = table.text.words
    return [words[start:end] for start, end in pairwise(bounds)]


def remove_held_out(passages: list[Passage], held_out: list[Passage]) -> list[Passage]:
    """Return the `passages` that neither equal one of `held_out` nor share a long run of letters with one."""
    is_shared = find_held_out_tokens(*(Text.from_words(chain.from_iterable(group)) for group in (passages, held_out)))
    overlaps = np.logical_or.reduceat(is_shared, np.cumsum([0, *map(len, passages[:-1])]))
    sentences = set(map("".join, held_out))
    return [p for p, overlap in zip(passages, overlaps, strict=True) if not overlap and "".join(p) not in sentences]


def read_catalogues(directory: Path, language: str, domains: list[str]) -> dict[str, str]:
    """Return the translations into `language`, by English message."""
    catalogues = (gettext.translation(domain, directory, [language])._catalog for domain in domains)
    return {key: value for catalogue in catalogues for key, value in catalogue.items() if key and isinstance(key, str)}


def sample_windows(passages: list[Passage], count: int, transform: Callable[[str], str] = str) -> list[Passage]:
    """Return `count` random runs of at most MAX_WINDOW tokens from `passages`, with `transform` applied to each."""
    windows = []
    for passage in rng.choices(passages, [len(passage) for passage in passages], k=count):
        size = min(rng.randint(1, MAX_WINDOW), len(passage))
        start = rng.randint(0, len(passage) - size)
        windows.append([transform(token) or token for token in passage[start : start + size]])
    return windows


def derive_windows(passages: list[Passage], count: int, derive: Callable[[str], str]) -> list[Passage]:
    """Return windows of derived Middle Indic, except those that the sound changes leave as they were."""
    windows = sample_windows(passages, count)
    return [derived for window in windows if (derived := [derive(token) or token for token in window]) != window]


def fit_weights(sanskrit: Iterable[Passage], other: Iterable[Passage]) -> np.ndarray:
    """Return the quantized coefficients of a logistic regression on the n-gram counts of each window."""
    sanskrit, other = list(sanskrit), list(other)
    windows = sanskrit + other
    starts, buckets = hash_ngrams(list(chain.from_iterable(windows)))
    indices = np.stack(list(buckets), axis=1).astype(np.int32)
    bounds = np.append(starts, np.int64(len(indices)))[np.cumsum([0, *map(len, windows)])] * indices.shape[1]
    counts = sparse.csr_matrix((np.ones(indices.size), indices.ravel(), bounds), (len(windows), 1 << BUCKET_BITS))
    counts.sum_duplicates()
    model = LogisticRegression(alpha=REGULARIZATION, fit_intercept=False, max_iter=300, tol=3e-4)
    model.fit(counts, np.arange(len(windows)) >= len(sanskrit))
    return np.round(model.coef_[0] * WEIGHT_SCALE).clip(-127, 127).astype(np.int8)


def write_ascii(window: Passage) -> Passage:
    """Return `window` as the classifier of European lines would receive it from a random ASCII scheme."""
    spelling = lipi.transliterate(" ".join(window), lipi.Scheme.Iast, rng.choice(ASCII_SCHEMES))
    return regex.findall(r"\p{L}+", spelling.lower()) or window


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gretil", type=Path, help="a directory that contains the files in sources.yaml, at any depth")
    parser.add_argument("--locales", type=Path, default=Path("/usr/share/locale"), help="the gettext catalogues")
    options = parser.parse_args()
    sources = yaml.safe_load((DIRECTORY / "sources.yaml").read_text("utf-8"))

    def read_gretil(name: str, pattern: str = ".+") -> list[Passage]:
        text = parse_bytes(next(options.gretil.rglob(name)).read_bytes(), name, name).text
        return split_passages("\n".join(regex.findall(pattern, text)))

    def read_composed(language: str) -> list[Passage]:
        return split_passages((DIRECTORY / "model_composed" / f"{language}.txt").read_text("utf-8"))

    def read_translations(language: str) -> dict[str, str]:
        return read_catalogues(options.locales, language, sources["catalogues"])

    dcs = load_dcs()
    held_out = get_sentences(dcs.select("dev")) + get_sentences(dcs.select("test"))
    train = dcs.select("train")
    vedic, later = (
        remove_held_out(get_sentences(train.select(age=age).sample(500_000)), held_out) for age in ("vedic", "later")
    )
    gretil, dharanis = (
        remove_held_out([passage for name in sources[kind] for passage in read_gretil(name)], held_out)
        for kind in ("sanskrit", "dharanis")
    )
    sanskrit = sample_windows(vedic, 90_000) + sample_windows(later, 90_000) + sample_windows(gretil, 45_000)
    sanskrit += sample_windows(dharanis, 35_000)

    european = sample_windows(split_passages("\n".join(read_translations("de"))), 10_000)
    european += sample_windows(read_composed("english"), 3000)
    for language in ("de", "fr"):
        european += sample_windows(split_passages("\n".join(read_translations(language).values())), 4000)
    foreign = european + sample_windows(read_composed("pali"), 4000)
    for code, language in (("hi", "hindi"), ("mr", "marathi"), ("ne", "nepali")):
        translations = regex.sub(r"\p{Latin}+", " ", "\n".join(read_translations(code).values()))
        foreign += sample_windows(split_passages(translations), 5000) + sample_windows(read_composed(language), 3000)
    for files in sources["foreign"].values():
        foreign += sample_windows([passage for item in files.items() for passage in read_gretil(*item)], 14_000)
    foreign += derive_windows(later, 14_000, derive_pali) + derive_windows(later, 8000, derive_sauraseni)

    ascii_sanskrit = map(write_ascii, rng.sample(sanskrit, 40_000))
    weights = [fit_weights(sanskrit, foreign), fit_weights([*ascii_sanskrit, *rng.sample(sanskrit, 15_000)], european)]
    np.savez_compressed(WEIGHTS_PATH, weights=np.stack(weights))


if __name__ == "__main__":
    main()
