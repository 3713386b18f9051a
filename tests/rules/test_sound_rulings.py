"""That Sound Game: one test for each ruling in docs/rules.md, up to the end of a round."""

from rules_support import END, GO, GO_ALL_IN, A, B, C, D, assert_refused, play, sound_match

from rules import round_log, sound
from rules.sound import CONFIRM, DEAL, FOUL, GUESS, PASS, SCORE, STEAL, TIME, UNCUFF

CARD = sound.card(3, 7)


def test_a_penalty_gives_every_other_team_one_and_costs_nobody():
    match = sound_match(*GO, (SCORE, 3), PASS, teams=4, starts=B)
    assert match.state.scores == [1, 3, 1, 1]


def test_each_pass_and_each_foul_is_a_penalty():
    game = sound_match(*GO, PASS, FOUL, FOUL, PASS).state
    assert (game.scores, game.penalties) == ([0, 4], 4)


def test_the_table_need_not_name_the_foul_and_the_rules_list_all_five():
    game = sound_match(*GO, FOUL).state
    five = [sound.HANDS, sound.POINTING, sound.WORD, sound.ANSWER_SOUND, sound.SILENCE]
    assert (game.scores, game.fouls()) == ([0, 1], five)


def test_a_foul_does_not_end_the_card():
    match = sound_match(*GO, (DEAL, CARD), FOUL)
    assert match.state.card == CARD
    assert play(match, (SCORE, 3)).state.scores == [3, 1]


def test_uncuff_me_is_spent_by_the_performing_team_and_lifts_only_the_hands_foul():
    game = sound_match(*GO, UNCUFF, teams=3, starts=B).state
    assert game.uncuffs == [2, 1, 2]
    assert game.fouls() == [sound.POINTING, sound.WORD, sound.ANSWER_SOUND, sound.SILENCE]


def test_a_second_uncuff_me_in_the_round_spends_nothing():
    assert_refused(sound_match(*GO, UNCUFF), UNCUFF, "Already uncuffed")


def test_a_right_steal_takes_the_points_keeps_the_steal_and_finishes_the_card():
    game = sound_match(*GO, (DEAL, CARD), (STEAL, B), (SCORE, 3)).state
    assert (game.scores, game.steals, game.card, game.stealing) == ([0, 3], [2, 2], None, [])


def test_a_wrong_steal_spends_the_steal_and_leaves_the_card_in_play():
    game = sound_match(*GO, (DEAL, CARD), (STEAL, B), PASS).state
    assert (game.scores, game.steals, game.card, game.penalties) == ([0, 0], [2, 1], CARD, 0)


def test_any_other_team_may_steal_and_the_clock_keeps_running():
    game = sound_match(*GO, (STEAL, D), (STEAL, A), (STEAL, C), teams=4, starts=B).state
    assert (game.stealing, game.phase) == ([D, A, C], "live")


def test_two_teams_steal_one_guess_each_in_the_order_pressed():
    match = sound_match(*GO, (STEAL, C), (STEAL, B), teams=3)
    assert_refused(match, (STEAL, C), "Key already pressed")
    game = play(match, PASS, (SCORE, 2)).state
    assert (game.scores, game.steals) == ([0, 2, 0], [2, 2, 1])


def test_a_right_steal_clears_those_waiting_at_no_cost():
    game = sound_match(*GO, (STEAL, C), (STEAL, B), (SCORE, 2), teams=3).state
    assert (game.scores, game.steals, game.stealing) == ([0, 0, 2], [2, 2, 2], [])


def test_steals_ordered_by_lot_are_marked_until_they_are_judged():
    match = sound_match(*GO, (STEAL, C + sound.BY_LOT), (STEAL, B + sound.BY_LOT), teams=3)
    assert (match.state.stealing, match.state.by_lot) == ([C, B], True)
    assert not play(match, PASS, PASS, (STEAL, B)).state.by_lot
    assert not play(match, (STEAL, C + sound.BY_LOT), (SCORE, 1)).state.by_lot


def test_a_steal_open_at_the_buzzer_is_judged_before_the_round_is_confirmed():
    match = sound_match(*GO, (STEAL, B), TIME)
    assert_refused(match, CONFIRM, "Judge the steal first")
    assert play(match, (SCORE, 2), CONFIRM).state.scores == [0, 2]


