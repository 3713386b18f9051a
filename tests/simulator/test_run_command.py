"""`soundkeeper run`, as another program would drive it."""

import io
import json
import subprocess
import sys

import pytest
from PIL import Image

from soundkeeper.cli import main
from soundkeeper.demo import example_lines, play_as_text


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(script, *options):
        data = script if isinstance(script, bytes) else script.encode()
        (tmp_path / "script.keys").write_bytes(data)
        status = main(["run", "script.keys", *options])
        out, errors = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], errors

    return run


def play_example(run, name):
    lines = example_lines(name)
    status, shown, _ = run("\n".join(lines), "--seed", lines[0].split()[-1])
    assert status == 0
    return [each["status"] for each in shown]


def test_the_example_plays_four_teams_through_a_steal_an_all_in_and_a_tie_breaker(run):
    statuses = play_example(run, "sound.keys")
    assert ["C"] in [status["stealing"] for status in statuses]
    assert ("All-in", []) in [(status["face"], status["tied"]) for status in statuses]
    assert ["A", "C"] in [status["tied"] for status in statuses]
    assert statuses[-1]["winner"] == "C"
    assert statuses[-1]["scores"] == {"A": 11, "B": 3, "C": 10, "D": 2}


@pytest.mark.parametrize(("name", "winner"), [("plan.keys", "P3"), ("cards.keys", "A")])
def test_the_other_examples_reach_a_winner(run, name, winner):
    assert play_example(run, name)[-1]["winner"] == winner


def test_the_text_demo_reaches_the_winner():
    out = io.StringIO()
    play_as_text(out)
    assert "C wins!" in out.getvalue().splitlines()[-6]


def test_show_prints_the_screen_the_lights_the_tone_and_the_status(run):
    _, [shown], _ = run("show")
    assert shown["screen"][0] == "> That Sound Game"
    assert shown["leds"] == ["000000"] * 9 + ["003700", "000000", "000000"]
    assert (shown["tone"], shown["status"]["phase"]) == (0, "menu")


def test_the_buttons_are_plugged_in_by_a_flag_or_a_line(run):
    _, shown, _ = run("show\nbuttons off\ntap button_a\nshow\nButtons ON\nshow", "--buttons")
    assert [each["buttons"] for each in shown] == [[0] * 4, None, [0] * 4]
    assert run("show")[1][0]["buttons"] is None


def test_a_script_as_windows_saves_it_plays_like_a_clean_one(run):
    messy = b"\xef\xbb\xbf# title\r\n\r\n  TAP\troll  # go\r\nturn +1\r\nShow"
    assert run(messy) == run("tap ROLL\nturn 1\nshow\n")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("press ROLL", "unknown command 'press'"),
        ("tap Z", "unknown key 'Z'"),
        ("tap", "unknown key ''"),
        ("wait -5", "'-5' is not a whole number of milliseconds"),
        ("wait 1.5", "'1.5' is not a whole number"),
        ("turn 99999999", "from -10000 to 10000"),
        ("buttons", "buttons takes on or off"),
        ("show all", "show takes nothing"),
        ("screenshot", "needs a file name"),
        ("screenshot script.keys/x.png", "script.keys"),
    ],
)
def test_a_bad_line_stops_the_script_with_its_number_and_cause(run, line, cause):
    status, shown, errors = run(f"show\n{line}\nshow")
    assert (status, len(shown)) == (2, 1)
    assert errors.startswith("soundkeeper: line 2: ")
    assert cause in errors


def test_a_script_that_is_not_utf_8_is_refused(run):
    status, _, errors = run("show".encode("utf-16"))
    assert (status, "save it as UTF-8" in errors) == (2, True)


def test_a_screenshot_is_the_oled(run):
    run("screenshot shots/first one.png")
    with Image.open("shots/first one.png") as picture:
        assert (picture.size, picture.getextrema()) == ((512, 256), (0, 255))


def test_memory_is_kept_between_runs_even_after_a_bad_line(run):
    run("tap ROLL\ntap ROLL\noops", "--memory", "board.bin")
    assert run("show", "--memory", "board.bin")[1][0]["screen"][0] == "> Resume"
    assert run("show")[1][0]["screen"][0] == "> That Sound Game"


@pytest.mark.parametrize("deck", [b"Owl\n", b"Owl\n" * 1024], ids=["short", "4096 bytes"])
def test_a_file_of_another_kind_is_refused_and_left_alone(run, tmp_path, deck):
    (tmp_path / "my.txt").write_bytes(deck)
    for arguments in (("show", "--memory", "my.txt"), ("screenshot my.txt",)):
        status, _, errors = run(*arguments)
        assert (status, (tmp_path / "my.txt").read_bytes()) == (2, deck)
        assert "my.txt is not a" in errors


def test_a_screenshot_and_a_memory_image_replace_their_own_kind_and_nothing_else(run, tmp_path):
    (tmp_path / "board.part").write_text("mine")
    for _ in range(2):
        assert run("screenshot shot.png", "--memory", "board")[0] == 0
    assert (tmp_path / "board.part").read_text() == "mine"
    assert len(list(tmp_path.iterdir())) == 4


def test_a_deck_is_played_as_if_copied_into_content(run, tmp_path):
    (tmp_path / "Sounds.csv").write_text("category;points;answer\nNature;2;Café’s\n", "utf-8")
    _, [shown], _ = run("turn 2\ntap ROLL\ntap ROLL\nshow", "--deck", "Sounds.csv")
    assert shown["screen"][1] == "Café’s"
    assert "no deck file gone.csv" in run("show", "--deck", "gone.csv")[2]


def test_standard_input_is_answered_line_by_line():
    command = [sys.executable, "-m", "soundkeeper", "run"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for expected in ("> Teams", "to 30 A B"):
            process.stdin.write(b"tap ROLL\nshow\n")
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["screen"][0].startswith(expected)
        process.stdin.close()
    assert process.returncode == 0
