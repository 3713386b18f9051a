"""Takes a device through the gallery's tours, and through every other screen with a message."""

import re
from functools import partial
from io import StringIO
from pathlib import Path

from companion.catalogue import CATALOGUE
from languages.visitor import Visitor
from languages.watching import Watcher
from player import PLAN, SOUND
from rules import plan, sound
from soundkeeper.script import play_script
from soundkeeper.source_tree import FIRMWARE_ROOT

TOURS = FIRMWARE_ROOT / "docs" / "tours"
DECKS = Path(__file__).parent / "decks"
_FULL_TABLE = {SOUND: {"Teams": 2, "Target": 14}, PLAN: {"Players": 4, "Finish": 14}}


def visit_everything(language):
    """Returns the Watcher that saw it."""
    with Watcher().watching() as watcher:
        visitor = partial(Visitor, watcher, language)
        _settings(visitor("the game list and Settings"))
        for _, title, _ in CATALOGUE:
            _menus(visitor(f"{title}, set-up"), title)
        for dealt in (0, 1):
            _every_sound_face(visitor(f"{SOUND}, in play"), dealt)
            _every_plan_face(visitor(f"{PLAN}, in play"), dealt)
        for turns in (0, 1, 3):
            _sound_ending(visitor(f"{SOUND}, the ending", seed=turns), turns)
        _plan_ending(visitor(f"{PLAN}, the ending"))
        _steals_and_a_win(visitor(f"{SOUND}, in play"))
        for deck in sorted(DECKS.iterdir()):
            _own_deck(visitor(f"{SOUND}, with an owner's deck", [deck]))
        _plan_win(visitor(f"{PLAN}, the ending"))
        for tour in sorted(TOURS.glob("*.keys")):
            _tour(visitor, tour)
    return watcher


def sample_scenes(language):
    """A few, to show what the language looks like."""
    with Watcher().watching() as watcher:
        player = Visitor(watcher, language, "")
        player.choose(SOUND)
        scenes = [watcher.scene]
        player.edit(Cards=1)
        player.tap("ROLL")
        player.roll("Nature")
        player.wait(700)
        scenes.append(watcher.scene)
        player.start_clock()
        scenes.append(watcher.scene)
        player.tap("2 B")
        scenes.append(watcher.scene)
        player = Visitor(watcher, language, "")
        player.begin(PLAN)
        player.roll("Grandma")
        player.wait(700)
        return [*scenes, watcher.scene]


def _tour(visitor, tour):
    title, options, *lines = tour.read_text("utf-8").splitlines()
    decks = [tour.parent / name for name in re.findall(r"--deck (\S+)", options)]
    [seed] = re.findall(r"--seed (\d+)", options)
    player = visitor(f"the tour {title.strip('# ')}", decks, int(seed))
    play_script(player.device, [line for line in lines if not line.startswith("show")], StringIO())


def _settings(player):
    player.choose("Settings")
    player.try_every_value(except_in=("Language", "Version", "Self-test"))
    player.select("Language")
    player.tap("KNOB UNDO")
    player.choose("Self-test")
    player.device.plug_buttons(True)
    player.wait(3000)
    player.tap("FOUL PASS KNOB BUTTON_D")
    for clicks in (88, -88):
        player.turn(clicks)
        player.wait(1000)


def _menus(player, title):
    player.choose(title)
    if player.phase == "menu":
        for row in player.rows():
            if row in ("Cards", "Lists"):
                player.edit(**{row: 1})  # which brings the rows about decks
        player.try_every_value()
        player.tap("ROLL")
    player.watcher.where = f"{title}, in play"
    player.play_at_random(40, seed=1)
    player.watcher.where = f"{title}, menu"
    player.hold_knob()
    entries = [entry for entry in player.rows() if entry not in ("End round", "Quit")]
    player.tap("UNDO")
    for entry in entries:
        player.menu(entry)
        if entry == "Rules":
            player.read_to_the_end()
        elif entry == "Keys":
            player.tap("1 2 3 A B UNCUFF C D UNDO ROLL FOUL PASS")
        else:
            player.try_every_value()
        player.tap("KNOB" if entry == "Keys" else "ROLL")
    player.menu("Quit")
    player.begin(title)


def _begin_with_long_scores(player, title, score=888, **clicks):
    player.begin(title, **_FULL_TABLE[title], **clicks)
    player.menu("Correct score")
    for _ in player.rows():
        player.tap("KNOB")
        player.turn(score)
        player.tap("KNOB")
    player.tap("ROLL")


def _every_sound_face(player, dealt):
    player.begin(SOUND, **_FULL_TABLE[SOUND], Cards=dealt)
    for face in sound.FACES:
        player.roll(face)
        player.wait(700)
        for _ in range(5 * (player.phase == "choose")):
            player.turn(1)
        player.start_clock()
        player.tap("UNCUFF PASS FOUL A B C D")
        player.tap("KNOB KNOB PASS 3 3 3")
        player.wait(6000)
        player.finish_round()


def _every_plan_face(player, dealt):
    player.begin(PLAN, **_FULL_TABLE[PLAN], Lists=dealt)
    for face in plan.FACES:
        player.tap("TRADE P8")
        player.roll(face)
        player.wait(700)
        for _ in range(5):
            player.turn(1)
        player.tap("ROLL" * (face == "Wild") + " PASS P2 ROLL P1 P2 P3 P4 P5 P6 UNDO P7 P8 ROLL")


def _steals_and_a_win(player):
    _begin_with_long_scores(player, SOUND, score=99)
    player.start_clock()
    for change in (player.down, player.up):
        for team in "BCD":
            change(team)
        player.wait(200)
    player.finish_round()


def _own_deck(player):
    player.begin(SOUND, Cards=1, Deck=-1)
    for _ in range(3):
        if player.phase == "menu":  # a question about the deck, or a report on it
            player.read_to_the_end()
            player.tap("ROLL")
    for _ in range(8):
        player.tap("ROLL")
        player.wait(700)
        player.tap("UNDO")
    player.play_at_random(30, seed=1)


def _plan_win(player):
    _begin_with_long_scores(player, PLAN, score=95)
    player.roll("Best")
    player.wait(700)
    player.tap("ROLL P8 P7 P6 P5 P4 ROLL")
    player.turn(1)


def _sound_ending(player, turns):
    """Three-digit scores are level, so there is a tie-breaker."""
    _begin_with_long_scores(player, SOUND, Turns=turns, Cards=turns % 2)
    player.play_at_random(130, turns)


def _plan_ending(player):
    _begin_with_long_scores(player, PLAN)
    player.play_at_random(100, seed=1)
