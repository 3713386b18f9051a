from playwright.sync_api import expect
from status_lines import event, sound

from player import PARTY, SOUND


def run_to_the_last(room, ms):
    room.player.start(SOUND, Seconds=30).start_clock()
    room.wait(room.status()["ms_left"] - ms)


def test_the_buzzer_is_loud_comes_once_and_stops_when_muted(room):
    run_to_the_last(room, 100)
    assert room.probe("buzzes") == 0
    room.wait(300)
    room.until("probe.loudness() > 0.4")  # a full-scale sine is 0.71
    assert room.view()["big"] == "TIME!"
    room.page.keyboard.press("m")
    assert room.page.evaluate("probe.loudnessAfter(300)") == 0
    room.page.keyboard.press("m")
    room.wait(3000)
    room.player.tap("1 UNDO ROLL UNDO")
    assert (room.player.phase, room.probe("buzzes")) == ("review", 1)


def test_of_two_tabs_one_sounds_the_buzzer_and_the_other_takes_over(new_tab):
    def run_out(reader, *others):
        reader.show(sound(0, 0), sound(0, 0, phase="review", ms_left=0, event=event("buzzer")))
        for tab in others:
            expect(tab.page.locator("#big")).to_have_text("TIME!")

    locks = "navigator.locks.query().then(({ held, pending }) => [held.length, pending.length])"
    first = new_tab("served").open().connect()
    second = first.another()
    second.page.locator("h1").click()
    second.until(f"{locks}.then((counts) => counts.join() === '2,2')")
    run_out(first, second)
    assert first.probe("buzzes") + second.probe("buzzes") == 1
    first.page.close()
    second.await_reader().until(f"{locks}.then((counts) => counts.join() === '2,0')")
    run_out(second)
    assert second.probe("buzzes") == 1


def test_a_muted_page_is_silent_and_stays_muted(room):
    room.press("Mute")
    room.open().await_reader()
    run_to_the_last(room, -500)
    assert room.view()["big"] == "TIME!"
    assert room.page.evaluate("probe.notes") == []
    expect(room.page.get_by_role("button", name="Unmute")).to_be_visible()


def test_party_play_buzzes_and_then_shows_a_full_clock(room):
    room.player.start(PARTY).start_clock()
    room.wait(room.status()["ms_left"] + 200)
    assert (room.view()["big"], room.probe("buzzes")) == ("TIME!", 1)
    assert room.view()["banner"].startswith("Time is up")
    room.wait(3000)
    assert (room.view()["big"], room.probe("buzzes")) == ("1:00", 1)


def test_it_buzzes_when_a_later_event_hides_the_buzzer(room):
    run_to_the_last(room, 100)
    assert b'"buzzer"' in room.withhold(300)
    room.player.tap("2")
    assert (room.status()["event"]["kind"], room.probe("buzzes")) == ("score", 1)


def test_a_round_ended_from_the_menu_does_not_buzz(room):
    run_to_the_last(room, 1000)
    room.player.menu("End round")
    assert (room.view()["big"], room.probe("buzzes")) == ("Round over", 0)


def test_an_old_buzzer_is_not_sounded_after_a_silence_or_on_connecting(room):
    run_to_the_last(room, 1000)
    room.withhold(10_000)
    room.wait(2000)
    assert room.status()["event"]["kind"] == "buzzer"
    assert (room.view()["big"], room.probe("buzzes")) == ("Round over", 0)
    room.open().await_reader()
    room.page.locator("h1").click()
    room.wait(2000)
    assert (room.view()["big"], room.probe("buzzes")) == ("Round over", 0)


def test_it_asks_for_the_click_that_a_browser_needs_before_any_sound(new_room):
    room = new_room("served")
    # Playwright's own calls count as clicks, so hold the sound back as a browser would.
    room.page.add_init_script(
        "AudioContext = class extends AudioContext { constructor() { super(); this.suspend(); } }"
    )
    room.open().await_reader()
    room.wait(1000)
    room.press("Turn sound on")
    expect(room.page.get_by_role("button", name="Mute", exact=True)).to_be_visible()
