"""Scenes as pixels, and what is sent for them."""

import random

import pytest

from bare.fit import check_fit
from companion.ui.display import Display
from companion.ui.font import CLOCK, HEIGHTS, LARGE, TINY
from companion.ui.scene import BOX, CENTRE, PICTURE, RIGHT, Scene
from soundkeeper import art
from soundkeeper.fonts import load_font

FONT = load_font()
PICTURES = art.pictures()


class Oled:
    def __init__(self):
        self.frame = bytearray(b"\x55" * 1024)
        self.sent = []
        self.display = Display(self.receive)

    def receive(self, page, column, pixels):
        assert 0 <= column < column + len(pixels) <= 128
        self.frame[128 * page + column : 128 * page + column + len(pixels)] = pixels
        self.sent.append((page, column, len(pixels)))

    def show(self, scene):
        self.display.show(scene)
        self.display.draw_some(())


def scene_of(*calls):
    scene = Scene(FONT)
    for method, *arguments in calls:
        getattr(scene, method)(*arguments)
    return scene


def painted(scene):
    """The frame, a pixel at a time."""
    frame = bytearray(1024)
    for x, top, kind, what, align, _ in scene.items:
        if kind == BOX:
            rows = ["#" * what[0]] * what[1]
        elif kind == PICTURE:
            rows = PICTURES[what]
        else:
            columns = FONT.columns(what, kind)
            rows = [[".#"[column >> y & 1] for column in columns] for y in range(HEIGHTS[kind])]
        left = x - len(rows[0]) * align // 2
        for y, row in enumerate(rows, top):
            for x, pixel in enumerate(row, left):
                if pixel == "#" and 0 <= x < 128 and 0 <= y < 64:
                    frame[y // 8 * 128 + x] ^= 1 << y % 8
    return frame


def random_call(chance):
    x, y, inverted = chance.randrange(-30, 135), chance.randrange(-45, 70), chance.random() < 0.4
    words = chance.choice(("12", "Ẩn gió", "Жук 0:59", "W" * 12))
    return chance.choice(
        [
            ("box", x, y, chance.randrange(1, 140), chance.randrange(1, 30), inverted),
            ("picture", x, y, chance.choice(("crown", "pawn", "die")), 0, inverted),
            ("text", x, y, words, chance.randrange(len(HEIGHTS)), chance.randrange(3), inverted),
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_redrawing_only_what_changed_gives_the_whole_picture_even_if_interrupted(seed):
    chance = random.Random(seed)
    oled = Oled()
    calls = []
    for _ in range(120):
        for _ in range(chance.choice((1, 1, 2, 15))):
            if len(calls) > chance.randrange(4, 16):
                del calls[chance.randrange(len(calls))]
            else:
                calls.insert(chance.randrange(len(calls) + 1), random_call(chance))
        scene = scene_of(*calls)
        if chance.random() < 0.4:
            oled.display.show(scene)
            for _ in range(chance.randrange(8)):
                oled.display.draw_some(["a key"])
        else:
            oled.show(scene)
            assert oled.frame == painted(scene)


def test_a_new_score_reads_and_sends_only_its_own_part(monkeypatch):
    def scores(score):
        frame = ("box", 0, 0, 128, 64), ("box", 1, 1, 126, 62, True)
        return scene_of(*frame, ("text", 2, 2, "Heading"), ("text", 40, 26, score))

    oled = Oled()
    oled.show(scores("11"))
    oled.sent.clear()
    read, rows = [], FONT.columns
    monkeypatch.setattr(
        FONT, "columns", lambda words, *rest: read.append(words) or rows(words, *rest)
    )
    oled.show(scores("12"))
    oled.show(scores("12"))
    assert sorted(read) == ["11", "12"]
    assert oled.sent == [(page, 40, FONT.width("12", 1)) for page in (3, 4)]


def test_drawing_gives_way_to_a_key_and_sends_nothing_half_drawn():
    oled = Oled()
    oled.display.show(scene_of(*(("text", 0, 10 * row, "words", TINY) for row in range(6))))
    assert all(oled.display.draw_some(["a key"]) for _ in range(6))
    assert not oled.sent
    assert not oled.display.draw_some([])
    assert len(oled.sent) == 8


def test_a_score_is_sent_before_the_bottom_line_is_drawn():
    oled = Oled()
    for words in ("1", "2"):
        oled.sent.clear()
        fixed = [("box", x, 0, 1, 1) for x in (0, 2)]
        oled.show(scene_of(*fixed, ("text", 9, 24, words), ("text", 90, 52, words)))
    assert [(page, column) for page, column, _ in oled.sent] == [(3, 9), (4, 9), (6, 90), (7, 90)]


def test_an_oled_that_lost_its_picture_is_sent_all_of_it():
    oled, scene = Oled(), scene_of(("text", 9, 24, "Back"))
    oled.show(scene)
    oled.frame[:] = b"\x55" * 1024
    oled.display.send_all_again()
    oled.display.draw_some(())
    assert oled.frame == painted(scene)


BAR = ("box", 0, 20, 128, 14)


def test_the_fit_check_accepts_text_near_the_edges_on_bars_and_in_touching_lines():
    check_fit(
        scene_of(
            BAR,
            ("text", 64, 21, "Selected", 1, CENTRE, True),
            ("text", 1, -2, "TOP"),
            ("text", 128, 40, "gjy", 1, RIGHT),
            ("text", 128, 52, "ẨÉg", 1, RIGHT),
        )
    )


@pytest.mark.parametrize(
    ("complaint", "calls"),
    [
        ("cut off", [("text", 0, 0, "x" * 40)]),
        ("cut off by 5 px", [("text", -4, 0, "Left")]),
        ("touches the side", [("text", 0, 0, "Left")]),
        ("touches the side", [("text", 129, 0, "Right", 1, RIGHT)]),
        ("turns on the bottom line", [("prompt", "Fine"), ("prompt", "many words " * 9)]),
        ("no glyph", [("prompt", "Fine"), ("prompt", "א")]),
        ("cut off", [("text", 0, 53, "gjy")]),
        ("cut off", [("text", 2, -2, "Ẩ")]),
        ("cut off", [("paragraph", "many words " * 30)]),
        ("no glyph", [("text", 2, 0, "א")]),
        ("no glyph", [("text", 2, 0, "lower", CLOCK)]),
        ("overlaps by 1 px", [("text", 2, 0, "l  l", LARGE), ("text", 9, 4, "i")]),
        ("overlaps", [("text", 2, 4, "Winner"), ("picture", 10, 0, "crown")]),
        ("overlaps", [("text", 2, 14, "Covered"), BAR]),
        ("lost", [("picture", 10, 0, "crown"), ("text", 2, 4, "Winner")]),
        ("lost", [BAR, ("picture", 0, 18, "pawn")]),
        ("lost", [BAR, ("text", 2, 21, "Lit on lit")]),
        ("lost", [BAR, ("text", 2, 26, "Half off the bar", 1, 0, True)]),
    ],
)
def test_the_fit_check_can_fail(complaint, calls):
    with pytest.raises(AssertionError, match=complaint):
        check_fit(scene_of(*calls))
