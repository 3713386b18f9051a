"""`soundkeeper play` with the real firmware, on SDL's dummy drivers."""

import io
import json
import re
import socket
from urllib.request import ProxyHandler, build_opener

import pygame
import pytest

from player import SOUND, Player
from soundkeeper.cli import main
from soundkeeper.commands import play
from soundkeeper.demo import play_as_text
from soundkeeper.device import MEMORY_SIZE
from soundkeeper.window.app import Window, open_display


@pytest.fixture(autouse=True)
def desktop(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(play, "user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr(play, "USUAL_PORT", 0)
    yield
    pygame.quit()


@pytest.fixture
def no_display(monkeypatch):
    monkeypatch.setattr(play, "open_display", lambda: False)


@pytest.fixture
def session(monkeypatch):
    """Run the command, calling `user(device)` as a generator of each half second's events."""

    def session(user, *arguments, status=0):
        class ScriptedWindow(Window):
            def __init__(self, device, *services):
                self.now_ms = 0
                self.events = user(device)
                super().__init__(device, *services, lambda: self.now_ms)

            def step(self):
                self.now_ms += 500
                for event in next(self.events, [pygame.Event(pygame.QUIT)]):
                    pygame.event.post(event)
                return super().step()

        monkeypatch.setattr(play, "Window", ScriptedWindow)
        monkeypatch.setattr("soundkeeper.window.app.FRAMES_PER_SECOND", 0)
        assert main(["play", *map(str, arguments)]) == status

    return session


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server.getsockname()[1]


def typed(code):
    fields = {"key": code, "scancode": -code, "mod": 0}
    return [pygame.Event(kind, fields) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def start_a_match(device):
    yield typed(pygame.K_SPACE)
    yield typed(pygame.K_SPACE)
    yield []
    assert device.status()["game"] == "sound"


def printed_url(capsys):
    return re.search(r"http://\S+", capsys.readouterr().out)[0]


def test_a_match_is_saved_as_it_is_played_and_offered_next_time(session, tmp_path):
    def first_evening(device):
        yield from start_a_match(device)
        assert (tmp_path / "data/memory.bin").read_bytes() == device.memory()

    def second_evening(device):
        yield []
        assert "Resume" in " ".join(device.screen())

    session(first_evening)
    session(second_evening)


def test_a_named_memory_file_is_used_instead(session, tmp_path):
    session(start_a_match, "--memory", tmp_path / "board.bin")
    assert (tmp_path / "board.bin").stat().st_size == MEMORY_SIZE
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("notes", ["notes", "Owl\n" * (MEMORY_SIZE // 4)], ids=["short", "4096"])
def test_a_file_that_is_no_memory_image_is_left_alone(tmp_path, capsys, notes):
    (tmp_path / "notes.txt").write_text(notes)
    assert main(["play", "--memory", str(tmp_path / "notes.txt")]) == 2
    assert "not a memory image" in capsys.readouterr().err
    assert (tmp_path / "notes.txt").read_text() == notes


def test_a_crash_is_reported_and_the_window_stays_open(session, capsys):
    def crash_once(device):
        def broken_display(pixels):
            raise RuntimeError("a loose wire")

        device.circuit.oled.data = broken_display
        yield typed(pygame.K_DOWN)
        yield from [[]] * 20
        yield from start_a_match(device)

    session(crash_once, status=1)
    assert "a loose wire" in capsys.readouterr().err


def test_the_scoreboard_hears_the_match(session, capsys):
    def user(device):
        url = printed_url(capsys) + "status"
        with build_opener(ProxyHandler({})).open(url, timeout=10) as stream:
            yield from start_a_match(device)
            assert any(json.loads(line)["game"] == "sound" for line in stream if line.strip())

    session(user, "--scoreboard")


def test_f2_opens_the_scoreboard_on_this_computer_only(session, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)

    def user(device):
        yield typed(pygame.K_F2)
        yield typed(pygame.K_F2)
        assert opened == [opened[0]] * 2
        assert opened[0].startswith("http://127.0.0.1:")
        with build_opener(ProxyHandler({})).open(opened[0] + "status", timeout=10) as stream:
            yield from start_a_match(device)
            assert any(json.loads(line)["game"] == "sound" for line in stream if line.strip())

    session(user)


def test_a_dropped_deck_is_dealt_and_is_there_next_time(session, tmp_path):
    deck = tmp_path / "zoo.txt"
    deck.write_text("Wombat\n")

    def first_evening(device):
        yield [pygame.Event(pygame.DROPFILE, file=str(deck))]
        player = Player(device).start(SOUND, Cards="Device", Deck="zoo.txt")
        player.start_clock()
        assert "Wombat" in player.text

    def second_evening(device):
        yield []
        player = Player(device)
        player.tap("ROLL ROLL PASS")
        assert "Wombat" in player.text

    session(first_evening)
    deck.unlink()
    session(second_evening)


def test_a_deck_on_the_command_line_stands_in_for_a_kept_one_of_its_name(session, tmp_path):
    kept = tmp_path / "data/decks/zoo.txt"
    kept.parent.mkdir(parents=True)
    kept.write_text("Wombat\n")
    (tmp_path / "Zoo.txt").write_text("Owl\n")

    def user(device):
        yield []
        assert [deck for path, deck in device.files.items() if "oo.txt" in path] == [b"Owl\n"]

    session(user, "--deck", tmp_path / "Zoo.txt")
    assert kept.read_text() == "Wombat\n"


def test_the_device_starts_with_the_buttons_and_the_language_asked_for(session):
    def user(device):
        yield []
        assert device.status()["language"] == "uk"
        assert device.buttons() == [0] * 4
        yield typed(pygame.K_F3)
        assert device.buttons() is None

    session(user, "--buttons", "--language", "uk")


def test_a_team_buttons_shortcut_steals(session):
    def user(device):
        yield []
        Player(device).start(SOUND).start_clock()
        yield typed(pygame.K_j)
        yield []
        assert device.status()["stealing"] == ["B"]

    session(user, "--buttons")


def test_the_usual_port_gives_way_when_taken(session, taken_port, monkeypatch, capsys):
    monkeypatch.setattr(play, "USUAL_PORT", taken_port)
    session(lambda _: iter(()), "--scoreboard")
    assert f":{taken_port}/" not in printed_url(capsys)


def test_a_chosen_port_that_cannot_be_had_is_an_error(taken_port, capsys):
    for port in (taken_port, 70_000):
        assert main(["play", "--scoreboard", "--port", str(port)]) == 2
        assert f"port {port}" in capsys.readouterr().err


@pytest.mark.parametrize("platform", ["linux", "freebsd"])
def test_a_computer_without_a_desktop_has_no_display(monkeypatch, platform):
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", platform)
        patch.setattr(pygame.display, "init", lambda: None)
        patch.setattr(pygame.display, "get_driver", lambda: "offscreen")
        assert not open_display()


def test_without_a_display_an_example_game_is_printed(no_display, monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(play, "play_as_text", lambda out: out.write("the example"))
    assert main(["play"]) == 0
    assert re.fullmatch("There is no display.*the example", capsys.readouterr().out, re.DOTALL)
    assert not (tmp_path / "data").exists()


def test_the_example_games_screens_stay_inside_their_frames():
    out = io.StringIO()
    play_as_text(out)
    frames = re.findall(r"(?:^    [+|].*\n)+", out.getvalue(), re.MULTILINE)
    assert len(frames) > 5
    assert all(len(set(map(len, frame.splitlines()))) == 1 for frame in frames)


def test_without_a_display_the_scoreboard_is_served_until_ctrl_c(no_display, monkeypatch, capsys):
    def visit_then_interrupt(_):
        with build_opener(ProxyHandler({})).open(printed_url(capsys), timeout=10) as page:
            assert b"<html" in page.read()
        raise KeyboardInterrupt

    monkeypatch.setattr(play.Pacer, "catch_up", visit_then_interrupt)
    assert main(["play", "--scoreboard"]) == 130
