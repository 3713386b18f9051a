"""Results, and the Markdown table of them."""

from collections.abc import Iterable
from dataclasses import dataclass

_VERDICTS = {True: "pass", False: "**FAIL**", None: ""}


@dataclass(frozen=True)
class Row:
    measure: str
    budget: str
    ours: str
    baseline: str = ""
    passed: bool | None = None  # None where there is no budget


def quantity(value: float | None, unit: str) -> str:
    return "" if value is None else f"{value:.{2 if unit == 's' else 1}f} {unit}"


def at_most(
    measure: str, limit: float, unit: str, ours: float, baseline: float | None = None
) -> Row:
    budget = f"≤ {limit:g} {unit}"
    return Row(measure, budget, quantity(ours, unit), quantity(baseline, unit), ours <= limit)


def at_least(
    measure: str, limit: float, unit: str, ours: float, baseline: float | None = None
) -> Row:
    budget = f"≥ {limit:g} {unit}"
    return Row(measure, budget, quantity(ours, unit), quantity(baseline, unit), ours >= limit)


def table(rows: Iterable[Row]) -> str:
    lines = [("Measure", "Budget", "Soundkeeper", "Baseline", "Result"), ("---",) * 5]
    lines += [(r.measure, r.budget, r.ours, r.baseline, _VERDICTS[r.passed]) for r in rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
