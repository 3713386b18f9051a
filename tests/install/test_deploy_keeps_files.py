"""Deploys of small made-up releases onto drives in every state that could cost someone a file."""

import json

import pytest
from install_support import COMPILED, FIRST, SECOND, backup, contents, put, stop_after

from soundkeeper.install import manifest
from soundkeeper.install.room import DECK_ROOM
from soundkeeper.install.volume import Volume


def test_an_update_writes_what_changed_and_removes_what_is_gone(board, deploy):
    deploy(FIRST)
    steps = [line for line in deploy(SECOND).splitlines() if line.startswith("[")]
    assert contents(board) == SECOND
    assert not (board / "lib/companion/menu").exists()
    assert not [step for step in steps if "boot.py" in step or "neopixel" in step]
    assert steps[-1] == f"[{len(steps)}/{len(steps)}] write code.py"


def test_a_repeat_writes_nothing(deploy, monkeypatch):
    deploy(FIRST)
    monkeypatch.delattr(Volume, "write")
    assert "up to date" in deploy(FIRST)


def test_files_that_are_not_in_the_way_stay_where_they_are(board, deploy):
    mine = {
        "settings.toml": b"SOUNDKEEPER_SEED = 3",
        "content/family.csv": b"my deck",
        "content/._family.csv": b"\0\5",
        "lib/neopixel.mpy": b"loses to our .py",
        "lib/companion/extra.py": b"my module",
        "boot.txt": b"loses to boot.py",
        "main.py": b"loses to code.py",
        "code/notes.txt": b"code.py is not imported",
    }
    put(board, mine)
    deploy(FIRST)
    deploy(SECOND)
    assert contents(board) == SECOND | mine


def test_edited_decks_stay_through_every_update(board, deploy):
    deploy(FIRST)
    edits = {"content/sounds.csv": b"my sounds"}
    put(board, edits)
    for _ in range(2):
        deploy(SECOND)
        assert contents(board) == SECOND | edits


def test_there_is_a_folder_to_drop_decks_into(board, deploy):
    deploy(SECOND)
    assert (board / "content").is_dir()


def test_a_macs_hidden_files_go_with_ours_and_stay_with_the_owners(board, deploy):
    deploy(FIRST)
    mine = {"content/._family.csv": b"\0\5"}
    put(board, mine | {"._code.py": b"\0\5", "lib/companion/menu/._rows.py": b"\0\5"})
    deploy(SECOND)
    assert contents(board) == SECOND | mine


@pytest.mark.parametrize(
    ("release", "name"),
    [
        (FIRST, "code.py"),
        (FIRST, "boot.py"),
        (FIRST, "CODE.PY"),
        (FIRST, "code.txt"),
        (FIRST, "lib/neopixel.py"),
        (FIRST, "neopixel.py"),
        (FIRST, "neopixel.mpy"),
        (FIRST, "neopixel/__init__.py"),
        (FIRST, "lib/neopixel/__init__.py"),
        (FIRST, "Companion.py"),
        (FIRST, "companion/notes.txt"),
        (FIRST, "rules"),
        (FIRST, "boot.py/inside.txt"),
        (COMPILED, "lib/neopixel.py"),
        (COMPILED, "lib/neopixel.mpy"),
    ],
)
def test_what_would_be_replaced_or_would_hide_ours_is_backed_up(board, deploy, release, name):
    put(board, {name: b"mine"})
    assert "Backed up in" in deploy(release)
    assert contents(board) == release | backup({name: b"mine"})


def test_edited_code_is_backed_up_and_earlier_backups_stay(board, deploy):
    first, second = {"code.py": b"theirs"}, {"code.py": b"edit", "lib/companion/app.py": b"hack"}
    put(board, first)
    deploy(FIRST)
    put(board, second)
    deploy(SECOND)
    assert contents(board) == SECOND | backup(first) | backup(second, 2)


def test_a_leftover_folder_does_not_hide_the_module_that_replaces_it(board, deploy):
    deploy(FIRST)
    litter = {"lib/companion/menu/.DS_Store": b"\0"}
    put(board, litter)
    deploy(SECOND)
    assert contents(board) == SECOND | backup(litter)
    assert not (board / "lib/companion/menu").exists()


def test_switching_to_mpy_and_back_leaves_one_kind(board, deploy):
    for release in (FIRST, COMPILED, FIRST):
        deploy(release)
        assert contents(board) == release


