"""Reading a module into the few forms that the later steps have to know."""

import ast
from collections.abc import Container

from soundkeeper.errors import UserError
from soundkeeper.install.stripping import strip


def parse(path: str, source: bytes, our_modules: Container[str]) -> ast.Module:
    """Without typing or docstrings. A module of ours is always imported as `import a.b as b`."""
    try:
        tree: ast.Module = _Simplifier(our_modules).visit(ast.parse(strip(source)))
    except SyntaxError as error:
        raise UserError(f"could not compile {path}, line {error.lineno}: {error.msg}") from error
    return tree


class _Simplifier(ast.NodeTransformer):
    def __init__(self, our_modules: Container[str]) -> None:
        self._our_modules = our_modules

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        is_docstring = isinstance(node.value, ast.Constant)
        return ast.copy_location(ast.Pass(), node) if is_docstring else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        plain = ast.Assign([node.target], node.value) if node.value else ast.Pass()
        return self.generic_visit(ast.copy_location(plain, node))

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Name("const"), [value]):
                return value
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        """One statement for each name, so that each can be dropped alone."""
        statements: list[ast.stmt] = []
        for alias in node.names:
            inner = f"{node.module}.{alias.name}"
            if inner in self._our_modules:
                statements.append(ast.Import([ast.alias(inner, alias.asname or alias.name)]))
            elif inner != "micropython.const":
                statements.append(ast.ImportFrom(node.module, [alias], node.level))
        return [ast.copy_location(statement, node) for statement in statements or [ast.Pass()]]

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """As the call to `format` that the board's compiler would make of it."""
        values: list[ast.expr] = []
        template = ast.copy_location(ast.Constant(self._template(node, values)), node)
        method = ast.copy_location(ast.Attribute(template, "format", ast.Load()), node)
        return ast.copy_location(ast.Call(method, values, []), node)

    def _template(self, node: ast.expr, values: list[ast.expr]) -> str:
        if isinstance(node, ast.JoinedStr):
            return "".join([self._template(part, values) for part in node.values])
        if isinstance(node, ast.FormattedValue):
            values.append(self.visit(node.value))
            conversion = "!" + chr(node.conversion) if node.conversion > 0 else ""
            spec = ":" + self._template(node.format_spec, values) if node.format_spec else ""
            return "{" + conversion + spec + "}"
        return str(ast.literal_eval(node)).replace("{", "{{").replace("}", "}}")
