"""What the menu's Keys and Rules pages say of Sounds Like a Plan."""

from __future__ import annotations

from companion.ui.colours import CYAN, GREEN, SIDES, SLATE, YELLOW
from companion.words import _
from rules.plan import LIST_LENGTH, SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.play.game import KeyMap


def key_map() -> KeyMap:
    seats = []
    for seat, name in enumerate(SEATS):
        job = (
            _("Player {number}, or activity {number}")
            if seat < LIST_LENGTH
            else _("Player {number}")
        )
        seats.append((name, SIDES[seat], job.format(number=seat + 1)))
    return seats + [
        (_("UNDO"), SLATE, _("Take back a step")),
        (_("ROLL"), GREEN, _("Roll, and go on")),
        (_("TRADE"), CYAN, _("Swap cards, once a game")),
        (_("PASS"), YELLOW, _("Another To-Do list")),
    ]


def rules() -> list[str]:
    return [
        "# " + _("To begin"),
        _("Each player takes a key from P1 to P8, and six secret advice cards."),
        _("With no box, print advice-cards.pdf from the drive, or write advice on slips."),
        _("Whoever slept latest is the first Planner."),
        "# " + _("A round"),
        _("The Planner puts their hand aside, rolls, and reads out one activity of a To-Do list."),
        _("The others each hand in one advice card, face down."),
        _("The Planner mixes the cards, reads them out and ranks them."),
        _("Everyone refills their hand to six, and the next player plans."),
        "# " + _("The die"),
        _("Best: the most helpful advice comes first."),
        _("Worst: the least helpful comes first."),
        _("Grandma: advice that she would give."),
        _("Kid: advice that a child would give."),
        _("Psychic: the activity is secret until the cards are in. The best advice comes first."),
        _("Wild: the Planner picks one of those five."),
        "# " + _("Scoring"),
        _("The top five cards score 5, 4, 3, 2 and 1."),
        _("Once a game you may swap any of your cards: press TRADE, then your key."),
        "# " + _("Winning"),
        _("The first to the finish wins. If several get there, the best last round wins."),
    ]
