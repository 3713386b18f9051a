"""Giving every module the same few short names, as the board keeps each name that it has met."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import count

from soundkeeper.install.shrinking.program import Module, Program
from soundkeeper.install.shrinking.scopes import Scope, Variable

# Modules and their globals share one series. Attributes and parameters each have their own.
SHORT_NAME = re.compile(r"_[ap]?\d+")
_PLAIN_BASES = {"BaseException", "Exception", "Generic", "object"}


def is_private(name: str) -> bool:
    return bool(re.match(r"_[A-Za-z]", name))


def number_modules(program: Program) -> dict[Module, str]:
    """Rename our modules wherever they are named. One that nothing imports gets no name."""
    used = [m for m in program.ours.values() if not program.removed.issuperset(m.references)]
    names = {module: f"_{number}" for number, module in enumerate(used)}
    for module, name in names.items():
        for node in module.references:
            if isinstance(node, ast.Constant):
                node.value = name
            elif isinstance(node, ast.ImportFrom):
                node.module = name
            else:
                node.name = name
    return names


def number_globals(program: Program) -> None:
    for module in program.ours.values():
        numbers = count()
        for variable in module.globals.values():
            is_gone = program.removed.issuperset(variable.bindings)
            if not (is_gone or variable in program.pinned or _is_read_by_people(variable)):
                variable.rename(f"_{next(numbers)}")


def _is_read_by_people(variable: Variable) -> bool:
    """An exception's name ends its traceback."""
    match variable.bindings:
        case [ast.ClassDef(bases=[ast.Name(base)])]:
            return base.endswith(("Error", "Exception"))
    return False


def number_parameters(program: Program) -> None:
    """All but those that may be passed by keyword."""
    kept = {"self"} | program.words | {n.arg for n in program.nodes if isinstance(n, ast.keyword)}
    taken: dict[Scope | None, int] = {}
    for module in program.ours.values():
        for variable in module.scopes.variables:
            if isinstance(variable.bindings[0], ast.arg) and variable.name not in kept:
                # An inner function goes on from those around it, whose parameters it can see.
                scope: Scope | None = variable.scope
                while scope and scope not in taken:
                    scope = scope.outer
                number = taken.get(scope, 0)
                taken[variable.scope] = number + 1
                variable.rename(f"_p{number}")


def number_private_attributes(program: Program) -> None:
    """A name has one number everywhere, and shares it only with names that it can never meet."""

    @cache
    def ancestry(module: Module) -> frozenset[Module | None]:
        parents = set(_base_modules(program, module)) - {module}
        return frozenset({module, *parents}.union(*map(ancestry, filter(None, parents))))

    users: dict[str, set[Module]] = defaultdict(set)
    kept = set()
    for module in program.modules:
        for name, is_own in _private_attributes(program, module):
            users[name].add(module)
            # A library may call a method by its name, and any object may be behind `other._name`.
            if not is_own or None in ancestry(module):
                kept.add(name)
    families = {ancestry(module) for module in program.modules}
    in_use: dict[frozenset[Module | None], set[int]] = {family: set() for family in families}
    short = {}
    for name in sorted(users.keys() - kept, key=lambda name: (-len(users[name]), name)):
        met = [numbers for family, numbers in in_use.items() if family & users[name]]
        number = next(n for n in count() if not any(n in numbers for numbers in met))
        for numbers in met:
            numbers.add(number)
        short[name] = f"_a{number}"
    for node in program.nodes:
        if isinstance(node, ast.Attribute) and node not in program.meaning:
            node.attr = short.get(node.attr, node.attr)
    for module in program.modules:
        for variable in _class_variables(module):
            variable.rename(short.get(variable.name, variable.name))


def _class_variables(module: Module) -> list[Variable]:
    return [v for v in module.scopes.variables if isinstance(v.scope.node, ast.ClassDef)]


def _private_attributes(program: Program, module: Module) -> Iterator[tuple[str, bool]]:
    """Each, and whether it surely belongs to an object of one of this module's classes."""
    yield from ((v.name, True) for v in _class_variables(module) if is_private(v.name))
    for node in module.nodes:
        if isinstance(node, ast.Attribute) and is_private(node.attr):
            owner = program.meaning.get(node.value)
            outer = owner and owner.name == "self" and owner.scope.outer
            is_self = isinstance(outer, Scope) and isinstance(outer.node, ast.ClassDef)
            if node not in program.meaning:
                yield node.attr, is_self or ast.unparse(node.value) == "super()"


def _base_modules(program: Program, module: Module) -> Iterator[Module | None]:
    """Those that define the bases of its classes, with None for a base from anywhere else."""
    homes = {each.scopes.top: each for each in program.ours.values()} | {module.scopes.top: module}
    for base in (b for n in module.nodes if isinstance(n, ast.ClassDef) for b in n.bases):
        name = base.value if isinstance(base, ast.Subscript) else base
        if ast.unparse(name) in _PLAIN_BASES:
            continue
        variable = program.meaning.get(name)
        variable = variable and program.source_of(variable)
        is_class = variable and [type(node) for node in variable.bindings] == [ast.ClassDef]
        yield homes.get(variable.scope) if variable and is_class else None
