"""Reads decks of one kind into an index, in the piles that the die chooses from."""

from __future__ import annotations

from binascii import hexlify, unhexlify

from micropython import const

from companion.decks import ANY_CATEGORY, SOUNDS
from companion.decks.cards import Cards
from companion.decks.index import END_OF_BLOCK, NO_CARD
from companion.decks.letters import MissingLetterError, wrong_alphabet
from companion.decks.limits import check_count, check_size
from companion.decks.lines import BLOCK_ENDS, no_cards
from companion.words import _, checksum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import BinaryIO

    from companion.decks.index import Page, Rows
    from companion.decks.letters import Font
    from companion.decks.report import Report
    from companion.decks.table import Layout

_PAGE_CODES = const(500)  # dealing searches one page, and passes over the others
_MOST_PAGES = const(70)  # those of the longest file
_MOST_TOPICS = const(5)
# Until every card is read, the first topics have the codes after the six piles'.
_CODES = b"0123456789ab"


class Library:
    """`topics` is None for the die's categories, the names of piles 0 on, or [] for one pile."""

    cards: Cards  # of the file being read
    earlier_topics: Sequence[int] = ()  # by pile, the checksums of those that must stay in place

    def __init__(
        self, kind: str, font: Font, fits: Callable[[bytes], bool], report: Report, hardest: int = 3
    ) -> None:
        self.pages: list[Page] = []
        self.topics: list[str] | None = None
        self.too_hard = 0
        self.kind, self._font, self._fits = kind, font, fits
        self._report = report
        self._hardest = hardest
        self._count = 0
        self._codes = bytearray()  # of the page being filled
        self._topics: dict[bytes, tuple[int, str]] = {}  # piles and names, up to one too many

    def sizes(self) -> list[int]:
        return [sum([page[3][pile] for page in self.pages]) for pile in range(ANY_CATEGORY + 1)]

    def load(
        self, decks: list[tuple[Rows, Layout]], beside_built_in: bool = False
    ) -> Iterator[int | None]:
        """Yields the percentage done. Beside the built-in cards, the die keeps its categories."""
        done, total = 0, sum([deck[0].stamp[0] for deck in decks]) + 1
        for rows, layout in decks:
            pages, reported = len(self.pages), self._report.state()
            before = self._count, self.too_hard, dict(self._topics)
            self.cards = Cards(rows, layout, self._font, self._fits)
            self.begin(rows.path)
            try:
                with open(rows.path, "rb") as file:
                    yield from check_size(rows, layout, file, self._count)
                    for offset in self._index(rows, file):
                        yield 100 * (done + min(offset, rows.stamp[0])) // total
                if (before[0], reported, -1) == (self._count, self._report.state(), layout.other):
                    raise ValueError(no_cards())
            except (ValueError, OSError, MemoryError) as error:
                del self.pages[pages:]
                self._count, self.too_hard, self._topics = before
                self.forget(rows.path)
                self._report.go_back(reported)
                self._report.add(rows.path, 0, error)
            done += rows.stamp[0]
        if self.kind == SOUNDS:
            yield from self._settle_topics(beside_built_in)

    def _index(self, rows: Rows, file: BinaryIO) -> Iterator[int]:
        cards, report = self.cards, self._report
        others, reported = self._count, report.state()
        codes = self._codes = bytearray()
        block = first_block = foreign = 0
        for text in cards.read(file):
            if isinstance(text, bytes):
                self._count += bool(text)
                if text and cards.points <= self._hardest:
                    pile = cards.pile if self.kind == SOUNDS else 0
                    self.keep(text)
                    if cards.topic and len(self._topics) <= _MOST_TOPICS:
                        pile = self._topic_pile(cards)
                    codes.append(_CODES[pile])
                    continue
                self.too_hard += bool(text)
            elif not isinstance(text, int):
                foreign += isinstance(text, MissingLetterError)
                report.add(rows.path, cards.lines.line, text)
            elif text == BLOCK_ENDS:
                check_count(self._count - others, others)
                block += 1
                while codes and codes[-1] == NO_CARD[0]:
                    codes[-1:] = b""
                codes.extend(END_OF_BLOCK)
                if len(codes) > _PAGE_CODES:
                    self._add_page(rows, first_block)
                    codes[:], first_block = b"", block
                if block % 2:  # a pass of the loop takes as long as several rows
                    yield cards.lines.offset
                continue
            else:
                self.pass_over(text)
            codes.extend(NO_CARD)
        self._add_page(rows, first_block)
        skipped = report.skipped - reported[2]
        if foreign > max(1, skipped - foreign + self._count - others):
            if self._count == others:
                raise ValueError(wrong_alphabet())
            report.go_back(reported)
            report.add(rows.path, 0, wrong_alphabet(), skipped)

    def _add_page(self, rows: Rows, first_block: int) -> None:
        codes = bytes(self._codes)
        if codes.strip(NO_CARD + END_OF_BLOCK):
            if len(self.pages) == _MOST_PAGES:
                raise ValueError(_("Too many lines in all; remove empty rows, or choose one deck"))
            self.pages.append(_page(rows, first_block, codes + NO_CARD * (len(codes) % 2)))

    def _topic_pile(self, cards: Cards) -> int:
        if cards.topic not in self._topics:
            name = cards.spelled(cards.category.strip()).decode()
            self._topics[cards.topic] = ANY_CATEGORY + 1 + len(self._topics), name
        return self._topics[cards.topic][0]

    def _settle_topics(self, keeps_die: bool) -> Iterator[None]:
        names = [topic[1] for topic in sorted(self._topics.values())]
        sizes = self.sizes()[:ANY_CATEGORY]
        categories = ANY_CATEGORY if keeps_die else sum(map(bool, sizes))
        # `Nature` may be just one of a deck's many topics.
        are_few = categories < ANY_CATEGORY and 2 * sum(sizes) < self._count - self.too_hard
        piles = b"012345555555"
        if not categories and 1 < len(names) <= _MOST_TOPICS:
            self.topics = _placed(names, self.earlier_topics)
            piles = b"012345" + bytes([_CODES[self.topics.index(name)] for name in names])
        elif not categories or (are_few and categories + len(names) > _MOST_TOPICS):
            self.topics, piles = [], b"555555555555"
        for at, (rows, first_block, packed, _sizes) in enumerate(self.pages if names else ()):
            yield None
            codes = hexlify(packed)
            for code in range(len(piles)):
                codes = codes.replace(_CODES[code : code + 1], piles[code : code + 1])
            self.pages[at] = _page(rows, first_block, codes)
            rows.by_topic = self.topics is not None

    def spot(self) -> int:
        """Inside `keep`: what `locate` needs to find this card, once all are read."""
        return len(self._codes) * _MOST_PAGES + len(self.pages)

    def locate(self, spot: int) -> tuple[int, int]:
        """A card's pile, and its place in it."""
        at, page = divmod(spot, _MOST_PAGES)
        codes = hexlify(self.pages[page][2])
        pile = codes[at] - _CODES[0]
        earlier = sum([before[3][pile] for before in self.pages[:page]])
        return pile, earlier + codes.count(codes[at : at + 1], 0, at)

    # A subclass extends these to hear of each file and card. `cards` says more about it.

    def begin(self, path: str) -> None:
        pass

    def keep(self, text: bytes) -> None:
        pass

    def pass_over(self, what: int) -> None:
        """A line that is a COMMENT, a HEADER or CONTINUED."""

    def forget(self, path: str) -> None:
        """The file is left out after all."""


def _placed(names: list[str], earlier: Sequence[int]) -> list[str]:
    """Those that had a pile keep it, and the others take the first free ones. The rest are ""."""
    by_checksum = {checksum(name): name for name in names}
    topics = [by_checksum.get(each, "") for each in earlier] + [""] * (len(names) - len(earlier))
    for name in names:
        if name not in topics:
            topics[topics.index("")] = name
    return topics


def _page(rows: Rows, first_block: int, codes: bytes) -> Page:
    sizes = tuple([codes.count(b"%d" % pile) for pile in range(ANY_CATEGORY + 1)])
    return rows, first_block, unhexlify(codes), sizes
