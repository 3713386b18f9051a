"""Power cuts at every written byte, and memory that is not what was written."""

import json
import random
import struct
import zlib

import pytest

from bare.board import SIZE, BareBoard, Memory, torn
from companion.storage import journal
from companion.storage.recovery import recover
from companion.ui.keys import ROLL, UNDO
from play_bare import play_lines
from rules import sound
from rules.match import Match
from soundkeeper.demo import EXAMPLE_SEED, example_lines
from soundkeeper.drive import FIRMWARE_ROOT

CONTENT = str(FIRMWARE_ROOT / "content/en")


def open_match(save):
    match = Match(sound.SoundGame(teams=4, target=10))
    match.restore(save.match.base, save.match.edits())
    return match


def saved_state(image):
    save = recover(Memory(image))[0]
    return save.match and (open_match(save).state.pack(), save.match.finished)


@pytest.fixture(scope="module")
def appends():
    """The image before each append of a whole game, the append, and the live state after it."""
    board = BareBoard(CONTENT, EXAMPLE_SEED)
    written = []

    def record(start, data):
        save = board.context.save
        state = (
            board.context.screen._match
            if hasattr(board.context.screen, "_match")
            else board.context.screen
        )
        written.append(
            (bytes(board.memory.image), start, data, (state.state.pack(), save.match.finished))
        )

    board.memory.on_append = record
    play_lines(board, example_lines("sound.keys"))
    assert board.status()["winner"] == "C"
    return written


def patched(image, start, data):
    return image[:start] + data + image[start + len(data) :]


def test_a_cut_at_any_byte_resumes_just_before_or_after_and_later_saves_work(appends):
    rng = random.Random(1)
    before = None
    for image, start, data, after in appends:
        assert saved_state(patched(image, start, data)) == after
        for whole in range(len(data)):
            for stuck in (0xFF, 0, rng.randrange(256), 1 << rng.randrange(8)):
                cut = patched(image, start, torn(data, whole, stuck))
                assert saved_state(cut) in (before, after)
                check_later_saves_work(cut)
        before = after


def check_later_saves_work(image):
    memory = Memory(image)
    save = recover(memory)[0]
    if save.match and not save.match.finished:
        match = open_match(save)
        save.follow(match)
        for score in (77, 78):
            match.play(sound.CORRECT, sound.correction(1, score))
            save.commit(may_erase=False)
        assert saved_state(memory.image)[0] == match.state.pack()
        assert memory.erases == 0


def test_a_cut_at_any_byte_of_a_snapshot_written_in_parts_keeps_the_match():
    memory = Memory()
    save = recover(memory)[0]
    match = Match(sound.SoundGame(teams=4, target=10))
    save.begin_match("sound", [], match)
    for kind, value in [(sound.ROLL, 0), (sound.START, 0)] + [(sound.FOUL, 0)] * 240:
        match.play(kind, value)
    save.commit(may_erase=True)
    parts = []
    memory.on_append = lambda start, data: parts.append((bytes(memory.image), start, data))
    save.remember("device", ["Off"])
    save.commit(may_erase=False)
    assert len(parts) > 1
    for image, start, data in parts:
        for whole in range(len(data)):
            cut = patched(image, start, torn(data, whole, 0x5A))
            assert saved_state(cut) == (match.state.pack(), False)
        check_later_saves_work(cut)


def test_any_flipped_bit_gives_a_state_that_the_game_really_had(appends):
    image, *_ = appends[-1]
    states = [None] + [state for *_, state in appends]
    rng = random.Random(2)
    for place in range(len(image.rstrip(b"\xff")) + 8):
        for bit in rng.sample(range(8), 3):
            assert saved_state(patched(image, place, bytes([image[place] ^ 1 << bit]))) in states


def test_damage_in_the_middle_is_reported_and_what_is_sound_resumes(appends):
    image, *_ = appends[-1]
    board = BareBoard(CONTENT, image=patched(image, appends[20][1], b"\x55"))
    assert (board.words()[1], board.words()[-1]) == ("Resume", "Part of save was lost")
    board.tap(ROLL)
    assert board.context.screen.state.pack() == appends[19][3][0]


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


def test_a_newer_format_is_named_and_left_alone():
    image = snapshot(3, b"anything")
    board = BareBoard(CONTENT, image=image)
    assert board.words()[-1] == "Save is too new"
    board.tap(ROLL)
    board.tap(UNDO)
    assert board.memory.image == image


def test_damage_is_reported_even_if_it_costs_only_two_moves(appends):
    _, start, *_ = appends[1]
    image = patched(appends[3][0], start + 1, b"\x7f")
    assert BareBoard(CONTENT, image=image).words()[-1] == "Part of save was lost"


def test_an_erase_works_in_parts_when_the_heap_has_no_room(monkeypatch):
    class ScarceBytes(bytes):
        def __mul__(self, count):
            if count > 1024:
                raise MemoryError
            return bytes(self) * count

    memory = Memory(bytes(SIZE))
    save, _ = recover(memory)
    monkeypatch.setattr(journal, "BLANK", ScarceBytes(b"\xff"))
    save.remember("device", ["Off"])
    save.commit(may_erase=True)
    again, problem = recover(memory)
    assert (memory.erases, again.settings, problem) == (4, {"device": ["Off"]}, "")


def test_a_game_that_this_release_lacks_is_not_offered():
    fields = {"settings": {}, "drawn": [0] * 8, "match": ["chess", [], [], 0, False, 0]}
    board = BareBoard(CONTENT, image=snapshot(1, json.dumps(fields).encode() + b"\n"))
    assert (board.words()[1], board.words()[-1]) == ("That Sound Game", "Could not resume game")


@pytest.mark.parametrize(
    "body", [b"", b"{}\n", b"[1]\n", b"\xff\n", b'{"settings":1,"drawn":[]}\n']
)
def test_a_snapshot_with_a_good_checksum_and_a_bad_body_is_reported(body):
    assert BareBoard(CONTENT, image=snapshot(1, body)).words()[-1] == "Could not read a save"
