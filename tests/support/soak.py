"""`make soak`: mash every game in the catalogue. Arguments: the number of gestures, and a seed."""

import gc
import sys
from tempfile import TemporaryDirectory

import built
import data_files  # noqa: F401
from soundkeeper.source_tree import make_firmware_importable

make_firmware_importable()
built.use_in_this_process()

from bare.masher import mash  # noqa: E402
from companion.catalogue import CATALOGUE  # noqa: E402

_BATCH = 21_000


def main(gestures, seed):
    gc.freeze()  # the firmware collects before each import; spare it the desktop's objects
    games, seen = [name for name, _, _ in CATALOGUE], {}
    for done in range(0, gestures, _BATCH):
        print(f"{done} of {gestures} gestures; seed {seed}", flush=True)
        with TemporaryDirectory() as content:
            reached = mash(content, seed, games, min(_BATCH, gestures - done))
        for what, count in reached.items():
            seen[what] = seen.get(what, 0) + count
        seed += 1
    print(f"{gestures} gestures and no fault. Reached:")
    for what, count in sorted(seen.items()):
        print(f"  {what}: {count}")


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]))