def test_an_all_in_has_one_category():
    match = sound_match(*GO_ALL_IN, (GUESS, B), (SCORE, 1))
    assert match.state.category == sound.OBJECT
    assert_refused(match, (sound.CHOOSE, sound.ACTION), "The clock is running")


def test_the_sound_masters_own_team_guesses_in_an_all_in_and_shares_in_full():
    assert sound_match(*GO_ALL_IN, (GUESS, A), (GUESS, B), (SCORE, 3)).state.scores == [3, 3]


def test_an_all_in_card_needs_a_team():
    assert_refused(sound_match(*GO_ALL_IN), (SCORE, 2), "Press the team's key")


def test_fouls_still_count_in_an_all_in():
    assert sound_match(*GO_ALL_IN, FOUL, teams=3).state.scores == [0, 1, 1]


def test_an_all_in_claim_left_unscored_lapses_when_the_round_is_confirmed():
    game = sound_match(*GO_ALL_IN, (GUESS, B), *END).state
    assert (game.scores, game.guessers) == ([0, 0], [])


def test_a_card_pass_foul_or_steal_can_be_entered_after_the_buzzer():
    match = sound_match(*GO, TIME, (SCORE, 2), PASS, FOUL, (STEAL, B), (SCORE, 3), CONFIRM)
    assert match.state.scores == [2, 5]
    assert_refused(match, (SCORE, 1), "ROLL the die first")


def test_after_the_buzzer_no_card_is_dealt_and_uncuff_me_is_refused():
    match = sound_match(*GO, TIME)
    assert_refused(match, (DEAL, CARD), "Time is up")
    assert_refused(match, UNCUFF, "Time is up")


def test_after_the_buzzer_only_the_last_dealt_card_can_be_entered():
    match = sound_match(*GO, (DEAL, CARD), TIME, (SCORE, 3))
    for move in ((SCORE, 1), PASS, (STEAL, B)):
        assert_refused(match, move, "No card left to enter")
    assert play(match, FOUL).state.scores == [3, 1]


def test_a_dealt_card_scores_its_own_value():
    game = sound_match(*GO, (DEAL, CARD), (SCORE, 1)).state
    assert game.scores == [3, 0]
    assert list(map(round_log.decode, game.log)) == [(round_log.GUESSED, [0], 3, CARD, False)]


def test_a_dealt_card_whose_deck_has_gone_is_replaced_at_no_cost():
    game = sound_match(*GO, (DEAL, CARD), (DEAL, sound.card(1, 8))).state
    assert (game.card, game.scores, game.log) == (sound.card(1, 8), [0, 0], [])


def test_a_category_without_cards_gives_way_to_another():
    game = sound_match((sound.ROLL, sound.NATURE), (sound.SWITCH, sound.ACTION)).state
    assert (game.face, game.missing, game.category) == (sound.NATURE, sound.NATURE, sound.ACTION)


def test_turns_go_round_from_the_chosen_team():
    match = sound_match(teams=4, starts=C)
    assert [play(match, *GO, *END).state.turn for _ in range(5)] == [D, A, B, C, D]


def test_the_hard_mode_settings_are_independent():
    banned = sound_match(*GO, (STEAL, B), onomatopoeia=False).state
    assert banned.stealing == [B]
    assert sound.ANSWER_SOUND not in banned.fouls()
    assert sound.ONOMATOPOEIA not in sound_match(*GO, lifelines=False).state.fouls()


def test_an_all_in_needs_no_lifelines():
    match = sound_match(*GO_ALL_IN, (GUESS, B), (SCORE, 2), lifelines=False)
    assert match.state.scores == [0, 2]


def test_a_claim_open_at_the_buzzer_can_be_judged_although_the_deck_had_gone():
    deck_gone = [(DEAL, CARD), PASS]
    stealing = [*GO, *deck_gone, (STEAL, B), TIME]
    assert sound_match(*stealing, (SCORE, 2), CONFIRM).state.scores == [0, 3]
    assert sound_match(*stealing, PASS, CONFIRM).state.steals == [2, 1]
    assert sound_match(*GO_ALL_IN, *deck_gone, (GUESS, B), TIME, (SCORE, 2)).state.scores == [0, 2]
