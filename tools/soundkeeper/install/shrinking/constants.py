"""Putting each constant's value where its name is used, across modules."""

import ast
from functools import cache
from types import SimpleNamespace

from soundkeeper.install.shrinking.program import Program
from soundkeeper.install.shrinking.scopes import Variable

_PURE = {"len": len, "range": range, "tuple": tuple}
# Each module that uses a constant gets a copy, so a long one is better shared by name.
_LONGEST_COPIED = 48
_UNKNOWN = object()


def fold_constants(program: Program) -> None:
    """A constant is a module's name in capitals, assigned once from other constants."""
    assignments = {
        target: statement
        for module in program.ours.values()
        for statement in module.tree.body
        if isinstance(statement, ast.Assign)
        for target in ast.walk(statement)
    }
    # A copy of a string or a tuple is equal to it, but not the same object.
    compared_by_identity = {
        program.source_of(program.meaning[operand])
        for node in program.nodes
        if isinstance(node, ast.Compare) and {ast.Is, ast.IsNot} & set(map(type, node.ops))
        for operand in (node.left, *node.comparators)
        if operand in program.meaning
    }

    @cache
    def value_of(variable: Variable) -> object:
        statement = assignments.get(variable.bindings[0])
        if not (statement and len(variable.bindings) == 1 and variable.name.isupper()):
            return _UNKNOWN
        known: dict[str, object] = {"__builtins__": _PURE}
        for node in ast.walk(statement.value):
            if node in program.meaning and not program.modules_in(program.meaning[node]):
                value = value_of(program.source_of(program.meaning[node]))
                if value is _UNKNOWN:
                    return _UNKNOWN
                holder, _, name = ast.unparse(node).rpartition(".")
                place = vars(known.setdefault(holder, SimpleNamespace())) if holder else known
                place[name] = value
        try:
            exec(ast.unparse(statement), known)
        except NameError:  # it uses a built-in that is not known to be pure
            return _UNKNOWN
        return known[variable.name] if _is_plain(known[variable.name]) else _UNKNOWN

    values = {}
    for node, variable in program.meaning.items():
        source = program.source_of(variable)
        value = value_of(source)
        is_copied = source.name.startswith("_") or len(repr(value)) <= _LONGEST_COPIED
        if value is not _UNKNOWN and is_copied and source not in compared_by_identity:
            values[node] = value
    for module in program.modules:
        _Folder(values, program.removed).visit(module.tree)


def _is_plain(value: object) -> bool:
    """Not a float, which the board would have worked out with fewer digits."""
    if isinstance(value, tuple):
        return all(map(_is_plain, value))
    return value is None or isinstance(value, int | str | bytes)


class _Folder(ast.NodeTransformer):
    def __init__(self, values: dict[ast.AST, object], removed: set[ast.AST]) -> None:
        self._values = values
        self._removed = removed

    def visit(self, node: ast.AST) -> ast.AST:
        if node not in self._values:
            return self.generic_visit(node)
        self._removed.update(ast.walk(node))
        return ast.parse(repr(self._values[node]), mode="eval").body
