"""Which variable each name in a module means, by Python's rules of scope."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass, field

Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


@dataclass(eq=False)
class Scope:
    node: ast.AST
    outer: "Scope | None"
    variables: "dict[str, Variable]" = field(default_factory=dict)
    declarations: dict[str, ast.Global | ast.Nonlocal] = field(default_factory=dict)


@dataclass(eq=False)
class Variable:
    name: str
    scope: Scope
    bindings: list[ast.AST] = field(default_factory=list)
    reads: list[ast.AST] = field(default_factory=list)
    declarations: list[ast.Global | ast.Nonlocal] = field(default_factory=list)
    # The `from ... import` of each module that takes it.
    importers: list[ast.alias] = field(default_factory=list)

    def rename(self, name: str) -> None:
        for node in self.bindings + self.reads:
            if isinstance(node, ast.alias):
                node.asname = name
            else:
                (text_field,) = {"id", "attr", "arg", "name"}.intersection(node._fields)
                setattr(node, text_field, name)
        for statement in self.declarations:
            statement.names[statement.names.index(self.name)] = name
        for alias in self.importers:
            alias.name, alias.asname = name, alias.asname or alias.name
        self.name = name


class Scopes(ast.NodeVisitor):
    """The variables of one module, which has no annotations. `built_ins` are the other names."""

    def __init__(self, tree: ast.Module) -> None:
        self.top = self._scope = Scope(tree, None)
        self.built_ins: list[ast.Name] = []
        self._scopes = [self.top]
        self._reads: list[tuple[Scope, ast.Name]] = []
        self.generic_visit(tree)
        for scope in self._scopes:
            self._follow_declarations(scope)
        for scope, node in self._reads:
            if variable := self._find(node.id, scope):
                variable.reads.append(node)
            else:
                self.built_ins.append(node)
        self.variables = [found for scope in self._scopes for found in scope.variables.values()]

    def visit_Name(self, node: ast.Name) -> None:
        if not isinstance(node.ctx, ast.Load):
            self._bind(node.id, node)
        elif isinstance(self._scope.node, ast.ClassDef) and node.id in self._scope.variables:
            # A class's body sees only what it has bound so far, and its methods none of that.
            self._scope.variables[node.id].reads.append(node)
        else:
            self._reads.append((self._scope, node))

    def visit_Assign(self, node: ast.Assign) -> None:
        self._visit_all([node.value, *node.targets])

    def visit_NamedExpr(self, node: ast.NamedExpr) -> None:
        self.visit(node.value)
        scope = self._scope
        while isinstance(scope.node, Comprehension) and scope.outer:
            scope = scope.outer
        _variable(scope, node.target.id).bindings.append(node.target)

    def visit_alias(self, node: ast.alias) -> None:
        self._bind(node.asname or node.name.partition(".")[0], node)

    def visit_arg(self, node: ast.arg) -> None:
        self._bind(node.arg, node)

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> None:
        if node.name:
            self._bind(node.name, node)
        self.generic_visit(node)

    def visit_Global(self, node: ast.Global | ast.Nonlocal) -> None:
        self._scope.declarations |= dict.fromkeys(node.names, node)

    def visit_Nonlocal(self, node: ast.Nonlocal) -> None:
        self.visit_Global(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> None:
        self._visit_all(node.decorator_list)
        self._visit_function(node, node.body)
        self._bind(node.name, node)

    def visit_Lambda(self, node: ast.Lambda) -> None:
        self._visit_function(node, [node.body])

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self._visit_all([*node.decorator_list, *node.bases, *node.keywords])
        self._visit_within(node, node.body)
        self._bind(node.name, node)

    def generic_visit(self, node: ast.AST) -> None:
        if not isinstance(node, Comprehension):
            super().generic_visit(node)
            return
        first = node.generators[0]
        self.visit(first.iter)
        rest = [child for child in ast.iter_child_nodes(node) if child is not first]
        self._visit_within(node, [first.target, *first.ifs, *rest])

    def _visit_function(self, node: ast.FunctionDef | ast.Lambda, body: Iterable[ast.AST]) -> None:
        self._visit_all(filter(None, node.args.defaults + node.args.kw_defaults))
        parameters = [each for each in ast.iter_child_nodes(node.args) if isinstance(each, ast.arg)]
        self._visit_within(node, [*parameters, *body])

    def _visit_within(self, node: ast.AST, children: Iterable[ast.AST]) -> None:
        outer, self._scope = self._scope, Scope(node, self._scope)
        self._scopes.append(self._scope)
        self._visit_all(children)
        self._scope = outer

    def _visit_all(self, nodes: Iterable[ast.AST]) -> None:
        for node in nodes:
            self.visit(node)

    def _bind(self, name: str, node: ast.AST) -> None:
        _variable(self._scope, name).bindings.append(node)

    def _follow_declarations(self, scope: Scope) -> None:
        for name, statement in scope.declarations.items():
            bound_here = scope.variables.pop(name, None)
            variable = self._find(name, scope) or _variable(self.top, name)
            variable.bindings += bound_here.bindings if bound_here else []
            variable.declarations.append(statement)

    def _find(self, name: str, scope: Scope) -> Variable | None:
        if isinstance(scope.declarations.get(name), ast.Global):
            return self.top.variables.get(name)
        if name in scope.variables and not isinstance(scope.node, ast.ClassDef):
            return scope.variables[name]
        return self._find(name, scope.outer) if scope.outer else None


def _variable(scope: Scope, name: str) -> Variable:
    return scope.variables.setdefault(name, Variable(name, scope))
