"""A correction mends the past: the recap is that of a match in which the slip never happened."""

import random

import pytest
from status_lines import plan, sound, won
from written_match import Match, race

from player import PLAN, SOUND

SEEDS = range(40)


def team_round(match, dice):
    turn = match.lines[-1]["turn"]
    rivals = [team for team in match.sides if team != turn]
    match.then("start", fields={"phase": "live"})
    for _ in range(dice.randint(1, 5)):
        kind, points = dice.choice(["score", "score", "stolen", "foul"]), dice.randint(1, 3)
        side = dice.choice(rivals) if kind == "stolen" else turn
        gains = dict.fromkeys(rivals, 1) if kind == "foul" else {side: points}
        match.then(kind, [side], **gains)
    match.then("buzzer", fields={"phase": "review"})


def teams_match(seed, slips):
    """The same play for the same seed. With `slips`, some rounds are keyed wrong and corrected."""
    dice, slip = random.Random(seed), random.Random(-seed)
    match = Match(sound(*[0] * dice.randint(2, 4), phase="roll", target=99))
    for _ in range(dice.randint(3, 9)):
        team_round(match, dice)
        turn, gains = match.lines[-1]["turn"], match.lines[-1]["gains"]
        error, side = 0, slip.choice(match.sides)
        if slips and slip.random() < 0.6:
            error = slip.choice([*range(-gains[turn], 0), 6] if side == turn else range(1, 9))
            match.then("score", [side], **{side: error})
        in_review = slip.random() < 0.5
        if error and in_review:
            correct(match, side, -error, slip)
        match.next_round(phase="roll")
        if error and not in_review:
            correct(match, side, -error, slip)
    team_round(match, dice)
    return match


def rank_all(match, ranking):
    for place, seat in enumerate(ranking[:5]):
        ranked = {"phase": "rank", "ranking": ranking[: place + 1]}
        match.then("rank", [seat], fields=ranked, **{seat: 5 - place})


def seats_match(seed, slips):
    """With `slips`, two places of some rankings are keyed the wrong way round, and corrected."""
    dice, slip = random.Random(seed), random.Random(-seed)
    match = Match(plan(*[0] * dice.randint(3, 8), phase="roll", target=99))
    for rounds_left in reversed(range(dice.randint(3, 9))):
        advisers = [seat for seat in match.sides if seat != match.lines[-1]["turn"]]
        true = dice.sample(advisers, len(advisers))
        keyed = list(true)
        if slips and rounds_left and slip.random() < 0.6:
            one, other = slip.sample(range(len(true)), 2)
            keyed[one], keyed[other] = keyed[other], keyed[one]
        rank_all(match, keyed)
        if rounds_left:
            match.next_round(phase="roll")
        for seat in advisers:
            if owed := max(0, 5 - true.index(seat)) - max(0, 5 - keyed.index(seat)):
                correct(match, seat, owed, slip)
    return match


def straddled_match(seed, slips):
    """With `slips`, a correction before a clock starts has its reverse or other half after it."""
    dice, slip = random.Random(seed), random.Random(-seed)
    match = Match(sound(*[0] * dice.randint(2, 4), phase="roll", target=99))
    team_round(match, dice)
    for _ in range(dice.randint(3, 9)):
        is_move = slip.random() < 0.5
        halves = list(miskeyed(slip, match).items()) if slips and is_move else []
        slip.shuffle(halves)
        match.next_round(phase="roll")
        if halves:
            match.correct(*halves.pop())
        elif slips:
            halves = list(miscorrected(slip, match).items())
        match.then("start", fields={"phase": "live"})
        if halves and (is_move or slip.random() < 0.5):
            match.correct(*halves.pop())
        team_round(match, dice)
        if halves:
            match.correct(*halves.pop())
    return match


def correct(match, side, points, slip):
    """Now and then a correction is a slip itself, and is undone first."""
    if slip.random() < 0.3:
        match.correct(side, 11).correct(side, -11, kind="undo", about="correct")
    match.correct(side, points)


def ending(match):
    scores = match.lines[-1]["scores"]
    return match.won_by(max(scores, key=scores.get))


