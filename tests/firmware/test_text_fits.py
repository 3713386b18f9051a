"""No text is cut off or overlaps, at the extremes of scores, sides and cards."""

import ast
import random

import pytest

from bare.board import BareBoard
from bare.fit import check_fit
from companion.modules import borrow
from companion.ui import keys
from companion.ui.scene import Scene
from companion.ui.widgets import bottom_line
from rules import moves, party, plan, sound
from soundkeeper.drive import FIRMWARE_ROOT
from soundkeeper.fonts import load_font

CARDS = (
    "Ox",
    "Ệgjy Ẫ",
    "Ёжик в тумане (шутя)",
    "Jumping jellyfish, Égypte",
    "Ένας γάιδαρος που γκαρίζει μέσα στη νύχτα",
    "Người đàn ông ngủ gật trên chuyến xe buýt cuối cùng về nhà",
    "Persuade a very stubborn llama to get into a very small lift, while the whole hotel is "
    "looking at it",
)
HINTS = (("Ẩm thực Việt", 1), ("Things in the garden shed", ""), ("Wide " * 9, 2))
GAMES = ("sound", "plan", "party")


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    folder = tmp_path_factory.mktemp("content")
    rows = [f'{category},3,"{card}"' for category in sound.CATEGORIES for card in CARDS]
    own = [f'{hint},{points},"{hint[0]} {card[:60]}"' for hint, points in HINTS for card in CARDS]
    (folder / "own.csv").write_text("\n".join(["category,points,answer", *own]), "utf-8")
    (folder / "sounds.csv").write_text("\n".join(["category,points,answer", *rows]), "utf-8")
    rows = [f'"{card}"' for card in CARDS]
    (folder / "activities.csv").write_text("\n".join(["activity", *rows]), "utf-8")
    return str(folder)


def checked_board(content):
    """Every scene that it shows is checked."""
    board = BareBoard(content)
    shown = board.display.show
    board.display.show = lambda scene: (check_fit(scene), shown(scene))
    return board


def start(content, game, *rows):
    """`rows` are the first values of the set-up, as the save keeps them."""
    board = checked_board(content)
    board.context.save.settings[game] = ["All", *rows]
    board.turn(GAMES.index(game))
    for _ in range(2):
        board.tap(keys.ROLL)
    return board


def selected(board):
    words = board.words()
    return words[words.index(">") + 1]


def try_every_value(board, rows):
    """Edit each row of a form, and abandon the edit. Returns every text that was shown."""
    seen = set()
    for _ in range(rows):
        if selected(board) != "Self-test":
            board.tap(keys.KNOB)
            for _ in range(20):
                board.turn(1)
                seen.update(board.words())
            board.tap(keys.UNDO)
        board.turn(1)
    return seen


def mash(board, presses):
    """Returns the phases that came up."""
    chance, phases = random.Random(1), set()
    for _ in range(presses):
        key = chance.randrange(15)
        if key == keys.UNDO:
            board.turn(1)
        elif key == 13:
            board.wait(8000, 1000)
        else:
            board.tap(keys.ROLL if key == 14 else key)
        phases.add(board.status()["phase"])
    return phases


def set_scores(board, score):
    """Directly, since a correction stops at 999."""
    state = board.context.screen.state
    state.scores[:] = [score] * len(state.scores)
    if isinstance(state, sound.SoundGame):
        state.banked[:] = state.scores


def roll(board, face):
    screen = board.context.screen
    screen.play(moves.ROLL, face, "")
    screen.show()
    board.wait(0)


@pytest.mark.parametrize("cards", ["Box", "Device"])
@pytest.mark.parametrize("score", [8, 88, 888, 8888])
@pytest.mark.parametrize("teams", [2, 3, 4])
@pytest.mark.parametrize("face", [sound.OBJECT, sound.ALL_IN])
def test_that_sound_game_through_a_round_and_a_tie_breaker(content, teams, score, face, cards):
    board = start(content, "sound", teams, 100, "A", cards)
    set_scores(board, score)
    roll(board, face)
    assert mash(board, 260) >= {"live", "paused", "review"}


@pytest.mark.parametrize("cards", ["Box", "Device"])
@pytest.mark.parametrize("corrected", [0, 510, 999])
def test_a_large_correction_in_a_live_round(content, corrected, cards):
    board = start(content, "sound", 4, 100, "A", cards)
    set_scores(board, 500)
    roll(board, sound.INCIDENT)
    while board.status()["phase"] != "live":
        board.tap(keys.ROLL)
    board.context.screen.match.play(moves.CORRECT, moves.correction(0, corrected))
    for key in (keys.PASS, keys.KNOB):
        board.tap(key)
    assert f"{corrected - 500:+d} Penalties 1" in board.words()


