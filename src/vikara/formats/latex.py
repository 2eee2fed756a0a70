"""LaTeX, and the .itx files that wrap ITRANS in it."""

import re
import unicodedata
from collections.abc import Sequence

from pylatexenc import latexwalker
from pylatexenc.latexwalker import LatexNode
from pylatexenc.macrospec import EnvironmentSpec, LatexContextDb, MacroSpec

from vikara.formats.source_builder import Separator, SourceBuilder
from vikara.text.exclusions import Reason
from vikara.text.masked_source import MaskedSource, MaskedText

_SECTIONS = "part chapter section subsection subsubsection paragraph title engtitle itxtitle caption"
_METADATA = "author date label ref pageref cite index input include includegraphics hspace vspace pagestyle color url"
_NOTE = "footnote footnotetext endnote marginpar marginnote"
_APPARATUS = "rdg var lemma Afootnote Bfootnote Cfootnote"
# For each macro whose arguments are not text: its signature, and the reason.
_EXCLUDED_MACROS = {
    **dict.fromkeys(_SECTIONS.split(), ("*[{", Reason.HEADING)),
    **dict.fromkeys(_METADATA.split(), ("*[{", Reason.METADATA)),
    **dict.fromkeys(_NOTE.split(), ("[{", Reason.NOTE)),
    **dict.fromkeys(_APPARATUS.split(), ("[{", Reason.APPARATUS)),
    **dict.fromkeys(("documentclass", "documentstyle", "usepackage"), ("[{", Reason.METADATA)),
    **dict.fromkeys(("newcommand", "renewcommand"), ("*{[[{", Reason.METADATA)),
    **dict.fromkeys(("setlength", "setcounter"), ("{{", Reason.METADATA)),
    "textcolor": ("{", Reason.METADATA),
}
_ACCENTS = dict(zip("=.'`~^\"dbrc", "\u0304\u0307\u0301\u0300\u0303\u0302\u0308\u0323\u0331\u0325\u0327", strict=True))
_SEPARATORS = {
    **dict.fromkeys(("\\", "newline", "linebreak"), Separator.LINE),
    **dict.fromkeys(("par", "item", "medskip", "bigskip", "newpage"), Separator.PARAGRAPH),
    **dict.fromkeys((" ", "\n", ",", ";", "&", "quad", "qquad", "hfill", "hspace", "ldots", "dots"), Separator.SPACE),
}
_PREAMBLE = re.compile(r"(?s)\A.*?\\begin\{document\}|\\end\{document\}.*")
# The directives of the ITRANS preprocessor, and text in another script between two ## on a line.
_ITRANS_DIRECTIVE = re.compile(r"(?m)^#[a-z]+(?:=.*)?[ \t]*$|##[ \t]*+[^#\s][^#\n]*+##|\\[a-z]+ ?= ?-?[\d.]+[a-z]*")
_ITRANS_ESCAPE = re.compile(r"\{\\m\+\}|\\['\"`_]|\{\}")


def read_latex(raw: str, is_ascii_scheme: bool) -> MaskedSource:
    r"""Return the text of `raw`. With `is_ascii_scheme`, ~ and escapes such as \' are letters and accents."""
    masked = MaskedText(raw)
    masked.exclude_matches(_PREAMBLE, Reason.METADATA)
    masked.exclude_matches(_ITRANS_DIRECTIVE, Reason.METADATA)
    if is_ascii_scheme:  # the parser sees a plain letter in their place
        masked.apply_edits((match.start(), "x" * len(match[0])) for match in _ITRANS_ESCAPE.finditer(masked.text))
    macros = [MacroSpec(name, signature) for name, (signature, _) in _EXCLUDED_MACROS.items()]
    macros += [MacroSpec(name, "{") for name in _ACCENTS] + [MacroSpec("\\", "*")]
    context = LatexContextDb()
    context.add_context_category("text", macros, [EnvironmentSpec(name, "{") for name in ("tabular", "multicols")])
    context.set_unknown_macro_spec(MacroSpec(""))
    context.set_unknown_environment_spec(EnvironmentSpec(""))
    # A dollar sign separates pādas in many e-texts, and would open a formula.
    nodes, _, _ = latexwalker.LatexWalker(masked.text.replace("$", " "), context).get_latex_nodes()
    builder = SourceBuilder(raw)
    _walk_nodes(builder, nodes, masked.text, is_ascii_scheme)
    source = builder.build_source()
    source.excluded += masked.excluded
    return source


def _walk_nodes(builder: SourceBuilder, nodes: Sequence[LatexNode], text: str, is_ascii_scheme: bool) -> None:
    raw = builder.source.raw
    for node in nodes:
        span = slice(node.pos, node.pos + node.len)
        if isinstance(node, latexwalker.LatexCharsNode):
            if is_ascii_scheme:
                builder.keep_text(
                    node.pos, "".join(a if b == "x" else b for a, b in zip(raw[span], text[span], strict=True))
                )
            else:
                builder.keep_text(node.pos, text[span].replace("~", " "))
        elif isinstance(node, latexwalker.LatexCommentNode):
            builder.add_text(node.pos, text[span], Reason.NOTE)
            if is_ascii_scheme:
                builder.add_separator(Separator.LINE)
        elif isinstance(node, latexwalker.LatexGroupNode):
            _walk_nodes(builder, node.nodelist, text, is_ascii_scheme)
        elif isinstance(node, latexwalker.LatexEnvironmentNode):
            builder.add_separator(Separator.PARAGRAPH)
            _walk_nodes(builder, node.nodelist, text, is_ascii_scheme)
            builder.add_separator(Separator.PARAGRAPH)
        elif isinstance(node, latexwalker.LatexMacroNode):
            builder.add_separator(_SEPARATORS.get(node.macroname, Separator.NONE))
            if node.macroname in _EXCLUDED_MACROS:
                builder.add_text(node.pos, text[span], _EXCLUDED_MACROS[node.macroname][1])
            elif node.macroname in _ACCENTS:
                builder.keep_text(node.pos, unicodedata.normalize("NFC", _decode_letters(node)))
            elif node.macroname == "-" and re.match(r"[ \t]*\n", text[span.stop : span.stop + 9]):
                builder.keep_text(node.pos, "-")  # so that the word continues on the next line


def _decode_letters(node: LatexNode | None) -> str:
    r"""Return the letters of an accent macro such as \d{\=r}, with combining marks."""
    if isinstance(node, latexwalker.LatexCharsNode):
        return str(node.chars)
    if isinstance(node, latexwalker.LatexGroupNode):
        return "".join(map(_decode_letters, node.nodelist))
    if isinstance(node, latexwalker.LatexMacroNode) and node.macroname in _ACCENTS and node.nodeargd:
        return "".join(map(_decode_letters, node.nodeargd.argnlist)) + _ACCENTS[node.macroname]
    return "i" if isinstance(node, latexwalker.LatexMacroNode) and node.macroname == "i" else ""
