"""Names, controls and pictures."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect
from status_lines import event, match, plan, sound, won

from soundkeeper import art

MARKUP = "<img src=x> $& &lt;"
MOVING = "document.getAnimations().length"


def test_names_are_remembered_and_stay_text(tab):
    tab.rename({"Team A": MARKUP, "Team B": "  ", "Player 1": "Zoë"})
    tab.reload()
    scored = sound(2, 0, gains=(2, 0), event=event("score", "A", A=2))
    view = tab.show(sound(0, 0), scored)
    assert [lane["name"] for lane in view["lanes"].values()] == [MARKUP, "Team B"]
    assert (view["who"], view["event"]) == (
        f"Performing: A {MARKUP}",
        f"A {MARKUP} scores 2 points",
    )
    view = tab.show(won(scored, "A"))
    assert (view["big"], view["honours"][0]) == (MARKUP, f"Best round 2 points A {MARKUP}")
    assert tab.page.locator("img").count() == 0
    assert tab.show(plan(0, 0, 0))["who"] == "Planner: P1 Zoë"


def test_what_the_first_release_stored_is_kept(tab):
    stored = {"soundkeeper.name.A": "Owls", "soundkeeper.muted": "yes"}
    tab.page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    assert tab.reload().show(sound(0, 0))["lanes"]["A"]["name"] == "Owls"
    expect(tab.page.get_by_role("button", name="Unmute")).to_be_visible()


def test_names_and_the_recap_work_where_storage_is_blocked(new_tab):
    tab = new_tab()
    tab.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    )
    tab.open().connect().rename({"Team A": "Owls"})
    view = tab.show(sound(0, 0), won(sound(10, 0, gains=(10, 0)), "A"))
    assert (view["big"], view["chart"]) == ("Owls", "Team B: 0, 0. Owls: 0, 10")


@pytest.mark.parametrize("way_out", ["Escape", "Cancel"])
def test_leaving_the_names_form_drops_what_was_typed(tab, way_out):
    tab.rename({"Team A": "Owls"})
    field = tab.page.get_by_label("Team A", exact=True)
    tab.press("Names")
    field.fill("Oops")
    (tab.page.keyboard.press if way_out == "Escape" else tab.press)(way_out)
    assert tab.show(sound(0, 0))["lanes"]["A"]["name"] == "Owls"
    tab.press("Names")
    expect(field).to_have_value("Owls")


def test_two_tabs_agree_on_names_and_mute(new_tab):
    first = new_tab("served").open().connect()
    second = first.another()
    first.show(sound(0, 0))
    second.press("Names")
    first.rename({"Team A": "Owls"})
    first.press("Mute")
    second.page.get_by_label("Team B", exact=True).fill("Mimes")
    second.press("Done")
    for tab in (first, second):
        expect(tab.page.locator(".name")).to_have_text(["Owls", "Mimes"])
        expect(tab.page.get_by_role("button", name="Unmute")).to_be_visible()


def test_a_seventh_tab_works_and_goes_on_when_the_first_closes(new_tab):
    first = new_tab("served").open().connect()
    second, *_, seventh = (first.another() for _ in range(6))
    first.show(sound(3, 0))
    expect(seventh.page.locator(".score")).to_have_text(["3", "0"])
    first.page.close()
    second.await_reader().show(sound(3, 5))
    expect(seventh.page.locator(".score")).to_have_text(["3", "5"])


def test_text_from_the_device_stays_text_in_any_alphabet(tab):
    todo = [
        "</script><img src=x onerror=alert(1)>",
        "Tom &amp; Ζωή, Ёжик \\n",
        "לטפס על עץ 登山 🎉",
    ]
    assert tab.show(plan(0, 0, 0, dealt=True, todo=todo))["todo"] == todo
    right_to_left = "getComputedStyle(activities.lastChild.lastChild).direction"
    assert tab.page.evaluate(right_to_left) == "rtl"
    assert tab.show(sound(0, 0, face="All-in", topic=MARKUP))["category"] == MARKUP
    assert tab.show(sound(0, 0, topic=MARKUP + " {who}"))["face"] == MARKUP + " {who}"
    assert tab.page.locator("img").count() == 0


def test_a_game_that_the_page_has_never_heard_of_is_drawn(tab):
    line = match(["Red", "Blue"], (4, 1), (), game="darts", title="Darts", phase="aim", face="Bull")
    view = tab.show(line)
    assert (view["game"], view["who"], view["face"]) == ("Darts", "Playing: Re Red", "Bull")
    assert [(lane["name"], lane["score"]) for lane in view["lanes"].values()] == [
        ("Blue", 1),
        ("Red", 4),
    ]
    assert tab.probe("spills") == []


@pytest.mark.parametrize("face", ["The P's", "Grandma"])
def test_the_die_has_the_devices_picture(tab, face):
    rows = art.pictures()[face]
    tab.show(sound(0, 0, face=face))
    upright = "#cube { rotate: none } #picture svg { position: fixed; inset: 0; font-size: 128px }"
    tab.page.add_style_tag(content=upright + " svg { background: white }")
    with Image.open(io.BytesIO(tab.page.locator("#picture svg").screenshot())) as shot:
        dots = shot.convert("L").resize((len(rows[0]), len(rows)), Image.Resampling.NEAREST)
    assert "".join("#" if dot < 128 else "." for dot in dots.tobytes()) == "".join(rows)


def test_full_screen_by_button_and_key_but_not_while_typing_a_name(tab):
    tab.page.keyboard.press("n")
    tab.page.keyboard.type("fm\n")
    assert not tab.page.evaluate("document.fullscreenElement")
    assert tab.show(sound(0, 0))["lanes"]["A"]["name"] == "fm"
    tab.press("Full screen")
    expect(tab.page.get_by_role("button", name="Exit full screen")).to_be_visible()
    tab.page.keyboard.press("f")
    tab.until("!document.fullscreenElement")


def test_a_shortcut_goes_by_position_where_the_layout_has_no_latin_letters(tab):
    tab.page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { key: 'ь', code: 'KeyM' }))")
    expect(tab.page.get_by_role("button", name="Unmute")).to_be_visible()


def test_it_keeps_the_screen_awake_and_asks_again_after_being_hidden(tab):
    tab.show(sound(0, 0), sound(1, 0))
    assert tab.page.evaluate("probe.wakeLocks") == [{"type": "screen", "released": False}]
    tab.page.evaluate("probe.wakeLocks[0].released = true")
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert tab.page.evaluate("probe.wakeLocks.length") == 2


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_stills_everything(new_tab, motion, moves):
    tab = new_tab(reduced_motion=motion).open().connect()
    tab.show(sound(0, 0), sound(5, 1, penalties=1, ms_left=9000))
    assert bool(tab.page.evaluate(MOVING)) == moves
    tab.show(won(sound(10, 1), "A"))
    assert bool(tab.page.evaluate(MOVING)) == moves
