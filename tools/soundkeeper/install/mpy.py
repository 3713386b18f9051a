"""Compiling modules to `.mpy` files, which the board imports faster."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from soundkeeper.drive import Files
from soundkeeper.errors import UserError
from soundkeeper.install.payload import is_module

CIRCUITPYTHON_HEADER = b"C\x06"
MICROPYTHON_HEADER = b"M"
TIMEOUT_S = 20
ADVICE = (
    "use the mpy-cross that Adafruit publishes for CircuitPython 10, "
    "or leave out --mpy-cross to install .py files"
)


def compile_modules(files: Files, mpy_cross: str) -> Files:
    """`files`, with each module replaced by its `.mpy`."""
    compiled: Files = {}
    for name, data in files.items():
        if is_module(name):
            compiled[name.removesuffix(".py") + ".mpy"] = _compile(mpy_cross, name, data)
        else:
            compiled[name] = data
    return compiled


def _compile(mpy_cross: str, name: str, source: bytes) -> bytes:
    with TemporaryDirectory() as folder:
        source_path, output_path = Path(folder, "module.py"), Path(folder, "module.mpy")
        source_path.write_bytes(source)
        # -s names the file in tracebacks, and keeps the output the same from run to run.
        _run(mpy_cross, name, ["-s", name, "-o", str(output_path), str(source_path)])
        bytecode = output_path.read_bytes() if output_path.exists() else b""
    # The header is what the board checks. The two projects' programs share a name and a version.
    if bytecode.startswith(MICROPYTHON_HEADER):
        raise UserError(
            f"{mpy_cross} is MicroPython's mpy-cross, whose files CircuitPython refuses; {ADVICE}"
        )
    if not bytecode.startswith(CIRCUITPYTHON_HEADER):
        raise UserError(f"{mpy_cross} does not write .mpy files that the board can load; {ADVICE}")
    return bytecode


def _run(mpy_cross: str, name: str, arguments: list[str]) -> None:
    try:
        subprocess.run(
            [mpy_cross, *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=TIMEOUT_S,
            check=True,
        )
    except PermissionError as error:
        raise UserError(
            f"{mpy_cross} is not executable; if it is mpy-cross, chmod +x it"
        ) from error
    except OSError as error:
        raise UserError(f"cannot run {mpy_cross} ({error.strerror}); {ADVICE}") from error
    except subprocess.TimeoutExpired as error:
        raise UserError(f"{mpy_cross} did not finish in {TIMEOUT_S} s; {ADVICE}") from error
    except subprocess.CalledProcessError as error:
        raise UserError(f"{mpy_cross} could not compile {name}:\n{error.stderr.strip()}") from error
