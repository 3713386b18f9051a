"""Files that are slow to make, sealed as `companion.data_file` reads them, and made only once."""

import hashlib
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path


def sealed(format_name: bytes, body: bytes) -> bytes:
    return format_name + zlib.crc32(body).to_bytes(4, "little") + body


def cached(kind: str, inputs: object, build: Callable[[], bytes]) -> Path:
    """The file that `build` makes. The `repr` of `inputs` must cover all that it depends on."""
    recipe = hashlib.sha256(repr(inputs).encode()).hexdigest()
    path = user_cache_path("soundkeeper") / kind / f"{recipe}.bin"
    with suppress(OSError):
        data = path.read_bytes()
        if data == sealed(data[:4], data[8:]):
            return path
    data = build()
    try:
        _write(path, data)
    except OSError:  # a read-only home only costs time
        path = Path(_scratch_folder().name, path.name)
        _write(path, data)
    return path


def _write(path: Path, data: bytes) -> None:
    """Another command may be reading the file, so it appears whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_bytes(data)
    draft.replace(path)


@cache
def _scratch_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(ignore_cleanup_errors=True)
