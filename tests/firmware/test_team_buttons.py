"""The team buttons, from their switches to the scores and their lights."""

import random

import pytest

from player import PARTY, PLAN, SOUND, power_on
from soundkeeper.device import BOARDS

DARK, DIM, LIT = 0, 24, 160
DRIVER = "lib/companion/boards/team_buttons.py"


def in_a_round(*faces, **options):
    """Team A performs, so B, C and D may steal."""
    player = power_on(buttons=True, **options).start(SOUND, Teams=4)
    player.start_clock(*faces)
    return player


@pytest.fixture
def player():
    return in_a_round()


def play(player, *moves):
    """Each move is a time, a key and whether it goes down. Returns who is then stealing."""
    now = 0
    for at, key, down in sorted(moves):
        player.wait(at - now)
        now = at
        (player.down if down else player.up)(key)
    player.wait(300)
    return "".join(player.status["stealing"])


def tap(key, at=0, ms=60):
    return [(at, key, True), (at + ms, key, False)]


def chattering_tap(key, dice, at=0):
    """It bounces for up to 10 ms as it closes, and again as it opens."""
    moves = []
    for start, down in ((at, True), (at + 60, False)):
        times = [0, *sorted(dice.uniform(0.1, 10) for _ in range(2 * dice.randint(1, 4)))]
        moves += [(start + ms, key, down != bounce % 2) for bounce, ms in enumerate(times)]
    return moves


def take_back(player):
    while player.status["stealing"]:
        player.tap("UNDO")


