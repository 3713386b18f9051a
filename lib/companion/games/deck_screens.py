"""The progress bar while the decks are read, and the report on what was skipped."""

from __future__ import annotations

from companion.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from companion.decks.library import Library
    from companion.scene import Scene
    from companion.screens.lists import Action
    from companion.table import Table

_BAR_STEPS = 10  # each costs a refresh


class ShufflingScreen(Screen):
    working = True

    def __init__(
        self, table: Table, percentages: Iterator[int], then: Action, resuming: bool
    ) -> None:
        super().__init__(table)
        self._percentages = percentages
        self._then = then
        self.uses_saved_match = resuming
        self._steps = 0

    def ignores(self, key: int) -> bool:
        """Impatient presses would otherwise roll the die and start the clock."""
        return True

    def tick(self) -> None:
        if not self.table.drawn:
            return
        try:
            steps = next(self._percentages) * _BAR_STEPS // 100
        except StopIteration:
            self._then()
            return
        if steps != self._steps:
            self._steps = steps
            self.table.redraw()

    def describe(self, scene: Scene) -> None:
        scene.headline("Shuffling")
        scene.track(10, 46, 108, 6, self._steps, _BAR_STEPS)


def deck_report(library: Library, cards: int) -> list[str]:
    paragraphs = [f"{cards} ok, {library.problem_count} skipped"]
    for file, line, cause in library.problems:
        place = short_name(file) + (f" line {line}" if line else "")
        paragraphs.append(f"{place}: {cause}")
    if library.problem_count > len(library.problems):
        paragraphs.append("For the rest, run soundkeeper check.")
    if not cards:
        paragraphs.append("Put a deck in content/ on the drive.")
    return paragraphs


def short_name(name: str) -> str:
    """A file's name in two lines of a list at most."""
    return name if len(name) <= 38 else name[:22] + "..." + name[-13:]
