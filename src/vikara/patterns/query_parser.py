"""Parse the Corpus Query Language (CQL) into the patterns that the query engine matches."""

import re
from contextlib import suppress
from functools import cache
from typing import Any, NoReturn

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from vikara.core.errors import VikaraError
from vikara.core.storage import compute_digest, get_cache_directory
from vikara.patterns.query_attributes import CatalogueSource, ConstraintCompiler, validate_attribute
from vikara.patterns.query_engine import Alternation, Concatenation, Pattern, Query, Repetition, WordPattern
from vikara.patterns.query_errors import QueryError
from vikara.patterns.word_predicates import AllOf, AnyOf, Not, WordPredicate
from vikara.text.schemes import SCHEMES

MAX_QUERY_LENGTH = 10_000  # characters
MAX_PATTERN_SIZE = 100  # word patterns, after repetitions are written out
MAX_DEPTH = 50

GRAMMAR = r"""
?start: alternation ";"?
?alternation: concatenation ("|" concatenation)*
?concatenation: item+
?item: atom | atom QUANTIFIER -> repetition
?atom: word | "(" alternation ")"
word: [TARGET] ("[" [any_of] "]" | STRING)
?any_of: all_of ("|" all_of)*
?all_of: operand ("&" operand)*
?operand: NAME OPERATOR STRING -> constraint | "!" operand -> negation | "(" any_of ")"

TARGET: "@"
NAME: /[^\W\d]\w*/
OPERATOR: "!=" | "="
STRING: /"(?:[^"\\]|\\.)*"/ | /'(?:[^'\\]|\\.)*'/ | /[“„][^“”]*[”“]/
QUANTIFIER: /[?*+]|\{\s*(?:\d+\s*(?:,\s*\d*\s*)?|,\s*\d+\s*)\}/
%ignore /\s+/
"""
# The first terminal that the parser could have accepted gives the suggestion.
SUGGESTIONS = {
    "OPERATOR": 'expected = or != after the attribute, as in [Case="Ins"]',
    "NAME": 'expected an attribute, as in [lemma="kṛ"]',
    "LSQB": 'expected a word in square brackets, as in [lemma="kṛ"]',
    "STRING": 'expected a value in double quotes, as in [lemma="kṛ"]',
    "RSQB": "expected ] to close the word, or & or | before another constraint",
    "RPAR": "expected ) to close the group",
}


def parse_query(text: str, catalogue: CatalogueSource = None, scheme: str | None = None) -> Query:
    """Return the query written in `text`, or raise QueryError.

    `catalogue`, or a function that loads it, resolves the attribute `feature`. `scheme` names the transliteration of
    values in plain ASCII.
    """
    if scheme is not None and scheme not in SCHEMES:
        raise VikaraError(f"there is no scheme {scheme!r}; use one of {', '.join(SCHEMES)}")
    if len(text) > MAX_QUERY_LENGTH:
        raise QueryError(text, MAX_QUERY_LENGTH, f"it is longer than {MAX_QUERY_LENGTH:,} characters; divide it")
    try:
        tree = _build_parser().parse(text)
    except UnexpectedInput as error:
        raise _convert_syntax_error(text, error) from None
    builder = _PatternBuilder(text, ConstraintCompiler(catalogue, scheme))
    pattern = builder.build_pattern(tree)
    min_length, size = _measure_pattern(pattern)
    if not min_length:
        raise QueryError(text, 0, "every word is optional, so it matches everywhere; make one word required")
    if size > MAX_PATTERN_SIZE:
        raise QueryError(text, 0, f"it has more than {MAX_PATTERN_SIZE} words with its repetitions; shorten it")
    target = pattern if isinstance(pattern, WordPattern) else builder.target
    return Query(text, pattern, target, builder.compiler.needs_accents)


@cache
def _build_parser() -> Lark:
    """Return the parser. Compiling the grammar takes 0.1 s, so lark caches the result if the cache is writable."""
    cache_file: str | bool = False
    with suppress(VikaraError):
        cache_file = str(get_cache_directory("grammar") / f"{compute_digest(GRAMMAR)}.lark")
    return Lark(GRAMMAR, parser="lalr", lexer="basic", cache=cache_file)


def _convert_syntax_error(text: str, error: UnexpectedInput) -> QueryError:
    is_at_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
    position = len(text) if is_at_end else error.pos_in_stream or 0
    if isinstance(error, UnexpectedCharacters) and error.char in "\"'“„":
        return QueryError(text, position, "this quotation mark is not closed; close the value with the same mark")
    if isinstance(error, UnexpectedCharacters) and error.char == "{":
        return QueryError(text, position, "bad repetition; write it as {2} or {0,4}")
    parser = _build_parser().parse_interactive(text[:position])
    parser.exhaust_lexer()
    expected = parser.accepts()
    if is_at_end and "RPAR" in expected:
        expected = {"RPAR"}
    suggestion = next((suggestion for name, suggestion in SUGGESTIONS.items() if name in expected), "remove it")
    found = "the query ends too early" if is_at_end else f"unexpected {text[position:].split()[0][:20]}"
    return QueryError(text, position, f"{found}; {suggestion}")


