"""The device's own settings."""

from __future__ import annotations

from companion import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.lights import Lights
    from companion.ui.options import Chosen
    from companion.ui.speaker import Speaker

SAVED_AS = "device"
ALWAYS = 0  # a card time
DEFAULTS: Chosen = {
    "sound": True,
    "brightness": 3,
    "warning": False,
    "card_time": 4,
    "language": None,  # the install's first
}


def apply_settings(settings: Chosen, speaker: Speaker, lights: Lights) -> None:
    speaker.muted = not settings["sound"]
    lights.set_level(settings["brightness"])
    words.use(settings["language"])
