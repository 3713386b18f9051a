"""An example game as text, for where there is no display."""

from importlib.resources import files
from typing import TextIO

from soundkeeper.drive import drive_files
from soundkeeper.script import play_script
from soundkeeper.simulator import Simulator

EXAMPLE_SEED = 47
_COLUMNS = 21


def example_lines(name: str) -> list[str]:
    return (files("soundkeeper") / "examples" / name).read_text("utf-8").splitlines()


def play_as_text(out: TextIO) -> None:
    """Play the example script, printing its comments and the screen at each `show`."""
    simulator = Simulator(drive_files(settings={"SOUNDKEEPER_SEED": EXAMPLE_SEED}))
    for line in example_lines("sound.keys")[1:]:
        if line.startswith("#"):
            print(line.removeprefix("# "), file=out)
        elif line == "show":
            edge = "    +" + "-" * _COLUMNS + "+"
            rows = [f"    |{row:^{_COLUMNS}}|" for row in simulator.screen()]
            print(edge, *rows, edge, "", sep="\n", file=out)
        else:
            play_script(simulator, [line], out)
