"""The font file, built once for each version of all that goes into it."""

from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from soundkeeper import art
from soundkeeper.data_files import cached
from soundkeeper.fonts.typeface import DISTRIBUTION
from soundkeeper.source_tree import make_firmware_importable, read_sources

if TYPE_CHECKING:
    from companion.ui.font import Font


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
    code = read_sources("*.*", root=Path(__file__).parent), read_sources("lib/companion/ui/font.py")
    inputs = version(DISTRIBUTION), version("freetype-py"), art.pictures(), code
    return cached("fonts", inputs, _build)


def _build() -> bytes:
    make_firmware_importable()
    from soundkeeper.fonts.builder import build

    return build(art.pictures())
