"""The hardware as the rest of the firmware sees it, whichever board it is on."""

from __future__ import annotations

import time

import microcontroller
import usb_cdc
from adafruit_ticks import ticks_ms
from micropython import const

import supervisor
from companion.boards.drive import Drive
from companion.boards.heap import Heap
from companion.boards.watchdog import Watchdog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.boards.cables import Cables
    from companion.boards.controls import Controls
    from companion.boards.outputs import Buzzer, Pixels
    from companion.ui.display import Display

_STALL_MS = const(30)  # a flash erase takes about 45


class Board:
    def __init__(
        self, display: Display, controls: Controls, buzzer: Buzzer, pixels: Pixels, cables: Cables
    ) -> None:
        # boot.py runs only after a reset, and a failure screen turns this back on.
        supervisor.runtime.autoreload = False
        assert microcontroller.nvm is not None, "this board has no nvm to save games in"
        self.memory = microcontroller.nvm
        self.display = display
        self.controls = controls
        self.buzzer = buzzer
        self.pixels = pixels
        self.cables = cables
        self.drive = Drive()
        self.heap = Heap()
        self.watchdog = Watchdog()
        self.status_port = usb_cdc.data  # None until a reset has run our boot.py
        if self.status_port is not None:
            self.status_port.write_timeout = 0

    def rest(self, ms: int) -> None:
        """Sleep, but no longer than it takes a key to come."""
        late = ticks_ms() + ms + _STALL_MS  # a wrap of the ticks only misses one stall
        buttons = self.cables.buttons
        for _ in range(ms):
            if self.controls.key_events:
                return
            if buttons:
                buttons.poll()
                if buttons.presses and not buttons.undecided:
                    return
            time.sleep(0.001)
            # Only a flash erase holds up a sleep, and we are not the one erasing.
            if ticks_ms() > late:
                self.watchdog.stand_by()
                return

    def shut_down(self) -> None:
        self.watchdog.feed(False)
        self.buzzer.set_tone(0)
        self.buzzer.set_amplifier(False)
        self.cables.close()  # a failure screen may need the bus
