"""The drive's record of what was installed, which tells our files from the user's."""

import hashlib
import json
from pathlib import Path

from soundkeeper.drive import Files

NAME = "soundkeeper-files.json"
VERSION = 1

# Each path, in lower case as FAT sees it, with the digests of the contents we may have left there.
# There are several only while a deploy is under way, or after one was cut short.
Manifest = dict[str, set[str]]


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def describe(files: Files) -> Manifest:
    return {name.lower(): {digest(data)} for name, data in files.items()}


def merge(first: Manifest, second: Manifest) -> Manifest:
    return {name: first.get(name, set()) | second.get(name, set()) for name in first | second}


def encode(manifest: Manifest) -> bytes:
    files = {name: sorted(manifest[name]) for name in sorted(manifest)}
    return json.dumps({"v": VERSION, "files": files}, indent=0).encode() + b"\n"


def decode(data: bytes) -> Manifest | None:
    """The manifest in `data`, or None if it is damaged or of another version."""
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        return None
    match document:
        case {"v": version, "files": dict(files)} if version == VERSION:
            if all(_is_digest_list(digests) for digests in files.values()):
                return {name.lower(): set(digests) for name, digests in files.items()}
    return None


def released() -> Manifest:
    """Earlier releases' own files, which a zip unpacked over them leaves with no record.

    Their libraries are not listed, since the user may have had the same ones.
    """
    return decode(Path(__file__).with_name("released-files.json").read_bytes()) or {}


def _is_digest_list(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)
