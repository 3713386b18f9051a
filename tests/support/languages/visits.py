"""Takes a device through the gallery's tours, and through every other screen with a message."""
# ruff: noqa: RUF001

import re
import zlib
from functools import partial
from io import StringIO

from companion.catalogue import CATALOGUE
from languages.game_visits import visit_the_games
from languages.visitor import Visitor
from languages.watching import Watcher
from player import PLAN, SOUND
from soundkeeper.device import MEMORY_SIZE
from soundkeeper.script import play_script
from soundkeeper.source_tree import FIRMWARE_ROOT

TOURS = FIRMWARE_ROOT / "docs" / "tours"
# In Cyrillic, so that none is taken for an untranslated message.
_OWN_DECK = "content/мої.csv"
_OWN_DECKS = (
    "Сова\nДощ\nТрактор\n".encode(),
    "category,points,answer\nNature,1,Сова\nNature,3,Дощ\nNature,7,Грім\n".encode(),
    "Птахи,Інструменти,Спорт\nСойка,Пилка,Гольф\nЛебідь,Дриль,\nСиниця,,\n".encode(),
    "Сойка,Пилка\nЛебідь,Дриль\n".encode("cp1251"),
)


def visit_everything(language):
    """Returns the Watcher that saw it."""
    with Watcher().watching() as watcher:
        visitor = partial(Visitor, watcher, language)
        _settings(visitor("the game list and Settings"))
        for _, title, _ in CATALOGUE:
            _menus(visitor(f"{title}, set-up"), title)
        visit_the_games(visitor)
        for deck in _OWN_DECKS:
            _own_deck(visitor(f"{SOUND}, with an owner's deck", files={_OWN_DECK: deck}))
        _missing_deck(visitor(f"{SOUND}, with an owner's deck", files={_OWN_DECK: _OWN_DECKS[0]}))
        newer = visitor("a save from a newer version", memory=_newer_save())
        newer.tap("ROLL")
        list(newer.rows())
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


def _newer_save():
    snapshot = b"\xfeSK\x7f\0\0"  # of version 127, and empty
    return (snapshot + zlib.crc32(snapshot).to_bytes(4, "little")).ljust(MEMORY_SIZE, b"\xff")


def _missing_deck(player):
    player.begin(SOUND, Cards=1, Deck=-1)
    player.start_clock()
    del player.device.files[_OWN_DECK]
    player.device.unplug()
    player.choose("Resume")


def _own_deck(player):
    player.begin(SOUND, Cards=1, Deck=-1)
    if player.phase == "menu" and player.watcher.scene.selected is not None:  # about a table
        player.try_every_value()
        player.tap("ROLL")
    if player.phase == "menu":  # a report
        player.read_to_the_end()
        player.tap("ROLL")
    if player.phase == "menu":  # it has no cards
        return
    for _ in range(8):
        player.tap("ROLL")
        player.wait(700)
        player.tap("UNDO")
    player.play_at_random(30, seed=1)
    player.menu("Quit")
    player.choose(SOUND)
    list(player.rows())
