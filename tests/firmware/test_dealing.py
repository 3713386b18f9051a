"""Which card comes next: piles, copies, the remembered shuffles and Hardest."""

import json
import re

import pytest

from player import PARTY, PLAN, SOUND, power_on

BUILT_IN = "content/sounds.csv"
HEADER = "category,points,answer\n"


def deck(count, name="Card", category="Nature"):
    return (HEADER + "".join(f"{category},{n % 3 + 1},{name}{n}\n" for n in range(count))).encode()


def words(count, name="Card"):
    return "".join(f"{name}{n}\n" for n in range(count)).encode()


def card(player):
    return next(
        (word for word in player.text.split() if re.match(r"card[\dxa-f]", word, re.I)), None
    )


def deal(player, count, *faces):
    """The first cards of a round."""
    player.start_clock(*faces)
    return [card(player), *passes(player, count - 1)]


def passes(player, count):
    return [(player.tap("PASS"), card(player))[1] for _ in range(count)]


def dealing(files, **rows):
    return power_on(files=files).start(SOUND, Cards="Device", **rows)


def test_a_plain_list_is_chosen_by_name_in_every_game_and_left_out_of_all():
    files = {"content/ours.txt": words(3)}
    player = dealing(files | {BUILT_IN: HEADER.encode()})
    assert "Choose one under Deck" in player.read_all().replace(" | ", " ")
    assert sorted(deal(dealing(files, Deck="ours.txt"), 3)) == ["Card0", "Card1", "Card2"]
    player = power_on(files=files).start(PLAN, Lists="Device", Deck="ours.txt")
    player.roll("Best")
    assert sorted(player.status["todo"]) == ["Card0", "Card1", "Card2"]
    player = power_on(files=files).start(PARTY)
    player.menu("Set-up")
    player.set("Deck", "ours.txt")
    player.tap("ROLL")
    assert sorted(deal(player, 3)) == ["Card0", "Card1", "Card2"]


def test_a_card_with_no_points_is_worth_the_key_that_awards_it():
    player = dealing({BUILT_IN: b"word\n" + words(9)})
    first = deal(player, 1)[0]
    player.tap("3 1")
    player.replug_and_resume()
    assert player.scores == [4, 0]
    player.menu("End round")
    player.turn(1)
    assert (card(player), "+3" in player.text) == (first, True)


@pytest.mark.parametrize("face", ["Action", "Nature"])
def test_a_card_of_the_decks_own_category_comes_up_in_any_and_shows_it(face):
    player = dealing({BUILT_IN: deck(4, category="Kitchen") + deck(1, "Other", "Object")})
    player.start_clock(face)
    assert (player.status["category"], card(player)[:4]) == (face, "Card")
    assert player.lines[0].lower().startswith("kitchen")


def test_a_category_shares_the_cards_that_have_none_and_no_card_comes_twice():
    player = dealing({BUILT_IN: deck(3), "content/more.csv": deck(9, "CardX", category="")})
    first = deal(player, 4, "Action")
    player.menu("End round")
    player.tap("ROLL")
    assert all(text.startswith("CardX") for text in first)
    assert len(set(first + deal(player, 8, "Nature"))) == 12


def test_when_a_pile_runs_out_it_says_so_and_the_room_hears_of_it():
    player, sent = dealing({BUILT_IN: deck(3)}), []
    player.device.on_status_bytes = sent.append
    player.start_clock("Nature")
    rounds = []
    for _ in range(7):
        rounds.append((card(player), "reshuffled" in player.text))
        player.tap("PASS")
    assert [said for _, said in rounds] == [False, False, False, True, False, False, True]
    assert len({text for text, _ in rounds[3:6]}) == 3
    events = [json.loads(line)["event"] for line in b"".join(sent).splitlines()]
    kinds = list({event["n"]: event["kind"] for event in events if event}.values())
    assert kinds[-9:] == ["pass"] * 3 + ["reshuffle"] + ["pass"] * 3 + ["reshuffle", "pass"]


def test_a_to_do_list_from_a_tiny_deck_has_three_activities_and_says_that_it_repeats():
    files = {"content/activities.csv": b"activity\n" + words(4) + words(4)}
    player = power_on(files=files).start(PLAN, Lists="Device")
    player.roll("Best")
    for _ in range(6):
        player.tap("PASS")
        assert len(set(player.status["todo"])) == 3
    assert (
        "reshuffled" in (player.tap("PASS"), player.text)[1] + (player.tap("PASS"), player.text)[1]
    )


def test_party_play_deals_every_category_out_before_any_card_returns():
    player = power_on(files={BUILT_IN: deck(2) + deck(9, "CardX", "Object")}).start(PARTY)
    assert len(set(deal(player, 11))) == 11


