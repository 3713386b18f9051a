"""What a table guide is made of, and the rows that every game's has.

Its texts are English messages, which `wording.worded` translates as they are drawn.
"""

from dataclasses import dataclass

from reportlab.lib.colors import Color

from soundkeeper.locales import N_
from soundkeeper.printing.page import Rows, Sections


@dataclass(frozen=True)
class Guide:
    file_name: str
    game: str  # its name in the catalogue, which is also that of its picture
    title: str
    colour: Color
    aim: str
    steps: tuple[str, ...]
    faces: Rows  # of the die, by the names of their pictures
    sections: Sections
    overleaf: Sections = ()  # for a second page, above the pictures of who sits where


AT_ANY_TIME = (
    N_("At any time"),
    (
        (N_("A wrong press"), N_("*UNDO* takes back the last thing, even a win or a rematch.")),
        (
            N_("The menu"),
            N_(
                "Hold the knob for {end_round}, {correct_score}, {rules}, {keys}, {change} and "
                "{quit}."
            ),
        ),
        (
            N_("The cable came out"),
            N_("Plug in again and choose {resume}, or {last_result} if the match was won."),
        ),
    ),
)
