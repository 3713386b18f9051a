"""Packs the device's messages into the file that `companion.words` reads."""

import struct
from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path

from companion.data_file import HEADER_BYTES
from companion.words import BUCKETS, FORMAT, checksum
from soundkeeper.data_files import cached, sealed
from soundkeeper.errors import UserError
from soundkeeper.locales import catalogues
from soundkeeper.locales.catalogues import ENGLISH, Language, forms, key_of
from soundkeeper.locales.extraction import device_sources, messages_in


def words_file(first: str = ENGLISH, sources: Mapping[str, bytes] | None = None) -> bytes:
    return words_path(first, sources).read_bytes()


def words_path(first: str = ENGLISH, sources: Mapping[str, bytes] | None = None) -> Path:
    """Every language's words for `sources`, by default the firmware's. It starts in `first`."""
    modules = device_sources() if sources is None else sources
    inputs = first, modules, catalogues.recipe()
    return cached("words", inputs, lambda: _build(first, modules))


def _build(first: str, sources: Mapping[str, bytes]) -> bytes:
    english = {key_of(message): forms(message.id) for message in messages_in(sources) if message.id}
    _refuse_equal_checksums(english)
    catalogues.language(first)  # which refuses an unknown one
    codes = catalogues.language_codes()
    listing = " ".join(codes).encode()
    start = HEADER_BYTES + 3 + 4 * len(codes) + len(listing)
    starts, sections = [], b""
    for code in codes:
        language = catalogues.language(code)
        starts.append(start + len(sections))
        messages = english if code == ENGLISH else _translated(english, language)
        sections += _section(starts[-1], language.plural_forms, messages)
    header = struct.pack(f"<3B{len(codes)}I", codes.index(first), len(codes), len(listing), *starts)
    return sealed(FORMAT, header + listing + sections)


def _translated(
    english: Mapping[str, tuple[str, ...]], language: Language
) -> dict[str, tuple[str, ...]]:
    return {key: language.messages[key] for key in english if key in language.messages}


def _section(start: int, plural_forms: bytes, messages: Mapping[str, tuple[str, ...]]) -> bytes:
    buckets = [b""] * BUCKETS
    for key, texts in messages.items():
        number = checksum(key)
        buckets[number % BUCKETS] += struct.pack("<I", number) + "\1".join(texts).encode() + b"\0"
    first = start + len(plural_forms) + 4 * (BUCKETS + 1)
    offsets = accumulate(map(len, buckets), initial=first)
    return plural_forms + struct.pack(f"<{BUCKETS + 1}I", *offsets) + b"".join(buckets)


def _refuse_equal_checksums(english: Mapping[str, object]) -> None:
    seen: dict[int, str] = {}
    for key in english:
        if (other := seen.setdefault(checksum(key), key)) != key:
            raise UserError(f"the messages {other!r} and {key!r} have one checksum; reword one")
