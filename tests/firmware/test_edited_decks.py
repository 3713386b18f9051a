"""A match keeps its cards, whatever happens to the decks."""

import pytest

from player import PARTY, PLAN, SOUND, power_on

OURS, MINE = "content/sounds.csv", "content/mine.csv"
HEADER = "category,points,answer\n"
REPLACED = "Card gone: here is another"
# Two texts with one CRC-32.
TWINS = ("plumless", "buckeroo")


def deck(texts):
    return (HEADER + "".join(f"Nature,2,{text}\n" for text in texts)).encode()


def cards(count):
    return [f"Card{number}" for number in range(count)]


def card(player):
    return next((word for word in player.text.split() if word[:4] == "Card" != word), None)


def passes(player, count):
    return [(player.tap("PASS"), card(player))[1] for _ in range(count)]


def log(player):
    player.menu("End round")
    return player.read_all().split(" | ")[1:]


def live(texts, name=OURS, **rows):
    player = power_on(files={name: deck(texts)}).start(SOUND, Cards="Device", **rows)
    player.start_clock("Nature")
    return player


def test_a_locked_psychic_pick_and_its_list_outlast_an_unrelated_deck():
    player = power_on().start(PLAN, Lists="Device")
    player.roll("Psychic")
    player.tap("2")
    todo = player.status["todo"]
    player.device.files["content/a.csv"] = b"activity\nKnit\nSurf\nBake\n"
    player.replug_and_resume()
    assert player.status["todo"] == todo
    player.tap("ROLL")
    assert (player.status["activity"], player.status["todo"]) == (2, todo)


@pytest.mark.parametrize("edit", ["added deck", "copy to edit", "reversed copy"])
def test_the_open_card_and_the_log_come_back_after_an_edit(edit):
    player = power_on().start(SOUND, Cards="Device")
    player.start_clock("Nature")
    player.tap("1 PASS 1 KNOB")
    files = player.device.files
    comment, header, *rows = files["lib/companion/cards/en/sounds.csv"].splitlines(True)
    changed = {
        "added deck": {"content/a.csv": deck(cards(9))},
        "copy to edit": {OURS: b"".join([comment, header, b"Nature,1,New\n", *rows])},
        "reversed copy": {OURS: b"".join([header, *reversed(rows)])},
    }
    edited = power_on(files=changed[edit], memory=player.device.memory())
    edited.tap("ROLL")
    for each in (player, edited):
        each.tap("KNOB")
        each.wait(2500)
    assert edited.lines[1:-1] == player.lines[1:-1]
    assert log(edited) == log(player)


def test_an_open_card_that_was_edited_away_is_replaced_at_no_cost():
    player = live(cards(8))
    player.tap("1")
    gone = card(player)
    player.device.files[OURS] = deck(set(cards(8)) - {gone})
    player.replug_and_resume()
    assert player.lines[-1] == REPLACED
    player.tap("KNOB")
    assert card(player) not in (gone, None)
    assert (player.scores, player.status["penalties"]) == ([2, 0], 0)


def test_an_activity_that_was_edited_away_is_replaced_in_its_place_for_good():
    name = "content/activities.csv"
    player = power_on(files={name: "\n".join(["activity", *cards(9)]).encode()})
    player.start(PLAN, Lists="Device").roll("Psychic")
    player.tap("3")
    first, gone, last = player.status["todo"]
    player.device.files[name] = player.device.files[name].replace(gone.encode(), b"New")
    player.replug_and_resume()
    todo = player.status["todo"]
    assert (todo[0], todo[2], player.lines[-1]) == (first, last, REPLACED)
    assert todo[1] not in (first, gone, last, "?")
    player.replug_and_resume()
    player.tap("ROLL")
    assert (player.status["todo"], player.status["activity"]) == (todo, 3)


def test_another_card_with_the_same_id_is_never_shown_for_the_open_one_in_silence():
    player = live(TWINS[:1])
    player.device.files[OURS] = deck(reversed(TWINS))
    player.replug_and_resume()
    assert player.lines[-1] == REPLACED


@pytest.mark.parametrize("cut", [False, True])
def test_no_card_comes_twice_while_unseen_ones_remain_whatever_is_added(cut):
    player = live(cards(20))
    seen = [card(player), *passes(player, 9)]
    for count in (21, 22):
        player.menu("End round")
        player.tap("ROLL")
        player.device.files[OURS] = deck(reversed(cards(count)))
        if cut:
            player.replug_and_resume()
        player.start_clock("Nature")
        seen += [card(player), *passes(player, 5)]
    assert sorted(seen) == sorted(cards(22))


@pytest.mark.parametrize("repeats", [0, 2])
@pytest.mark.parametrize(("game", "cut"), [(SOUND, False), (SOUND, True), (PARTY, False)])
def test_cards_that_are_added_to_a_deck_that_has_run_out_come_first(game, cut, repeats):
    player = power_on(files={OURS: deck(cards(12))}).start(game, Cards="Device")
    player.start_clock("Nature")
    passes(player, 11 + repeats)
    player.device.files[OURS] = deck(cards(16))
    added = passes(player, 1)
    if cut:
        player.replug_and_resume()
        player.tap("KNOB")
    assert set(added + passes(player, 3)) == set(cards(16)[12:])