class _PatternBuilder:
    def __init__(self, text: str, compiler: ConstraintCompiler) -> None:
        self._text, self.compiler = text, compiler
        self.target: WordPattern | None = None

    def build_pattern(self, tree: Any, depth: int = 0) -> Pattern:
        self._validate_depth(depth)
        if tree.data == "word":
            marker, body = tree.children
            return self._build_word(marker, body, depth)
        if tree.data == "repetition":
            return self._build_repetition(self.build_pattern(tree.children[0], depth + 1), tree.children[1])
        parts = tuple(self.build_pattern(child, depth + 1) for child in tree.children)
        if tree.data == "concatenation":
            return Concatenation(parts)
        words = [part for part in parts if isinstance(part, WordPattern) and not (part.is_target or part.spans_token)]
        if len(words) == len(parts):  # the analyses of one word exclude each other, so their probabilities add
            return WordPattern(AnyOf(*(word.predicate for word in words)))
        return Alternation(parts)

    def _build_word(self, marker: Token | None, body: Tree[Token] | Token | None, depth: int) -> WordPattern:
        if isinstance(body, Token):  # a bare string is a written token
            body = Tree("constraint", [body.update("NAME", "word"), body.update("OPERATOR", "="), body])
        attributes = {constraint.children[0] for constraint in body.find_data("constraint")} if body else set()
        predicate = self._build_predicate(body, depth) if body else AllOf()
        word = WordPattern(predicate, is_target=marker is not None, spans_token=attributes == {"word"})
        if marker is not None:
            if self.target:
                self._raise_error(marker, "a query has one target; remove this @")
            self.target = word
        return word

    def _build_predicate(self, tree: Any, depth: int) -> WordPredicate:
        self._validate_depth(depth)
        if tree.data != "constraint":
            operands = [self._build_predicate(child, depth + 1) for child in tree.children]
            return {"negation": Not, "all_of": AllOf, "any_of": AnyOf}[tree.data](*operands)
        attribute, operator, value = tree.children
        try:
            validate_attribute(attribute.value)
        except ValueError as error:
            self._raise_error(attribute, str(error))
        try:
            predicate = self.compiler.compile_constraint(attribute.value, re.sub(r"""\\(["'])""", r"\1", value[1:-1]))
        except ValueError as error:
            self._raise_error(value, str(error))
        return predicate if operator == "=" else Not(predicate)

    def _build_repetition(self, body: Pattern, quantifier: Token) -> Repetition:
        counts = {"?": "0,1", "*": "0,", "+": "1,"}.get(quantifier.value, "".join(quantifier[1:-1].split()))
        lower, separator, upper = counts.partition(",")
        if separator and not upper:
            bounded = f"{{{lower},{int(lower[:9]) + 10}}}"
            self._raise_error(quantifier, f"the repetition {quantifier} is unbounded; give a limit, as in {bounded}")
        repetition = Repetition(body, int(lower[:9] or 0), int((upper or lower)[:9]))
        if repetition.min_count > repetition.max_count or not repetition.max_count:
            self._raise_error(quantifier, "write the lower count first, and an upper count above 0, as in {0,4}")
        if _measure_pattern(repetition)[1] > MAX_PATTERN_SIZE:
            self._raise_error(quantifier, f"this repetition has more than {MAX_PATTERN_SIZE} words; lower its count")
        return repetition

    def _validate_depth(self, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise QueryError(self._text, 0, f"it is nested more than {MAX_DEPTH} levels deep; simplify it")

    def _raise_error(self, token: Token, cause: str) -> NoReturn:
        raise QueryError(self._text, token.start_pos or 0, cause) from None


def _measure_pattern(pattern: Pattern) -> tuple[int, int]:
    """Return the length of the shortest match, and the number of word patterns with repetitions written out."""
    match pattern:
        case WordPattern():
            return 1, 1
        case Repetition(body, min_count, max_count):
            min_length, size = _measure_pattern(body)
            return min_count * min_length, max_count * size
        case Concatenation(children) | Alternation(children):
            lengths, sizes = zip(*map(_measure_pattern, children), strict=True)
            return sum(lengths) if isinstance(pattern, Concatenation) else min(lengths), sum(sizes)
