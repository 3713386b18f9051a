"""Power cuts at every written byte, and memory that is not what was written."""

import json
import random
import struct
import zlib

import pytest

from bare.board import SIZE, BareBoard, Memory, torn
from companion.storage import journal, recovery
from companion.storage.save import Save
from companion.ui.keys import KNOB, ROLL, UNDO
from play_bare import play_lines
from rules import sound
from rules.match import Match
from soundkeeper.demo import EXAMPLE_SEED, example_lines

CONTENT = "no such folder"


def recover(memory):
    save = Save(memory)
    return save, recovery.recover(save, read_older=None)


def open_match(save):
    match = Match(sound.SoundGame(teams=4, target=10))
    save.match.restore(match)
    match.on_edit = save.note_edit
    return match


def saved_state(image):
    save = recover(Memory(image))[0]
    return save.match and (open_match(save).state.pack(), save.match.finished)


@pytest.fixture(scope="module")
def appends():
    """The image before each append of a game's moves, the append, and the live state after it."""
    board = BareBoard(CONTENT, EXAMPLE_SEED)
    written = []

    def record(start, data):
        if screen := board.match_screen():
            state = screen.state.pack(), board.context.save.match.finished
            written.append((bytes(board.memory.image), start, data, state))

    board.memory.on_append = record
    play_lines(board, example_lines("sound.keys"))
    assert board.status()["winner"] == "C"
    return written


def patched(image, start, data):
    return image[:start] + data + image[start + len(data) :]


def test_a_cut_at_any_byte_resumes_just_before_or_after_and_later_saves_work(appends):
    rng = random.Random(1)
    before = saved_state(appends[0][0])
    for image, start, data, after in appends:
        assert saved_state(patched(image, start, data)) == after
        for whole in range(len(data)):
            for stuck in (0xFF, 0, rng.randrange(256), 1 << rng.randrange(8)):
                cut = patched(image, start, torn(data, whole, stuck))
                assert saved_state(cut) in (before, after)
                assert recover(Memory(cut))[1] == ""
                check_later_saves_work(cut)
        before = after


def check_later_saves_work(image):
    memory = Memory(image)
    save = recover(memory)[0]
    if save.match and not save.match.finished:
        match = open_match(save)
        for score in (77, 78):
            match.play(sound.CORRECT, sound.correction(1, score))
            save.commit(may_erase=False)
        assert saved_state(memory.image)[0] == match.state.pack()
        assert memory.erases == 0


def long_round(memory):
    save = recover(memory)[0]
    save.remember("sound", {})
    save.begin_match("sound", "", None, 0)
    match = open_match(save)
    for kind, value in [(sound.ROLL, 0), (sound.START, 0)] + [(sound.FOUL, 0)] * 240:
        match.play(kind, value)
        save.commit()
    return save, match


