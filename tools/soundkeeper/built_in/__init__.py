"""The built-in decks as the drive has them: the files, and their index."""

import io
from functools import cache
from pathlib import Path
from zipfile import ZipFile

from soundkeeper.data_files import cached, sealed
from soundkeeper.fonts import font_path
from soundkeeper.locales.catalogues import po_files
from soundkeeper.source_tree import read_sources

FOLDER = "lib/companion/cards"
_PACKAGE = Path(__file__).parents[1]


@cache
def built_in_files() -> dict[str, bytes]:
    """By their path on the drive. Reading every deck takes a while, so the result is kept."""

    def build() -> bytes:
        from soundkeeper.built_in.index import folder_of_cards

        archive = io.BytesIO()
        with ZipFile(archive, "w") as files:
            for name, data in folder_of_cards().items():
                files.writestr(f"{FOLDER}/{name}", data)
        return sealed(b"ZIP ", archive.getvalue())

    firmware = ("decks/*.py", "play/built_in.py", "play/piles.py", "storage/dealt_cards.py")
    sources = read_sources("content/*/*.csv", *(f"lib/companion/{each}" for each in firmware))
    tools = read_sources("decks.py", "built_in/*.py", "built_in/history/**/*.*", root=_PACKAGE)
    with ZipFile(cached("cards", (sources, tools, po_files(), font_path().name), build)) as files:
        return {name: files.read(name) for name in files.namelist()}
