"""Every built-in card that a save may name.

`history/format-N/` has the decks of the release that wrote that format, byte for byte. Every card
since then is in `history/LANGUAGE-KIND.txt`, which only grows.
"""

from pathlib import Path

from soundkeeper.decks import ACTIVITIES, SOUNDS, Card, read_decks
from soundkeeper.locales import ENGLISH
from soundkeeper.source_tree import FIRMWARE_ROOT

CONTENT = FIRMWARE_ROOT / "content"
HISTORY = Path(__file__).with_name("history")
DEALT_KINDS = (SOUNDS, ACTIVITIES)
OLDER_FORMATS = (1, 2)


def current_decks() -> list[Path]:
    """Each is `content/LANGUAGE/KIND.csv`."""
    return [deck for kind in DEALT_KINDS for deck in sorted(CONTENT.glob(f"*/{kind}.csv"))]


def cards_of(deck: Path) -> list[Card]:
    return read_decks([deck]).of_kind(deck.stem)


def older_deck(save_format: int, kind: str) -> Path:
    return HISTORY / f"format-{save_format}" / f"{kind}.csv"


def recorded(deck: Path) -> list[str]:
    """The text of each card that `deck` is known to have had."""
    formats = OLDER_FORMATS if deck.parent.name == ENGLISH else ()
    texts = [card.shown for each in formats for card in cards_of(older_deck(each, deck.stem))]
    record = _record_of(deck)
    return texts + (record.read_text("utf-8").splitlines() if record.exists() else [])


def unrecorded(deck: Path) -> list[str]:
    known = set(recorded(deck))
    return [card.shown for card in cards_of(deck) if card.shown not in known]


def record(deck: Path) -> int:
    """Returns how many cards were new."""
    new = unrecorded(deck)
    if new:
        with _record_of(deck).open("a", encoding="utf-8", newline="\n") as file:
            file.writelines(text + "\n" for text in new)
    return len(new)


def _record_of(deck: Path) -> Path:
    return HISTORY / f"{deck.parent.name}-{deck.stem}.txt"
