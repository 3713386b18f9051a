"""Results, and the Markdown table of them."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    measure: str
    budget: str
    result: str
    missed: bool = False


def quantity(value: float, unit: str) -> str:
    return f"{value:.{2 if unit == 's' else 1}f} {unit}"


def at_most(measure: str, limit: float, unit: str, value: float) -> Row:
    return Row(measure, f"≤ {limit:g} {unit}", quantity(value, unit), value > limit)


def slowest(measure: str, limit: float, unit: str, times: Mapping[str, float]) -> Row:
    name = max(times, key=times.__getitem__)
    row = at_most(measure, limit, unit, times[name])
    return Row(measure, row.budget, f"{row.result} ({name})", row.missed)


def table(columns: Mapping[str, list[Row]]) -> str:
    cells: dict[tuple[str, str], dict[str, str]] = {}
    for heading, rows in columns.items():
        for row in rows:
            result = row.result + " **missed**" * row.missed
            cells.setdefault((row.measure, row.budget), {})[heading] = result
    lines = [["Measure", "Budget", *columns], ["---"] * (2 + len(columns))]
    for start, results in cells.items():
        lines.append([*start, *(results.get(heading, "") for heading in columns)])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
