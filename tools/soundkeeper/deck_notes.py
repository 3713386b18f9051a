"""How a deck file was read, in words, so that a misreading cannot pass unseen."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from soundkeeper.decks import (
    ACTIVITIES,
    ADVICE,
    CATEGORIES,
    COLUMN_WORDS,
    LIST,
    SOUNDS,
    Card,
    Layout,
    Reading,
    counted,
    keyword,
)

_KINDS = {SOUNDS: "sound cards", ACTIVITIES: "activities", ADVICE: "advice", LIST: "a plain list"}
_ROLES = {SOUNDS: "the card", LIST: "the card", ACTIVITIES: "the activity", ADVICE: "the advice"}
_MOST_NAMED = 12


def how_it_was_read(file: str, reading: Reading) -> Iterator[str]:
    layout = reading.layouts[file]
    table, (column, has_heading) = layout.table, layout.answer
    kinds = " and ".join(name for kind, name in _KINDS.items() if kind in layout.columns)
    top, header = table.start(layout.answer)
    heading = f"the header on line {top[1]}" if header else "no header"
    yield f"{file}: read as {kinds}, with {heading}"
    if column == COLUMN_WORDS["all"]:
        yield "Every cell is a card" + (", in the topic at its top." if has_heading else ".")
    elif column >= 0 and not table.is_list:
        yield from _columns(layout)
    if not table.is_certain:
        yield "The device asks about its columns when you choose it under Deck."
    elif LIST in layout.columns:
        yield "Any game can play it: choose it under Deck, since All leaves it out."
    yield from _other_lines(file, layout)
    cards = [card for card in reading.cards if card.file == file]
    yield from _own_topics([card for card in cards if card.kind == SOUNDS])
    for card in cards:
        if set(filter(str.isalnum, card.typed)) - set(card.shown):
            yield f"Line {card.line} has a letter that the font lacks, and shows as: {card.shown}"


def _columns(layout: Layout) -> Iterator[str]:
    header = layout.table.start(layout.answer)[1]
    names = [" ".join(cell.decode(errors="replace").split()) for cell in header]
    width = max(layout.table.width, max(layout.columns.values()) + 1)
    names += [""] * (width - len(names))
    labels = [f'"{name}"' if name else f"column {at + 1}" for at, name in enumerate(names)]
    roles = {at: _ROLES.get(role, f"the {role}") for role, at in layout.columns.items()}
    yield "Columns used: " + ", ".join(f"{labels[at]} for {roles[at]}" for at in sorted(roles))
    if ignored := [label for at, label in enumerate(labels) if at not in roles]:
        yield "Columns ignored: " + ", ".join(ignored)


def _other_lines(file: str, layout: Layout) -> Iterator[str]:
    offset, top_line, _ = layout.table.start(layout.answer)[0]
    with Path(file).open("rb") as deck:
        lines = deck.read(offset).decode("utf-8-sig", errors="replace").splitlines()
    above = {number: line.strip(' \t",;') for number, line in enumerate(lines, 1)}
    comments = {number for number, line in above.items() if line.startswith("#")}
    for noun, numbers in (
        ("title", {number for number, line in above.items() if line} - comments),
        ("comment", comments | layout.comments),
        ("repeated header", layout.headers - {top_line}),
    ):
        if numbers:
            taken = f"a {noun}" if len(numbers) == 1 else f"{noun}s"
            places = _some([str(number) for number in sorted(numbers)])
            where = "line" if len(numbers) == 1 else "lines"
            yield f"{counted(len(numbers), 'line')} taken for {taken}: {where} {places}"


def _own_topics(cards: list[Card]) -> Iterator[str]:
    """The rarest come first, as one of them may be a typo."""
    spellings: dict[bytes, str] = {}
    own = Counter(
        spellings.setdefault(keyword(card.category.encode()), card.category)
        for card in cards
        if card.category not in ("", *CATEGORIES)
    )
    if own:
        rarest_first = sorted(own, key=own.__getitem__)
        yield "Its own topics: " + _some([f"{name} ({own[name]})" for name in rarest_first])


def _some(items: list[str]) -> str:
    more = len(items) - _MOST_NAMED
    return ", ".join(items[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