@pytest.mark.parametrize("seed", range(4))
def test_replaced_activities_differ_from_the_rest_of_their_list(seed):
    name = "content/activities.csv"
    player = power_on(seed, {name: "\n".join(["activity", *cards(9)]).encode()})
    player.start(PLAN, Lists="Device").roll("Psychic")
    player.device.files[name] = b"activity\nKnit\nSurf\nBake\nHike\n"
    player.tap("PASS UNDO")
    assert len(set(player.status["todo"]) & {"Knit", "Surf", "Bake", "Hike"}) == 3


@pytest.mark.parametrize("game", [SOUND, PARTY])
def test_a_deck_saved_in_a_live_round_is_read_again_and_play_goes_on(game):
    player = power_on(files={OURS: deck(cards(4))}).start(game, Cards="Device")
    player.start_clock("Nature")
    first = card(player)
    player.wait(10_000)
    player.device.files[OURS] = deck([first, "CardNew"])
    player.device.refresh_ms = 100
    ms_left = player.status["ms_left"]
    player.down("PASS")
    while player.phase != "menu":
        player.wait(20)
    while player.phase != "live":
        player.wait(20)
    assert ms_left - player.status["ms_left"] < 1000
    player.wait(300)
    assert card(player) == "CardNew"


def test_a_deck_saved_before_the_first_card_costs_no_extra_press():
    player = power_on(files={OURS: deck(cards(1))}).start(SOUND, Cards="Device")
    player.roll("Nature")
    player.device.files[OURS] = deck(["CardNew"])
    player.tap("ROLL")
    assert (player.phase, card(player)) == ("ready", "CardNew")


@pytest.mark.parametrize("name", [MINE, OURS])
@pytest.mark.parametrize("when", ["resume", "round"])
def test_a_missing_deck_is_named_and_the_match_waits_for_a_press(name, when):
    label = name.removeprefix("content/")
    player = live(cards(4), name, Deck=label)
    player.tap("1")
    player.device.files["content/other.txt"] = b"Owl\n"
    del player.device.files[name]
    player.replug_and_resume() if when == "resume" else player.tap("PASS")
    player.wait(60_000)
    assert f"{label} is not in content/" in player.text
    player.tap("ROLL")
    assert (player.phase, player.scores[0]) == ("paused", 2)
    player.tap("KNOB")
    player.wait(100)
    open_card = player.lines[1]
    player.device.files[MINE] = deck(cards(4))
    player.replug_and_resume()
    player.tap("KNOB")
    assert player.lines[1] == open_card


def test_a_missing_deck_can_be_put_back():
    player = live(cards(4), MINE, Deck="mine.csv")
    open_card = card(player)
    kept = player.device.files.pop(MINE)
    player.replug_and_resume()
    player.tap("UNDO")
    player.device.files[MINE] = kept
    player.tap("ROLL KNOB")
    assert card(player) == open_card


def test_a_renamed_deck_keeps_its_open_card_under_all():
    player = live(cards(4), MINE, Deck="mine.csv")
    open_card = card(player)
    player.device.files["content/renamed.csv"] = player.device.files.pop(MINE)
    player.replug_and_resume()
    player.tap("ROLL KNOB")
    assert card(player) == open_card


def test_a_new_match_names_the_missing_deck_that_its_set_up_remembers():
    player = live(cards(4), MINE, Deck="mine.csv")
    del player.device.files[MINE]
    player.device.unplug()
    assert "mine.csv is not in content/" in player.start(SOUND).text
    player.tap("ROLL")
    assert (player.phase, player.status["match"]) == ("roll", 2)


def test_undoing_a_rematch_from_all_decks_goes_back_to_the_won_matchs_deck():
    player = live(cards(4), MINE, Deck="mine.csv", Target=5)
    first = card(player)
    player.tap("1 1 1")
    player.menu("End round")
    player.tap("ROLL")
    kept = player.device.files.pop(MINE)
    player.tap("ROLL ROLL")
    assert player.status["match"] == 2
    player.device.files[MINE] = kept
    player.tap("UNDO")
    assert player.phase == "won"
    player.tap("UNDO")
    player.turn(1)
    assert card(player) == first


def test_with_no_card_left_it_says_so_and_then_the_keys_give_the_points():
    player = live(cards(4))
    player.device.files[OURS] = HEADER.encode()
    player.replug_and_resume()
    assert "Too few cards" in " ".join(player.read_prompts())
    player.tap("ROLL KNOB 1")
    player.run_out()
    player.tap("1")
    assert player.scores == [2, 0]


def test_with_no_card_left_going_on_after_a_pause_is_no_move():
    player = live(cards(4))
    player.device.files[OURS] = HEADER.encode()
    player.replug_and_resume()
    player.tap("ROLL")
    memory = player.device.memory()
    player.tap("KNOB")
    assert (player.phase, player.device.memory()) == ("live", memory)


