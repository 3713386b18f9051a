"""The team buttons, in a running round with four teams."""

from itertools import cycle, islice, pairwise
from statistics import median

from benchmarks.player import paused_round
from benchmarks.presses import order_kept, resumed
from benchmarks.report import Row, at_most, quantity
from benchmarks.rigs import Lockstep
from benchmarks.variant import Variant
from soundkeeper.device import BUTTONS
from soundkeeper.errors import FirmwareError

_PRESSES = 9
_DRIFT_MS = 37.3  # so that the presses meet the polls at different moments


def lights_and_order(variant: Variant) -> list[Row]:
    if not variant.buttons:
        return []
    rig, player = resumed(variant, paused_round(variant, Cards="Device"))
    player.tap("ROLL")
    live_us = rig.emulator.now_us
    lights_ms = []
    for button in islice(cycle(("BUTTON_B", "BUTTON_C", "BUTTON_D")), _PRESSES):
        rig.wait(_DRIFT_MS)
        player.tap_now(button)
        lights_ms.append(_light_ms(rig, button))
        player.tap("UNDO", "1")
    polls_us = [us for us in rig.emulator.button_polls_us if us >= live_us]
    longest_gap_ms = max(later - earlier for earlier, later in pairwise(polls_us)) / 1000
    return [
        at_most("Button to its light, median", 15, "ms", median(lights_ms)),
        order_kept("Buttons 5 ms apart that keep their order", rig, ("BUTTON_C", "BUTTON_B"), 5),
        Row("Longest gap between polls, with redraws", "", quantity(longest_gap_ms, "ms")),
    ]


def _light_ms(rig: Lockstep, button: str) -> float:
    place = list(BUTTONS).index(button)
    changes = rig.emulator.button_log.changes
    levels = [(change.time_us, change.value[place]) for change in changes if change.value]
    for (_, before), (time_us, level) in pairwise(levels):
        if time_us >= rig.began_us and level != before:
            return (time_us - rig.began_us) / 1000
    raise FirmwareError(f"the light of {button} did not change")
