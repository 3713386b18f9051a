"""What a compiled install does before `code.py` proper: it checks the size of every file.

The board can hang on a `.mpy` file that is cut short, so none is imported on trust.
"""

from collections.abc import Callable
from pathlib import Path
from zlib import crc32

from soundkeeper.drive import Files
from soundkeeper.install.payload import ENTRY_POINT, is_module
from soundkeeper.install.shrinking import FOLDER

START_UP = f"{FOLDER}/_start.mpy"
LOADER = f"{FOLDER}/_loader.py"
MODULE_END = b"raise SystemExit(__import__(__name__))\n"  # for the loader
# Compiled modules work only with those of their own build, so each file's size tells its build.
_BUILD_MARKS = 64

_BEFORE_CODE = """\
# Written by Soundkeeper's build. An unfinished copy is caught here, before anything is imported.
import os, sys
try:
    os.chdir("/{folder}")
    if os.stat("_start.mpy")[6] != {size}:
        raise ImportError("_start.mpy is damaged or from another release")
    __import__("_start")
except Exception as error:
    sys.path[:] = ["/"]  # a library may be cut short too
    import failure
    failure.halt(error)
"""


def on_board(name: str) -> bytes:
    return (Path(__file__).with_name("on_board") / name).read_bytes()


def with_start_up(files: Files, compile_source: Callable[[str, bytes], bytes]) -> Files:
    """`files`, whose modules are compiled, ready to start on a board."""
    modules = {p: data for p, data in files.items() if p.startswith(FOLDER) and is_module(p)}
    mark = crc32(b"".join(data for _, data in sorted(modules.items())))
    files = files | {path: _marked(data, mark) for path, data in modules.items()}
    source = on_board("start.py") + f"start({_sizes(files)!r})\n".encode()
    start_up = _marked(compile_source("_start.py", source), mark)
    before_code = _BEFORE_CODE.format(folder=FOLDER, size=len(start_up)).encode()
    return files | {START_UP: start_up, ENTRY_POINT: before_code + files[ENTRY_POINT]}


def _marked(mpy: bytes, mark: int) -> bytes:
    """The board stops reading at the end of the code."""
    return mpy + bytes((mark - len(mpy)) % _BUILD_MARKS)


def _sizes(files: Files) -> tuple[tuple[str, tuple[tuple[str, int], ...]], ...]:
    """Each folder of `lib`, with the name and the size of each file in it."""
    folders: dict[str, list[tuple[str, int]]] = {}
    for path in sorted(path for path in files if path.startswith("lib/")):
        folder, _, name = path.rpartition("/")
        folders.setdefault(f"/{folder}", []).append((name.lower(), len(files[path])))
    return tuple((folder, tuple(sizes)) for folder, sizes in folders.items())
