"""That Sound Game's Turns, and a team that joins late, on the device."""

from player import SOUND, power_on


def play(player, *rounds):
    for keys in rounds:
        player.play_round(keys)


def test_by_default_the_first_team_can_win_before_the_others_have_played():
    player = power_on().start(SOUND, Teams=4, Target=5)
    assert (player.status["turns"], player.status["turns_left"]) == ("any", {})
    play(player, "3 3")
    assert (player.status["winner"], player.status["won_by"]) == ("A", "target")


def test_with_equal_turns_the_others_catch_up_and_are_warned():
    player = power_on().start(SOUND, Teams=3, Target=5, Turns="Equal")
    play(player, "3 3")
    assert player.status["turns_left"] == {"A": 0, "B": 1, "C": 1}
    assert (player.lines[0], player.lines[-1]) == ("1 turn A B C", "Last turn for B: ROLL")
    play(player, "3 3 1")
    player.replug_and_resume()
    play(player, "1")
    assert player.lines[:2] == ["B wins!", "Scored the most points"]
    assert player.status["won_by"] == "most points"
    player.tap("UNDO")
    assert (player.phase, player.status["turns_left"]["C"]) == ("review", 1)


def test_a_number_of_turns_has_no_target_and_the_rematch_keeps_it():
    player = power_on().start(SOUND, Target=5, Turns=2)
    assert (player.status["target"], player.status["turns"]) == (None, 2)
    assert "A has 2 turns left" in player.read_prompts()
    play(player, "3 3", "1", "1")
    assert player.phase == "roll"
    player.menu("Change")
    assert "Target" not in player.text
    player.tap("ROLL")
    play(player, "2")
    assert (player.status["winner"], player.status["turns_left"]) == ("A", {})
    player.tap("ROLL")
    player.replug_and_resume()
    assert player.status["turns_left"] == {"A": 2, "B": 2}


def test_teams_level_at_the_top_play_the_tie_breaker():
    player = power_on().start(SOUND, Teams=3, Turns=1)
    play(player, "3", "1", "3")
    assert player.status["tied"] == ["A", "C"]
    player.start_clock()
    player.tap("C 1")
    assert (player.status["winner"], player.status["won_by"]) == ("C", "tie-breaker")


def test_the_teams_row_goes_once_there_are_four():
    player = power_on().start(SOUND)
    player.menu("Change")
    player.set("Teams", 4)
    assert (player.scores, player.selected) == ([0, 0, 0, 0], "Seconds 60")


def test_change_adds_a_team_at_zero_which_outlasts_a_cut_and_can_be_undone():
    player = power_on().start(SOUND)
    play(player, "3")
    player.menu("Change")
    player.set("Teams", 3)
    assert (player.status["event"]["kind"], player.status["event"]["sides"]) == ("in", ["C"])
    player.replug_and_resume()
    assert player.scores == [3, 0, 0]
    player.tap("UNDO")
    assert (player.scores, player.status["event"]["about"]) == ([3, 0], "in")
