"""`python -m benchmarks UF2 [GROUP ...]`: print the table, and exit 1 on a missed budget."""

import argparse
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks import decks, heap, live, saving, screens
from benchmarks.report import Row, table
from soundkeeper.errors import FirmwareError, UserError
from soundkeeper.install.uf2 import read_program

GROUPS: dict[str, Callable[[Path], list[Row]]] = {
    "live": live.responses,
    "order": live.press_order,
    "screens": screens.new_screens,
    "other-screens": screens.other_screens,
    "power-on": screens.power_on,
    "opening": screens.opening,
    "saving": saving.full_sector,
    "deck": decks.built_in,
    "big-deck": decks.long_table,
    "big-list": decks.long_list,
    "accents": decks.accented,
    "heap": heap.boxed,
    "deck-heap": heap.dealt,
    "plan-heap": heap.plan,
    "switching": heap.switching,
    "alphabets": heap.alphabets,
}
PICO_GROUPS: dict[str, Callable[[Path], list[Row]]] = {
    "pico-live": live.on_pico,
    "pico-screens": screens.on_pico,
}
EVERY_GROUP = GROUPS | PICO_GROUPS


def measure(group: str, uf2: Path) -> list[Row]:
    print(f"{group}: started", file=sys.stderr, flush=True)
    try:
        rows = EVERY_GROUP[group](uf2)
    except FirmwareError as error:
        print(f"{group}: {error}", file=sys.stderr, flush=True)
        return [Row(f"Group `{group}`", "runs to its end", "failed", passed=False)]
    print(f"{group}: done", file=sys.stderr, flush=True)
    return rows


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("uf2", type=Path, metavar="UF2", help="CircuitPython for the MacroPad")
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"of: {', '.join(EVERY_GROUP)}")
    parser.add_argument("--pico", type=Path, metavar="UF2", help="CircuitPython for the Pico")
    args = parser.parse_intermixed_args()
    if unknown := set(args.groups) - set(EVERY_GROUP):
        parser.error(f"no group is called {min(unknown)}; use {', '.join(EVERY_GROUP)}")
    groups = args.groups or list(EVERY_GROUP if args.pico else GROUPS)
    programs = [args.pico if group in PICO_GROUPS else args.uf2 for group in groups]
    if None in programs:
        parser.error("the Pico's groups need --pico")
    try:
        for program in set(programs):
            read_program(program)
        # Emulated time does not depend on the computer's load, so groups can run side by side.
        with ProcessPoolExecutor() as pool:
            results = list(pool.map(measure, groups, programs))
    except UserError as error:
        print(f"benchmarks: {error}", file=sys.stderr)
        return 2
    rows = [row for result in results for row in result]
    print(table(rows))
    return int(any(row.passed is False for row in rows))


if __name__ == "__main__":
    sys.exit(main())