@pytest.mark.parametrize("length", [100, 300], ids=["as a record", "as a snapshot"])
def test_a_cut_at_any_byte_of_a_setting_keeps_the_match_and_claims_no_loss(length):
    memory = Memory()
    save, match = long_round(memory)
    parts = []
    memory.on_append = lambda start, data: parts.append((bytes(memory.image), start, data))
    save.remember("tables", "0" * length)
    save.commit()
    assert (len(parts) > 1) == (length == 300)
    for image, start, data in parts:
        for whole in range(0, len(data), 1 + len(data) // 20):
            cut = patched(image, start, torn(data, whole, 0x5A))
            assert saved_state(cut) == (match.state.pack(), False)
            assert recover(Memory(cut))[1] == ""
    check_later_saves_work(cut)


def test_a_setting_that_this_release_does_not_know_survives_an_erase():
    memory = Memory()
    save = recover(memory)[0]
    save.remember("later", {"colour": [1, "red"]})
    save.remember("device", {"sound": False, "later": 7})
    save.commit()
    board = BareBoard(CONTENT, image=memory.image)
    board.select("Settings")
    board.tap(ROLL)
    while not board.memory.erases:
        board.tap(KNOB)
        board.turn(1)
        board.tap(KNOB)
    settings = recover(board.memory)[0].settings
    assert (settings["later"], settings["device"]["later"]) == ({"colour": [1, "red"]}, 7)


def test_any_flipped_bit_gives_a_state_that_the_game_really_had(appends):
    image, *_ = appends[-1]
    states = [None, saved_state(appends[0][0])] + [state for *_, state in appends]
    rng = random.Random(2)
    for place in range(len(image.rstrip(b"\xff")) + 8):
        for bit in rng.sample(range(8), 3):
            assert saved_state(patched(image, place, bytes([image[place] ^ 1 << bit]))) in states


def test_damage_in_the_middle_is_reported_and_what_is_sound_resumes(appends):
    image, *_ = appends[-1]
    board = BareBoard(CONTENT, image=patched(image, appends[20][1], b"\x55"))
    assert (board.words()[1], board.words()[-1]) == ("Resume", "Part of save was lost")
    board.tap(ROLL)
    assert board.match_screen().state.pack() == appends[19][3][0]


@pytest.mark.parametrize("seed", range(40))
def test_another_programs_bytes_are_reported_and_left_alone_until_a_match_starts(seed):
    rng = random.Random(seed)
    pieces = [b"\xfeSK", b"\xfeSK\x01", b"\x00" * 9, b"\xff" * 99, rng.randbytes(50)]
    image = b"".join(rng.choices(pieces, k=999))[:SIZE] if seed % 2 else rng.randbytes(SIZE)
    board = BareBoard(CONTENT, image=image)
    assert (board.words()[1], board.words()[-1]) == ("That Sound Game", "Could not read a save")
    assert board.memory.image == image
    for _ in range(3):
        board.tap(ROLL)
    board.power_on()
    assert board.words()[1] == "Resume"


def snapshot(version, body):
    framed = b"\xfeSK" + struct.pack("<BH", version, len(body)) + body
    return (framed + struct.pack("<I", zlib.crc32(framed))).ljust(SIZE, b"\xff")


@pytest.mark.parametrize("entry", ["That Sound Game", "Party Play", "Settings"])
def test_a_newer_save_is_kept_until_the_player_chooses_to_lose_it(entry):
    image = snapshot(journal.VERSION + 1, b"anything")
    board = BareBoard(CONTENT, image=image)
    assert board.words()[-1] == "Save is too new"
    board.select(entry)
    for key in (ROLL, ROLL, ROLL, KNOB, KNOB, UNDO, ROLL, ROLL, ROLL):
        board.tap(key)
    assert board.memory.image == image
    board.select("Erase it and go on")
    board.tap(ROLL)
    board.tap(ROLL)
    board.power_on()
    assert board.words()[1] == "Resume"


def test_damage_is_reported_even_if_it_costs_only_two_moves(appends):
    _, start, *_ = appends[1]
    image = patched(appends[3][0], start + 1, b"\x7f")
    assert BareBoard(CONTENT, image=image).words()[-1] == "Part of save was lost"


@pytest.mark.parametrize(("largest", "erases"), [(SIZE, 1), (1024, 4)])
def test_an_erase_is_one_write_unless_the_heap_has_no_room(monkeypatch, largest, erases):
    def scarce(size):
        if size > largest:
            raise MemoryError
        return bytearray(size)

    memory = Memory()
    save, match = long_round(memory)
    save.remember("tables", "0" * 1500)
    save.commit()
    memory.image[-1] = 0
    save = recover(memory)[0]
    monkeypatch.setattr("companion.storage.snapshot.bytearray", scarce, raising=False)
    memory.on_append = lambda *_: pytest.fail("the snapshot came after the erase")
    save.make_room(512)
    assert (memory.erases, recover(memory)[1]) == (erases, "")
    assert saved_state(memory.image) == (match.state.pack(), False)


def test_the_largest_save_fits_the_sector_and_keeps_the_cards_in_play():
    memory = Memory()
    save = recover(memory)[0]
    options = dict.fromkeys([f"an option {number}" for number in range(10)], "x") | {"a": "é" * 38}
    for name in ("device", "sound", "plan"):
        save.remember(name, options)
    save.remember("tables", "0" * 448)
    for number in range(10):
        save.use_shuffle([10**9 + number, 9000 + number, 10**7] + [1000] * 6)
    save.begin_match("sound", "en", None, 0)
    match = open_match(save)
    match.play(sound.ROLL, sound.ALL_IN)
    match.play(sound.CHOOSE, 0)
    match.play(sound.START)
    for number in range(600):
        match.play(sound.DEAL, sound.card(None, save.cards.add(number.to_bytes(4, "big"))))
        match.play(sound.PASS)
        save.commit()
    again = recover(memory)[0]
    assert open_match(again).state.pack() == match.state.pack()
    assert b"".join(again.cards.blocks) == b"".join(save.cards.blocks)
    assert again.cards.count() >= 60


def test_a_game_that_this_release_lacks_is_not_offered():
    fields = {"settings": {}, "drawn": [0] * 8, "match": ["chess", [], [], 0, False, 0]}
    board = BareBoard(CONTENT, image=snapshot(1, json.dumps(fields).encode() + b"\n"))
    assert (board.words()[1], board.words()[-1]) == ("That Sound Game", "Could not resume game")


@pytest.mark.parametrize("version", [1, 3])
@pytest.mark.parametrize(
    "body", [b"", b"{}\n", b"[1]\n", b"\xff\n", b'{"settings":1,"drawn":[]}\n']
)
def test_a_snapshot_with_a_good_checksum_and_a_bad_body_is_reported(version, body):
    assert BareBoard(CONTENT, image=snapshot(version, body)).words()[-1] == "Could not read a save"
