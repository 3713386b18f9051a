"""An example game as text, for where there is no display."""

from importlib.resources import files
from typing import TextIO

from soundkeeper.drive import drive_files
from soundkeeper.script import play_script
from soundkeeper.simulator import Simulator

EXAMPLE_SEED = 47
_USUAL_COLUMNS = 34


def example_lines(name: str) -> list[str]:
    return (files("soundkeeper") / "examples" / name).read_text("utf-8").splitlines()


def play_as_text(out: TextIO) -> None:
    """Play the example script, printing its comments and the screen at each `show`."""
    simulator = Simulator(drive_files(settings={"SOUNDKEEPER_SEED": EXAMPLE_SEED}))
    for line in example_lines("sound.keys")[1:]:
        if line.startswith("#"):
            print(line.removeprefix("# "), file=out)
        elif line == "show":
            print(*_framed(simulator.screen()), "", sep="\n", file=out)
        else:
            play_script(simulator, [line], out)


def _framed(rows: list[str]) -> list[str]:
    """The screen's type is proportional, so a row can have any number of letters."""
    columns = max([_USUAL_COLUMNS, *map(len, rows)])
    edge = f"    +-{'-' * columns}-+"
    return [edge, *(f"    | {row:^{columns}} |" for row in rows), edge]
