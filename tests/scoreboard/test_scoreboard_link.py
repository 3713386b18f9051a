"""Connecting, and everything that can go wrong between the device and the page."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from player import SOUND
from soundkeeper.scoreboard import PAGE, ScoreboardServer

OPEN_PORTS = "Object.keys(usb.ports).filter((name) => usb.ports[name].isOpen).join()"


def advice(room):
    return expect(room.page.locator("#advice"))


def test_the_page_is_one_small_file_that_asks_for_nothing_else(new_room):
    room, requests = new_room(offline=True), []
    room.page.on("request", lambda request: requests.append(request.url))
    room.open().connect().player.start(SOUND)
    assert room.view()["game"] == SOUND
    assert requests == [PAGE.as_uri()]
    assert PAGE.stat().st_size < 45_000


@pytest.mark.parametrize("route", ["serial", "served"])
def test_cut_lines_and_noise_are_skipped_and_a_split_line_is_joined(new_room, route):
    room = new_room(route).open().connect()
    room.player.start(SOUND).start_clock()
    room.view()
    room.player.down("3")
    line = room.withhold(100).splitlines(keepends=True)[-1]
    for junk in (line[100:], line[:100] + line, b"null\n7\n[]\n\xff\xfe\n", b"x" * 10_000 + b"\n"):
        room.send(junk)
    for piece in (line[:1], line[1:256], line[256:-1]):
        room.send(piece)
    assert room.view()["lanes"]["A"]["score"] == 0
    room.send(b"\n")
    assert room.view()["lanes"]["A"]["score"] == 3


def test_a_quiet_device_is_reported_and_its_clock_stops(room):
    room.player.start(SOUND).start_clock()
    room.withhold(3100)
    quiet = room.view()
    assert "gone quiet" in quiet["notice"]
    room.withhold(10_000)
    assert room.view()["big"] == quiet["big"]
    room.wait(1000)
    assert (room.view()["notice"], room.view()["big"]) == (None, "0:46")


@pytest.mark.parametrize("busy_at_first", [False, True])
def test_it_reconnects_after_a_replug_and_lets_go_of_the_console(room, busy_at_first):
    room.player.start(SOUND).play_round("3")
    room.view()
    room.page.evaluate("usb.unplug()")
    expect(room.page.get_by_role("alert")).to_contain_text("unplugged")
    room.device.unplug()
    room.page.evaluate("busy => usb.replug({ busy })", busy_at_first)
    if busy_at_first:
        room.page.evaluate("usb.ports.status.busy = false")
        room.page.clock.fast_forward(1000)
    room.until("usb.ports.status.dtr")
    room.player.choose("Resume")
    view = room.view()
    assert (view["notice"], view["lanes"]["A"]["score"], view["big"]) == (None, 3, "Team B")
    room.until(f"{OPEN_PORTS} === 'status'")


def test_a_reload_reconnects_and_leaves_other_makers_ports_alone(room):
    room.page.evaluate("usb.grant('printer')")
    room.open().await_reader()
    assert room.page.evaluate(OPEN_PORTS) == "status"
    room.player.start(SOUND)
    assert room.view()["game"] == SOUND


def test_it_reads_on_after_an_overrun(room):
    room.view()
    room.page.evaluate("usb.ports.status.fail('BufferOverrunError')")
    room.player.start(SOUND)
    assert (room.view()["game"], room.view()["notice"]) == (SOUND, None)


@pytest.mark.parametrize("printed", ["", "\x1b]0;code.py | 10.2.1\x1b\\\r\n>>> "])
def test_the_console_port_is_named_and_the_other_then_works(new_room, printed):
    room = new_room().open()
    room.pick("console")
    room.await_reader()
    room.page.evaluate("text => probe.digest(usb.ports.console.send(text))", printed)
    room.page.clock.fast_forward(3000)
    advice(room).to_contain_text("console port")
    room.pick("status")
    room.until("usb.ports.status.dtr")
    room.wait(1000)
    assert room.view()["advice"].startswith("Connected")
    room.until(f"{OPEN_PORTS} === 'status'")


def test_a_cancelled_blocked_or_busy_choice_each_get_their_own_answer(new_room):
    room = new_room().open()
    room.pick("cancel")
    advice(room).to_contain_text("Plug in the device")
    room.pick("blocked")
    advice(room).to_contain_text("blocked")
    room.page.evaluate("usb.ports.status.busy = true")
    room.pick("status")
    advice(room).to_contain_text("would not open")


def test_a_browser_without_web_serial_is_told_so(new_room):
    room = new_room()
    room.page.add_init_script("delete navigator.serial; delete Navigator.prototype.serial")
    advice(room.open()).to_contain_text("lacks Web Serial. Open this page in Chrome or Edge")
    expect(room.page.get_by_role("button", name="Connect")).to_be_hidden()


def test_chromium_offers_its_own_web_serial_to_a_page_on_a_drive(new_room):
    room = new_room()
    room.page.add_init_script("delete navigator.serial")  # only the stand-in
    advice(room.open()).to_contain_text("press Connect")
    assert room.page.evaluate("navigator.serial instanceof Serial")


def test_another_version_of_the_line_is_refused(room):
    room.send(room.withhold(1000).replace(b'"v":1', b'"v":2'))
    advice(room).to_contain_text("does not match")


def test_it_finds_a_restarted_simulator(new_room):
    room = new_room()
    with ScoreboardServer(0) as room.server:
        room.open().connect().view()
    advice(room).to_contain_text("simulator has stopped")
    with ScoreboardServer(urlsplit(room.server.url).port) as room.server:
        with room.page.expect_response("**/status"):
            room.page.clock.fast_forward(1000)
        room.player.start(SOUND)
        assert room.view()["game"] == SOUND


def test_the_manual_names_every_field_that_the_firmware_sends(room):
    manual = (PAGE.parent / "docs" / "scoreboard.md").read_text(encoding="utf-8")
    example = json.loads(manual.partition("```json")[2].partition("```")[0])
    assert example.keys() == room.status().keys()
    assert [field for field in example if f"\n| `{field}` |" not in manual] == []
