"""Folding keeps the history short, and `restore` rebuilds a match from what was saved."""

import json

from rules_support import END, GO, A, assert_refused, play, snapshot, sound_match

from rules import party, performance, plan, sound
from rules.match import Match
from rules.moves import DROP, move
from rules.sound import FOUL, SCORE, TIME


def restored(base, edits):
    match = sound_match()
    match.restore(json.loads(json.dumps(base)), edits)
    return match


def test_only_the_last_confirmed_round_is_kept_as_moves():
    one_round = [*GO, (SCORE, 1), *END]
    match = sound_match(*one_round * 20)
    assert (len(match.moves), match.state.scores) == (len(one_round), [10, 10])


def test_a_very_long_round_keeps_its_score_and_at_most_200_moves():
    match = sound_match(*GO)
    lengths = [len(play(match, FOUL).moves) for _ in range(1000)]
    assert (max(lengths), min(lengths[200:])) == (200, 151)
    assert (match.state.scores, match.state.penalties) == ([0, 1000], 1000)


def test_undo_in_a_very_long_round_reaches_151_moves_back_at_its_shortest():
    match = sound_match(*GO, *[FOUL] * 199)
    for _ in range(151):
        match.undo()
    assert_refused(match, lambda: match.undo(cancel_start=True), "Nothing to undo")
    assert (match.state.scores, match.state.phase) == ([0, 48], "live")


def test_a_very_long_round_can_be_confirmed_and_reopened():
    match = sound_match(*GO, *[FOUL] * 197, *END, target=999)
    match.undo()
    match.undo()
    assert (match.state.phase, match.state.turn, match.state.scores) == ("review", A, [0, 196])


def test_on_edit_reports_each_move_and_each_drop():
    match, edits = sound_match(*GO), []
    match.on_edit = edits.append
    play(match, (SCORE, 2), TIME).undo()
    assert edits == [move(SCORE, 2), move(TIME), DROP, DROP, move(TIME)]


def test_the_first_base_and_every_edit_restore_a_match_across_folds_and_undos():
    match, edits = sound_match(target=999), []
    base, match.on_edit = match.base, edits.append
    for fouls in (3, 400, 0, 280, 30):
        play(match, *GO, *[FOUL] * fouls, (SCORE, 1), *END)
        match.undo()
        match.undo()
        play(match, sound.CONFIRM)
        copy = sound_match(target=999)
        copy.restore(base, iter(edits))
        assert snapshot(copy) == snapshot(match)
    assert match.state.scores == [680, 33]


def test_base_and_moves_survive_json_and_can_still_be_undone():
    match = sound_match(*GO, *[FOUL] * 320, TIME, (sound.STRIKE, 0))
    copy = restored(match.base, match.moves)
    assert snapshot(copy) == snapshot(match)
    assert (copy.undo(), copy.state.scores) == (sound.STRIKE, [0, 320])


def test_restoring_reports_no_edits_and_leaves_its_arguments_alone():
    match, copy, edits = sound_match(*GO, FOUL), sound_match(), []
    before, copy.on_edit = json.dumps(snapshot(match)), edits.append
    copy.restore(match.base, match.moves)
    assert edits == []
    play(copy, FOUL, *END, *GO, *END)
    assert json.dumps(snapshot(match)) == before


def test_the_saved_format_keeps_its_move_numbers():
    def numbers(module, names):
        return [getattr(module, name) for name in names.split()]

    shared = "CONFIRM ROLL CHOOSE CORRECT DEAL"
    performing = "START TIME SWITCH SCORE PASS FOUL UNCUFF STEAL GUESS STRIKE CHANGE"
    planning = "PICK DISCARD CARDS_IN RANK TRADE ABANDON SIT_OUT JOIN"
    assert numbers(sound, f"{shared} {performing}") == list(range(16))
    assert numbers(plan, f"{shared} {planning}") == list(range(13))
    assert (party.NEXT, DROP, move(SCORE, 3)) == (8, -1, 0x38)
    assert (sound.correction(5, 2), performance.card(3, 2)) == (0b10_101, 0b10_11)
    assert (sound.change(sound.TARGET, 2), sound.change(sound.SECONDS, 2)) == (0b10_00, 0b10_01)
    assert performance.card(None, 2) == 0x10008


def test_the_saved_format_keeps_its_fields_in_order():
    games = (sound.SoundGame(), plan.PlanGame(), party.Party())
    assert [" ".join(game.FIELDS) for game in games] == [
        "phase turn face category missing card dealing buzzed scores banked steals uncuffs "
        "uncuffed penalties stealing by_lot guessers tied winner log "
        "round target seconds round_seconds performed turns_each",
        "phase turn face todo pick ranking abandoned scores traded winner "
        "round finish seats out late",
        "phase card seconds round_seconds",
    ]
    assert Match(party.Party()).base == ["ready", None, 60, 60]


def test_restoring_replaces_a_match_already_in_play():
    match, used = sound_match(*GO, FOUL, *END), sound_match(*GO, (SCORE, 3), *END)
    used.restore(match.base, match.moves)
    assert snapshot(used) == snapshot(match)
