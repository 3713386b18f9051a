"""All the modules that run together, and how each uses the names of the others."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NoReturn

from soundkeeper.errors import UserError
from soundkeeper.install.shrinking.scopes import Scopes, Variable


@dataclass(eq=False)
class Module:
    path: str
    tree: ast.Module
    # If not, it only uses our modules, as `code.py` and a test do, and keeps its own names.
    is_ours: bool

    def __post_init__(self) -> None:
        self.scopes = Scopes(self.tree)
        self.globals = self.scopes.top.variables
        self.nodes = list(ast.walk(self.tree))
        self.strings = [
            (node, node.value)
            for node in self.nodes
            if isinstance(node, ast.Constant) and isinstance(node.value, str)
        ]
        # The imports of it, and the strings that name it.
        self.references: list[ast.alias | ast.ImportFrom | ast.Constant] = []

    def class_variables(self) -> list[Variable]:
        return [v for v in self.scopes.variables if isinstance(v.scope.node, ast.ClassDef)]

    def refuse(self, node: ast.AST, why: str) -> NoReturn:
        raise UserError(f"cannot build {self.path}, line {getattr(node, 'lineno', 1)}: {why}")


class Program:
    def __init__(self, modules: Mapping[str, Module]) -> None:
        self.modules = list(modules.values())
        self.ours = {name: module for name, module in modules.items() if module.is_ours}
        self.nodes = [node for module in self.modules for node in module.nodes]
        # What may name an attribute or keyword at run time, as in `"a b".split()` or `**fields`.
        texts = (text for module in self.modules for _, text in module.strings)
        self.words = {word for text in texts for word in _words_in(text)}
        self.words |= {n.arg for n in self.nodes if isinstance(n, ast.keyword) and n.arg}
        self.meaning: dict[ast.AST, Variable] = {}  # of each name that is read, or `module.name`
        self.origin: dict[ast.AST, Variable] = {}  # of each name that is imported from ours
        self.imported: dict[ast.AST, Module] = {}  # by each `import a.b as b`
        self.pinned: set[Variable] = set()  # those that may be looked up by name at run time
        self.removed: set[ast.AST] = set()  # the nodes that are no longer in any tree
        self._handed_on: list[Module] = []
        for module in self.modules:
            self._link_imports(module)
        for module in self.modules:
            self._link_attributes(module)
        self._pin()

    def is_used(self, variable: Variable) -> bool:
        uses = [*variable.reads, *variable.importers]
        return variable in self.pinned or not self.removed.issuperset(uses)

    def source_of(self, variable: Variable) -> Variable:
        """The variable that this one was imported from, however many modules away."""
        while len(variable.bindings) == 1 and variable.bindings[0] in self.origin:
            variable = self.origin[variable.bindings[0]]
        return variable

    def module_imported_by(self, statement: ast.stmt) -> Module | None:
        if isinstance(statement, ast.ImportFrom):
            return self.ours.get(statement.module or "")
        return self.imported.get(statement.names[0]) if isinstance(statement, ast.Import) else None

    def modules_in(self, variable: Variable) -> list[Module]:
        return [self.imported[node] for node in variable.bindings if node in self.imported]

    def _link_imports(self, module: Module) -> None:
        for node in module.nodes:
            for alias in node.names if isinstance(node, ast.Import) else ():
                if alias.name in self.ours:
                    self.imported[alias] = self.ours[alias.name]
                    self.imported[alias].references.append(alias)
            if isinstance(node, ast.ImportFrom) and node.module in self.ours:
                (alias,) = node.names
                self.origin[alias] = self._look_up(module, node, self.ours[node.module], alias.name)
                self.origin[alias].importers.append(alias)
                self.ours[node.module].references.append(node)
        for node, text in module.strings:
            if "." in text and text in self.ours:
                self.ours[text].references.append(node)
                self._handed_on.append(self.ours[text])
        for variable in module.scopes.variables:
            self.meaning |= dict.fromkeys(variable.reads, variable)

    def _link_attributes(self, module: Module) -> None:
        """`keys.ROLL` is a use of `ROLL`. Any other use of `keys` hands the module on."""
        attributes = {n.value: n for n in module.nodes if isinstance(n, ast.Attribute)}
        for holder in module.scopes.variables:
            held = self.modules_in(holder)
            is_plain = (
                len(held) == len(holder.bindings)
                and len(set(held)) == 1
                and not isinstance(holder.scope.node, ast.ClassDef)
            )
            if not is_plain or holder.importers or any(n not in attributes for n in holder.reads):
                self._handed_on += held
            for node in [attributes[n] for n in holder.reads if n in attributes and is_plain]:
                variable = self._look_up(module, node, held[0], node.attr)
                is_read = isinstance(node.ctx, ast.Load)
                (variable.reads if is_read else variable.bindings).append(node)
                self.meaning[node] = variable
                self._handed_on += self.modules_in(variable)

    def _look_up(self, user: Module, node: ast.AST, module: Module, name: str) -> Variable:
        return module.globals.get(name) or user.refuse(node, f"{module.path} has no {name}")

    def _pin(self) -> None:
        """Nothing tells what is done with a module that is handed on, or named by a string."""
        attributes = (n for n in self.nodes if isinstance(n, ast.Attribute))
        mentioned = self.words | {node.attr for node in attributes if node not in self.meaning}
        for module in self._handed_on:
            for name, variable in module.globals.items():
                is_own = not name.startswith("_") and type(variable.bindings[0]) is not ast.alias
                if variable not in self.pinned and (is_own or name in mentioned):
                    self.pinned.add(variable)
                    self._handed_on.extend(self.modules_in(variable))  # the loop takes these too


def _words_in(text: str) -> list[str]:
    """Also the attribute in "{0.name}"."""
    return text.replace(",", " ").split() + re.findall(r"\.(\w+)(?=[^{]*\})", text)


def blocks(tree: ast.AST) -> Iterator[list[ast.stmt]]:
    """Each list of statements, which the caller may change."""
    for node in ast.walk(tree):
        for name in ("body", "orelse", "finalbody"):
            block = getattr(node, name, None)
            if isinstance(block, list) and block:
                yield block
