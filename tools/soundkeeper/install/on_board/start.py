"""Runs once, in our folder, before any of the firmware."""

import sys

import storage


def check_sizes(line: str) -> None:
    """The line has a folder, and then the name and the size of each file in it."""
    words = line.split()
    sizes = {words[at]: int(words[at + 1]) for at in range(1, len(words), 2)}
    for name, _, _, size in storage.getmount("/").ilistdir(words[0]):  # type: ignore[misc]
        if sizes.pop(name.lower(), size) != size:
            raise ImportError(name + " is damaged or from another release")
    for name in sizes:
        raise ImportError(name + " is missing")


with open("sizes.txt", "rb") as file:
    for line in file.read().decode().strip().split("\n"):
        check_sizes(line)
# Each import of these would otherwise search the drive for a module to take their place.
for name in ("array", "binascii", "collections", "json", "struct"):
    sys.modules[name] = __import__(name)
# Our modules are in the working folder, which is the quickest to search and needs no path.
sys.path[:] = ["", "/lib", "/"]
__import__("_loader")
del sys.modules[__name__]
globals().clear()  # a stale pointer on the C stack can keep this module alive