@pytest.mark.parametrize("play", [teams_match, seats_match, straddled_match])
def test_seeded_matches_with_slips_have_the_recap_of_those_without(view_of, play):
    corrections = 0
    for seed in SEEDS:
        mended, model = ending(play(seed, slips=True)), ending(play(seed, slips=False))
        view = view_of(*mended)
        assert view["recap"] == view_of(*model)["recap"], seed
        standings = {line["round"]: line["scores"] for line in model}.values()
        assert race(view) == {side: [0, *(s[side] for s in standings)] for side in view["lanes"]}
        corrections += sum(line["event"]["kind"] == "correct" for line in mended[1:])
    assert corrections > 2 * len(SEEDS)


def overkeyed(dice, match):
    """Each kind of slip makes one in the open round, and returns the corrections that mend it."""
    side, points = dice.choice(match.sides), dice.randint(1, 8)
    match.then("score", [side], **{side: points})
    return {side: -points}


def underkeyed(dice, match):
    last = match.lines[-1]
    points = min(dice.randint(1, 3), last["gains"][last["turn"]])
    match.then("undo", [last["turn"]], "score", **{last["turn"]: -points})
    return {last["turn"]: points} if points else {}


def miskeyed(dice, match):
    gains = match.lines[-1]["gains"]
    right = max(gains, key=gains.get)
    wrong, points = dice.choice([side for side in gains if side != right]), gains[right]
    match.then("score", [wrong], **{wrong: points, right: -points})
    return {wrong: -points, right: points}


def miscorrected(dice, match):
    side = dice.choice(match.sides)
    points = max(dice.choice([-4, -2, 3, 6]), -match.lines[-1]["scores"][side]) or 1
    match.correct(side, points)
    return {side: -points}


def match_mended_late(seed, make_slip=None):
    """One round has a slip, which is mended with the clock stopped in some later round."""
    dice, slip = random.Random(seed), random.Random(-seed)
    match = Match(sound(*[0] * dice.randint(2, 4), phase="roll", target=99))
    rounds = dice.randint(4, 9)
    made, found = sorted(slip.sample(range(rounds), 2))
    owed = {}
    for number in range(rounds):
        if number:
            match.next_round(phase="roll")
        if number == found:
            match.then("start", fields={"phase": "live"})
            for side, points in owed.items():
                match.correct(side, points)
        team_round(match, dice)
        if number == made and make_slip:
            owed = make_slip(slip, match)
    return match


@pytest.mark.parametrize("make_slip", [overkeyed, underkeyed, miskeyed, miscorrected])
def test_a_slip_that_is_mended_late_earns_no_false_honour(view_of, make_slip):
    given = due = 0
    for seed in SEEDS:
        view = view_of(*ending(match_mended_late(seed, make_slip)))
        model = view_of(*ending(match_mended_late(seed)))
        if make_slip is underkeyed:  # points that are added late are nobody's round
            view["honours"].pop("Best round", None)
        assert view["honours"].items() <= model["honours"].items(), seed
        assert all(race(view)[side][-1] == line[-1] for side, line in race(model).items())
        given, due = given + len(view["honours"]), due + len(model["honours"])
    assert given > due / 2


def seats_mended_late(seed, slips):
    """With `slips`, three places of one ranking are mixed up, and mended during a later one."""
    dice, slip = random.Random(seed), random.Random(-seed)
    match = Match(plan(*[0] * dice.randint(4, 6), phase="roll", target=99))
    rounds = dice.randint(3, 6)
    made, found = sorted(slip.sample(range(rounds), 2))
    owed = {}
    for number in range(rounds):
        if number:
            match.next_round(phase="roll")
        advisers = [seat for seat in match.sides if seat != match.lines[-1]["turn"]]
        keyed = true = dice.sample(advisers, len(advisers))
        if slips and number == made:
            keyed = slip.sample(true[:3], 3) + true[3:]
            owed = {seat: keyed.index(seat) - true.index(seat) for seat in true}
        rank_all(match, keyed)
        for seat, points in owed.items():
            if points and number == found:
                match.correct(seat, points)
    return match


def test_places_that_are_mended_late_earn_no_false_honour(view_of):
    given = due = 0
    for seed in SEEDS:
        view = view_of(*ending(seats_mended_late(seed, slips=True)))
        model = view_of(*ending(seats_mended_late(seed, slips=False)))
        assert view["honours"].items() <= model["honours"].items(), seed
        given, due = given + len(view["honours"]), due + len(model["honours"])
    assert given > due / 2


