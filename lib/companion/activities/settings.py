"""The form for the device's own settings, and the way to the self-test."""

from __future__ import annotations

from companion import words
from companion.ui import activity
from companion.ui.form import FormScreen
from companion.ui.lights import BRIGHTNESS_LEVELS
from companion.ui.options import Option, on_or_off
from companion.ui.settings import ALWAYS, DEFAULTS, SAVED_AS, apply_settings
from companion.ui.widgets import ROLL_KEY
from companion.version import VERSION
from companion.words import _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.context import Context
    from companion.ui.scene import Scene


class SettingsForm(FormScreen):
    def __init__(self, context: Context) -> None:
        # The form has rows that are no setting, and names the language even if none was chosen.
        chosen = dict(context.settings)
        chosen["language"] = words.current_language()
        super().__init__(context, _options(), chosen)

    def value_changed(self) -> None:
        apply_settings(self.chosen, self.context.speaker, self.context.lights)
        self.options = _options()  # in the language that is now chosen

    def edit_finished(self, key: str) -> None:
        settings = self.context.settings
        settings[key] = self.chosen[key]
        self.context.save.remember(SAVED_AS, dict(settings))

    def go_on(self) -> None:
        if self.selected_option().key == "self_test":
            self.push()
        else:
            self.go_back()

    def go_back(self) -> None:
        self.context.go(activity.GAME_LIST)

    def push(self) -> None:
        key = self.selected_option().key
        if key == "self_test":
            from companion.activities.self_test import SelfTestScreen

            self.replace_with(SelfTestScreen(self.context, self))
        elif key != "version":
            super().push()

    def describe(self, scene: Scene) -> None:
        super().describe(scene)
        key = self.selected_option().key
        if key == "self_test":
            scene.prompts = [(_("ROLL tests every part"), ROLL_KEY)]
        elif key == "version":
            scene.prompts = [(self.roll_prompt(), ROLL_KEY)]


def _options() -> list[Option]:
    languages = words.languages()
    names, codes = dict(languages), [code for code, _name in languages]
    return [
        on_or_off(
            "sound",
            _("Sound"),
            DEFAULTS["sound"],
            _("Buzzer and tunes are on"),
            _("Silent, even at time's up"),
        ),
        Option(
            "brightness",
            _("Brightness"),
            DEFAULTS["brightness"],
            range(1, len(BRIGHTNESS_LEVELS) + 1),
            hint=_("How bright the keys are"),
        ),
        on_or_off(
            "warning",
            _("10s warning"),
            DEFAULTS["warning"],
            _("Beep at 10 seconds left"),
            _("No beep before time's up"),
        ),
        Option(
            "language", _("Language"), codes[0], codes, lambda code: names[code], picture="globe"
        ),
        Option(
            "card_time",
            _("Card time"),
            DEFAULTS["card_time"],
            (2, 3, 4, 5, 6, 7, 8, 9, 10, ALWAYS),
            lambda seconds: _("Always") if seconds == ALWAYS else str(seconds),
            _explain_card_time,
        ),
        Option("version", _("Version"), VERSION, (VERSION,)),
        Option("self_test", _("Self-test"), "", ("",)),
    ]


def _explain_card_time(seconds: int) -> str:
    if seconds == ALWAYS:
        return _("A card never hides")
    return ngettext(
        "Cards hide after {count} second", "Cards hide after {count} seconds", seconds
    ).format(count=seconds)
