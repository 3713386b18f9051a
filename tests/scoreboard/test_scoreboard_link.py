"""Connecting, and everything that can go wrong between the device and the page."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from status_lines import MENU, sound, waiting

from player import SOUND
from soundkeeper.scoreboard import ScoreboardServer
from soundkeeper.source_tree import FIRMWARE_ROOT

OPEN_PORTS = "Object.keys(usb.ports).filter((name) => usb.ports[name].isOpen).join()"


def advice(room):
    return expect(room.page.locator("#advice"))


def make_board(tab, vendor, product):
    ids = json.dumps({"usbVendorId": vendor, "usbProductId": product})
    tab.page.evaluate("ids => { sessionStorage.board = ids }", ids)


def test_the_page_is_one_small_file_that_asks_for_nothing_else(new_room):
    room, requests = new_room(offline=True), []
    room.page.on("request", lambda request: requests.append(request.url))
    room.open().connect().player.start(SOUND)
    assert room.view()["game"] == SOUND
    assert requests == [room.file.as_uri()]
    assert room.file.stat().st_size < 120_000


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
    assert "gone quiet" in quiet["advice"]
    room.withhold(10_000)
    assert room.view()["big"] == quiet["big"]
    room.wait(1000)
    assert (room.view()["advice"], room.view()["big"]) == (None, "0:46")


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
    room.wait(1000)
    assert room.view()["advice"].startswith("The device restarted")
    room.player.choose("Resume")
    view = room.view()
    assert (view["advice"], view["lanes"]["A"]["score"], view["big"]) == (None, 3, "Team B")
    room.until(f"{OPEN_PORTS} === 'status'")


def test_a_reload_reconnects_and_leaves_other_devices_ports_alone(room):
    room.page.evaluate("usb.grant('stranger')")
    room.open().await_reader()
    assert room.page.evaluate(OPEN_PORTS) == "status"
    room.player.start(SOUND)
    assert room.view()["game"] == SOUND


def test_it_reads_on_after_an_overrun(room):
    room.view()
    room.page.evaluate("usb.ports.status.fail('BufferOverrunError')")
    room.player.start(SOUND)
    assert (room.view()["game"], room.view()["advice"]) == (SOUND, None)


@pytest.mark.parametrize("printed", ["", "\x1b]0;code.py | 10.2.1\x1b\\\r\n>>> "])
def test_the_console_port_is_named_and_the_other_then_works(new_room, printed):
    room = new_room().open()
    room.pick("console")
    room.await_reader()
    room.page.evaluate("text => probe.digest(usb.ports.console.send(text))", printed)
    room.page.clock.fast_forward(3000)
    advice(room).to_contain_text("probably the console")
    room.pick("status", "Pick the other port")
    room.until("usb.ports.status.dtr")
    room.wait(1000)
    assert room.view()["advice"].startswith("Connected")
    room.until(f"{OPEN_PORTS} === 'status'")


def test_the_wrong_port_costs_no_click_where_the_browser_grants_the_whole_device(new_tab):
    tab = new_tab().open()
    tab.page.evaluate("usb.grantsWholeDevice = true")
    tab.pick("console")
    tab.until("usb.ports.status.dtr")
    assert tab.show(MENU)["advice"].startswith("Connected")
    tab.until(f"{OPEN_PORTS} === 'status'")


@pytest.mark.parametrize("product", [0x8108, 0x80F4], ids=["MacroPad", "Pico"])
def test_the_chooser_lists_only_our_boards(new_tab, product):
    tab = new_tab().open()
    make_board(tab, 0x239A, product)
    tab.pick("cancel")
    assert tab.page.evaluate("usb.offered") == ["console", "status"]


def test_a_board_with_other_ids_can_be_chosen_and_is_then_known(new_tab):
    tab = new_tab().open()
    make_board(tab, 0x2E8A, 0x000B)
    tab.pick("cancel")
    assert tab.page.evaluate("usb.offered") == []
    tab.pick("status", "Another board…")
    assert tab.await_reader().show(sound(3, 0))["game"] == SOUND
    assert tab.reload().show(sound(4, 0))["lanes"]["A"]["score"] == 4


def test_a_device_that_is_loading_is_given_time_but_not_for_ever(tab):
    tab.show(MENU | {"loading": True})
    tab.page.clock.fast_forward(10_000)
    assert tab.view()["advice"] == "The device is loading…"
    tab.show(sound(3, 0), waiting(sound(3, 0), loading=True))
    tab.page.clock.fast_forward(10_000)
    assert (tab.view()["advice"], tab.view()["grey"]) == (None, False)
    tab.page.clock.fast_forward(30_000)
    assert "gone quiet" in tab.view()["advice"]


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
    advice(room.open()).to_contain_text("lacks Web Serial")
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
    manual = (FIRMWARE_ROOT / "docs" / "status-line.md").read_text(encoding="utf-8")
    example = json.loads(manual.partition("```json")[2].partition("```")[0])
    room.player.start(SOUND).roll()
    assert example.keys() == room.status().keys() == MENU.keys()
    assert example["event"].keys() == room.status()["event"].keys()
    fields = [*example, *example["event"]]
    assert [field for field in fields if f"\n| `{field}` |" not in manual] == []
