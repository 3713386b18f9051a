"""One page for someone who has just been handed the device."""

from reportlab.lib.colors import Whiter
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from soundkeeper.device import SOUND_KEYS
from soundkeeper.games import key_map
from soundkeeper.locales import N_, _
from soundkeeper.printing.keypad import UNLIT_KEY, draw_keypad
from soundkeeper.printing.lettering import Box, label
from soundkeeper.printing.page import banner, caption, fitted, heading, sections, steps
from soundkeeper.printing.plan_text import PLAN
from soundkeeper.printing.shapes import AMBER, PURPLE, panel, picture
from soundkeeper.printing.sheets import Destination, Paper, new_document, printed_area
from soundkeeper.printing.sound_text import SOUND

_STEPS = (
    N_(
        "*Plug it in* to a phone charger or a computer. Leave the knob and the cable alone until "
        "the list of games appears."
    ),
    N_("*Turn the knob* to a game, and press *ROLL*, the bottom left key."),
    N_(
        "*Set it up.* To change a row, push the knob, turn it, and push again. If you do not have "
        "the boxed game, set {cards} or {lists} to {device}. *ROLL* starts the match."
    ),
    N_(
        "*Press ROLL for the die.* From here on, the screen's bottom line names the next step, and "
        "a lit key is one that does something now."
    ),
)
_GAMES = (
    (
        SOUND.title,
        SOUND.game,
        SOUND.colour,
        N_("2 to 4 teams. Act out a card with noises, hands behind your back, against the clock."),
    ),
    (
        PLAN.title,
        PLAN.game,
        PLAN.colour,
        N_("3 to 8 players. Offer the best or the worst advice, from cards or on slips of paper."),
    ),
    (
        "Party Play",
        "party",
        AMBER,
        N_("No teams and no score. One of you makes the noises, and the whole room guesses."),
    ),
)
_IF_STUCK = (
    (N_("Which key is which?"), N_("In a match, hold the knob for the menu, and choose {keys}.")),
    (N_("A wrong press"), N_("*UNDO* takes it back. In a list, it goes back a step.")),
    (
        N_("The cable came out"),
        N_("Plug in again and choose {resume}. The match is saved as you play."),
    ),
    (
        N_("The screen is dark"),
        N_(
            "It rests after five idle minutes, and any key wakes it. If none does, your power bank "
            "has switched itself off: use a charger."
        ),
    ),
    (N_("Another language"), N_("In the list of games, choose {settings}, then {language}.")),
)
_WITH_A_COMPUTER = (
    (
        N_("Things to print"),
        N_(
            "*key-labels.pdf* names the keys. Each game has a guide for the table, and "
            "*advice-cards.pdf* is for Sounds Like a Plan. A full drive leaves some out; "
            "Soundkeeper's zip has them all."
        ),
    ),
    (
        N_("Play your own words"),
        N_(
            "Type them one to a line, and save them as a .txt file in the folder *content*. In "
            "the set-up, let the device deal, and choose the file under {deck}."
        ),
    ),
    (N_("Scores on the TV"), N_("Open *scoreboard.html* in Chrome or Edge, and connect.")),
    (N_("Before you unplug"), N_("If you have copied a file, eject the drive first.")),
)
_SECTIONS = (
    (N_("If you are stuck"), _IF_STUCK),
    (N_("With a computer, it is also a drive named CIRCUITPY"), _WITH_A_COMPUTER),
)
_PAD_WIDTH = 62 * mm
_PAD_HEIGHT = 78 * mm
_TILE_HEIGHT = 42 * mm
_GAP = 5 * mm


def write_start_here(path: Destination, paper: Paper) -> None:
    canvas = new_document(path, paper, _("Start here"))
    page = printed_area(paper)
    line = _("Soundkeeper is the die, the timer and the score keeper for your party games.")
    top = banner(canvas, page, _("Start here"), line, "party", PURPLE) - _GAP

    first_roll = Box(page.x, top - _PAD_HEIGHT, page.width, _PAD_HEIGHT)
    keys = zip(SOUND_KEYS, key_map(SOUND.game), strict=True)
    lit = [key if name in ("ROLL", "UNDO") else UNLIT_KEY for name, key in keys]
    draw_keypad(canvas, first_roll.left(_PAD_WIDTH), lit)
    beside = first_roll.indent(_PAD_WIDTH + 7 * mm)
    beside = beside.below(heading(canvas, beside, _("Four steps to the first roll"), PURPLE, 15))
    fitted(canvas, beside, 13.5, lambda canvas, size: steps(canvas, beside, _STEPS, PURPLE, size))

    tiles = Box(page.x, first_roll.y - _GAP - _TILE_HEIGHT, page.width, _TILE_HEIGHT)
    _games(canvas, tiles)
    rest = page.below(tiles.y)
    fitted(canvas, rest, 12, lambda canvas, size: sections(canvas, rest, _SECTIONS, PURPLE, size))
    canvas.save()


def _games(canvas: Canvas, row: Box) -> None:
    for tile, (title, emblem, colour, text) in zip(row.columns(3, 4 * mm), _GAMES, strict=True):
        panel(canvas, tile, Whiter(colour, 0.1), colour, 4 * mm)
        picture(canvas, emblem, tile.centre, tile.top - 10 * mm, 13 * mm, colour)
        label(canvas, title, tile.centre, tile.top - 21 * mm, 14, colour)
        caption(canvas, tile.inset(3 * mm, 25 * mm, 1.5 * mm), _(text), 10.5)
