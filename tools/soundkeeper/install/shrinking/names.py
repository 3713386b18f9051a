"""Giving our code names that CircuitPython has anyway, as it keeps each new one in its heap."""

import ast
import builtins
import keyword
import re
from collections.abc import Iterator, Set
from itertools import chain, count, islice

from soundkeeper.install.built_in_names import built_in_names, names_on_either_board
from soundkeeper.install.shrinking.program import Module, Program
from soundkeeper.install.shrinking.scopes import Scope, Variable

# Short enough for one entry of a FAT folder. No built-in module, which would win, is in capitals.
_FILE_NAME = re.compile(r"[A-Z][A-Z0-9_]{1,7}")
# The start or the end of a name that is put together at run time, as in "on_{}".
_PART_OF_A_NAME = re.compile(r"(\w+_)(?:\{.*\})?|(?:\{.*\})?(_\w+)")


def rename(program: Program, library_words: Set[str]) -> dict[Module, str]:
    """Returns the new name of each module of ours that anything imports."""
    in_use = library_words | program.words | set(dir(builtins)) | set(keyword.kwlist)
    in_use |= {word for module in program.modules for word in _names_in(module)}
    spare = [name for name in sorted(built_in_names() - in_use) if not name.startswith("_")]
    # Each kind has its own, as a class's body and a function can see names of two kinds.
    names = chain(spare, (name for number in count() if (name := f"_{number}") not in in_use))
    _rename_parameters(program, names)
    _rename_globals(program, names)
    _rename_attributes(program, names, library_words)
    return _rename_modules(program)


def _names_in(module: Module) -> Iterator[str]:
    yield from (variable.name for variable in module.scopes.variables)
    yield from (node.id for node in module.scopes.built_ins)
    yield from (node.attr for node in module.nodes if isinstance(node, ast.Attribute))


def _rename_parameters(program: Program, names: Iterator[str]) -> None:
    """All but those that may be passed by keyword."""
    kept = {"self"} | program.words
    taken: dict[Scope | None, int] = {}
    places = {}
    for module in program.ours.values():
        for variable in module.scopes.variables:
            if isinstance(variable.bindings[0], ast.arg) and variable.name not in kept:
                # An inner function goes on from those around it, whose parameters it can see.
                scope: Scope | None = variable.scope
                while scope and scope not in taken:
                    scope = scope.outer
                places[variable] = taken.get(scope, 0)
                taken[variable.scope] = places[variable] + 1
    _rename_by_place(places, names)


def _rename_globals(program: Program, names: Iterator[str]) -> None:
    def may_change(variable: Variable) -> bool:
        is_gone = program.removed.issuperset(variable.bindings)
        return not (is_gone or variable in program.pinned or _is_exception(variable))

    changing = (filter(may_change, module.globals.values()) for module in program.ours.values())
    _rename_by_place({v: place for each in changing for place, v in enumerate(each)}, names)


def _is_exception(variable: Variable) -> bool:
    """Its name is what a traceback ends with."""
    match variable.bindings:
        case [ast.ClassDef(bases=[ast.Name(base)])]:
            return base.endswith(("Error", "Exception"))
    return False


def _rename_by_place(places: dict[Variable, int], names: Iterator[str]) -> None:
    series = list(islice(names, max(places.values(), default=0) + 1))
    for variable, place in places.items():
        variable.rename(series[place])


def _rename_attributes(program: Program, names: Iterator[str], library_words: Set[str]) -> None:
    """Those that we define, and that nothing but our own `thing.name` can reach."""
    nodes = [n for n in program.nodes if isinstance(n, ast.Attribute) and n not in program.meaning]
    variables = [variable for module in program.modules for variable in module.class_variables()]
    defined = {node.attr for node in nodes if isinstance(node.ctx, ast.Store)}
    defined |= {variable.name for variable in variables}
    defined -= names_on_either_board() | library_words | program.words
    # A module that is handed on keeps its names, and is used as any other object is.
    defined -= {variable.name for variable in program.pinned}
    parts = [match for match in map(_PART_OF_A_NAME.fullmatch, program.words) if match]
    starts = ("__", *filter(None, (match[1] for match in parts)))
    ends = tuple(filter(None, (match[2] for match in parts)))
    changing = [n for n in sorted(defined) if not (n.startswith(starts) or n.endswith(ends))]
    new = dict(zip(changing, names, strict=False))
    for node in nodes:
        node.attr = new.get(node.attr, node.attr)
    for variable in variables:
        variable.rename(new.get(variable.name, variable.name))


def _rename_modules(program: Program) -> dict[Module, str]:
    used = [m for m in program.ours.values() if not program.removed.issuperset(m.references)]
    # Pins' names first, as they are the least like words.
    spare = sorted(filter(_FILE_NAME.fullmatch, built_in_names()), key=lambda n: (n[-1] > "9", n))
    names = dict(zip(used, chain(spare, (f"_{number}" for number in count())), strict=False))
    for module, name in names.items():
        for node in module.references:
            if isinstance(node, ast.Constant):
                node.value = name
            elif isinstance(node, ast.ImportFrom):
                node.module = name
            else:
                node.name = name
    return names
