"""Builds the index that `companion.play.built_in` reads. docs/save-format.md describes it."""

# ruff: noqa: E402

import json
import struct
from codecs import BOM_UTF8
from pathlib import Path
from zlib import crc32

from soundkeeper.built_in import history
from soundkeeper.data_files import sealed
from soundkeeper.decks import CATEGORIES, SOUNDS, Card
from soundkeeper.errors import UserError
from soundkeeper.locales import ENGLISH
from soundkeeper.source_tree import make_firmware_importable

make_firmware_importable()

from companion.decks import ANY_CATEGORY
from companion.play.built_in import ENTRY, FORMAT
from companion.play.piles import checksum_with
from companion.storage.dealt_cards import card_id
from companion.storage.entries import PILES

_MOST_BYTES = 0xFFFF


def folder_of_cards() -> dict[str, bytes]:
    """The index, and the decks that it points into."""
    older = [path.read_bytes() for path in sorted(history.HISTORY.glob("format-*/*.csv"))]
    sections = {"released files": _line([[len(data), crc32(data)] for data in older])}
    decks = {}
    for path in history.current_decks():
        deck = _Deck(path)
        decks[deck.name] = deck.data
        sections[deck.name.removesuffix(".csv")] = deck.section()
        for save_format in history.OLDER_FORMATS if path.parent.name == ENGLISH else ():
            cards = history.cards_of(history.older_deck(save_format, path.stem))
            sections[f"format {save_format}/{path.stem}"] = deck.order_of(cards)
    offsets, body = {}, b""
    for name, section in sections.items():
        offsets[name] = len(body)
        body += section
    return {"index.bin": sealed(FORMAT, _line(offsets) + body)} | decks


class _Deck:
    def __init__(self, path: Path) -> None:
        self.name = f"{path.parent.name}/{path.name}"
        self._path = path
        self._cards = sorted(history.cards_of(path), key=lambda card: (_pile(card), card.points))
        texts = [card.shown for card in self._cards]
        self._retired = sorted(set(history.recorded(path)) - set(texts))
        self._numbers = {text: number for number, text in enumerate(texts + self._retired)}
        # Each card is spelled as the screen shows it. A spreadsheet needs the mark to read UTF-8.
        self._lines = path.read_bytes().removeprefix(BOM_UTF8).splitlines(keepends=True)
        for card in self._cards:
            line = self._lines[card.line - 1]
            self._lines[card.line - 1] = line.replace(_as_cell(card.typed), _as_cell(card.shown))
        self.data = BOM_UTF8 + b"".join(self._lines)
        if len(self.data) > _MOST_BYTES:
            raise UserError(f"{path} is over 64 KB, the limit for a built-in deck")

    def section(self) -> bytes:
        entries = [self._entry(card) for card in self._cards]
        retired = b""
        for text in map(str.encode, self._retired):
            entries.append(struct.pack(ENTRY, card_id(text), len(retired), len(text), 0))
            retired += text
        piles = [_pile(card) for card in self._cards]
        starts = [sum(each < pile for each in piles) for pile in range(PILES)]
        by_hardest = [self._sizes_and_checksums(hardest) for hardest in (1, 2, 3)]
        head = [self.name, starts, len(self._cards), len(entries), by_hardest]
        return _line(head) + b"".join(entries) + retired

    def order_of(self, cards: list[Card]) -> bytes:
        """An older release's deck, by the numbers that its cards have here."""
        return _line(len(cards)) + b"".join(
            struct.pack("<HB", self._numbers[card.shown], _pile(card) << 2 | card.points)
            for card in cards
        )

    def _entry(self, card: Card) -> bytes:
        cell = _as_cell(card.shown)
        at = self._lines[card.line - 1].rfind(cell)
        if at < 0:
            raise UserError(f"{self._path} line {card.line}: write this card as: {card.shown}")
        offset = len(BOM_UTF8) + sum(map(len, self._lines[: card.line - 1])) + at
        return struct.pack(ENTRY, card_id(card.shown.encode()), offset, len(cell), card.points)

    def _sizes_and_checksums(self, hardest: int) -> tuple[list[int], list[int]]:
        sizes, checksums = [0] * PILES, [0] * PILES
        for card in self._cards:
            if card.points <= hardest:
                pile = _pile(card)
                sizes[pile] += 1
                checksums[pile] = checksum_with(checksums[pile], card.points, card.shown.encode())
        return sizes, checksums


def _pile(card: Card) -> int:
    if card.kind != SOUNDS:
        return 0
    return CATEGORIES.index(card.category) if card.category in CATEGORIES else ANY_CATEGORY


def _as_cell(text: str) -> bytes:
    return text.encode().replace(b'"', b'""')


def _line(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"
