"""The window's keyboard, mouse, clock and picture."""

from itertools import pairwise

import pygame
import pytest
from PIL import Image
from window_support import FakeDevice, down, mouse_down, mouse_up, rim, taps, up

from soundkeeper.device import BUTTONS, KEY_NUMBERS, KNOB
from soundkeeper.window.app import POWER_CUT_MS
from soundkeeper.window.layout import DEVICE_VIEW, TABLE_VIEW, Action
from soundkeeper.window.pacer import LONGEST_CATCH_UP_MS
from soundkeeper.window.picture import draw_device
from soundkeeper.window.shortcuts import SHORTCUTS


def test_every_shortcut_shown_presses_its_key(desk):
    shortcuts = SHORTCUTS | {"KNOB": "Return"}
    assert shortcuts.keys() == KEY_NUMBERS.keys()
    desk.frame(*(event(shortcut) for shortcut in shortcuts.values() for event in (down, up)))
    assert desk.device.inputs == taps(*(KEY_NUMBERS[name] for name in shortcuts))


def test_the_number_pad_scores(desk):
    desk.frame(down("[2]"), up("[2]"))
    assert desk.device.inputs == taps(KEY_NUMBERS["2"])


def test_clicks_press_the_key_under_the_pointer(desk):
    places = [area.center for area in DEVICE_VIEW.keys] + [
        DEVICE_VIEW.knob_centre,
        DEVICE_VIEW.oled.center,
    ]
    desk.frame(*(event for place in places for event in (mouse_down(place), mouse_up())))
    assert desk.device.inputs == taps(*range(12), KNOB)


