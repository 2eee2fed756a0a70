"""Turn the terms and sandhi macros of a pattern into a plain regex."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import groupby

from vikara.sanskrit.phonology import DIACRITIC_LETTERS
from vikara.sanskrit.sandhi import JoinMode, build_final_regex, build_initial_regex

MAX_EXPANDED_LENGTH = 100_000  # characters of regex that one pattern or term may expand to
BRACES = r"(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*"
# Escapes come first so that they are skipped. A negated class must not match the onset marker.
REFERENCE = re.compile(rf"\\[pPN]\{{.*?\}}|\\.|\[\^\]?|\{{(?P<name>[^\W\d]\w*\*?)(?::(?P<forms>{BRACES}))?\}}", re.S)
FORM = re.compile(r"(?:\{[^{}]*\}|\((?:[^()]|\([^()]*\))*\)|[^\s|])+")
ALTERNATIVE = re.compile(rf"(?:\{{{BRACES}\}}|\S)+")
INITIAL = re.compile(r"(?:ai|au|[aāiīuūṛeośh])(?![?*+{])|")
FINAL = re.compile(r"(?:[aā][ḥs]|ai|au|[^\W\d])$")
INVALID_CHARACTER = re.compile(rf"\\[pPN]\{{.*?\}}|\\.|\(\?P|([A-Z\s]|[^\x00-\x7f{DIACRITIC_LETTERS}])")
MACROS = ("end", "end*", "word", "word*", "start", "start*")

Terms = Mapping[str, str | list[str]]


class MacroExpander:
    """Expands the terms in scope for one file. Errors are ValueErrors, to which the schema adds the location."""

    def __init__(self, terms: Terms, shared: MacroExpander | None = None) -> None:
        self._terms, self._shared = terms, shared
        self._expanded: dict[tuple[str, bool], str] = {}
        self._expanding: set[str] = set()

    def expand_pattern(self, pattern: str, isolated: bool = False) -> str:
        """Return `pattern` as a plain regex. `isolated` is for gold conditions, which test one word alone."""
        expanded = self._substitute_references(pattern, isolated)
        if invalid := next(filter(None, INVALID_CHARACTER.findall(expanded)), None):
            if invalid.isspace():
                raise ValueError("a pattern tests one word, so it cannot hold a space; use `near` for other words")
            raise ValueError(f"{invalid!r} never occurs in a word; write lower-case IAST, as `vikara text` prints it")
        return expanded

    def _substitute_references(self, pattern: str, isolated: bool) -> str:
        size = 0

        def expand_reference(reference: re.Match[str]) -> str:
            nonlocal size
            name, forms = reference["name"], reference["forms"]
            if name is None:
                return reference[0] + r"\s" if reference[0].startswith("[") else reference[0]
            text = self._expand_term(name, isolated) if forms is None else self._expand_macro(name, forms, isolated)
            size = _validate_size(size + len(text))
            return text

        return REFERENCE.sub(expand_reference, pattern) if "{" in pattern or "[^" in pattern else pattern

    def _find_scope(self, name: str) -> MacroExpander:
        if name in self._terms:
            return self
        if self._shared is None:
            raise ValueError(f"there is no term {{{name}}}; define it under `terms`")
        return self._shared._find_scope(name)

    def _get_alternatives(self, name: str, seen: tuple[str, ...] = ()) -> list[str]:
        if name in seen:
            raise ValueError(f"the term {{{name}}} is defined by itself")
        term = self._find_scope(name)._terms[name]
        return self._splice_terms(ALTERNATIVE.findall(term if isinstance(term, str) else " ".join(term)), (*seen, name))

    def _splice_terms(self, forms: Iterable[str], seen: tuple[str, ...] = ()) -> list[str]:
        """Return `forms`, with each one that is only a term replaced by that term's alternatives."""
        spliced: list[str] = []
        for form in forms:
            is_term = form[0] == "{" and form[-1] == "}" and form[1:-1].isidentifier()
            spliced += self._find_scope(form[1:-1])._get_alternatives(form[1:-1], seen) if is_term else [form]
            _validate_size(len(spliced))
        return spliced

    def _expand_term(self, name: str, isolated: bool) -> str:
        scope = self._find_scope(name)
        if (name, isolated) not in scope._expanded:
            if name in scope._expanding:
                raise ValueError(f"the term {{{name}}} is defined by itself")
            scope._expanding.add(name)
            try:
                scope._expanded[name, isolated] = scope._substitute_references(
                    build_alternation(scope._get_alternatives(name)), isolated
                )
            finally:
                scope._expanding.remove(name)
        return scope._expanded[name, isolated]

    def _expand_macro(self, name: str, forms: str, isolated: bool) -> str:
        if name not in MACROS:
            raise ValueError(f"there is no macro {{{name}:…}}; use one of {', '.join(MACROS)}")
        join_mode = JoinMode.ISOLATED if isolated else JoinMode.ANY_WORD if name.endswith("*") else JoinMode.SMALL_WORD
        middles: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for form in self._splice_terms(FORM.findall(forms)):
            head, middle, tail = _split_edges(form, name.rstrip("*"), join_mode)
            middles[tail][head].append(middle)
        groups = [
            _join_alternatives(
                [head + self._substitute_references(build_alternation(rest), isolated) for head, rest in heads.items()]
            )
            + tail
            for tail, heads in middles.items()
        ]
        if not groups:
            raise ValueError(f"{{{name}:}} names no form")
        return f"(?:{'|'.join(groups)})"


def build_alternation(alternatives: Iterable[str]) -> str:
    """Return a regex group of `alternatives`. Plain forms are grouped by first letter, which reduces backtracking."""
    forms = dict.fromkeys(alternatives)
    plain = {form for form in forms if len(form) > 1 and form[:2].isalpha() and "|" not in form}
    by_letter = groupby(sorted(plain, reverse=True), key=lambda form: form[0])  # a form before its prefixes
    branches = [first + _join_alternatives([form[1:] for form in rest]) for first, rest in by_letter]
    branches += [form for form in forms if form not in plain]
    if not branches:
        raise ValueError("a term or macro is empty")
    return f"(?:{'|'.join(branches)})" if any(branches) else ""


def _split_edges(form: str, macro: str, join_mode: JoinMode) -> tuple[str, str, str]:
    """Return the regex of the first sound of `form`, its invariant middle, and the regex of its last sound."""
    tail = head = ""
    if macro != "start":
        if not (final := FINAL.search(form)):
            raise ValueError(f"{form!r} must end in a plain letter, for sandhi to apply to it")
        form = form[: final.start()]
        # An isolated form that is one fused vowel cannot be distinguished from another vowel.
        tail = build_final_regex(final[0], join_mode, allow_fusion=bool(form) or join_mode is not JoinMode.ISOLATED)
    if macro != "end":
        initial = found[0] if (found := INITIAL.match(form)) else ""
        head, form = build_initial_regex(initial, join_mode), form[len(initial) :]
    return head, form, tail


def _join_alternatives(alternatives: list[str]) -> str:
    return alternatives[0] if len(alternatives) == 1 else f"(?:{'|'.join(alternatives)})"


def _validate_size(size: int) -> int:
    if size > MAX_EXPANDED_LENGTH:
        raise ValueError(f"it expands to more than {MAX_EXPANDED_LENGTH:,} characters; use shorter terms")
    return size