@pytest.mark.parametrize("phase", ["live", "review", "roll"])
def test_a_correction_that_is_taken_back_after_the_start_makes_no_comeback(view_of, phase):
    match = Match(sound(0, 0)).then("score", "A", A=5).next_round()
    match.then("score", "B", B=3).next_round(phase="roll").correct("A", -4)
    match.then("score", "A", fields={"phase": "live"}, A=2)
    if phase == "roll":
        match.next_round()
    match.then("change", fields={"phase": phase}).correct("A", 4)
    view = view_of(*match.won_by("A"))
    assert race(view)["A"][:4] == [0, 5, 5, 7]
    # Once A's round is confirmed, the 4 points may as well be ones that it missed there.
    unspoilt = {"Best round": "A: 5 points", "Longest in the lead": "A: 3 rounds"}
    assert view["honours"] == ({} if phase == "roll" else unspoilt)


def test_honours_that_hang_on_which_round_was_wrong_are_left_out(view_of):
    match = Match(sound(0, 0)).then("score", "A", A=7).next_round()
    match.then("score", "B", B=3).then("foul", "B", A=1).next_round()
    match.then("score", "A", A=6).next_round().correct("A", -6)
    view = view_of(*match.then("score", "B", B=8).won_by("B"))
    assert view["honours"] == {"Best round": "B: 8 points", "Most fouls": "B: 1 foul"}


def test_too_many_late_corrections_leave_only_the_honours_that_are_counted(view_of):
    match = Match(sound(0, 0, target=99)).then("foul", "A", B=1)
    for _ in range(30):
        match.then("score", "A", A=3).next_round().correct("B", 1)
    view = view_of(*match.won_by("A"))
    assert (race(view)["B"][-1], view["honours"]) == (31, {"Most fouls": "A: 1 foul"})


def test_a_slip_that_is_found_rounds_later_leaves_the_round_that_had_it(view_of):
    match = Match(sound(0, 0)).then("score", "A", A=7).next_round()
    match.then("foul", "B", A=1).then("score", "B", B=3).next_round()
    match.correct("A", -6).then("score", "A", A=6).next_round()
    view = view_of(*match.then("score", "B", B=7).won_by("B"))
    assert race(view)["A"] == [0, 1, 2, 8, 8]


def test_more_than_any_round_gave_is_taken_from_the_latest_rounds(view_of):
    match = Match(sound(0, 0)).then("score", "A", A=4).next_round().next_round()
    match.then("score", "A", A=3).next_round().correct("A", -5)
    assert race(view_of(*match.then("score", "B", B=10).won_by("B")))["A"] == [0, 2, 2, 2, 2]


def test_a_latecomer_can_twice_lose_more_than_any_round_gave(view_of):
    match = Match(sound(0, 0)).then("score", "A", A=5).next_round()
    three = {"scores": {"A": 5, "B": 0, "C": 0}, "gains": dict.fromkeys("ABC", 0)}
    match.sides.append("C")
    match.then("in", "C", fields=three)
    for _ in range(3):
        match.then("stolen", "C", C=3).next_round(phase="roll")
    match.correct("C", -4).correct("C", -4).then("stolen", "C", fields={"phase": "live"}, C=3)
    assert race(view_of(*match.won_by("A")))["C"] == [0, 1, 1, 1, 4]


def test_no_line_of_the_chart_goes_below_zero(view_of):
    match = Match(sound(0, 0)).correct("A", 3).next_round().correct("A", -1).next_round()
    match.then("score", "A", A=5).next_round().correct("A", -3)
    line = race(view_of(*match.won_by("A")))["A"]
    assert (min(line), line[-1]) == (0, 4)


def test_points_added_in_another_teams_round_are_nobodys_best_round(view_of):
    match = Match(sound(0, 0)).then("score", "A", A=5).next_round()
    match.then("score", "B", B=3).next_round()
    view = view_of(*match.then("score", "A", A=5).correct("B", 6).won_by("A"))
    assert race(view)["B"] == [0, 0, 9, 9]
    assert view["honours"]["Best round"] == "A: 5 points"