def says(player, words, within_ms=3000):
    for _ in range(within_ms // 100):
        player.wait(100)
        if words in player.text:
            return True
    return False


@pytest.mark.parametrize("board", BOARDS)
def test_plugged_in_during_a_round_they_are_found_and_steal(board):
    player = power_on(board=board).start(SOUND)
    player.start_clock()
    assert DRIVER not in player.device.interpreter.imported_files
    player.device.plug_buttons(True)
    assert says(player, "Team buttons plugged in")
    assert DRIVER in player.device.interpreter.imported_files
    assert player.device.buttons() == [DARK, LIT, DARK, DARK]
    player.wait(100)
    player.tap("BUTTON_B 2")
    assert player.scores == [0, 2]


def test_the_first_screen_says_so_too():
    assert power_on(buttons=True).lines[-1] == "Team buttons plugged in"


def test_their_arrival_does_not_cover_a_warning():
    player = power_on(memory=bytes(range(256)) * 16)
    warning = player.lines[-1]
    assert warning != power_on().lines[-1]
    assert power_on(memory=bytes(range(256)) * 16, buttons=True).lines[-1] == warning


def test_the_judged_team_pulses_and_those_waiting_are_dim(player):
    assert player.device.buttons() == [DARK, LIT, LIT, LIT]
    player.tap("BUTTON_C B")
    seen = set()
    for _ in range(10):
        player.wait(100)
        a, b, c, d = player.device.buttons()
        assert (a, b, d) == (DARK, DIM, LIT)
        seen.add(c)
    assert seen == {255, 127, 63}


def test_a_press_flashes_its_button_at_once_but_a_refused_one_stays_dark(player):
    player.down("BUTTON_A")
    player.down("BUTTON_D")
    player.wait(10)
    assert player.device.buttons() == [DARK, LIT, LIT, 255]


def test_they_claim_an_all_in_card():
    player = in_a_round("All-in")
    player.tap("BUTTON_D BUTTON_B")
    assert sorted(player.status["guessers"]) == ["B", "D"]


def test_they_do_nothing_in_a_list_a_form_or_the_other_games():
    def lean_on_them():
        before = player.lines[:-1], player.device.leds(), player.standing, player.device.memory()
        player.tap("BUTTON_A BUTTON_B BUTTON_C BUTTON_D")
        after = player.lines[:-1], player.device.leds(), player.standing, player.device.memory()
        assert (after, player.device.buttons()) == (before, [DARK] * 4)

    player = power_on(buttons=True)
    lean_on_them()
    player.choose(PLAN)
    lean_on_them()
    player.tap("ROLL")
    lean_on_them()
    player = power_on(buttons=True).start(PARTY)
    lean_on_them()
    player = in_a_round()
    player.hold_knob()
    lean_on_them()


@pytest.mark.parametrize("first", ["D", "BUTTON_D"])
@pytest.mark.parametrize("second", ["B", "BUTTON_B"])
def test_a_press_5_ms_earlier_wins_across_buttons_and_keys(player, first, second):
    for phase in (0, 0.5, 1, 1.5, 2.25):
        assert play(player, *tap(first, phase), *tap(second, phase + 5)) == "DB"
        assert not player.status["by_lot"]
        take_back(player)


@pytest.mark.parametrize("rival", ["C", "BUTTON_C"])
def test_presses_that_cannot_be_told_apart_go_by_lot(player, rival):
    orders = set()
    for attempt in range(10):
        orders.add(play(player, *tap("BUTTON_B", attempt / 4), *tap(rival, attempt / 4)))
        assert player.status["by_lot"]
        assert "by lot" in player.text
        take_back(player)
    assert orders == {"BC", "CB"}


def test_a_team_that_presses_its_button_and_its_key_together_draws_no_lot(player):
    assert play(player, *tap("BUTTON_B"), *tap("B")) == "B"
    assert not player.status["by_lot"]


@pytest.mark.parametrize("rival", ["B", "BUTTON_B"])
def test_a_chattering_press_is_timed_from_its_first_edge(player, rival):
    bounces = [(ms, "BUTTON_D", bounce % 2 == 0) for bounce, ms in enumerate((0, 3, 6, 9, 12, 70))]
    assert play(player, *bounces, *tap(rival, 5)) == "DB"


@pytest.mark.parametrize("busy_ms", [0, 8, 19, 35, 70, 200])
def test_a_chattering_60_ms_tap_is_never_lost_however_busy_the_loop(player, busy_ms):
    dice = random.Random(busy_ms)
    for _ in range(12):
        player.device.hold_up(*[busy_ms] * 3)
        moves = chattering_tap("BUTTON_B", dice, dice.uniform(0, busy_ms + 2))
        assert play(player, *moves, (3 * busy_ms, "C", False)) == "B"
        take_back(player)


def test_a_switch_that_chatters_as_it_opens_does_not_steal_again(player):
    dice = random.Random(1)
    for _ in range(12):
        closing_and_opening = chattering_tap("BUTTON_B", dice)
        assert play(player, *closing_and_opening, *tap("UNDO", 30, 20)) == ""


def test_a_spike_of_noise_is_no_press_and_holds_up_no_key(player):
    assert play(player, *tap("BUTTON_B", 0, 3), *tap("C", 5)) == "C"


def test_a_button_that_is_held_as_it_is_plugged_in_does_not_steal():
    player = power_on().start(SOUND)
    player.start_clock()
    player.down("BUTTON_B")
    player.device.plug_buttons(True)
    assert says(player, "plugged in")
    assert play(player, (100, "BUTTON_B", False)) == ""


def test_they_are_polled_between_the_pages_of_a_redraw():
    player = in_a_round(board="pico")
    circuit = player.device.circuit
    circuit.on_refresh = lambda: circuit.block(3)  # as long as a page takes on the wire
    for after_ms in range(6, 20, 3):
        presses = *tap("BUTTON_D", after_ms), *tap("BUTTON_B", after_ms + 6)
        assert play(player, *tap("C"), *presses) == "CDB"
        assert not player.status["by_lot"]
        take_back(player)


@pytest.mark.parametrize("board", BOARDS)
def test_pulling_them_out_costs_no_time_and_no_point(board):
    player = in_a_round(board=board)
    player.tap("BUTTON_B")
    left = player.status["ms_left"]
    player.device.plug_buttons(False)
    player.wait(10)
    player.down("3")
    player.wait(20)
    assert (player.scores, player.status["ms_left"]) == (
        [0, 3, 0, 0],
        pytest.approx(left - 30, abs=2),
    )
    assert says(player, "Team buttons unplugged")
    player.tap("C")
    assert player.status["stealing"] == ["C"]


def test_a_board_that_lost_power_between_two_polls_steals_for_nobody_and_is_set_up_again(player):
    player.device.plug_buttons(False)
    player.device.plug_buttons(True)
    assert says(player, "plugged in")
    assert (player.status["stealing"], player.device.buttons()) == ([], [DARK, LIT, LIT, LIT])
    assert play(player, *tap("BUTTON_C")) == "C"


@pytest.mark.parametrize("board", BOARDS)
def test_the_self_test_names_each_button_and_stops_its_pulse(board):
    player = power_on(board=board, buttons=True)
    player.choose("Settings")
    player.choose("Self-test")
    for button, team in enumerate("ABCD"):
        assert player.device.buttons()[button] not in (DARK, LIT)
        player.tap(f"BUTTON_{team}")
        assert f"Button {team}" in player.text
        assert player.device.tone()
        assert player.device.buttons()[button] == LIT
