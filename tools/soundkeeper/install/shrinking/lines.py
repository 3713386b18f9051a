"""Writing a tree out with each statement on its old line, so that tracebacks stay true."""

import ast
from itertools import groupby

from soundkeeper.install.shrinking.program import blocks

_IMPORTS = ("import ", "from ", "__import__(")


def on_original_lines(tree: ast.Module) -> str:
    for block in blocks(tree):
        block[:] = _with_imports_joined(block)
    lines = [line for line in ast.unparse(tree).split("\n") if line]
    written = _statements(ast.parse("\n".join(lines)))
    wanted = {new.lineno: old.lineno for new, old in zip(written, _statements(tree), strict=True)}
    placed: list[str] = []
    for number, line in enumerate(lines, start=1):
        gap = wanted.get(number, 0) - 1 - len(placed)
        if gap < 0 and number in wanted and _can_share(placed[-1], line):
            placed[-1] += "; " + line.lstrip()
        else:
            placed += [""] * gap + [line]
    return "\n".join(placed) + "\n"


def _statements(tree: ast.AST) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def _with_imports_joined(block: list[ast.stmt]) -> list[ast.stmt]:
    """Neighbouring imports from one module become one again, which the board runs faster."""
    joined = []
    for _, group in groupby(block, lambda n: n.module if isinstance(n, ast.ImportFrom) else n):
        first, *others = group
        if isinstance(first, ast.ImportFrom):
            first.names += [n.names[0] for n in others if isinstance(n, ast.ImportFrom)]
        joined.append(first)
    return joined


def _can_share(first: str, second: str) -> bool:
    """Whether both are imports in one block, as when one statement has become several."""
    indents = {line.removesuffix(line.lstrip()) for line in (first, second)}
    are_imports = all(line.lstrip().startswith(_IMPORTS) for line in (first, second))
    return are_imports and len(indents) == 1
