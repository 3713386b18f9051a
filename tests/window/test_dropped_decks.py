"""What becomes of a file that is dropped on the window."""

import re

import pytest

from languages.pseudo import PSEUDO, pseudo_language
from soundkeeper.locales import speaking
from soundkeeper.window.kept_decks import add_deck, kept_decks


@pytest.fixture
def drive():
    return {}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "kept"


@pytest.fixture
def drop(tmp_path, folder, drive):
    def drop(name, data):
        (tmp_path / name).write_bytes(data)
        message = add_deck(folder, drive, tmp_path / name)
        assert (tmp_path / name).read_bytes() == data
        return message

    return drop


@pytest.mark.parametrize(
    "deck",
    [
        b"Owl\nFrog\n",
        "\r\n".join(["Пугач", "Кінь"]).encode("utf-8-sig"),
        b"Owl\n" + b"far too long " * 40 + b"\nFrog\n",
        b"id;Tier;Laut\n" + b"a1;Eule;Huhu\nb2;Frosch;Quak\n" * 3,
    ],
    ids=["a list", "from Windows", "with a bad line", "a table to be asked about"],
)
def test_a_deck_is_kept_as_it_is_and_put_on_the_drive(drop, folder, drive, deck):
    assert drop("{Zoo}.txt", deck).startswith("{Zoo}.txt was added")
    assert drive == {"content/{Zoo}.txt": deck}
    assert [file.read_bytes() for file in kept_decks(folder, besides=[])] == [deck]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("zoo.xlsx", b"PK\3\4", "CSV"),
        ("zoo.png", b"\x89PNG", "CSV"),
        ("zoo.txt", b"", "cards"),
        ("zoo.txt", b'{"words": ["Owl", "Frog"]}', "JSON"),
        ("._zoo.txt", b"Owl\n", "hidden"),
    ],
)
def test_a_file_that_is_no_deck_is_refused_with_the_cause(drop, folder, drive, name, data, cause):
    refusal, _, told = drop(name, data).partition(" was not added. ")
    assert refusal == name
    assert cause in told
    assert not drive
    assert not kept_decks(folder, besides=[])


def test_a_folder_or_a_file_that_has_gone_is_refused(tmp_path, folder, drive):
    assert "It is a folder" in add_deck(folder, drive, tmp_path)
    assert "Cannot be read" in add_deck(folder, drive, tmp_path / "gone.txt")


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("gone.txt", None),
        ("long" * 80 + ".txt", None),
        ("empty.txt", b""),
        ("picture.png", b"\x89PNG"),
        ("._hidden.txt", b"Owl\n"),
        ("wide.txt", b"Owl" * 200),
    ],
    ids=lambda value: str(value)[:12],
)
def test_the_cause_is_in_the_windows_language(tmp_path, folder, drive, name, data):
    if data is not None:
        (tmp_path / name).write_bytes(data)
    with pseudo_language(), speaking(PSEUDO):
        message = add_deck(folder, drive, tmp_path / name)
    assert not drive
    assert re.findall("[A-Za-z]{2,}", message.replace(name, "")) == []


def test_a_deck_that_cannot_be_kept_is_not_played_either(drop, folder, drive):
    folder.write_text("a file in the folder's place")
    assert f"zoo.txt could not be saved in {folder}." in drop("zoo.txt", b"Owl\n")
    assert not drive


@pytest.mark.parametrize("name", ["zoo.txt", "ZOO.TXT", "given.txt", "Sounds.csv"])
def test_no_deck_replaces_another(drop, folder, drive, name):
    drive["content/given.txt"] = b"Cow\n"
    drop("zoo.txt", b"Owl\n")
    before = dict(drive)
    message = drop(name, b"Frog\n")
    assert "Another deck has that name" in message
    assert str(folder) in message
    assert drive == before
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == {"zoo.txt": b"Owl\n"}


def test_the_same_deck_twice_is_one_deck(drop, folder, drive):
    drop("zoo.txt", b"Owl\n")
    assert drop("Zoo.txt", b"Owl\n") == "Zoo.txt is here already."
    assert len(drive) == len(list(folder.iterdir())) == 1


def test_a_deck_that_was_given_for_one_run_is_kept_once_it_is_dropped(drop, folder, drive):
    drive["content/zoo.txt"] = b"Owl\n"
    assert "was added" in drop("zoo.txt", b"Owl\n")
    assert (folder / "zoo.txt").exists()