def test_a_steal_that_went_to_the_wrong_team_moves_in_its_own_round(view_of):
    match = Match(sound(0, 0, 0)).then("score", "A", A=5).then("stolen", "C", C=3).next_round()
    match.then("score", "B", B=4).correct("C", -3).correct("B", 3).next_round().next_round()
    view = view_of(*match.then("score", "A", A=5).won_by("A"))
    assert (race(view)["B"], race(view)["C"]) == ([0, 3, 7, 7, 7], [0] * 5)
    assert view["honours"]["Best round"] == "A: 5 points"


def test_a_head_start_is_no_round(view_of):
    match = Match(sound(0, 0, phase="roll")).correct("A", 8).then("start", fields={"phase": "live"})
    view = view_of(*match.then("score", "A", A=2).won_by("A"))
    assert (race(view)["A"], view["honours"]["Best round"]) == ([8, 10], "A: 2 points")


def test_a_correction_that_is_struck_or_restored_counts_as_it_ends(view_of):
    struck = Match(sound(0, 0)).then("score", "A", A=7).next_round().then("score", "B", B=10)
    struck.correct("A", -6).correct("A", 6, kind="strike", about="correct")
    assert race(view_of(*struck.won_by("B")))["A"] == [0, 7, 7]
    struck.correct("A", -6, kind="undo", about="strike", entry="correct", restored=True)
    assert race(view_of(*struck.won_by("B")))["A"] == [0, 1, 1]


def test_a_correction_on_the_first_line_seen_of_a_round_still_mends_the_one_before(view_of):
    match = Match(sound(0, 0)).then("score", "A", A=7).next_round(phase="roll").correct("A", -6)
    del match.lines[-2]
    view = view_of(*match.then("score", "B", B=10).won_by("B"))
    assert (race(view)["A"], view["coverage"]) == ([0, 1, 1], "")


@pytest.mark.parametrize(("last_round", "comeback"), [(8, None), (10, "B: 10 points behind")])
def test_a_comeback_is_a_gap_that_was_made_up(view_of, last_round, comeback):
    match = Match(sound(0, 0, target=8)).then("score", "A", A=10).next_round()
    last = match.then("score", "B", B=last_round).lines[-1]
    view = view_of(*match.lines, won(last, "B", "tie-breaker"))
    assert view["honours"].get("Comeback") == comeback


def test_that_sound_game_on_the_device(room):
    room.player.start(SOUND, Target=10).play_round("")
    room.player.play_round("3")
    room.player.play_round("3 3 1")
    room.player.correct("A", -6)
    room.player.play_round("3 1")
    room.player.play_round("")
    room.player.play_round("3")
    view = room.view()
    assert view["chart"] == "Team A: 0, 0, 0, 1, 1, 1, 1. Team B: 0, 0, 3, 3, 7, 7, 10"
    assert view["honours"] == [
        "Best round 4 points B Team B",
        "Longest in the lead 5 rounds B Team B",
    ]


def rank(room, ranking):
    room.player.roll("Best", "Worst", "Grandma", "Kid")
    room.player.tap(f"ROLL {ranking}")


def test_sounds_like_a_plan_on_the_device(room):
    room.player.start(PLAN, Players=3, Finish=10)
    rank(room, "P2 P3 ROLL")
    room.player.correct("P2", -1)
    room.player.correct("P3", 1)
    rank(room, "P3 P1 ROLL")
    view = room.view()
    assert view["chart"] == "Player 1: 0, 0, 4. Player 2: 0, 4, 4. Player 3: 0, 5, 10"
    assert view["honours"] == [
        "Most first places 2 rounds won P3 Player 3",
        "Longest in the lead 2 rounds P3 Player 3",
    ]


@pytest.mark.parametrize("placed", range(4), ids=lambda count: f"{count} placed")
def test_two_places_that_are_swapped_back_two_rounds_later(room, placed):
    room.player.start(PLAN, Players=4, Finish=10)
    rank(room, "P2 P4 P3 ROLL")
    rank(room, "P4 P3 P1 ROLL")
    ranking = ["P4", "P2", "P1"]
    rank(room, " ".join(ranking[:placed]))
    room.player.correct("P3", 2)
    room.player.correct("P2", -2)
    room.player.tap(" ".join([*ranking[placed:], "ROLL"]))
    view = room.view()
    assert "Player 2: 0, 3, 3, 7. Player 3: 0, 5, 9, 9." in view["chart"]
    assert "Comeback 1 point behind P4 Player 4" in view["honours"]
