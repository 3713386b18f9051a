"""Finds words for players that the source does not mark as messages."""

import ast
import re

from companion.catalogue import CATALOGUE
from languages.consistency import KEYS
from soundkeeper import art

_MARKERS = ("_", "N_", "ngettext", "pgettext")
# A capitalised word, a key's name, or two words in a row.
_WORDS = re.compile(rf"\b([A-Z][a-z]+|{'|'.join(KEYS)}|[a-z]{{2,}} [a-z]{{2,}})\b")


def unmarked(source, identifiers=()):
    """The line and text of each. `identifiers` look like words, and are none."""
    pictures = art.pictures()
    known = {*identifiers, *(title for _, title, _ in CATALOGUE)}
    for node in _literals(ast.parse(source)):
        text = node.value
        is_picture = any(name.startswith(text) or name.endswith(text) for name in pictures)
        if _WORDS.search(text) and not is_picture and text not in known:
            yield node.lineno, text


def _literals(node):
    """Without docstrings, marked messages, and what only programs and developers read."""
    match node:
        case ast.Constant(str()):
            yield node
        case ast.Expr(ast.Constant()) | ast.Assert():
            pass
        case ast.Call(ast.Name(name)) if name in _MARKERS and all(map(_is_plain, node.args[:2])):
            pass
        case ast.Call(ast.Name(name)) if name.endswith("Error") or name == "namedtuple":
            pass
        case ast.If(ast.Name("TYPE_CHECKING")) | ast.Assign([ast.Name("__all__")]):
            pass
        case ast.FunctionDef("report"):  # the status line's identifiers stay English
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _literals(child)


def _is_plain(argument):
    """Babel does not find a message in an f-string, a sum or a condition."""
    return not isinstance(argument, ast.JoinedStr | ast.BinOp | ast.IfExp)
