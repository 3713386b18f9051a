"""Dropping the functions, classes, constants and imports that nothing uses any more."""

import ast

from soundkeeper.install.shrinking.program import Module, Program, blocks
from soundkeeper.install.shrinking.scopes import Variable

_HARMLESS_CALLS = {"len", "property", "range", "staticmethod", "tuple"}


def drop_unused(program: Program) -> None:
    candidates = {
        statement: variables
        for module in program.modules
        for statement, variables in _definitions(program, module).items()
    }
    # Dropping one may leave those that it used unused.
    while unused := [s for s, made in candidates.items() if not any(map(program.is_used, made))]:
        for statement in unused:
            del candidates[statement]
            program.removed.update(ast.walk(statement))
    with_code = _modules_with_code(program)
    for module in program.modules:
        for block in blocks(module.tree):
            _clear_out(program, block, with_code)


def _modules_with_code(program: Program) -> set[Module]:
    """Those that have any statement left, or import one that has."""

    def counts(statement: ast.stmt) -> bool:
        return _stays(program, statement) or program.module_imported_by(statement) in found

    found: set[Module] = set()
    while new := {m for m in program.ours.values() if any(map(counts, m.tree.body))} - found:
        found |= new
    return found


def _clear_out(program: Program, block: list[ast.stmt], with_code: set[Module]) -> None:
    """A module is still loaded where it was, as that decides how long it stays in memory."""
    loaded = {program.module_imported_by(each) for each in block if _stays(program, each)}
    kept = []
    for statement in block:
        module = program.module_imported_by(statement)
        if _stays(program, statement):
            kept.append(statement)
        elif module in with_code and module not in loaded:
            loaded.add(module)
            module.references.append(name := ast.Constant(""))
            call = ast.Call(ast.Name("__import__", ast.Load()), [name], [])
            kept.append(ast.copy_location(ast.Expr(call), statement))
    block[:] = kept or [ast.copy_location(ast.Pass(), block[0])]


def _stays(program: Program, statement: ast.stmt) -> bool:
    return statement not in program.removed and not isinstance(statement, ast.Pass)


def _definitions(program: Program, module: Module) -> dict[ast.stmt, list[Variable]]:
    """The statements that do nothing but bind variables, and those variables."""
    bound = {node: variable for variable in module.scopes.variables for node in variable.bindings}
    found: dict[ast.stmt, list[Variable]] = {}
    for node in module.nodes:
        match node:
            # A module that is imported and never used is wanted for itself, even if it is empty.
            case ast.Import([alias]) if alias in program.imported and bound[alias].reads:
                found[node] = [bound[alias]]
            case ast.ImportFrom(_, [alias]) if alias in program.origin:
                found[node] = [bound[alias]]
    found = {s: made for s, made in found.items() if not _is_attribute(made[0])}
    for statement in module.tree.body if module.is_ours else ():
        match statement:
            case ast.FunctionDef() | ast.ClassDef() | ast.ImportFrom() if _is_harmless(statement):
                node = statement.names[0] if isinstance(statement, ast.ImportFrom) else statement
                found[statement] = [bound[node]]
            case ast.Assign([ast.Name() as target]) if _is_harmless(statement):
                found[statement] = [bound[target]]
            case ast.Assign([ast.Tuple(targets)]) if _is_harmless(statement):
                if all(target in bound for target in targets):
                    found[statement] = [bound[target] for target in targets]
    # Another binding, such as `count += 1`, may need this one. One in another module is its use.
    return {s: made for s, made in found.items() if all(_is_bound_once(v) for v in made)}


def _is_attribute(variable: Variable) -> bool:
    return isinstance(variable.scope.node, ast.ClassDef)


def _is_bound_once(variable: Variable) -> bool:
    return len(variable.bindings) == 1 or all(type(n) is ast.alias for n in variable.bindings)


def _is_harmless(node: ast.AST) -> bool:
    """Whether running it calls nothing that could have an effect."""
    if isinstance(node, ast.Call) and ast.unparse(node.func) not in _HARMLESS_CALLS:
        return False
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        decorators = map(ast.unparse, node.decorator_list)
        if not all(name in _HARMLESS_CALLS or name.endswith(".setter") for name in decorators):
            return False
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        return _is_harmless(node.args)
    return all(map(_is_harmless, ast.iter_child_nodes(node)))
