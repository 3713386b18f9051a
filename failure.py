"""Says on the OLED why Soundkeeper has stopped. It is imported only then.

Whatever is broken, this must still run. So it stays source, imports nothing of ours, uses
CircuitPython's built-in font, and can do without the libraries.
"""

from __future__ import annotations

import os
import time
import traceback

import board
import displayio
import microcontroller
import terminalio
import usb_cdc

import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

_COLUMNS, _ROWS = 21, 5
_GLYPH_WIDTH, _ROW_PITCH = 6, 13
_APOLOGY_SECONDS = 2
# The build renames our modules. Each line here has a name and its source file.
_SOURCE_LIST = "/lib/companion/modules.txt"
# Horizontal addressing, upright, the charge pump, and on.
_SSD1306_START = b"\x20\x01\x00\xa1\x00\xc8\x00\x8d\x01\x14\xaf\x00"


def is_bad_install(error: Exception) -> bool:
    """Whether a module would not load, which no restart can mend."""
    if isinstance(error, MemoryError):
        return False
    while_importing = "in <module>" in "".join(traceback.format_exception(error))
    return while_importing or isinstance(error, (ImportError, SyntaxError)) or ".mpy" in str(error)


def halt(error: Exception) -> NoReturn:
    """Say what to mend, and wait. Saving any file on the drive starts Soundkeeper again."""
    supervisor.runtime.autoreload = True
    if str(error).startswith("SOUNDKEEPER_"):
        _print(f"settings.toml: {error}\n")
        _show("Mend settings.toml", str(error))
    else:
        _print(f"{_traceback(error)}Install Soundkeeper again. {_cause(error)}\n")
        _show("Please install again", _cause(error))
    while True:
        time.sleep(1)


def restart(error: Exception) -> None:
    try:
        _print(_traceback(error))
        _show("Sorry!", "Something went wrong. Restarting...")
        time.sleep(_APOLOGY_SECONDS)
    finally:
        # A reload keeps the traceback on a developer's screen. But CircuitPython prints as it
        # reloads, and would wait for ever on a console that is open and unread.
        console = usb_cdc.console
        if console and console.connected and console.out_waiting:
            microcontroller.reset()
        supervisor.reload()


def _cause(error: Exception) -> str:
    message = str(error)
    if message.startswith("no module named"):
        return message.split("'")[1] + " is missing."
    if message.endswith((" is missing", " from another release")):
        return message + "."
    if ".mpy" in message:
        return "A .mpy file is damaged, or is for another version of CircuitPython."
    if isinstance(error, MemoryError):
        return "There is not enough memory."
    return "A file is missing, damaged or out of date: " + message


def _traceback(error: Exception) -> str:
    """With the source files' names. The functions' names, which the build changes too, go."""
    lines = "".join(traceback.format_exception(error)).split("\n")
    sources = _sources()
    for number, line in enumerate(lines):
        module = line.split('"')[1] if line.startswith('  File "') else ""
        if source := sources.get(module.partition(".")[0]):
            line = line.replace(module, source, 1)
            lines[number] = line if "<module>" in line else line.partition(", in ")[0]
    return "\n".join(lines)


def _sources() -> dict[str, str]:
    try:
        with open(_SOURCE_LIST, "rb") as file:
            return dict(line.decode().split() for line in file)
    except (OSError, ValueError, MemoryError):
        return {}  # the traceback is still worth having


def _print(text: str) -> None:
    """Unlike `print`, this gives up on a console that is open and unread."""
    console = usb_cdc.console
    if console and console.connected:
        console.write_timeout = 0.5
        console.write(text.replace("\n", "\r\n").encode())


def _show(heading: str, message: str) -> None:
    panel: Any = supervisor.runtime.display or _wired_panel()
    if not panel:
        return
    try:
        lines = _labels(heading, message)
    except Exception:  # the library itself may be what is broken
        lines = _tiles(heading, message)
    group = displayio.Group()
    for line in lines:
        group.append(line)
    panel.auto_refresh = False
    panel.root_group = group
    panel.refresh()


def _labels(heading: str, message: str) -> list[Any]:
    from adafruit_display_text import wrap_text_to_pixels
    from adafruit_display_text.bitmap_label import Label

    font = terminalio.FONT
    # The library would put a hyphen in a long setting's name, so it is broken after its prefix.
    words = [w if len(w) <= _COLUMNS else w.replace("_", "_ ", 1) for w in message.split(" ")]
    lines = [heading] + wrap_text_to_pixels(" ".join(words), _COLUMNS * _GLYPH_WIDTH + 1, font)
    return [
        Label(font, text=line, anchor_point=(0, 0), anchored_position=(0, row * _ROW_PITCH))
        for row, line in enumerate([line for line in lines if line][:_ROWS])
    ]


def _tiles(heading: str, message: str) -> list[Any]:
    ink = displayio.Palette(2)
    ink[1] = 0xFFFFFF
    tiles = []
    row, column = 0, 0
    for word in (heading + " \n " + message).split(" "):
        if word == "\n" or (column and column + len(word) > _COLUMNS):
            row, column = row + 1, 0
        for letter in word.strip():
            if column == _COLUMNS:
                row, column = row + 1, 0
            glyph: Any = terminalio.FONT.get_glyph(ord(letter))
            if glyph and row < _ROWS:
                tile = displayio.TileGrid(
                    glyph.bitmap,
                    pixel_shader=ink,
                    tile_width=glyph.width,
                    tile_height=glyph.height,
                    default_tile=glyph.tile_index,
                )
                tile.x, tile.y = column * _GLYPH_WIDTH, row * _ROW_PITCH
                tiles.append(tile)
            column += 1
        column += bool(column)
    return tiles


def _wired_panel() -> Any:  # noqa: ANN401
    """The display of `companion.boards.wired`, which has let go of its bus by now."""
    from busdisplay import BusDisplay
    from busio import I2C
    from i2cdisplaybus import I2CDisplayBus

    def setting(name: str, default: str) -> str:
        try:
            return str(os.getenv("SOUNDKEEPER_" + name, default)).strip().upper()
        except ValueError:
            return default

    displayio.release_displays()
    try:
        i2c = I2C(getattr(board, setting("SCL", "GP21")), getattr(board, setting("SDA", "GP20")))
        return BusDisplay(
            I2CDisplayBus(i2c, device_address=int(setting("ADDRESS", "0x3C"), 0)),
            _SSD1306_START,
            width=128,
            height=64,
            color_depth=1,
            grayscale=True,
            pixels_in_byte_share_row=False,
            set_column_command=0x21,
            set_row_command=0x22,
            data_as_commands=True,
            single_byte_bounds=True,
            auto_refresh=False,
        )
    except (AttributeError, RuntimeError, TypeError, ValueError):
        return None
