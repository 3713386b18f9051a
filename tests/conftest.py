import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from soundkeeper.drive import library_files
from soundkeeper.source_tree import FIRMWARE_ROOT, make_firmware_importable

SUPPORT = Path(__file__).parent / "support"

# `python -m pytest` puts the checkout first, where code.py would shadow the `code` that pdb needs.
sys.path[:] = [folder for folder in sys.path if Path(folder).resolve() != FIRMWARE_ROOT]
make_firmware_importable()
sys.path.append(str(SUPPORT))
pytest.register_assert_rewrite("player")

from data_files import DATA_FILES  # noqa: E402


def run_micropython(folders, *arguments, heap="2M"):
    program = os.environ.get("SOUNDKEEPER_MICROPYTHON") or shutil.which("micropython")
    if not program:
        why = "needs micropython (conda-forge has it) on PATH or in SOUNDKEEPER_MICROPYTHON"
        (pytest.fail if os.environ.get("SOUNDKEEPER_REQUIRE_TOOLS") else pytest.skip)(why)
    path = ":".join(map(str, (*folders, SUPPORT / "shims", SUPPORT)))
    result = subprocess.run(
        [program, "-X", f"heapsize={heap}", *map(str, arguments)],
        env={"MICROPYPATH": path, **DATA_FILES},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr
    return result.stdout


@pytest.fixture(scope="session")
def micropython(tmp_path_factory):
    """Runs a script on desktop MicroPython with the firmware on its path; returns its output."""
    libraries = tmp_path_factory.mktemp("libraries")
    for name in ("adafruit_debouncer.py", "adafruit_ticks.py"):
        (libraries / name).write_bytes(library_files()[f"lib/{name}"])
    (libraries / "adafruit_display_text.py").write_bytes(
        library_files()["lib/adafruit_display_text/__init__.py"]
    )
    return partial(run_micropython, (FIRMWARE_ROOT, FIRMWARE_ROOT / "lib", libraries))


@pytest.fixture(scope="session")
def micropython_as_built(tmp_path_factory):
    """Runs statements there too, with the bare board on the firmware's compiled modules."""
    from built import write_for_micropython

    folders = write_for_micropython(tmp_path_factory.mktemp("built"))
    return lambda code, **heap: run_micropython(folders, "-c", f"import _loader\n{code}", **heap)
