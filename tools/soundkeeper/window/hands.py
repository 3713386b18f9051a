"""Working the device's keys and knob as fingers would."""

from collections.abc import Hashable

from soundkeeper.device import Device
from soundkeeper.window.pacer import Pacer

# Events arrive in a batch each frame. Played at one instant they would lose their order, and a
# touchpad's tap would look like contact bounce.
SHORTEST_GAP_MS = 10
SHORTEST_PRESS_MS = 50


class Hands:
    """A finger is whatever holds a key down: the mouse button, or a key of the keyboard."""

    def __init__(self, device: Device, pacer: Pacer) -> None:
        self._device = device
        self._pacer = pacer
        self._fingers: dict[Hashable, int] = {}
        self._pressed_ms: dict[int, int] = {}
        self._next_ms = 0
        self.knob_clicks = 0

    @property
    def held(self) -> frozenset[int]:
        return frozenset(self._fingers.values())

    def press(self, finger: Hashable, key: int) -> None:
        if finger in self._fingers:
            return
        if key not in self.held:
            self._take_turn()
            self._device.set_key(key, True)
            self._pressed_ms[key] = self._pacer.now_ms
        self._fingers[finger] = key

    def release(self, finger: Hashable) -> None:
        key = self._fingers.pop(finger, None)
        if key is not None and key not in self.held:
            self._pacer.run_until(self._pressed_ms[key] + SHORTEST_PRESS_MS)
            self._take_turn()
            self._device.set_key(key, False)

    def release_all(self) -> None:
        for finger in list(self._fingers):
            self.release(finger)

    def turn(self, clicks: int) -> None:
        if clicks:
            self._take_turn()
            self._device.turn(clicks)
            self.knob_clicks += clicks

    def _take_turn(self) -> None:
        self._pacer.run_until(self._next_ms)
        self._next_ms = self._pacer.now_ms + SHORTEST_GAP_MS
