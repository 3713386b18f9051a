"""CircuitPython's pool of names, which must never have to grow in a match."""

from collections.abc import Set

from soundkeeper.drive import Files
from soundkeeper.install.built_in_names import built_in_names
from soundkeeper.install.bytecode import names_in
from soundkeeper.install.payload import is_module

EVERY_NAME = "lib/companion/every_name.py"  # imported just after the first screen
# It grows when it has this many, and then needs one piece of 4, 8 or 15 KB. See py/qstr.c.
STEPS = (620, 1260, 2540)
# For code.py's names, and each character that is taken from a string as the firmware runs.
SPARE = 60


def names_needed(files: Files) -> set[str]:
    """Those of the compiled modules and their files. Only failure.py imports display_text."""
    modules = [path for path in files if is_module(path) and "display_text" not in path]
    names = {path.rpartition("/")[2] for path in modules}
    return names.union(*(names_in(files[path]) for path in modules)) - built_in_names()


def past_any_near_step(names: Set[str]) -> list[str]:
    """`names`, with enough others to make the pool grow at once if it would be nearly full."""
    step = next((step for step in STEPS if step - SPARE < len(names) <= step), None)
    fillers = range(len(names), step + 1) if step else ()
    return sorted(names) + [f"#{number}" for number in fillers]
