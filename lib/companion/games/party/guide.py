"""What the menu's Keys and Rules pages say of Party Play."""

from __future__ import annotations

from companion.ui.colours import GREEN, OFF, SLATE, YELLOW
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.play.game import KeyMap


def key_map() -> KeyMap:
    unused = ("", OFF, _("Not used in a party"))
    return (
        [(number, GREEN, _("Guessed: next card")) for number in "123"]
        + [unused] * 5
        + [
            (_("UNDO"), SLATE, _("Take back a step")),
            (_("ROLL"), GREEN, _("See a card, start")),
            unused,
            (_("PASS"), YELLOW, _("Skip this card")),
        ]
    )


def rules() -> list[str]:
    return [
        _(
            "Read the card, put your hands behind your back, and get the room to guess it from "
            "sounds and movement."
        ),
        _("Sound-words such as “oink” are allowed. Other words are not."),
        _("Do not point at the answer. Nobody keeps score."),
    ]
