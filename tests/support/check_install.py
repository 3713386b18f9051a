"""`make wheel-check`: install Soundkeeper away from the checkout, and try each command there.

With an argument, such as git+file:///path, pip installs that in place of a wheel built here.
"""

import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parents[2]
# Posts a quit event after the first frame, so that the real window loop runs and ends.
PLAY_ONE_FRAME = """
import sys, pygame
from soundkeeper.cli import main
flip = pygame.display.flip
pygame.display.flip = lambda: (flip(), print("drawn"), pygame.event.post(pygame.Event(pygame.QUIT)))
sys.exit(main(["play", "--scoreboard", "--memory", "board.bin"]))
"""
# No package ships CircuitPython, and `image` reads only its version and its board.
WRITE_A_STAND_IN_UF2 = r"""
from soundkeeper.install.uf2 import encode
open("stand-in.uf2", "wb").write(encode({0: b"CircuitPython 10.2.1 adafruit_macropad_rp2040\0"}))
"""


def check(folder, source):
    def run(*command, stdin=""):
        print(" ".join(map(str, command[:3])).partition("\n")[0], flush=True)
        drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYTHONPATH": ""}
        options = {"cwd": folder, "env": os.environ | drivers, "input": stdin, "text": True}
        return subprocess.run(command, stdout=subprocess.PIPE, check=True, **options).stdout

    if source is None:
        run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT)
        [source] = folder.glob("*.whl")
    venv.create(folder / "env", with_pip=True)
    programs = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    python, soundkeeper = programs / "python", programs / "soundkeeper"
    run(python, "-m", "pip", "install", "--quiet", source)

    site = Path(run(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))").strip())
    strays = {"boot", "code", "companion", "content", "lib", "rules"}
    assert not strays & {path.stem for path in site.iterdir()}

    shown = run(soundkeeper, "run", stdin="turn 2\ntap ROLL\nshow\n")
    assert json.loads(shown)["status"]["game"] == "party"
    assert "drawn" in run(python, "-c", PLAY_ONE_FRAME)
    (folder / "drive").mkdir()
    run(soundkeeper, "deploy", "drive")
    assert (folder / "drive" / "boot.py").read_bytes() == (ROOT / "boot.py").read_bytes()
    cards = run(soundkeeper, "check", "--list", "drive/lib/companion/cards/uk/sounds.csv")
    assert len(cards.splitlines()) >= 250
    assert (folder / "drive" / "start-here.pdf").exists()
    run(soundkeeper, "bundle", "--out", "drive.zip")
    assert all(
        (folder / "drive" / name).exists() for name in ZipFile(folder / "drive.zip").namelist()
    )
    run(soundkeeper, "uninstall", "drive")
    assert not any((folder / "drive").iterdir())
    run(python, "-c", WRITE_A_STAND_IN_UF2)
    assert "MacroPad" in run(soundkeeper, "image", "stand-in.uf2")
    run(soundkeeper, "print", "--out", "cards")
    assert len(list((folder / "cards").glob("*.pdf"))) == 7
    print("Installed away from the checkout, every command works.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(scratch), sys.argv[1] if sys.argv[1:] else None)
