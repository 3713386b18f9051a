"""Both games' screens at a full table, with every face of the die and the longest scores."""

from player import PLAN, SOUND
from rules import plan, sound

_FULL_TABLE = {SOUND: {"Teams": 2, "Target": 14}, PLAN: {"Players": 4, "Finish": 14}}


def visit_the_games(visitor):
    """`visitor` gives a player at a new device."""
    for dealt in (0, 1):
        _every_sound_face(visitor(f"{SOUND}, in play"), dealt)
        _every_plan_face(visitor(f"{PLAN}, in play"), dealt)
    for turns in (0, 1, 3):
        _sound_ending(visitor(f"{SOUND}, the ending", seed=turns), turns)
    _plan_ending(visitor(f"{PLAN}, the ending"))
    _steals_and_a_win(visitor(f"{SOUND}, in play"))
    _plan_win(visitor(f"{PLAN}, the ending"))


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
