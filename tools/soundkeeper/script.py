"""Key scripts: one command a line, played on any `Device`."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from PIL import Image

from soundkeeper.device import KEY_NUMBERS, Device
from soundkeeper.errors import UserError
from soundkeeper.file_kinds import PNG

TAP_DOWN_MS = 80
TAP_UP_MS = 220
TURN_MS = 300
MAX_CLICKS = 10_000
MAX_WAIT_MS = 100 * 24 * 60 * 60 * 1000
SCREENSHOT_SCALE = 4
_LOADING_POLL_MS = 20
_LONGEST_LOAD_MS = 60_000


def play_script(device: Device, lines: Iterable[str], out: TextIO) -> None:
    """Play each line as it arrives. Only `show` writes to `out`."""
    for number, line in enumerate(lines, start=1):
        try:
            _play_line(device, line, out)
            await_loading(device)
        except (UserError, OSError) as error:
            raise UserError(f"line {number}: {error}") from error


def tap(device: Device, key: int) -> None:
    device.set_key(key, True)
    device.wait(TAP_DOWN_MS)
    device.set_key(key, False)
    device.wait(TAP_UP_MS)


def turn(device: Device, clicks: int) -> None:
    device.turn(clicks)
    device.wait(TURN_MS)


def await_loading(device: Device) -> None:
    """Loading takes seconds on a board and none in the simulator; a script suits both."""
    for _ in range(_LONGEST_LOAD_MS // _LOADING_POLL_MS):
        if not (device.status() or {}).get("loading"):
            return
        device.wait(_LOADING_POLL_MS)


def observe(device: Device) -> dict[str, object]:
    """What `show` prints."""
    return {
        "screen": device.screen(),
        "leds": device.leds(),
        "buttons": device.buttons(),
        "tone": device.tone(),
        "status": device.status(),
    }


def save_screenshot(device: Device, path: Path) -> None:
    frame = device.frame()
    size = (frame.width * SCREENSHOT_SCALE, frame.height * SCREENSHOT_SCALE)
    PNG.check_replaceable(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    frame.resize(size, Image.Resampling.NEAREST).save(path, format="PNG")


def _play_line(device: Device, line: str, out: TextIO) -> None:
    words = line.partition("#")[0].strip().split(maxsplit=1)
    if not words:
        return
    command, argument = words[0].lower(), "".join(words[1:])
    match command, argument:
        case "tap", _:
            tap(device, _key(argument))
        case "down" | "up", _:
            device.set_key(_key(argument), command == "down")
        case "turn", _:
            turn(device, _number(argument, "clicks", -MAX_CLICKS, MAX_CLICKS))
        case "wait", _:
            device.wait(_number(argument, "milliseconds", 0, MAX_WAIT_MS))
        case "buttons", _ if argument.lower() in ("on", "off"):
            device.plug_buttons(argument.lower() == "on")
        case "buttons", _:
            raise UserError(f"buttons takes on or off, but got {argument!r}")
        case "screenshot", "":
            raise UserError("screenshot needs a file name")
        case "screenshot", _:
            save_screenshot(device, Path(argument))
        case "unplug", "":
            device.unplug()
        case "show", "":
            print(json.dumps(observe(device)), file=out, flush=True)
        case "unplug" | "show", _:
            raise UserError(f"{command} takes nothing after it, but got {argument!r}")
        case _:
            raise UserError(
                f"unknown command {words[0]!r}; "
                "use tap, down, up, turn, wait, buttons, unplug, screenshot or show"
            )


def _key(name: str) -> int:
    if name.upper() not in KEY_NUMBERS:
        raise UserError(f"unknown key {name!r}; use one of {', '.join(KEY_NUMBERS)}")
    return KEY_NUMBERS[name.upper()]


def _number(text: str, unit: str, lowest: int, highest: int) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,18}", text) or not lowest <= int(text) <= highest:
        raise UserError(f"{text!r} is not a whole number of {unit} from {lowest} to {highest}")
    return int(text)
