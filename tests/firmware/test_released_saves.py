"""Saves of every format version, as releases wrote them."""

from pathlib import Path

import pytest

from player import PARTY, power_on
from soundkeeper.built_in.history import older_deck

FIXTURES = Path(__file__).parent / "saves"
# The owner's deck from which some of the samples were dealt.
OWN_DECK = {"content/sounds.csv": (FIXTURES / "version-1-deck.csv").read_bytes()}


def plugged_in(name, files=None):
    return power_on(files=files, memory=(FIXTURES / f"{name}.bin").read_bytes())


def opened(name, files=None):
    player = plugged_in(name, files)
    player.tap("ROLL")
    return player


def open_card_and_log(player):
    player.tap("KNOB")
    shown = [player.text]
    player.menu("End round")
    return [*player.read_all().split(" | ")[1:], *shown]


def shows(screens, texts):
    return len(screens) == len(texts) and all(map(str.__contains__, screens, texts))


def test_a_version_1_save_of_that_sound_game_opens_whole():
    player = plugged_in("version-1-sound", OWN_DECK)
    assert player.led("ROLL") == "006300"
    player.tap("ROLL")
    status = player.status
    assert (status["phase"], status["turn"], status["ms_left"]) == ("paused", "C", 37_000)
    assert (status["target"], status["stealing"], status["uncuffed"]) == (50, ["A"], True)
    assert (player.scores, status["steals"]) == ([1, 5, 4], {"A": 2, "B": 2, "C": 1})
    player.tap("UNDO")
    player.menu("End round")
    player.turn(1)
    assert player.lines[:2] == ["> C got +2", "Hail"]


def test_a_version_1_save_of_sounds_like_a_plan_opens_whole():
    player = plugged_in("version-1-plan")
    player.tap("ROLL")
    assert (player.phase, player.status["face"]) == ("advise", "Psychic")
    assert (player.scores, player.status["traded"]) == ([0, 3, 5, 4, 2], ["P4"])
    player.tap("ROLL")
    assert player.status["activity"] == 3


def test_a_version_1_save_with_its_round_log_in_the_base_state_opens_whole():
    player = plugged_in("version-1-long-round", OWN_DECK)
    player.tap("ROLL")
    assert (player.phase, player.scores, player.status["penalties"]) == ("review", [2, 3, 0], 1)
    log = []
    for _ in range(7):
        player.turn(1)
        log.append(" ".join(" ".join(player.lines[:-2]).split()))
    assert log == [
        "> A got +2 Gale",
        "> Pass: B, C +1 Frog",
        "> Foul: B, C +1 cancelled",
        "> A may use hands",
        "> B stole +2 Surf",
        "> C guessed wrong",
        "> C corrected -1",
    ]


@pytest.mark.parametrize("name", ["version-1-sound", "version-1-plan", "version-1-long-round"])
def test_a_version_1_save_is_the_same_once_it_is_written_as_version_3(name):
    player = opened(name, OWN_DECK)
    standing, memory = player.standing, player.device.memory()
    assert memory[memory.rindex(b"\xfeSK") + 3] == 3
    player.replug_and_resume()
    assert player.standing == standing


def test_a_version_2_save_opens_with_its_changes_its_card_and_its_settings():
    player = opened("version-2-sound", OWN_DECK)
    status = player.status
    assert (status["round"], status["target"], player.scores) == (2, 15, [2, 5, 1])
    assert (status["ms_left"], status["ms_round"]) == (52_000, 60_000)
    player.tap("ROLL")
    player.wait(11_000)
    assert "Geyser" in player.lines
    player.tap("PASS")
    assert "Drizzle" in player.lines
    player.menu("End round")
    player.tap("ROLL")
    assert player.status["ms_round"] == 45_000


def test_a_version_2_save_of_a_rematch_still_has_the_won_match():
    player = opened("version-2-rematch")
    assert (player.status["face"], player.status["out"]) == ("Kid", ["P2"])
    player.tap("UNDO UNDO")
    assert (player.status["winner"], player.status["match"]) == ("P7", 1)
    assert player.status["scores"] == {"P1": 0, "P2": 0, "P3": 4, "P4": 3, "P7": 11}


def left_by(version):
    """The decks that stay in content/ when that release is updated by copying."""
    kinds = ("sounds", "activities", "advice")
    return {f"content/{kind}.csv": older_deck(version, kind).read_bytes() for kind in kinds}


def own(name, points):
    rows = "".join(f"Nature,{points},{name} {number}\n" for number in range(90))
    return f"category,points,answer\n{rows}".encode()


# What each release showed as the samples were made. The last is the open card.
DEALT = {
    1: "Horse,Woodpecker,Lion,Crab,Jellyfish,Pig,Snake,Octopus,Elephant taking a bath",
    2: "Horse,Woodpecker,Lion,Crab,Melting icicle,Pig,Snake,Dog chasing its tail,Elephant taking",
}
MIXED = "Ant 81,Zebra 1,Ant 66,Zebra 34,Evolution,Ant 31,{},Falling coconut,Zebra 65"
TO_DO = ["Clear out the garage", "Eat just one peanut", "Invent a new ice cream flavour"]


