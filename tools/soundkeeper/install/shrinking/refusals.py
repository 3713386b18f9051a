"""What a module may not do, because it would behave differently once it was shrunk."""

import ast
import re

from soundkeeper.install.shrinking.program import Module, Program

_BY_NAME = {"delattr", "getattr", "hasattr", "setattr"}
_REFLECTION = {"dir", "eval", "exec", "globals", "locals", "vars", "__file__", "__name__"}
_REFLECTIVE_ATTRIBUTES = {"__dict__", "__file__", "__globals__", "__module__", "__name__"}
_MODULE_NAME = re.compile(r"(companion|rules)\.[\w.{}]*")
_PRIVATE = re.compile(r"_[A-Za-z]")
_PRIVATE_PREFIX = re.compile(r"_[A-Za-z{%]|_$")


def check(program: Program) -> None:
    """Raises UserError, with the module, the line and the name."""
    private = {node.attr for node in program.nodes if isinstance(node, ast.Attribute)}
    private |= {each.name for module in program.modules for each in module.class_variables()}
    private = set(filter(_PRIVATE.match, private))
    for module in program.modules:
        for string, text in module.strings:
            for name in private.intersection(text.split()):
                module.refuse(string, f'"{name}" is a private name in a string; make it public')
            if _MODULE_NAME.fullmatch(text) and text not in program.ours:
                module.refuse(string, f'"{text}" is not the whole name of a module')
        for node in module.nodes:
            _check_any_module(module, node, program)
        if module.is_ours:
            _check_our_module(module)


def _check_any_module(module: Module, node: ast.AST, program: Program) -> None:
    match node:
        case ast.Import(aliases):
            for name in (a.name for a in aliases if a.name in program.ours and not a.asname):
                module.refuse(node, f"{name} gets another name; import it with `from` or `as`")
        case ast.ImportFrom(_, [alias], level) if module.is_ours and (level or alias.name == "*"):
            module.refuse(node, "import each name by itself, from the module's whole name")
        case ast.Call(ast.Name(function), [_, computed, *_]) if function in _BY_NAME:
            for part in ast.walk(computed):
                if isinstance(part, ast.Constant) and _PRIVATE_PREFIX.match(str(part.value)):
                    module.refuse(node, f"{function} may reach a private name: {part.value!r}")
        case ast.Attribute(ast.Call(ast.Name("__import__"), [_])) if module.is_ours:
            module.refuse(node, "__import__ gives no package; take the module from sys.modules")


def _check_our_module(module: Module) -> None:
    for name in module.scopes.built_ins:
        if name.id in _REFLECTION:
            module.refuse(name, f"{name.id} would meet the shortened names")
    for node in module.nodes:
        if isinstance(node, ast.Attribute) and node.attr in _REFLECTIVE_ATTRIBUTES:
            module.refuse(node, f"{node.attr} would meet the shortened names")
        if isinstance(node, ast.AsyncFunctionDef):
            module.refuse(node, f"{node.name} is async, which the packaged compiler gets wrong")
    for statement in module.tree.body if module.path.endswith("/__init__.py") else ():
        if isinstance(statement, ast.Expr):
            module.refuse(statement, "this would not run before the package's modules, as now")