@pytest.mark.parametrize("seed", range(3))
def test_a_copy_is_not_dealt_while_unseen_cards_remain_even_after_a_power_cut(seed):
    files = {BUILT_IN: deck(8) + deck(8).lower(), "content/copy.csv": deck(8)}
    player = power_on(seed, files).start(SOUND, Cards="Device")
    seen = deal(player, 5, "Nature")
    player.replug_and_resume()
    player.tap("KNOB")
    seen += passes(player, 3)
    assert len({text.lower() for text in seen}) == 8
    player.tap("PASS")
    assert "reshuffled" in player.text


def test_a_copy_in_another_category_waits_too_unless_that_has_nothing_else():
    player = dealing({BUILT_IN: deck(3) + deck(4, category="Object") + deck(1, category="Action")})
    deal(player, 3, "Nature")
    for face, expected in (("Object", "Card3"), ("Action", "Card0")):
        player.menu("End round")
        player.tap("ROLL")
        assert deal(player, 1, face) == [expected]


def test_a_deck_that_is_one_card_over_and_over_still_deals():
    player = dealing({BUILT_IN: b"word\n" + b"Card0\n" * 3000})
    assert deal(player, 3) == ["Card0"] * 3


def test_the_place_in_each_choice_outlasts_power_cuts():
    names = "abcde"
    player = power_on(files={f"content/{name}.csv": deck(6, f"Card{name}") for name in names})
    seen = []
    for name in names * 2:
        player.start(SOUND, Cards="Device", Deck=f"{name}.csv")
        seen += deal(player, 3, "Nature")
        player.device.unplug()
    assert len(set(seen)) == 30


def test_editing_one_deck_again_and_again_costs_no_other_its_place():
    player = power_on(files={"content/a.csv": deck(6), "content/b.csv": deck(1)})
    seen = deal(player.start(SOUND, Cards="Device", Deck="a.csv"), 3, "Nature")
    for count in range(2, 14):
        player.device.unplug()
        player.device.files["content/b.csv"] = deck(count)
        player.start(SOUND, Deck="b.csv")
    player.device.unplug()
    assert len(set(seen + deal(player.start(SOUND, Deck="a.csv"), 3, "Nature"))) == 6


def test_a_saved_match_keeps_its_open_card_through_a_party_with_another_deck():
    player = dealing({"content/a.csv": deck(9), "content/b.txt": words(5, "CardX")}, Deck="a.csv")
    open_card = deal(player, 3, "Nature")[-1]
    player.device.unplug()
    player.start(PARTY).menu("Set-up")
    player.set("Deck", "b.txt")
    player.tap("ROLL")
    deal(player, 2)
    player.replug_and_resume()
    player.tap("KNOB")
    assert card(player) == open_card


def test_a_card_beyond_the_eight_thousandth_is_found_again_after_a_power_cut():
    player = dealing({"content/big.txt": words(10_000)}, Deck="big.txt")
    player.start_clock()
    while int(card(player)[4:]) < 8192:
        player.tap("PASS")
    open_card = card(player)
    player.replug_and_resume()
    player.tap("KNOB")
    assert card(player) == open_card


@pytest.mark.parametrize("hardest", [1, 2])
def test_hardest_leaves_out_cards_worth_more(hardest):
    player = dealing({BUILT_IN: deck(9) + b"Nature,,CardFree\n"}, Hardest=hardest)
    easy = {f"Card{n}" for n in range(9) if n % 3 < hardest} | {"CardFree"}
    assert set(deal(player, 12, "Nature")) == easy


def test_when_hardest_leaves_no_card_the_report_says_so():
    player = dealing({BUILT_IN: f"{HEADER}Nature,3,Hail\n".encode()}, Hardest=1)
    assert "Hardest leaves out 1" in player.text


def test_a_new_hardest_does_not_bring_back_the_last_matchs_cards():
    player = dealing({BUILT_IN: deck(18)})
    seen = deal(player, 6, "Nature")
    player.device.unplug()
    easy = {f"Card{n}" for n in range(18) if n % 3 < 2} - set(seen)
    assert set(deal(player.start(SOUND, Hardest=2), len(easy), "Nature")) == easy


def test_nor_does_it_in_a_party():
    player = power_on(files={BUILT_IN: deck(18)}).start(PARTY)
    seen = deal(player, 9)
    player.menu("Set-up")
    player.set("Hardest", 2)
    player.tap("ROLL")
    easy = {f"Card{n}" for n in range(18) if n % 3 < 2} - set(seen)
    assert set(deal(player, len(easy))) == easy


@pytest.mark.parametrize("cut", [False, True])
def test_a_reshuffle_in_mid_match_brings_back_earlier_matches_cards_first(cut):
    player = dealing({BUILT_IN: deck(10)})
    deal(player, 7, "Nature")
    player.device.unplug()
    seen = deal(player.start(SOUND), 5, "Nature")
    if cut:
        player.replug_and_resume()
        player.tap("KNOB")
    assert len(set(seen + passes(player, 5))) == 10
