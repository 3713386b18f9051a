"""`python -m benchmarks UF2 [GROUP ...]`: print the table, and exit 1 on a missed budget."""

import argparse
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks import decks, heap, live, saving, screens
from benchmarks.report import Row, table
from soundkeeper.emulator.uf2 import read_program
from soundkeeper.errors import FirmwareError, UserError

GROUPS: dict[str, Callable[[Path], list[Row]]] = {
    "live": live.responses,
    "order": live.press_order,
    "screens": screens.new_screens,
    "power-on": screens.power_on,
    "opening": screens.opening,
    "saving": saving.full_sector,
    "deck": decks.built_in,
    "big-deck": decks.largest,
    "heap": heap.boxed,
    "deck-heap": heap.dealt,
    "plan-heap": heap.plan,
    "switching": heap.switching,
}


def measure(group: str, uf2: Path) -> list[Row]:
    print(f"{group}: started", file=sys.stderr, flush=True)
    try:
        rows = GROUPS[group](uf2)
    except FirmwareError as error:
        print(f"{group}: {error}", file=sys.stderr, flush=True)
        return [Row(f"Group `{group}`", "runs to its end", "failed", passed=False)]
    print(f"{group}: done", file=sys.stderr, flush=True)
    return rows


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("uf2", type=Path, metavar="UF2", help="CircuitPython for the MacroPad")
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"of: {', '.join(GROUPS)}")
    args = parser.parse_args()
    if unknown := set(args.groups) - set(GROUPS):
        parser.error(f"no group is called {min(unknown)}; use {', '.join(GROUPS)}")
    groups = args.groups or list(GROUPS)
    try:
        read_program(args.uf2)
        # Emulated time does not depend on the computer's load, so groups can run side by side.
        with ProcessPoolExecutor() as pool:
            results = list(pool.map(measure, groups, [args.uf2] * len(groups)))
    except UserError as error:
        print(f"benchmarks: {error}", file=sys.stderr)
        return 2
    rows = [row for result in results for row in result]
    print(table(rows))
    return int(any(row.passed is False for row in rows))


if __name__ == "__main__":
    sys.exit(main())