@pytest.mark.parametrize("drive", ["as shipped", "old decks left", "deck added"])
@pytest.mark.parametrize("version", [1, 2])
def test_an_older_match_keeps_the_built_in_cards_of_its_release(version, drive):
    files = {"old decks left": left_by(version), "deck added": {"content/a.csv": own("Ant", 1)}}
    player = opened(f"version-{version}-dealt", files.get(drive))
    player.replug_and_resume()
    assert shows(open_card_and_log(player), DEALT[version].split(","))


@pytest.mark.parametrize(("version", "seventh"), [(1, "Stinging nettle"), (2, "Chick hatching")])
def test_an_older_match_keeps_cards_from_the_owners_decks_and_ours(version, seventh):
    files = {"content/a.csv": own("Ant", 1), "content/z.csv": own("Zebra", 2)}
    player = opened(f"version-{version}-mixed", files)
    assert shows(open_card_and_log(player), MIXED.format(seventh).split(","))


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_match_never_shows_another_card_for_one_that_cannot_be_found(version):
    player = opened(f"version-{version}-mixed", {"content/a.csv": own("Ant", 1)})
    assert (player.scores, player.lines[-1]) == ([2, 6], "Card gone: here is another")
    assert not any("Ant" in entry for entry in open_card_and_log(player)[:-1])


# Format 1's release skipped three rows in four of the first, and format 2's dealt the numbers too.
SKIPPED = "category,points,answer\n" + "".join(
    f"Nature,1,Кіт {n}\nNature,1,Cat {n}\nNature,,Dog {n}\nNature,1,{n}{' a long way' * 7}\n"
    for n in range(9)
)
NUMBERED = "".join(f"{n + 1}. Item {n}\n" for n in range(9))
TOTALLED = "word,votes\n" + "".join(f"Item {n},2\n" for n in range(9)) + "Total,18\n"


@pytest.mark.parametrize(
    ("sample", "name", "deck", "shown"),
    [
        ("version-1-skipped", "m.csv", SKIPPED, "Cat 5,Cat 4,Cat 3,Cat 2"),
        ("version-2-numbered", "m.txt", NUMBERED, "Item 2,Item 6,Item 7,Item 1"),
        ("version-2-total", "m.csv", TOTALLED, "Item 2,Item 6,Item 7,Item 1"),
    ],
    ids=["skipped", "numbered", "with a total that was dealt"],
)
def test_an_older_match_keeps_the_cards_of_a_deck_that_was_read_otherwise(
    sample, name, deck, shown
):
    player = opened(sample, {f"content/{name}": deck.encode()})
    assert shows(open_card_and_log(player), shown.split(","))


@pytest.mark.parametrize("party_first", [False, True])
@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_to_do_list_and_its_locked_pick_come_back(version, party_first):
    player = plugged_in(f"version-{version}-to-do")
    if party_first:
        player.start(PARTY).start_clock()
        player.device.unplug()
    player.tap("ROLL ROLL")
    assert (player.status["todo"], player.status["activity"]) == (TO_DO, 2)


def test_an_older_match_does_not_deal_its_cards_again():
    player = opened("version-2-dealt")
    player.tap("KNOB")
    for _ in range(23):
        player.tap("PASS")
        assert not set(DEALT[2].split(",")) & set(player.lines)


@pytest.mark.parametrize("party_first", [False, True])
def test_a_version_1_shuffle_goes_on_though_its_deck_now_keeps_its_accents(party_first):
    """The save is from the deck's second time through. The order is that of its release."""
    rows = "".join(f"Nature;{n % 3 + 1};Žába{n}\r\n" for n in range(6))
    files = {"content/Žáby.csv": f"\ufeffcategory;points;answer\r\n{rows}".encode()}
    player = plugged_in("version-1-accented", files)
    if party_first:
        player.start(PARTY).start_clock()
    player.replug_and_resume()
    player.tap("KNOB")
    numbers = ""
    for _ in range(10):
        numbers += player.text.partition("Žába")[2][:1]
        player.tap("PASS")
    assert numbers == "4521031540"


def test_older_settings_keep_their_values():
    player = plugged_in("version-2-sound", OWN_DECK)
    player.choose("Settings")
    player.select("Card time Always")
    player.tap("ROLL")
    player.choose("That Sound Game")
    for row in ("Teams 3", "Starts A", "Cards Device", "Deck All", "Lifelines On", "Seconds 60"):
        player.select(row)


def test_looking_at_an_older_save_writes_nothing_and_a_newer_one_loads_no_migration():
    player = plugged_in("version-2-dealt")
    player.choose("Settings")
    assert player.device.memory() == (FIXTURES / "version-2-dealt.bin").read_bytes()
    imported = opened("version-3-sound").device.interpreter.imported_files
    assert not [path for path in imported if "migration" in path]


def test_a_version_3_save_opens_with_its_paused_clock_its_turns_and_its_cards():
    player = opened("version-3-sound")
    status = player.status
    assert (status["match"], status["turns"], status["ms_left"]) == (2, "equal", 49_920)
    assert shows(open_card_and_log(player), ["Horse", "Woodpecker", "Lion", "Crab"])
