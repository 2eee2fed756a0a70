"""Write CoNLL-U: a sentence for each source line, and a multiword range for each token that fuses several words.

Each column is an object array of strings that are formatted once per label, so that no Python loop runs over words.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any, TextIO

import numpy as np
from numpy.typing import NDArray

from vikara.core.arrays import compute_group_offsets, find_run_starts
from vikara.inference.annotation_cache import BLOCK_TOKENS, iter_annotation_blocks
from vikara.inference.candidates import Candidates
from vikara.inference.onnx_tagger import OnnxTagger
from vikara.sanskrit.tagset import UNIVERSAL_UPOS, format_feats, parse_feats
from vikara.text.annotation import AnnotationTable
from vikara.text.document import Text

type Strings = NDArray[Any]

NO_ANALYSIS = "\t_" * 7 + "\t"  # the fields from LEMMA to DEPS
NO_SYNTAX = "\t_" * 3 + "\t"  # HEAD, DEPREL and DEPS
PROBABILITY_STEPS = 1000

_normalize_unicode = partial(unicodedata.normalize, "NFC")


class ConlluWriter:
    def __init__(self, feature_ids: Sequence[str], tagger: OnnxTagger, stream: TextIO) -> None:
        self._tagger, self._stream = tagger, stream
        self._feature_ids = _to_strings(feature_ids)
        self._probabilities = _to_strings(f":{step / PROBABILITY_STEPS:.3f}" for step in range(PROBABILITY_STEPS + 1))

    def write_text(self, text: Text, blocks: Iterable[Candidates]) -> None:
        """Write `text` as one document, with the candidates in `blocks` in the MISC field of their tokens."""
        candidates = Candidates.concatenate(list(blocks))
        name = _normalize_unicode("_".join(text.name.split()))
        line_starts = np.concatenate([find_run_starts(text.line), [len(text)]])
        self._stream.write(f"# newdoc id = {name}\n")
        preceding_words = 0  # of a line that continues from the previous block
        for start, stop, table in self._iter_blocks(text):
            spellings = _get_spellings(text, start, stop)
            headers = _format_headers(text, re.sub(r"[/\\]", "_", name), line_starts, start, spellings)
            rows = slice(*candidates.token_index.searchsorted([start, stop]))
            misc = self._format_token_misc(text, start, stop, candidates.select_rows(rows))
            token_index = np.arange(stop - start) if table is None else table.columns["token_index"]
            offsets = compute_group_offsets(token_index)
            line_offsets = np.maximum.accumulate(np.where(headers != "", offsets[:-1], -preceding_words))
            word_ids = np.arange(len(token_index)) - line_offsets[token_index] + 1
            preceding_words = int(word_ids[-1])
            if table is None:
                columns = [headers, _format_integers(word_ids, "{}\t"), spellings + NO_ANALYSIS, misc + "\n"]
            else:
                columns = _format_words(table, offsets, word_ids, headers, spellings, misc)
            self._stream.write("".join(np.stack(columns, axis=1).ravel().tolist()))
        self._stream.write("\n")

    def _iter_blocks(self, text: Text) -> Iterator[tuple[int, int, AnnotationTable | None]]:
        """Yield the token range and the annotation of each block; None for a model that analyses no words."""
        if self._tagger.config.has_analyses:
            for start, table in iter_annotation_blocks(self._tagger, text):
                yield start, start + len(table.columns["token"]), table
        else:
            for start in range(0, len(text), BLOCK_TOKENS):
                yield start, min(start + BLOCK_TOKENS, len(text)), None

    def _format_token_misc(self, text: Text, start: int, stop: int, candidates: Candidates) -> Strings:
        """Return the MISC field of the tokens from `start` to `stop`."""
        normal = _to_strings(map(text.vocabulary.__getitem__, text.ids[start:stop].tolist()))
        span = _format_integers(text.start[start:stop], "|Span={}") + _format_integers(text.end[start:stop], "-{}")
        misc = "Normal=" + normal + span
        for key, is_listed in (("|Detected=", candidates.detected), ("|Candidates=", ~candidates.detected)):
            tokens, features, probability, _ = candidates.select_rows(is_listed)
            if len(tokens):
                steps = np.rint(probability.astype(float) * PROBABILITY_STEPS).astype(int)
                firsts = find_run_starts(tokens)
                parts = np.stack([np.full(len(tokens), ",", object), self._feature_ids[features]], axis=1)
                parts[firsts, 0] = "\n" + key
                joined = "".join(np.column_stack([parts, self._probabilities[steps]]).ravel().tolist())
                misc[tokens[firsts] - start] += _to_strings(joined.split("\n")[1:])
        return misc


def _format_words(
    table: AnnotationTable, offsets: Any, word_ids: Any, headers: Strings, spellings: Strings, token_misc: Strings
) -> list[Strings]:
    """Return the pieces of each word's row. `offsets` has each token's first word; the last three are by token."""

    def get_labels(name: str, labels: Iterable[str]) -> Strings:
        return _to_strings(labels)[table.columns[name]]

    first, last = offsets[:-1], offsets[1:] - 1
    is_range = first != last
    prefixes, misc = np.full((2, len(word_ids)), "", object)
    prefixes[first] = headers
    range_ids = _format_integers(word_ids[first[is_range]], "{}-") + _format_integers(word_ids[last[is_range]], "{}\t")
    prefixes[first[is_range]] += range_ids + spellings[is_range] + NO_ANALYSIS + token_misc[is_range] + "\n"
    unsandhied = get_labels("form", (form or "_" for form in table.labels["form"]))
    forms = unsandhied.copy()
    forms[first[~is_range]] = spellings[~is_range]
    misc[first[~is_range]] = token_misc[~is_range] + "|"
    return [
        prefixes,
        _format_integers(word_ids, "{}\t"),
        forms,
        get_labels("lemma", (f"\t{lemma or '_'}\t" for lemma in table.labels["lemma"])),
        get_labels("upos", (f"{UNIVERSAL_UPOS.get(upos, upos)}\t_\t" for upos in table.labels["upos"])),
        get_labels("feats", (format_feats(parse_feats(feats)) + NO_SYNTAX for feats in table.labels["feats"])),
        misc,
        np.full(len(word_ids), "Unsandhied=", object),
        unsandhied,
        _to_strings(["\n", "|IsMantra=True\n"])[table.columns["mantra"].astype(int)],
    ]


def _format_headers(text: Text, name: str, line_starts: Any, start: int, spellings: Strings) -> Strings:
    """Return, for each token of the block at `start`, the comments of the sentence that it begins, or ""."""
    stop, block = start + len(spellings), spellings.tolist()
    lines = np.arange(*line_starts.searchsorted([start, stop]))
    firsts = line_starts[lines]
    columns = (
        firsts.tolist(),
        line_starts[lines + 1].tolist(),
        text.line[firsts].tolist(),
        text.get_references(firsts),
    )
    headers = np.full(len(spellings), "", object)
    for first, line_stop, line, reference in zip(*columns, strict=True):
        tokens = (
            block[first - start : line_stop - start] if line_stop <= stop else _get_spellings(text, first, line_stop)
        )
        citation = _normalize_unicode(f"# ref = {' '.join(reference.split())}\n") if reference.strip() else ""
        separator = "\n" if first else ""
        headers[first - start] = f"{separator}# sent_id = {name}:{line}\n{citation}# text = {' '.join(tokens)}\n"
    return headers


def _get_spellings(text: Text, start: int, stop: int) -> Strings:
    """Return the tokens as the source spells them, in NFC and without white space, as CoNLL-U requires."""
    joined = re.sub(r"\s", "", "\0".join(text.get_spellings(slice(start, stop))))
    return _to_strings(_normalize_unicode(joined).split("\0"))


def _format_integers(values: NDArray[np.integer], template: str) -> Strings:
    lowest = int(values.min(initial=1 << 30))
    if int(values.max(initial=0)) - lowest >= len(values):
        return _to_strings(map(template.format, values.tolist()))
    return _to_strings(map(template.format, range(lowest, int(values.max(initial=0)) + 1)))[values - lowest]


def _to_strings(strings: Iterable[str]) -> Strings:
    return np.fromiter(strings, object)