@pytest.mark.parametrize("teams", [2, 3, 4])
@pytest.mark.parametrize("lifelines", ["On", "Off"])
@pytest.mark.parametrize("score", [8, 88, 888, 8888])
def test_the_scores_between_rounds(content, teams, lifelines, score):
    board = start(content, "sound", teams, 100, "B", "Box", lifelines)
    set_scores(board, score)
    board.turn(1)
    assert board.words().count(str(score)) == teams


@pytest.mark.parametrize("lists", ["Box", "Device"])
@pytest.mark.parametrize("score", [8, 88, 999])
@pytest.mark.parametrize("players", [3, 4, 6, 8])
def test_sounds_like_a_plan_to_the_win(content, players, score, lists):
    board = start(content, "plan", players, 100, "P1", lists)
    set_scores(board, score)
    assert mash(board, 400) >= {"roll", "advise", "rank"} | ({"won"} if score > 100 else set())


@pytest.mark.parametrize("lists", ["Box", "Device"])
@pytest.mark.parametrize("face", range(len(plan.FACES)), ids=plan.FACES)
def test_each_kind_of_advice_with_many_lists(content, face, lists):
    board = start(content, "plan", 8, 100, "P8", lists)
    roll(board, face)
    for _ in range(20):
        board.turn(1)
        board.tap(keys.PASS)
    for key in (keys.ROLL, 0, keys.ROLL, 0, 1, 2, 3, 4):
        board.tap(key)
    assert board.status()["phase"] == "rank"


@pytest.mark.parametrize("onomatopoeia", ["On", "Off"])
@pytest.mark.parametrize("all_in", [False, True])
def test_a_category_that_the_deck_lacks(tmp_path, all_in, onomatopoeia):
    (tmp_path / "sounds.csv").write_text("category,points,answer\nNature,1,Hail\n")
    board = start(str(tmp_path), "sound", 2, 100, "A", "Device", "On", onomatopoeia)
    roll(board, sound.ALL_IN if all_in else sound.INCIDENT)
    if all_in:
        board.turn(1)
        board.tap(keys.ROLL)
    else:
        board.context.screen.match.play(sound.SWITCH, sound.NATURE)
        board.turn(1)
    assert any(words.startswith("No Incident cards") for words in board.words())


def test_party_play(content):
    assert mash(start(content, "party"), 300) >= {"ready", "live", "paused"}


@pytest.mark.parametrize("game", GAMES)
def test_every_keys_name_and_job(content, game):
    board = start(content, game)
    board.hold_knob()
    board.turn(4)
    board.tap(keys.ROLL)
    for key, (_, _, job) in enumerate(borrow(f"companion.games.{game}.guide").KEY_MAP):
        board.tap(key)
        assert key == keys.UNDO or board.words()[-1].endswith(job)


@pytest.mark.parametrize(("game", "rows"), [("sound", 9), ("plan", 5)])
def test_set_up_with_long_names_of_decks(tmp_path, game, rows):
    for name in ("Ўёўґ", "Şehirler ve şiirler, jübile", "W" * 60, "a long name " * 12):
        (tmp_path / f"{name}.txt").write_text("Sing\nDance\nJuggle\n")
    board = checked_board(str(tmp_path))
    board.context.save.settings[game] = ["All", 4, 100, "A" if game == "sound" else "P1", "Device"]
    board.turn(GAMES.index(game))
    board.tap(keys.ROLL)
    assert {"Deck", "Ўёўґ.txt"} < try_every_value(board, rows)


def test_settings_and_the_self_test(content):
    board = checked_board(content)
    board.turn(-1)
    board.tap(keys.ROLL)
    assert "Always" in try_every_value(board, 5)
    board.turn(3)
    board.tap(keys.ROLL)
    for key in (*keys.EVERY, keys.KNOB):
        board.tap(key)
    for clicks in (88, -88):
        board.turn(clicks, 3000)
    assert {"Keys 12/12", "Anticlockwise 88"} < set(board.words())


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_to_their_end(content, game):
    board = start(content, game)
    board.hold_knob()
    board.turn(2)
    board.tap(keys.ROLL)
    pages = []
    while board.words() not in pages:
        pages.append(board.words())
        board.turn(1)
    assert board.words() == pages[0]


def notices():
    """The rules' reasons, and each string that the firmware gives to a refusal or to `say`."""
    for module in (moves, sound, plan, party):
        yield from (text for name, text in vars(module).items() if name.isupper())
    for game in (sound.SoundGame, plan.PlanGame, party.Party):
        yield from game.NEXT_STEP.values()
    for path in (FIRMWARE_ROOT / "lib").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and ast.unparse(call.func).endswith(
                ("require", "Refusal", ".say")
            ):
                yield from (part.value for part in call.args if isinstance(part, ast.Constant))


def test_every_refusal_and_notice_fits_beside_the_key_map():
    texts = {text for text in notices() if isinstance(text, str)}
    assert {"Judge the steal first", "Hold it for the menu"} < texts
    for text in texts:
        scene = Scene(load_font())
        scene.asked = "ROLL key"
        bottom_line(scene, text)
        check_fit(scene)
