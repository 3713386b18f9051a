"""The installed typeface, and which of its characters a card may use."""

from importlib.metadata import distribution
from pathlib import Path

DISTRIBUTION = "fontpkg-fira-sans-condensed"
BLOCK = 32  # the font has slots for whole blocks of this many code points

_RANGES = (
    (0x20, 0x7E),
    (0xA1, 0xAC),
    (0xAE, 0x233),  # the Latin letters of Europe and Turkey
    (0x384, 0x38A),  # Greek, around the gaps in its block
    (0x38C, 0x38C),
    (0x38E, 0x3A1),
    (0x3A3, 0x3CE),
    (0x400, 0x45F),  # Cyrillic
    (0x490, 0x4FF),
    (0x1EA0, 0x1EF9),  # Vietnamese
)
_LETTERS = "əʒḂḃḄḅḊḋḌḍḎḏḒḓḞḟḤḥḮḯḶḷḼḽḾḿṀṁṄṅṆṇṊṋṌṍṐṑṒṓṔṕṖṗṚṛṠṡṢṣṪṫṬṭṮṯṰṱṸṹẀẁẂẃẄẅẒẓẞ"
_SIGNS = "ʻʼ‒–—―‘’‚“”„†‡•…‰‹›₩₪₫€₴₹₺₽№™←↑→↓−√∞"  # noqa: RUF001

CHARACTERS = frozenset(
    [chr(code) for first, last in _RANGES for code in range(first, last + 1)]
).union(_LETTERS, _SIGNS)


def ttf_path(weight: str) -> Path:
    """`weight` is such as "Regular" or "Bold"."""
    return _installed(f"files/FiraSansCondensed-{weight}.ttf")


def licence() -> bytes:
    return _installed("LICENSE").read_bytes()


def _installed(name: str) -> Path:
    return Path(str(distribution(DISTRIBUTION).locate_file(f"fontpkg_fira_sans_condensed/{name}")))
