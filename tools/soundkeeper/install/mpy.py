"""Compiling modules to `.mpy` files, which the board imports faster and in less memory."""

import subprocess
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from mpy_cross import mpy_cross as PACKAGED_COMPILER

from soundkeeper.drive import Files
from soundkeeper.errors import UserError
from soundkeeper.install import bytecode, stripping
from soundkeeper.install.mpy_cache import cached
from soundkeeper.install.name_pool import EVERY_NAME, names_needed, past_any_near_step
from soundkeeper.install.payload import is_module, is_python
from soundkeeper.install.shrinking import FOLDER, SOURCE_LIST, module_name, shrink
from soundkeeper.install.start_up import with_size_check

ON_BOARD = Path(__file__).with_name("on_board")
MODULE_END = b"raise SystemExit(__import__(__name__))\n"  # for on_board/loader.py
CIRCUITPYTHON_HEADER = b"C\x06"
MICROPYTHON_HEADER = b"M"
TIMEOUT_S = 20
ADVICE = (
    "use the mpy-cross that Adafruit publishes for CircuitPython 10, "
    "or leave out --mpy-cross to use Soundkeeper's own"
)


def compile_modules(files: Files, mpy_cross: str | None = None) -> Files:
    """`files`, with each module replaced by its `.mpy`, by default from the packaged compiler.

    Add a probe or a test's own `code.py` before this, as our modules' names do not survive it.
    """
    sources = {name: data for name, data in files.items() if is_python(name)}
    build = partial(_build, mpy_cross)
    built = build(sources) if mpy_cross else cached(sources, build, "compiled")
    built |= {name: data for name, data in files.items() if name not in sources}
    return with_size_check(built) if SOURCE_LIST in built else built


def _build(mpy_cross: str | None, sources: Files) -> Files:
    shrunk = shrink(sources)
    files = shrunk.files | shrunk.source_list()
    for name in shrunk.sources:
        files[f"{FOLDER}/{name}.py"] += MODULE_END
    for name in ("loader.py", "start.py") if shrunk.sources else ():
        files[f"{FOLDER}/_{name}"] = (ON_BOARD / name).read_bytes()
    for name in list(filter(is_module, files)):
        files[_as_mpy(name)] = _compile(mpy_cross, name, files.pop(name))
    if holder := shrunk.path_of(EVERY_NAME):
        names = past_any_near_step(names_needed(files))
        files[_as_mpy(holder)] = bytecode.with_names(files[_as_mpy(holder)], names)
    return files


def _as_mpy(name: str) -> str:
    return name.removesuffix(".py") + ".mpy"


def _compile(mpy_cross: str | None, name: str, source: bytes) -> bytes:
    if mpy_cross is None:
        # At the pinned version, MicroPython's files differ from CircuitPython's in one byte.
        return CIRCUITPYTHON_HEADER[:1] + _bytecode(PACKAGED_COMPILER, name, source)[1:]
    compiled = _bytecode(mpy_cross, name, source)
    # The header is what the board checks. The two projects' programs share a name and a version.
    if compiled.startswith(MICROPYTHON_HEADER):
        raise UserError(
            f"{mpy_cross} is MicroPython's mpy-cross, whose files CircuitPython refuses; {ADVICE}"
        )
    if not compiled.startswith(CIRCUITPYTHON_HEADER):
        raise UserError(f"{mpy_cross} does not write .mpy files that the board can load; {ADVICE}")
    return compiled


def _bytecode(mpy_cross: str, name: str, source: bytes) -> bytes:
    try:
        source = stripping.strip(source)
    except SyntaxError as error:
        raise UserError(f"could not compile {name}, line {error.lineno}: {error.msg}") from error
    # Tracebacks show this name. It is the module's own, which the board has to keep anyway.
    shown = module_name(name.removeprefix(f"{FOLDER}/"))
    with TemporaryDirectory() as folder:
        source_path, output_path = Path(folder, "module.py"), Path(folder, "module.mpy")
        source_path.write_bytes(source)
        _run(mpy_cross, name, ["-s", shown, "-o", str(output_path), str(source_path)])
        return output_path.read_bytes() if output_path.exists() else b""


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
