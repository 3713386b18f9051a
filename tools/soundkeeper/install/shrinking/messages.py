"""Taking the English out of the code: the board finds each message by its checksum."""

import ast

from soundkeeper.source_tree import make_firmware_importable

make_firmware_importable()

from companion.words import checksum  # noqa: E402

_WORDS = "companion.words"


def replace_messages(tree: ast.Module) -> ast.Module:
    """What `N_` marks stays English, as it may be compared or told to a computer."""
    imported = {
        alias.name
        for node in tree.body
        if isinstance(node, ast.ImportFrom) and node.module == _WORDS
        for alias in node.names
        if not alias.asname
    }
    _Replacer(imported).visit(tree)
    return tree


class _Replacer(ast.NodeTransformer):
    def __init__(self, imported: set[str]) -> None:
        self._imported = imported

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        function = node.func.id if isinstance(node.func, ast.Name) else ""
        texts = [each.value if isinstance(each, ast.Constant) else None for each in node.args]
        match function, texts:
            case "N_", [str()]:
                return node.args[0]
            case "_", [str(message)] if function in self._imported:
                node.args = [ast.Constant(checksum(message))]
            case "pgettext", [str(context), str(message)] if function in self._imported:
                node.args = [ast.Constant(""), ast.Constant(checksum(message, context))]
            case "ngettext", [str(singular), str(), _] if function in self._imported:
                node.args[:2] = [ast.Constant(checksum(singular))] * 2
        return node