def test_a_match_of_more_cards_than_the_save_keeps_still_has_its_latest_and_repeats_none():
    player = power_on(files={OURS: deck(cards(450))})
    player.start(SOUND, Cards="Device", Turns=9, Seconds=120).start_clock("Nature")
    seen = [card(player), *passes(player, 299)]
    player.device.files[OURS] = deck(reversed(cards(451)))
    player.menu("End round")
    player.tap("ROLL")
    player.start_clock("Nature")
    seen += [card(player), *passes(player, 120)]
    assert len(set(seen)) == 421
    player.replug_and_resume()
    player.tap("KNOB")
    assert card(player) == seen[-1]
    assert seen[-2] in log(player)[-1]


def leaving_for_the_decks():
    player = live(cards(900))
    player.device.files[OURS] = deck(cards(901))
    player.device.refresh_ms = 100
    player.down("1")
    player.wait(30)
    player.up("1")
    return player


def coming_back_from_the_decks(early_ms=0):
    """A round whose deck was saved, at the last screen before it goes on."""
    rehearsal, ms = leaving_for_the_decks(), 0
    for word in ("Shuffling", "Loading"):
        while word not in rehearsal.text:
            rehearsal.wait(5)
            ms += 5
    player = leaving_for_the_decks()
    player.wait(ms - early_ms)
    return player


@pytest.mark.parametrize("key", ["1", "PASS", "B"])
def test_a_press_while_the_decks_are_read_does_not_count_for_the_unseen_card(key):
    player = coming_back_from_the_decks()
    player.tap(key)
    player.wait(1000)
    assert (player.phase, player.scores, player.status["stealing"]) == ("live", [2, 0], [])


@pytest.mark.parametrize(("early_ms", "down_ms"), [(0, 40), (650, 900)], ids=["push", "hold"])
def test_the_knob_keeps_the_round_paused_as_it_comes_back_from_the_decks(early_ms, down_ms):
    player = coming_back_from_the_decks(early_ms)
    player.down("KNOB")
    player.wait(down_ms)
    player.up("KNOB")
    player.wait(70_000)
    assert player.phase == "paused"


def test_the_open_card_shows_the_points_that_it_scores_after_they_are_edited():
    player = live(cards(4))
    player.device.files[OURS] = deck(cards(4)).replace(b",2,", b",3,")
    player.replug_and_resume()
    player.tap("KNOB")
    assert "2 pts" in player.text
    player.tap("1")
    assert (player.scores, "3 pts" in player.text) == ([2, 0], True)


def by_topic(topics):
    rows = [f"{topic},1,Card{topic}{number}\n" for topic in topics.split() for number in range(9)]
    return (HEADER + "".join(rows)).encode()


def roll_topic(player, topic):
    while (player.roll(), player.status["topic"])[1] != topic:
        player.tap("UNDO")


@pytest.mark.parametrize("cut", [False, True])
@pytest.mark.parametrize("topics", ["Farm Kitchen Zoo", "Sea Kitchen Zoo Farm", "Zoo Farm"])
def test_a_round_keeps_its_topic_when_others_are_sorted_added_or_removed(topics, cut):
    player = power_on(files={OURS: by_topic("Kitchen Zoo Farm")}).start(SOUND, Cards="Device")
    roll_topic(player, "Farm")
    player.start_clock()
    player.device.files[OURS] = by_topic(topics) + b"\n"
    if cut:
        player.replug_and_resume()
        player.tap("KNOB")
    assert {dealt[:-1] for dealt in passes(player, 4)} == {"CardFarm"}
    assert player.status["topic"] == "Farm"


def test_a_topic_that_was_edited_away_leaves_the_die_and_an_all_ins_choice():
    player = power_on(files={OURS: by_topic("Kitchen Zoo Farm")}).start(SOUND, Cards="Device")
    roll_topic(player, "Kitchen")
    player.device.files[OURS] = by_topic("Zoo Farm")
    player.replug_and_resume()
    player.start_clock()
    assert player.status["topic"] in card(player)
    player.menu("End round")
    player.tap("ROLL")
    rolled = set()
    for _ in range(20):
        player.roll()
        rolled.add(player.status["topic"] or player.status["face"])
        player.tap("UNDO")
    assert rolled == {"Zoo", "Farm", "All-in"}
    player.roll("All-in")
    player.turn(3)
    player.tap("ROLL")
    assert player.status["topic"] == "Farm"


@pytest.mark.parametrize("cut", [False, True])
def test_a_rematch_that_is_undone_makes_no_card_come_twice(cut):
    def play_round(guesses):
        player.start_clock("Nature")
        seen = [card(player), *[(player.tap("1"), card(player))[1] for _ in range(guesses)]]
        player.menu("End round")
        player.tap("ROLL")
        return seen

    player = power_on(files={OURS: deck(cards(12))}).start(SOUND, Cards="Device", Target=5)
    play_round(5)
    player.tap("ROLL")
    seen = play_round(4)
    player.tap("ROLL")
    if cut:
        player.device.unplug()
        player.choose("Resume")
    player.tap("UNDO UNDO")
    player.menu("Change")
    player.set("Target", 50)
    player.tap("ROLL ROLL")
    assert sorted(seen + play_round(6)) == sorted(cards(12))