def test_clicks_follow_the_picture_in_a_resized_window(desk):
    desk.resize((1100, 360))
    x, y = DEVICE_VIEW.keys[11].center
    desk.frame(mouse_down((300 + x // 2, y // 2)), mouse_up())
    assert desk.device.inputs == taps(11)


def test_desktop_shortcuts_and_other_buttons_press_nothing(desk):
    right_click = mouse_down(DEVICE_VIEW.keys[0].center, pygame.BUTTON_RIGHT)
    desk.frame(down("c", pygame.KMOD_LCTRL), up("c"), down("q"), up("q"), right_click)
    assert desk.device.inputs == []


def test_taps_within_one_frame_keep_their_order_and_outlast_bounce(desk):
    desk.frame(down("d"), down("a"), up("a"), up("d"))
    assert desk.device.inputs == [("down", 7), ("down", 3), ("up", 3), ("up", 7)]
    assert all(later - earlier >= 10 for earlier, later in pairwise(desk.device.times))
    assert desk.device.times[2] - desk.device.times[1] >= 50


def test_a_hold_lasts_as_long_on_the_device(desk):
    desk.frame(down("return"))
    desk.frame(up("return"), after_ms=900)
    assert desk.device.times == [0, 900]


def test_a_key_stays_down_while_either_mouse_or_keyboard_holds_it(desk):
    desk.frame(down("1"), mouse_down(DEVICE_VIEW.keys[0].center), up("1"))
    assert desk.device.inputs == [("down", 0)]
    desk.frame(mouse_up())
    assert desk.device.inputs == taps(0)


def test_losing_focus_releases_everything(desk):
    desk.frame(down("a"), mouse_down(DEVICE_VIEW.knob_centre), pygame.Event(pygame.WINDOWFOCUSLOST))
    assert desk.device.inputs == [("down", 3), ("down", KNOB), ("up", 3), ("up", KNOB)]


def test_arrows_wheel_and_rim_turn_the_knob(desk):
    desk.frame(down("down"), down("up"), down("right"), down("left"))
    desk.frame(pygame.Event(pygame.MOUSEWHEEL, y=-2), pygame.Event(pygame.MOUSEWHEEL, y=0))
    desk.frame(mouse_down(rim(90)), mouse_up(), mouse_down(rim(-90)), mouse_up())
    assert desk.device.inputs == [("turn", clicks) for clicks in (1, -1, 1, -1, 2, 1, -1)]


@pytest.mark.parametrize("direction", [1, -1])
def test_dragging_the_rim_once_round_is_twenty_clicks(desk, direction):
    moves = [pygame.Event(pygame.MOUSEMOTION, pos=rim(direction * n)) for n in range(0, 370, 7)]
    desk.frame(mouse_down(rim(0)), *moves, mouse_up(), *moves)
    assert desk.device.inputs == [("turn", direction)] * 20


def test_the_knob_is_seen_to_turn_and_keys_to_sink(desk):
    knob = pygame.Rect(DEVICE_VIEW.knob_centre, (0, 0)).inflate(100, 100)
    for area, name in ((knob, "right"), (knob, "return"), (DEVICE_VIEW.keys[0], "1")):
        before = desk.picture(area)
        desk.frame(down(name))
        assert desk.picture(area) != before


def test_the_device_keeps_real_time_without_drift(desk):
    desk.frame(down("1"), up("1"))
    for _ in range(600):
        desk.frame(after_ms=16.625)
    assert desk.device.now_ms == 9975


def test_a_long_stall_is_not_played_out(desk):
    desk.frame(after_ms=8 * 60 * 60 * 1000)
    desk.frame(after_ms=20)
    assert desk.device.now_ms == LONGEST_CATCH_UP_MS + 20


@pytest.mark.parametrize("by_mouse", [False, True])
def test_pulling_the_plug_goes_dark_and_starts_again_with_no_key_down(desk, by_mouse):
    desk.device.pixels = Image.new("1", (128, 64), 1)
    desk.frame(
        down("return"),
        mouse_down(DEVICE_VIEW.actions[Action.PULL_PLUG].center) if by_mouse else down("f5"),
    )
    desk.frame(down("1"), after_ms=POWER_CUT_MS - 1)
    assert not any(desk.picture(DEVICE_VIEW.oled))
    desk.frame(after_ms=1)
    assert all(desk.picture(DEVICE_VIEW.oled))
    assert desk.device.inputs == [*taps(KNOB), ("unplug",)]


def test_the_tone_reaches_the_mixer(desk):
    assert not pygame.mixer.get_busy()
    desk.device.hz = 2000
    desk.frame()
    assert pygame.mixer.get_busy()


def test_closing_the_window_ends_the_loop(desk):
    assert desk.frame()
    assert not desk.frame(pygame.Event(pygame.QUIT))


def test_the_picture_needs_no_display_and_shows_each_pixel():
    device = FakeDevice()
    device.pixels.putpixel((127, 63), 1)
    oled = draw_device(device).subsurface(DEVICE_VIEW.oled)
    lit = pygame.mask.from_threshold(oled, "white", (60, 60, 60, 255))
    assert not pygame.display.get_init()
    assert lit.get_bounding_rects() == [pygame.Rect(381, 189, 3, 3)]


def test_a_dim_led_glows_brightly_in_its_own_colour():
    device = FakeDevice()
    device.colours[:2] = ["500000", "000008"]
    surface = draw_device(device)
    full, faint, off = (
        pygame.transform.average_color(surface, key) for key in DEVICE_VIEW.keys[:3]
    )
    assert full[0] > 180 > 2 * full[2]
    assert off[2] + 30 < faint[2] < full[0]
    assert max(off[:3]) < 80


def test_labels_follow_the_game():
    device = FakeDevice()

    def keys_in(game):
        device.game = game
        surface = draw_device(device)
        return [pygame.image.tobytes(surface.subsurface(key), "RGB") for key in DEVICE_VIEW.keys]

    assert keys_in(None) == keys_in("sound") != keys_in("party")
    shared = [key for key in range(12) if keys_in("sound")[key] == keys_in("plan")[key]]
    assert shared == [KEY_NUMBERS[name] for name in ("UNDO", "ROLL", "PASS")]


@pytest.mark.parametrize(
    ("typed", "place", "key"),
    [
        ("ф", "A", "A"),  # Ukrainian and Russian
        ("и", "B", "B"),
        ("з", "P", "PASS"),
        ("φ", "F", "FOUL"),  # Greek
        ("\0", "B", "B"),  # a letter that SDL has no code for
        ("a", "Q", "A"),  # French
        ("é", "2", "2"),
        ("u", "F", "UNCUFF"),  # Dvorak
        ("q", "A", None),
        ("ü", "F", None),  # Turkish F
    ],
)
def test_a_key_goes_by_its_latin_letter_or_else_by_its_place(desk, typed, place, key):
    fields = {"key": ord(typed), "scancode": getattr(pygame, f"KSCAN_{place}"), "mod": 0}
    desk.frame(pygame.Event(pygame.KEYDOWN, fields), pygame.Event(pygame.KEYUP, fields))
    assert desk.device.inputs == (taps(KEY_NUMBERS[key]) if key else [])


def test_a_key_is_released_although_the_layout_changed_while_it_was_down(desk):
    desk.frame(pygame.Event(pygame.KEYDOWN, key=ord("a"), scancode=pygame.KSCAN_A, mod=0))
    desk.frame(pygame.Event(pygame.KEYUP, key=ord("ф"), scancode=pygame.KSCAN_A, mod=0))
    assert desk.device.inputs == taps(KEY_NUMBERS["A"])


def lit_share():
    window = pygame.display.get_surface()
    lit = pygame.mask.from_threshold(window, "white", (40, 40, 40, 255))
    return lit.count() / (window.width * window.height)


@pytest.mark.parametrize("way_out", ["f11", "escape"])
def test_f11_fills_the_desktop_and_most_of_that_is_the_screen(desk, way_out):
    desk.device.pixels = Image.new("1", (128, 64), 1)
    desk.resize((500, 360))
    desk.frame(down("f11"))
    assert pygame.display.is_fullscreen()
    assert pygame.display.get_surface().size == pygame.display.get_desktop_sizes()[0]
    desk.resize((960, 540))
    assert lit_share() > 0.6
    desk.frame(down(way_out))
    assert not pygame.display.is_fullscreen()
    assert pygame.display.get_surface().size == (500, 360)
    assert lit_share() < 0.15


def test_escape_does_not_enter_the_table_view(desk):
    desk.frame(down("escape"))
    assert not pygame.display.is_fullscreen()


def test_the_table_view_has_every_key_lit_and_under_the_mouse(desk):
    desk.frame(mouse_down(DEVICE_VIEW.actions[Action.SWITCH_VIEW].center), mouse_up(), down("f3"))
    desk.resize(TABLE_VIEW.size)
    for key, area in enumerate(TABLE_VIEW.keys):
        dark = desk.picture(area.inflate(-60, -60))
        desk.device.colours[key] = "005000"
        desk.frame()
        assert desk.picture(area.inflate(-60, -60)) != dark
    places = [area.center for area in TABLE_VIEW.keys + TABLE_VIEW.team_buttons]
    places.append(TABLE_VIEW.knob_centre)
    desk.frame(*(event for place in places for event in (mouse_down(place), mouse_up())))
    assert desk.device.inputs == taps(*range(12), *BUTTONS.values(), KNOB)


def test_the_team_buttons_show_once_plugged_in_each_with_its_own_light(desk):
    def brightness():
        window = pygame.display.get_surface()
        areas = DEVICE_VIEW.team_buttons
        return [max(pygame.transform.average_color(window, area)[:3]) for area in areas]

    absent = brightness()
    desk.frame(down("f3"))
    dark = brightness()
    desk.device.button_lights = [0, 255, 40, 0]
    desk.frame()
    a, b, c, d = brightness()
    assert max(absent) + 10 < min(dark)
    assert b > c + 30 > max(a, d) + 50
    desk.frame(down("f3"))
    assert desk.device.buttons() is None
    assert brightness() == absent


def test_each_of_several_dropped_files_gets_its_turn_to_be_told(desk):
    quiet = desk.picture(DEVICE_VIEW.notice)
    drops = (pygame.Event(pygame.DROPFILE, file=name) for name in ("one", "tw\udcf6"))
    desk.frame(pygame.Event(pygame.DROPBEGIN), *drops)
    seen = [desk.picture(DEVICE_VIEW.notice)]
    for _ in range(2):
        desk.frame(after_ms=3000)
        seen.append(desk.picture(DEVICE_VIEW.notice))
    assert len(set(seen)) == 3
    assert seen[-1] == quiet
