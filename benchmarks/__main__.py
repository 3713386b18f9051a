"""Measure the budgets on emulated CircuitPython, print their table, and exit 1 if one is missed."""

import argparse
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks import evening, presses, screens, team_buttons
from benchmarks.report import Row, table
from benchmarks.variant import Variant
from soundkeeper.errors import FirmwareError, UserError
from soundkeeper.install.uf2 import read_flash
from soundkeeper.locales import ENGLISH, language_codes

# In the table's order. The slowest is first, so that the others run beside it.
GROUPS: dict[str, Callable[[Variant], list[Row]]] = {
    "evening": evening.whole_evening,
    "keys": presses.lights_and_scores,
    "order": presses.key_order,
    "buttons": team_buttons.lights_and_order,
    "saving": presses.saving,
    "round": screens.timed_round,
    "screens": screens.other_screens,
    "table": screens.long_table,
    "power-on": screens.power_on,
}
HEAP_TAKEN_KB = 12


def measure(group: str, variant: Variant) -> list[Row]:
    started = time.monotonic()
    try:
        rows = GROUPS[group](variant)
    except FirmwareError as error:
        print(f"{group} ({variant}): {error}", file=sys.stderr)
        rows = [Row(f"The group `{group}`", "runs to its end", "fails", missed=True)]
    # The table comes only at the very end, which can be an hour away.
    results = "".join(f"\n    {row.measure}: {row.result}" for row in rows)
    took = time.monotonic() - started
    print(f"{group} ({variant}) took {took:.0f} s{results}", file=sys.stderr, flush=True)
    return rows


def main() -> int:
    args = _arguments()
    if args.language or args.buttons:
        columns = [(args.language or ENGLISH, args.buttons)]
    else:
        columns = [(ENGLISH, False), ("uk", True)]
    variants = [Variant(args.uf2, *column, args.heap_taken) for column in columns]
    jobs = [(group, variant) for group in args.groups or GROUPS for variant in variants]
    results: dict[str, list[Row]] = {str(variant): [] for variant in variants}
    try:
        read_flash(args.uf2)
        # Emulated time does not depend on the computer's load, so groups can run side by side.
        with ProcessPoolExecutor() as pool:
            runs = [(variant, pool.submit(measure, group, variant)) for group, variant in jobs]
            for variant, run in runs:
                results[str(variant)] += run.result()
    except UserError as error:
        print(f"benchmarks: {error}", file=sys.stderr)
        return 2
    print(table(results))
    return int(any(row.missed for rows in results.values() for row in rows))


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description=__doc__,
        epilog="Without --language or --buttons, it measures English, and Ukrainian with buttons.",
    )
    parser.add_argument("uf2", type=Path, metavar="UF2", help="CircuitPython for the MacroPad")
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"of: {', '.join(GROUPS)}")
    parser.add_argument("--language", choices=language_codes(), help="the device's language")
    parser.add_argument("--buttons", action="store_true", help="plug in the team buttons")
    parser.add_argument(
        "--heap-taken",
        type=int,
        default=HEAP_TAKEN_KB,
        metavar="KB",
        help=f"how much of the heap the evening does without (default: {HEAP_TAKEN_KB})",
    )
    args = parser.parse_intermixed_args()
    if unknown := set(args.groups) - set(GROUPS):
        parser.error(f"no group is called {min(unknown)}; use {', '.join(GROUPS)}")
    if args.heap_taken < 0:
        parser.error("--heap-taken cannot be negative")
    return args


if __name__ == "__main__":
    sys.exit(main())
