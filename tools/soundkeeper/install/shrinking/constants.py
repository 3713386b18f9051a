"""Putting each constant's value where its name is used, across modules."""

import ast
from collections import defaultdict
from functools import cache
from types import SimpleNamespace

from soundkeeper.install.shrinking.program import Module, Program
from soundkeeper.install.shrinking.scopes import Variable

_PURE = {"len": len, "range": range, "tuple": tuple}
_LONGEST_INTERNED = 10  # the board keeps one copy of a string this short, whoever uses it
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

    uses: dict[Variable, dict[ast.AST, Module]] = defaultdict(dict)
    for module in program.modules:
        for node in filter(program.meaning.__contains__, module.nodes):
            uses[program.source_of(program.meaning[node])][node] = module
    values: dict[ast.AST, object] = {}
    for source, users in uses.items():
        value = value_of(source)
        pays = _takes_no_room(value) or len(set(users.values())) == 1 or _is_among_data(source)
        if pays and value is not _UNKNOWN and source not in compared_by_identity:
            values |= dict.fromkeys(users, value)
    for module in program.modules:
        _Folder(values, program.removed).visit(module.tree)


def _takes_no_room(value: object) -> bool:
    """Otherwise each module that uses it would hold a copy."""
    if isinstance(value, str):
        return len(value) <= _LONGEST_INTERNED
    return not isinstance(value, tuple | bytes)


def _is_among_data(variable: Variable) -> bool:
    """Whether its module has only constants, so that copying them all does away with it."""
    return all(name.isupper() for name in variable.scope.variables)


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
