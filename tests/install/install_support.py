"""Small made-up releases and UF2 files, and ways to fill a drive and look at it."""

import os
import shutil
import struct
import subprocess
from pathlib import Path

import pytest

from soundkeeper.install import manifest
from soundkeeper.install.volume import DRAFT

# Like the earlier releases, this one has decks in content/.
FIRST = {
    "boot.py": b"boot 1",
    "code.py": b"code 1",
    "content/sounds.csv": b"sounds 1",
    "content/retired.csv": b"retired 1",
    "lib/companion/app.py": b"app 1",
    "lib/companion/menu/rows.py": b"rows 1",
    "lib/neopixel.py": b"neopixel 1",
    "rules/sound.py": b"rules 1",
}
SECOND = {
    "boot.py": b"boot 1",
    "code.py": b"code 2",
    "lib/companion/app.py": b"app 2",
    "lib/companion/menu.py": b"menu 2",
    "lib/neopixel.py": b"neopixel 1",
    "rules/sound/match.py": b"rules 2",
}
COMPILED = {
    name.replace(".py", ".mpy") if "/" in name else name: data for name, data in FIRST.items()
}


RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59


def uf2(*payloads, family=RP2040, address=0x10000000):
    return b"".join(
        struct.pack(
            "<8I476sI",
            *(0x0A324655, 0x9E5D5157, 0x2000, address + 256 * number, 256),
            *(number, len(payloads), family, payload, 0x0AB16F30),
        )
        for number, payload in enumerate(payloads)
    )


def put(root, files):
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)


def contents(root):
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in root.rglob("*")
        if path.is_file() and path != root / manifest.NAME
    }


def backup(files, number=1):
    return {f"soundkeeper-backup-{number}/{name}": data for name, data in files.items()}


def stop_after(changes, patch):
    """Let this many renames and deletions through, which is how every change lands; then fail."""
    allowance = list(range(changes))

    def limited(function):
        def change(path, *arguments, **keywords):
            if Path(path).name != DRAFT or arguments:
                if not allowance:
                    raise OSError(5, "Input/output error")
                allowance.pop()
            return function(path, *arguments, **keywords)

        return change

    for name in ("rename", "replace", "unlink"):
        patch.setattr(Path, name, limited(getattr(Path, name)))
    patch.setattr(shutil, "rmtree", limited(shutil.rmtree))


def read_volume(image, folder):
    """The files of a FAT volume as mtools reads them, once fsck.fat has found no fault."""
    path = os.environ["PATH"] + os.pathsep + "/usr/sbin"
    fsck, mcopy = (shutil.which(name, path=path) for name in ("fsck.fat", "mcopy"))
    if not (fsck and mcopy):
        why = "needs dosfstools and mtools"
        (pytest.fail if os.environ.get("SOUNDKEEPER_REQUIRE_TOOLS") else pytest.skip)(why)
    volume, top = folder / "volume.img", folder / "volume"
    volume.write_bytes(image)
    top.mkdir()
    subprocess.run([fsck, "-n", volume], check=True)
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    subprocess.run([mcopy, "-s", "-i", volume, "::*", top], check=True, env=environment)
    files = (path for path in top.rglob("*") if path.is_file())
    return {path.relative_to(top).as_posix(): path.read_bytes() for path in files}
