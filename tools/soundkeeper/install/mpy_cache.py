"""Built modules, kept on disk between commands. A cache that cannot be used is no error."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from platformdirs import user_cache_path

from soundkeeper.drive import Files
from soundkeeper.install import built_in_names

BUILDS_KEPT = 30


def cached(modules: Files, build: Callable[[Files], Files], kind: str) -> Files:
    """`build(modules)`, from an earlier run if neither they nor the build have changed."""
    path = user_cache_path("soundkeeper") / "builds" / f"{_key(modules)}-{kind}.zip"
    with suppress(OSError, BadZipFile), ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
    built = build(modules)
    with suppress(OSError):
        _store(path, built)
    return built


def _store(path: Path, files: Files) -> None:
    # Made whole in memory first: a zip closed by an interruption would be valid but incomplete.
    whole = BytesIO()
    with ZipFile(whole, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(whole.getvalue())
    oldest_first = sorted(path.parent.iterdir(), key=lambda build: build.stat().st_mtime)
    for build in oldest_first[:-BUILDS_KEPT]:
        build.unlink()


def _key(modules: Files) -> str:
    build_steps = [path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py"))]
    build_steps.append(built_in_names.LIST.read_bytes())
    return hashlib.sha256(repr((version("mpy-cross"), build_steps, modules)).encode()).hexdigest()
