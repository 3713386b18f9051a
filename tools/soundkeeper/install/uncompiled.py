"""An install of `.py` files, for a CircuitPython that cannot load our `.mpy` files.

They are shrunk all the same, as the board has no room for a game as it is written.
"""

from soundkeeper.drive import Files
from soundkeeper.install.mpy_cache import cached
from soundkeeper.install.name_pool import EVERY_NAME, STEPS
from soundkeeper.install.payload import ENTRY_POINT, is_python
from soundkeeper.install.shrinking import FOLDER, shrink

_BEFORE_CODE = f"import os\nos.chdir('/{FOLDER}')\n".encode()
# The board's own compiler interns local names too, which would make the pool grow in a match.
_GROW_POOL = f"for number in range({STEPS[0] // 2}): hasattr(int, str(number))\n".encode()


def shrunk_source(files: Files) -> Files:
    sources = {name: data for name, data in files.items() if is_python(name)}
    others = {name: data for name, data in files.items() if name not in sources}
    return cached(sources, _build, "source") | others


def _build(sources: Files) -> Files:
    shrunk = shrink(sources)
    files = shrunk.files | shrunk.source_list()
    if holder := shrunk.path_of(EVERY_NAME):
        files[holder] += _GROW_POOL
    if shrunk.sources:
        files[ENTRY_POINT] = _BEFORE_CODE + files[ENTRY_POINT]
    return files
