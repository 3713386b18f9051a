"""What Sounds Like a Plan's table guide says."""

from rules.plan import FACES
from soundkeeper.locales import N_
from soundkeeper.printing.guide_text import AT_ANY_TIME, Guide
from soundkeeper.printing.shapes import TEAL

_STEPS = (
    N_(
        "The Planner puts their own cards aside, turns up a To-Do list and presses *ROLL*. Then "
        "they *pick one activity* and read it out."
    ),
    N_(
        "Everyone else hands in the advice card that best suits the roll, face down. Press *ROLL* "
        "when all are in."
    ),
    N_(
        "The Planner mixes, reads and ranks them. Press *their owners' keys* from first to last, "
        "for 5, 4, 3, 2 and 1 points. Only five cards are ranked."
    ),
    N_("*ROLL* confirms. Discard the used cards and *refill hands to six*. The next player plans."),
)
_MEANINGS = (
    # Translators: This and the next five stand under the die's faces, in three short lines at most.
    N_("The most helpful"),
    N_("The most disastrous"),
    N_("What she would say"),
    N_("What a child would say"),
    N_("For a secret activity"),
    N_("The Planner chooses"),
)
_BEFORE = (
    (N_("Six cards"), N_("*Deal six advice cards* to each player. Keep them secret.")),
    (
        N_("Seats"),
        N_(
            "Three to eight play. Going left, each takes a key from P1 on. Whoever slept latest is "
            "the first Planner."
        ),
    ),
)
_WITHOUT_THE_BOX = (
    (
        N_("Advice"),
        N_(
            "Print *advice-cards.pdf*, or write on slips of paper. The file is in Soundkeeper's "
            "zip and on the device's drive, though a Pico may lack room for it."
        ),
    ),
    (
        N_("To-Do lists"),
        N_(
            "Set {lists} to {device}. A key in the top row picks an activity, and *PASS* deals "
            "another list. {deck} offers your own."
        ),
    ),
)
_COMING_AND_GOING = (
    (
        N_("Leaving"),
        N_(
            "Under {change} in the menu, set the seat to {out}. It keeps its score, but cannot "
            "win while out. If the Planner leaves, the round is scrapped."
        ),
    ),
    (N_("Joining"), N_("Set a free seat to {in}. It starts at 0, with six cards.")),
    (N_("Getting late?"), N_("{change} also moves the {finish}.")),
)
_SPECIAL_CASES = (
    (
        N_("Psychic"),
        N_(
            "The Planner picks in secret, with a key in the top row. Guess which activity, and "
            "give your best advice. The pick is shown before the cards are read."
        ),
    ),
    (N_("Wild"), N_("The Planner turns the knob to any other face, then presses *ROLL*.")),
    (
        N_("TRADE"),
        N_("Once a game, press it and then your own key, to swap any of your cards for new ones."),
    ),
    (N_("A close finish"), N_("If several cross the line, the best score in that round wins.")),
)

PLAN = Guide(
    file_name="guide-sounds-like-a-plan.pdf",
    game="plan",
    title="Sounds Like a Plan",
    colour=TEAL,
    aim=N_("Hand the Planner the advice that suits the die. Cross the finish line to win."),
    steps=_STEPS,
    faces=tuple(zip(FACES, _MEANINGS, strict=True)),
    sections=(
        (N_("Before you start"), _BEFORE),
        (N_("Special cases"), _SPECIAL_CASES),
        (N_("Without the box"), _WITHOUT_THE_BOX),
        (N_("People come and go"), _COMING_AND_GOING),
        AT_ANY_TIME,
    ),
)
