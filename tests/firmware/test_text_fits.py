"""No text is cut off or overlaps, at the extremes of scores, sides and cards."""

import random

import pytest

from bare.board import BareBoard
from bare.fit import check_fit
from companion.ui import keys
from rules import moves, plan, sound
from soundkeeper.games import key_map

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


def start(content, game, **options):
    board = checked_board(content)
    board.context.save.settings[game] = options
    board.turn(GAMES.index(game))
    while not board.match_screen():
        board.tap(keys.ROLL)
    return board


def try_every_value(board, rows):
    """Edit each row of a form, and abandon the edit. Returns every text that was shown."""
    seen = set()
    for _ in range(rows):
        if board.selected() not in ("Version", "Self-test"):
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
    state = board.screen().state
    state.scores[:] = [score] * len(state.scores)
    if isinstance(state, sound.SoundGame):
        state.banked[:] = state.scores


def roll(board, face):
    screen = board.screen()
    screen.scorekeeper.play(moves.ROLL, face, "")
    screen.deal_if_due()
    board.wait(0)


@pytest.mark.parametrize("dealt", [False, True])
@pytest.mark.parametrize("score", [8, 88, 888, 8888])
@pytest.mark.parametrize("teams", [2, 3, 4])
@pytest.mark.parametrize("face", [sound.OBJECT, sound.ALL_IN])
def test_that_sound_game_through_a_round_and_a_tie_breaker(content, teams, score, face, dealt):
    board = start(content, "sound", teams=teams, target=100, dealt=dealt)
    set_scores(board, score)
    roll(board, face)
    assert mash(board, 260) >= {"live", "paused", "review"}


@pytest.mark.parametrize("dealt", [False, True])
@pytest.mark.parametrize("corrected", [0, 510, 999])
def test_a_large_correction_in_a_live_round(content, corrected, dealt):
    board = start(content, "sound", teams=4, target=100, dealt=dealt)
    set_scores(board, 500)
    roll(board, sound.INCIDENT)
    while board.status()["phase"] != "live":
        board.tap(keys.ROLL)
    board.screen().match.play(moves.CORRECT, moves.correction(0, corrected))
    board.tap(keys.PASS)
    board.wait(5000)
    assert {str(abs(corrected - 500)), "Penalties"} < set(board.words())


@pytest.mark.parametrize("teams", [2, 3, 4])
@pytest.mark.parametrize("lifelines", [True, False])
@pytest.mark.parametrize("score", [8, 88, 888, 8888])
def test_the_scores_between_rounds(content, teams, lifelines, score):
    board = start(content, "sound", teams=teams, target=100, starts=1, lifelines=lifelines)
    set_scores(board, score)
    board.turn(1)
    assert board.words().count(str(score)) == teams


@pytest.mark.parametrize("dealt", [False, True])
@pytest.mark.parametrize("score", [8, 88, 999])
@pytest.mark.parametrize("players", [3, 4, 6, 8])
def test_sounds_like_a_plan_to_the_win(content, players, score, dealt):
    board = start(content, "plan", players=players, finish=100, dealt=dealt)
    set_scores(board, score)
    assert mash(board, 400) >= {"roll", "advise", "rank"} | ({"won"} if score > 100 else set())


@pytest.mark.parametrize("dealt", [False, True])
@pytest.mark.parametrize("face", range(len(plan.FACES)), ids=plan.FACES)
def test_each_kind_of_advice_with_many_lists(content, face, dealt):
    board = start(content, "plan", players=8, finish=100, starts=7, dealt=dealt)
    roll(board, face)
    for _ in range(20):
        board.turn(1)
        board.tap(keys.PASS)
    for key in (keys.ROLL, 0, keys.ROLL, 0, 1, 2, 3, 4):
        board.tap(key)
    assert board.status()["phase"] == "rank"


@pytest.mark.parametrize("onomatopoeia", [True, False])
@pytest.mark.parametrize("all_in", [False, True])
def test_a_category_that_the_deck_lacks(tmp_path, all_in, onomatopoeia):
    (tmp_path / "sounds.csv").write_text("category,points,answer\nNature,1,Hail\n")
    board = start(str(tmp_path), "sound", dealt=True, onomatopoeia=onomatopoeia)
    roll(board, sound.ALL_IN if all_in else sound.INCIDENT)
    if all_in:
        board.turn(1)
        board.tap(keys.ROLL)
    else:
        board.screen().match.play(sound.SWITCH, sound.NATURE)
        board.turn(1)
    assert any(words.startswith("No Incident") for words in board.words())


def test_party_play(content):
    assert mash(start(content, "party"), 300) >= {"ready", "live", "paused"}


@pytest.mark.parametrize("game", GAMES)
def test_every_keys_name_and_job(content, game):
    board = start(content, game)
    board.hold_knob()
    board.select("Keys")
    board.tap(keys.ROLL)
    for key, (_, _, job) in enumerate(key_map(game)):
        board.tap(key)
        assert job.startswith(board.words()[-1].rstrip("…"))


@pytest.mark.parametrize(("game", "rows"), [("sound", 10), ("plan", 5)])
def test_set_up_with_long_names_of_decks(tmp_path, game, rows):
    for name in ("Ўёўґ", "Şehirler ve şiirler, jübile", "W" * 60, "a long name " * 12):
        (tmp_path / f"{name}.txt").write_text("Sing\nDance\nJuggle\n")
    board = checked_board(str(tmp_path))
    board.context.save.settings[game] = {"dealt": True}
    board.turn(GAMES.index(game))
    board.tap(keys.ROLL)
    assert {"Deck", "Ўёўґ.txt"} < try_every_value(board, rows)


def test_settings_and_the_self_test(content):
    board = checked_board(content)
    board.turn(-1)
    board.tap(keys.ROLL)
    assert "Always" in try_every_value(board, 7)
    board.select("Self-test")
    board.tap(keys.ROLL)
    for key in (*keys.EVERY, keys.KNOB):
        board.tap(key)
    for clicks in (88, -88):
        board.turn(clicks, 3000)
    assert {"12/12", "88"} < set(" ".join(board.words()).split())


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_to_their_end(content, game):
    board = start(content, game)
    board.hold_knob()
    board.select("Rules")
    board.tap(keys.ROLL)
    pages = []
    while board.words() not in pages:
        pages.append(board.words())
        board.turn(1)
    assert board.words() == pages[0]
