"""The font file, built once for each version of all that goes into it."""

from collections import Counter
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from soundkeeper import art
from soundkeeper.data_files import cached
from soundkeeper.fonts.typeface import BLOCK, CHARACTERS, DISTRIBUTION
from soundkeeper.locales.catalogues import po_files
from soundkeeper.source_tree import make_firmware_importable, read_sources

if TYPE_CHECKING:
    from companion.ui.font import Font

_READERS = "lib/companion/ui/font.py", "lib/companion/ui/pictures.py"


def font_file() -> bytes:
    return font_path().read_bytes()


@cache
def load_font() -> "Font":
    """The font as the board reads it."""
    make_firmware_importable()
    from companion.ui.font import Font

    return Font(str(font_path()))


@cache
def font_path() -> Path:
    pictures, blocks = art.pictures(), _catalogues_blocks()

    def build() -> bytes:
        from soundkeeper.fonts import builder  # FreeType is slow to import

        return builder.build(pictures, blocks)

    code = read_sources("*.*", root=Path(__file__).parent), read_sources(*_READERS)
    inputs = version(DISTRIBUTION), version("freetype-py"), pictures, blocks, code
    return cached("fonts", inputs, build)


def _catalogues_blocks() -> list[int]:
    """The blocks of code points that the catalogues use in either case, the most used first."""
    uses = Counter[int]()
    for character, count in Counter(b"".join(po_files().values()).decode(errors="ignore")).items():
        for each in sorted(CHARACTERS.intersection(character + character.swapcase())):
            uses[ord(each) // BLOCK] += count if each == character else 0
    return [block for block, _ in uses.most_common()]
