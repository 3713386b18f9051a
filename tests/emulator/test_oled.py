"""The decoder of OLED controller bytes."""

import pytest

from soundkeeper.oled import SH1106, SSD1306

ON = b"\xaf"


def lit(oled):
    frame = oled.frame
    assert len(frame) == 1024
    return {(x, y) for x in range(128) for y in range(64) if frame[y // 8 * 128 + x] >> y % 8 & 1}


def test_sh1106_panel_starts_at_column_two():
    oled = SH1106()
    oled.command(ON + b"\xb1\x10\x00")
    oled.data(b"\xff\xff\x01\x80")
    assert lit(oled) == {(0, 8), (1, 15)}


def test_sh1106_drops_data_past_the_last_column():
    oled = SH1106()
    oled.command(ON + b"\xb7\x18\x01")
    oled.data(b"\x80" * 10)
    assert lit(oled) == {(127, 63)}


def test_an_argument_is_not_taken_for_a_command_even_in_a_later_call():
    oled = SH1106()
    oled.command(ON + b"\x81")
    oled.command(b"\xae")
    assert (oled.on, oled.contrast) == (True, 0xAE)


def test_ssd1306_fills_a_window_row_by_row_and_wraps():
    oled = SSD1306()
    oled.command(ON + b"\x20\x00\x21\x0a\x0b\x22\x02\x03")
    oled.data(b"\xff\x01\x01\x01\x02")
    assert lit(oled) == {(10, 17), (11, 16), (10, 24), (11, 24)}


def test_a_sleeping_display_is_dark_and_keeps_its_picture():
    oled = SSD1306()
    oled.data(b"\x01")
    assert lit(oled) == set()
    oled.command(ON)
    assert lit(oled) == {(0, 0)}


@pytest.mark.parametrize(("flip", "corner"), [(b"\xa0", (127, 0)), (b"\xc0", (0, 63))])
def test_flips(flip, corner):
    oled = SSD1306()
    oled.command(ON + flip)
    oled.data(b"\x01")
    assert lit(oled) == {corner}


def test_inversion():
    oled = SSD1306()
    oled.command(ON + b"\xa7")
    oled.data(b"\x01")
    assert len(lit(oled)) == 128 * 64 - 1
    assert (0, 0) not in lit(oled)
