"""Presses in a running round with four teams: their lights, scores, order and saving."""

from itertools import cycle
from pathlib import Path
from statistics import median

from benchmarks.player import CATEGORIES, COUNTDOWN_MS, SOUND, TAP_MS, Player, paused_round
from benchmarks.report import Row, at_most
from benchmarks.rigs import Lockstep, Rehearsal
from benchmarks.variant import Variant
from soundkeeper.device import KEY_NUMBERS
from soundkeeper.errors import FirmwareError

_ROUND_S = 30
_SCORING_KEYS = ("1", "PASS", "2", "FOUL", "3")
_SWEEP_FROM_MS, _SWEEP_STEP_MS = -5, 2.1  # across the clock's redraw and what follows it
_BUZZER_TOLERANCE_MS = 20
_TRIALS = 10
_SAVE_MODULE = "lib/companion/storage/save.py"
_PROBE_PIN = 13


def lights_and_scores(variant: Variant) -> list[Row]:
    drive = variant.drive()
    rehearsal = Rehearsal(variant.simulator(drive))
    player = Player(rehearsal, variant.language)
    player.choose(SOUND)
    player.set(Teams=4, Seconds=_ROUND_S)
    player.start_match()
    player.roll(*CATEGORIES)
    rig, player = resumed(variant, rehearsal.simulator.memory())
    player.tap("ROLL")
    player.expect("countdown")
    start_us = rig.began_us + COUNTDOWN_MS * 1000
    keys = cycle(_SCORING_KEYS)

    def press_at(round_ms: float) -> float:
        key = next(keys)
        rig.wait((start_us - rig.emulator.now_us) / 1000 + round_ms)
        player.tap_now(key)
        return _flash_ms(rig, key)

    lights_in_redraw_ms, lights_ms, scores_ms = [], [], []
    for second in range(1, _ROUND_S - 1):
        swept_ms = second * (1000 + _SWEEP_STEP_MS) + _SWEEP_FROM_MS
        lights_in_redraw_ms.append(press_at(swept_ms))
        lights_ms.append(press_at(swept_ms + 500))
        scores_ms.append(rig.answer_ms())
    if rig.emulator.tone() or not rig.emulator.wait_until(lambda board: board.tone() > 0, 5000):
        raise FirmwareError("the buzzer did not sound near the end of the round")
    late_ms = (rig.emulator.tone_log.changes[-1].time_us - start_us) / 1000 - _ROUND_S * 1000
    return [
        at_most("Key to light, median", 10, "ms", median(lights_ms)),
        at_most("Key to light, worst", 30, "ms", max(lights_ms + lights_in_redraw_ms)),
        at_most("Key to score, with four teams, median", 25, "ms", median(scores_ms)),
        Row(
            "The buzzer's error",
            f"± {_BUZZER_TOLERANCE_MS} ms",
            f"{late_ms:+.1f} ms",
            abs(late_ms) > _BUZZER_TOLERANCE_MS,
        ),
    ]


def key_order(variant: Variant) -> list[Row]:
    rig, player = resumed(variant, paused_round(variant))
    player.tap("ROLL")
    return [order_kept("Keys 2 ms apart that keep their order", rig, ("C", "B"), 2)]


def saving(variant: Variant) -> list[Row]:
    """The one measure with a probe on the board, since a save's start cannot be seen outside."""
    drive = variant.drive()
    probe = Path(__file__).with_name("save_probe.py.in").read_bytes()
    probed = drive | {_SAVE_MODULE: drive[_SAVE_MODULE] + probe}
    memory = paused_round(variant, Cards="Device")
    rig = Lockstep(variant.simulator(drive, memory), variant.emulator(probed, memory))
    player = Player(rig, variant.language)
    player.choose("Resume")
    player.tap("ROLL")
    emulator = rig.emulator
    saves_ms: list[float] = []
    rose_ns = 0.0

    def edge() -> None:
        nonlocal rose_ns, memory
        if emulator.chip.is_high(_PROBE_PIN):
            rose_ns = emulator.chip.now_ns
        elif emulator.memory() != memory:
            saves_ms.append((emulator.chip.now_ns - rose_ns) / 1e6)
            memory = emulator.memory()

    memory = emulator.memory()
    emulator.chip.watch(_PROBE_PIN, edge)
    moves_ms = []
    for key in _SCORING_KEYS * 2:
        saves_ms.clear()
        player.tap(key)
        if not saves_ms:
            raise FirmwareError(f"{key} was not saved")
        moves_ms.append(max(saves_ms))  # the clock may have been saved too
    return [at_most("Saving a move, median", 3, "ms", median(moves_ms))]


def resumed(variant: Variant, memory: bytes) -> tuple[Lockstep, Player]:
    drive = variant.drive()
    rig = Lockstep(variant.simulator(drive, memory), variant.emulator(drive, memory))
    player = Player(rig, variant.language)
    player.choose("Resume")
    return rig, player


def order_kept(measure: str, rig: Lockstep, switches: tuple[str, str], gap_ms: float) -> Row:
    """Team C claims a steal just before team B, whose switch is read first."""
    emulator = rig.emulator  # alone from here on, as a lot on one side would part the two
    kept = 0
    for trial in range(_TRIALS):
        status = emulator.status() or {}
        # Each trial is at another moment of the clock's second, clear of its redraw.
        emulator.wait((status["ms_left"] + 200 + trial * 51.3) % 1000)
        for down, pause_ms in ((True, TAP_MS), (False, 100)):
            for switch in switches:
                emulator.set_key(KEY_NUMBERS[switch], down)
                emulator.wait(gap_ms)
            emulator.wait(pause_ms)
        status = emulator.status() or {}
        kept += status["stealing"] == ["C", "B"] and not status["by_lot"]
        for _ in status["stealing"]:
            for down in (True, False):
                emulator.set_key(KEY_NUMBERS["UNDO"], down)
                emulator.wait(TAP_MS)
    return Row(measure, f"{_TRIALS} of {_TRIALS}", f"{kept} of {_TRIALS}", kept < _TRIALS)


def _flash_ms(rig: Lockstep, key: str) -> float:
    for change in rig.emulator.led_log.since(rig.began_us):
        colour = change.value[KEY_NUMBERS[key]]
        if colour != "000000" and colour == colour[:2] * 3:
            return (change.time_us - rig.began_us) / 1000
    raise FirmwareError(f"{key} did not flash white")
