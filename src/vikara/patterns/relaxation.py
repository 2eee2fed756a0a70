"""Convert a regex for RE2, which has no lookarounds or backreferences, so that no match is lost."""

import re
from typing import NamedTuple

from vikara.patterns.search import adapt_anchors

TOKEN = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\((?:\?(?:[:|>=!]|<[=!]|P?<\w+>))?|\)|[^\\\[()]+", re.S)
UNSUPPORTED = re.compile(
    r"\((?:\*|\?(?![:|>=!]|<[=!]|P?<\w+>))|\{(?!\d+(?:,\d*)?\})|\[:|\\(?![nbBAwWsSdD\W]|[1-9](?!\d))"
)
POSSESSIVE = re.compile(r"(?<=[*+?}])\+")
APPROXIMATED = re.compile(r"\\(?!n|(?<=\[\^\\)s)|\(\?>|[*+?}]\+")
ESCAPES = {r"\n": r"\n", r"\A": "^", r"\b": "(?:)", r"\B": "(?:)"}


class RelaxedRegex(NamedTuple):
    """A regex for RE2 that matches every string that the original does."""

    pattern: str
    exact: bool  # and no other


MATCH_ALL = RelaxedRegex("", exact=False)


def relax_regex(source: str) -> RelaxedRegex:
    """Return `source` without its lookarounds, except that a lookahead at the end becomes part of the match."""
    if UNSUPPORTED.search(source):
        return MATCH_ALL
    parts: list[str] = []
    groups: list[tuple[str, int, list[int]]] = [("", 0, [])]  # each open group, and the lookaheads that end a branch
    lookarounds: dict[int, int] = {}  # from first part to last
    trailing: list[int] = []  # the lookaheads that nothing has followed yet
    for token in TOKEN.findall(source):
        if token[0] == "|":
            groups[-1][2].extend(trailing)
        if token == ")" and len(groups) > 1:
            opener, first, branch_lookaheads = groups.pop()
            trailing = branch_lookaheads + trailing
            if opener[-1] in "=!":
                lookarounds[first] = len(parts)
                trailing = [first, *trailing] if opener == "(?=" else []
        else:
            trailing = []
            if token[0] == "(":
                groups.append((token, len(parts), []))
        parts.append("(?:" if token[0] == "(" else _relax_token(token))
    dropped = lookarounds.keys() - {*groups[0][2], *trailing}
    for first in dropped:
        parts[first + 1 : lookarounds[first]] = [""] * (lookarounds[first] - first - 1)
    return RelaxedRegex(adapt_anchors("".join(parts)), exact=not dropped and not APPROXIMATED.search(source))


def _relax_token(token: str) -> str:
    if token[0] == "\\":
        return ESCAPES.get(token, "(?s:.*)" if token[1].isdigit() else "(?s:.)")
    if token[0] == "[":
        return "(?s:.)" if "\\" in token.removeprefix(r"[^\s") else token
    return POSSESSIVE.sub("", token) if "+" in token else token