def test_a_library_that_was_there_first_is_never_removed(board, deploy):
    library = {"lib/neopixel.py": FIRST["lib/neopixel.py"]}
    put(board, library)
    deploy(FIRST)
    deploy({"code.py": b"needs no library"})
    assert contents(board) == {"code.py": b"needs no library"} | library


def test_a_file_renamed_only_in_case_is_not_removed_as_stale(board, deploy):
    deploy({"rules/Sound.py": b"same"})
    deploy({"rules/sound.py": b"same"})
    assert list(contents(board).values()) == [b"same"]


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\xff\xfe\xfd",
        b"[]",
        b'{"v": 1, "files": {"code.py": 3}}',
        b'{"v": 1, "files": {"code.py": [[]]}}',
        b'{"v": 2, "files": {}}',
        pytest.param(b"[" * 100_000, id="deep"),
    ],
)
def test_a_damaged_manifest_is_set_aside_and_rebuilt(board, deploy, damage):
    deploy(FIRST)
    put(board, {manifest.NAME: damage})
    deploy(FIRST)
    deploy(SECOND)
    assert contents(board) == SECOND | backup({manifest.NAME: damage})


def test_a_manifest_cannot_reach_outside_the_drive(board, deploy):
    outside = board.parent / "diary.txt"
    outside.write_bytes(b"diary")
    names = ["../diary.txt", "lib/../../diary.txt", "..\\diary.txt", str(outside), "", ".", "\0"]
    files = {name: [manifest.digest(b"diary")] for name in names}
    put(board, {manifest.NAME: json.dumps({"v": 1, "files": files}).encode(), "lib/x": b""})
    deploy(FIRST)
    assert outside.read_bytes() == b"diary"
    assert contents(board) == FIRST | {"lib/x": b""}


def test_a_link_is_not_followed(board, deploy):
    elsewhere = board.parent / "elsewhere"
    put(elsewhere, {"neopixel.py": b"mine"})
    (board / "lib").symlink_to(elsewhere)
    assert "is a link" in deploy(FIRST, status=2)
    assert [path.name for path in board.iterdir()] == ["lib"]
    assert contents(elsewhere) == {"neopixel.py": b"mine"}


@pytest.mark.parametrize("afterwards", [FIRST, SECOND, COMPILED])
@pytest.mark.parametrize("changes_before_the_cut", range(17))
def test_a_deploy_cut_short_anywhere_is_mended_by_the_next(
    board, deploy, monkeypatch, changes_before_the_cut, afterwards
):
    deploy(FIRST)
    displaced = {"boot.py": b"my boot", "code.txt": b"my program"}
    put(board, displaced | {"content/family.csv": b"my deck"})
    with monkeypatch.context() as patch:
        stop_after(changes_before_the_cut, patch)
        assert "deploy again" in deploy(SECOND | {"boot.py": b"boot 2"}, status=2)
    assert "soundkeeper-backup-1: boot.py, code.txt\n" in deploy(afterwards)
    assert contents(board) == afterwards | {"content/family.csv": b"my deck"} | backup(displaced)


def test_a_resumed_deploy_never_overwrites_its_own_backup(board, deploy, monkeypatch):
    put(board, {"boot.py": b"first"})
    with monkeypatch.context() as patch:
        stop_after(3, patch)
        deploy(FIRST, status=2)
    put(board, {"boot.py": b"second"})
    assert deploy(FIRST).count("Backed up in") == 2
    assert contents(board) == FIRST | backup({"boot.py": b"first"}) | backup(
        {"boot.py": b"second"}, 2
    )


def test_code_of_ours_that_a_copy_left_empty_is_not_worth_a_backup(board, deploy):
    deploy(FIRST)
    put(board, {"code.py": b"", "lib/companion/app.py": b""})
    deploy(SECOND)
    assert contents(board) == SECOND


def test_handouts_give_way_to_decks_on_a_small_drive(board, deploy, monkeypatch):
    def free_bytes(_):
        return capacity - sum(map(len, contents(board).values()))

    monkeypatch.setattr(Volume, "free_bytes", free_bytes)
    monkeypatch.setattr(Volume, "cluster_bytes", lambda _: 512)
    start, guide = {"start-here.pdf": bytes(50_000)}, {"guide.pdf": bytes(50_000)}
    capacity = DECK_ROOM + 75_000
    assert "the drive has no guide.pdf" in deploy(FIRST | start | guide)
    assert "up to date" in deploy(FIRST | start | guide)
    assert contents(board) == FIRST | start
    capacity += 50_000
    deploy(FIRST | start | guide)
    assert contents(board) == FIRST | start | guide
