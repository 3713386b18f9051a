"""A long job, done between passes of the loop behind a progress bar."""

from __future__ import annotations

from micropython import const

from companion.ui.loading import please_wait
from companion.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from companion.ui.context import Context
    from companion.ui.scene import Scene

    Job = Generator[int | None, None, Screen | None]

_BAR_STEPS = const(10)  # each costs a refresh


class ProgressScreen(Screen):
    working = True

    def __init__(self, context: Context, title: str, job: Job) -> None:
        """`job` yields often, with the percentage done if it knows.

        It returns the next screen, or None if it has asked for another activity.
        """
        super().__init__(context)
        self._title = title
        self._job = job
        self._steps = 0

    def tick(self) -> None:
        if not self.context.drawn:
            return
        try:
            percent = next(self._job)
        except StopIteration as done:
            self.successor = done.value
            return
        if percent is not None and percent * _BAR_STEPS // 100 != self._steps:
            self._steps = percent * _BAR_STEPS // 100
            self.context.redraw()

    def describe(self, scene: Scene) -> None:
        please_wait(scene, "cards", self._title, self._steps, _BAR_STEPS)
