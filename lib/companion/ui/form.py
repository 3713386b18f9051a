"""A list of options: push the knob to edit one, turn to change it, push again to finish."""

from __future__ import annotations

from companion.ui import keys
from companion.ui.font import BASELINES, HEIGHTS
from companion.ui.lists import ListScreen
from companion.ui.scene import RIGHT
from companion.ui.widgets import KNOB, ROLL_KEY
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from companion.ui.context import Context
    from companion.ui.lists import Row
    from companion.ui.options import Chosen, Option
    from companion.ui.scene import Scene

_ARROWS_WIDTH = 12


class FormScreen(ListScreen):
    """Edits `chosen` in place."""

    wraps = True  # from a row's last value to its first

    def __init__(self, context: Context, options: Sequence[Option], chosen: Chosen) -> None:
        super().__init__(context)
        self.options = options
        self.chosen = chosen
        self.before_edit: Chosen | None = None
        self.settle()

    def value_changed(self) -> None:
        """Called at each click of an edit, and when it is abandoned."""

    def edit_finished(self, key: str) -> None:
        pass

    def roll_prompt(self) -> str:
        return _("Done? Press ROLL")

    def selected_option(self) -> Option:
        return self._shown()[self.selected]

    def settle(self) -> None:
        """Put back the default wherever a value is not on offer."""
        for option in self.options:
            if self.chosen.get(option.key) not in option.values_for(self.chosen):
                self.chosen[option.key] = option.default

    def rows(self) -> list[Row]:
        return [
            (option.label, option.name_of(self.chosen[option.key]), option.picture)
            for option in self._shown()
        ]

    def press(self, key: int) -> None:
        if self.before_edit and key == keys.UNDO:
            self.chosen.update(self.before_edit)
            self.before_edit = None
            self.value_changed()
            return
        if self.before_edit and key == keys.ROLL:
            self.push()
        super().press(key)

    def push(self) -> None:
        before, self.before_edit = self.before_edit, None
        key = self.selected_option().key
        if before is None:
            self.before_edit = dict(self.chosen)
        elif before[key] != self.chosen[key]:
            self.edit_finished(key)

    def turn(self, clicks: int) -> None:
        if not self.before_edit:
            super().turn(clicks)
            return
        option = self.selected_option()
        values, current = option.values_for(self.chosen), self.chosen[option.key]
        # On the board a range has no `index`, and a list of every score would take 4 KB.
        place = next(place for place, value in enumerate(values) if value == current)
        place += clicks
        value = values[place % len(values) if self.wraps else max(0, min(place, len(values) - 1))]
        # Start from how things were, so that passing through a value costs no other row its own.
        self.chosen.update(self.before_edit)
        self.chosen[option.key] = value
        self.settle()
        self.value_changed()

    def describe(self, scene: Scene) -> None:
        super().describe(scene)
        option = self.selected_option()
        if hint := option.explain(self.chosen[option.key]):
            scene.prompt(hint)
        if self.before_edit:
            scene.prompt(_("Turn knob, then push it"), KNOB)
        else:
            scene.prompt(_("Push knob to change it"), KNOB)
            scene.prompt(self.roll_prompt(), ROLL_KEY)

    def describe_value(self, scene: Scene, baseline: int, value: str, size: int, lit: bool) -> None:
        if lit and self.before_edit:
            # The value being edited sits in a dark field, beside the knob's two arrows.
            left = max(1, self.width - 4 - scene.font.width(value, size))
            scene.box(left, baseline - BASELINES[size], self.width - left - 1, HEIGHTS[size], True)
            if left > _ARROWS_WIDTH:
                scene.picture(left - 2, baseline - 8, "turn", RIGHT, True)
            lit = False
        super().describe_value(scene, baseline, value, size, lit)

    def _shown(self) -> list[Option]:
        return [each for each in self.options if not each.is_shown or each.is_shown(self.chosen)]
