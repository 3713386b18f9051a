"""What a compiled install does before `code.py` proper: it checks the size of every file.

The board can hang on a `.mpy` file that is cut short, so none is imported on trust.
"""

from collections import defaultdict
from zlib import crc32

from soundkeeper.drive import Files
from soundkeeper.install.payload import ENTRY_POINT, is_module
from soundkeeper.install.shrinking import FOLDER

START_UP = f"{FOLDER}/_start.mpy"
SIZES = f"{FOLDER}/sizes.txt"
# Compiled modules work only with those of their own build, so each file's size tells its build.
_BUILD_MARKS = 64

_BEFORE_CODE = """\
# Written by Soundkeeper's build. An unfinished copy is caught here, before anything is imported.
import os, sys
try:
    os.chdir("/{folder}")
    for name, size in ("_start.mpy", {start_up}), ("sizes.txt", {sizes}):
        if os.stat(name)[6] != size:
            raise ImportError(name + " is damaged or from another release")
    __import__("_start")
except Exception as error:
    sys.path[:] = ["/"]  # a library may be cut short too
    import failure
    failure.halt(error)
"""


def with_size_check(files: Files) -> Files:
    """`files`, whose modules are compiled, ready to start on a board."""
    modules = {p: data for p, data in files.items() if p.startswith(FOLDER) and is_module(p)}
    mark = crc32(b"".join(data for _, data in sorted(modules.items())))
    files = files | {path: _marked(data, mark) for path, data in modules.items()}
    sizes = _marked(_sizes(files), mark)
    check = _BEFORE_CODE.format(folder=FOLDER, start_up=len(files[START_UP]), sizes=len(sizes))
    return files | {SIZES: sizes, ENTRY_POINT: check.encode() + files[ENTRY_POINT]}


def _marked(data: bytes, mark: int) -> bytes:
    """The board reads a module only to the end of its code."""
    return data + b" " * ((mark - len(data)) % _BUILD_MARKS)


def _sizes(files: Files) -> bytes:
    """A line for each folder of `lib`, as on_board/start.py reads it."""
    folders = defaultdict(list)
    for path in sorted(path for path in files if path.startswith("lib/")):
        folder, _, name = path.rpartition("/")
        folders[folder].append(f"{name.lower()} {len(files[path])}")
    return "\n".join(f"/{folder} {' '.join(sizes)}" for folder, sizes in folders.items()).encode()
