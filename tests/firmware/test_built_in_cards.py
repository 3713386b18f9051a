"""The decks that come with the firmware, and their index."""

from types import SimpleNamespace

import pytest

from companion.play.built_in import BuiltInDeck
from companion.play.piles import Piles
from companion.storage.dealt_cards import card_id
from data_files import DATA_FILES
from player import PARTY, PLAN, SOUND, power_on
from soundkeeper.built_in import FOLDER, history
from soundkeeper.built_in.index import folder_of_cards
from soundkeeper.decks import CATEGORIES
from soundkeeper.drive import drive_files

DRIVE = SimpleNamespace(cards_folder=DATA_FILES["SOUNDKEEPER_CARDS"])
each_deck = pytest.mark.parametrize(
    "path", history.current_decks(), ids=lambda path: f"{path.parent.name}/{path.stem}"
)


def sounds(*texts):
    return ("category,points,answer\n" + "".join(f"Nature,1,{text}\n" for text in texts)).encode()


@pytest.fixture
def built(tmp_path, monkeypatch):
    """Gives the drive's files for other decks, by their path in the repository's content/."""

    def build(decks):
        for name, deck in decks.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(deck)
        monkeypatch.setattr(history, "CONTENT", tmp_path)
        return {f"{FOLDER}/{name}": data for name, data in folder_of_cards().items()}

    return build


def test_content_is_the_owners_alone():
    assert not [path for path in drive_files() if path.startswith("content/")]


@each_deck
def test_every_card_is_on_record_so_that_a_later_revision_cannot_lose_it(path):
    assert not history.unrecorded(path), "run: python -m soundkeeper.built_in"


@each_deck
@pytest.mark.parametrize("hardest", [1, 2, 3])
def test_the_index_deals_what_the_deck_reader_reads(path, hardest):
    piles = Piles(BuiltInDeck(DRIVE, path.parent.name, path.stem, hardest))
    dealt = [
        (
            CATEGORIES[pile] if path.stem == "sounds" else "",
            *piles.read(piles.number_at(pile, place))[:2],
        )
        for pile, size in enumerate(piles.sizes)
        for place in range(size)
    ]
    cards = [card for card in history.cards_of(path) if card.points <= hardest]
    assert sorted(dealt) == sorted((card.category, card.points, card.shown) for card in cards)


@each_deck
def test_every_card_that_was_ever_released_is_found_by_an_id_of_its_own(path):
    deck = BuiltInDeck(DRIVE, path.parent.name, path.stem, 3)
    found = {deck.id_of(number): deck.card(number)[1] for number in range(deck.count)}
    for text in map(str.encode, history.recorded(path)):
        assert found[card_id(text)] == text


def test_a_revised_deck_harms_no_save(built):
    player = power_on().start(SOUND, Cards="Device")
    player.start_clock("Nature")
    open_card = player.lines[1]
    player.device.files.update(built({"en/sounds.csv": sounds('"A “new” card, ""quoted"""')}))
    player.replug_and_resume()
    player.tap("KNOB")
    assert player.lines[1] == open_card
    player.tap("PASS")
    assert 'card, "quoted"' in player.text


@pytest.mark.parametrize("left_by", [None, 1, 2])
@pytest.mark.parametrize("game", [SOUND, PLAN, PARTY])
def test_with_no_deck_of_the_owners_the_reader_is_never_imported(game, left_by):
    kinds = ("sounds", "activities", "advice") if left_by else ()
    files = {
        f"content/{kind}.csv": history.older_deck(left_by, kind).read_bytes() for kind in kinds
    }
    player = power_on(files=files | {"content/._a.csv": b"\0"})
    player.start(game, **{"Lists" if game == PLAN else "Cards": "Device"})
    assert player.status["dealt"]
    imported = player.device.interpreter.imported_files
    reader = {path.rpartition("/")[2] for path in imported if "/decks/" in path}
    assert reader <= {"__init__.py", "answers.py"}


@pytest.mark.parametrize("deck", ["All", "SOUNDS.CSV"])
def test_an_edited_copy_replaces_ours_though_it_kept_its_size(deck):
    edited = history.older_deck(2, "sounds").read_bytes().replace(b"Action,", b"Object,")
    player = power_on(files={"content/SOUNDS.CSV": edited}).start(SOUND, Cards="Device", Deck=deck)
    player.roll("Action")
    assert player.status["category"] != "Action"


def test_the_cards_follow_the_language_from_the_next_match(built):
    files = built({"en/sounds.csv": sounds("Thunder"), "de/sounds.csv": sounds("Donner")})
    player = power_on(files=files).start(SOUND, Cards="Device", Target=5)
    player.start_clock("Nature")
    player.menu("Quit")
    player.choose("Settings")
    player.select("Language")
    player.tap("KNOB")
    while player.status["language"] != "de":
        player.turn(1)
    player.tap("KNOB")
    player.device.unplug()
    player.tap("ROLL KNOB")
    for _ in range(5):
        assert "Thunder" in player.lines
        player.tap("1")
    player.run_out()
    player.tap("ROLL ROLL UNDO")
    assert player.status["winner"] == "A"
    player.tap("ROLL")
    player.start_clock("Nature")
    assert "Donner" in player.lines
