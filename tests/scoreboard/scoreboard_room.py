"""The simulated firmware and the scoreboard page in one room, on one virtual clock."""

from playwright.sync_api import expect
from scoreboard_tab import Tab

from player import Player
from soundkeeper.drive import drive_files
from soundkeeper.simulator import Simulator

STEP_MS = 50
# Calls into the browser are slow, so lines go in batches, well before it would find them overdue.
BATCH_MS = 1500


class Room(Tab):
    """A `Device` whose status bytes reach the page."""

    def __init__(self, page, file, server=None, seed=1, decks=()):
        super().__init__(page, file, server)
        self.device = Simulator(drive_files(decks, {"SOUNDKEEPER_SEED": seed}))
        self.device.on_status_bytes = self._hear
        self.player = Player(self)
        self.wire = b""
        self._delivered = 0
        self._lag_ms = 0

    def connect(self):
        super().connect()
        self.wait(1000)
        expect(self.page.get_by_role("button", name="Mute", exact=True)).to_be_visible()
        return self

    def set_key(self, key, down):
        self.device.set_key(key, down)

    def turn(self, clicks):
        self.device.turn(clicks)

    def wait(self, ms):
        while ms > 0:
            step = min(ms, STEP_MS)
            heard, phase = len(self.wire), self.player.phase
            self.device.wait(step)
            ms -= step
            self._lag_ms += step
            due = self._lag_ms >= BATCH_MS or self.player.phase != phase
            if len(self.wire) > heard and due:
                self._catch_up()

    def status(self):
        return self.device.status()

    def screen(self):
        return self.device.screen()

    def withhold(self, ms):
        """Let the device run on, and return what it writes instead of delivering it."""
        self._catch_up()
        self.device.wait(ms)
        self._lag_ms += ms
        data, self._delivered = self.wire[self._delivered :], len(self.wire)
        return data

    def probe(self, name):
        self._catch_up()
        return super().probe(name)

    def _hear(self, data):
        self.wire += data

    def _catch_up(self):
        if self._lag_ms:
            self.page.clock.fast_forward(self._lag_ms)
        if data := self.wire[self._delivered :]:
            self.send(data)
        self._lag_ms, self._delivered = 0, len(self.wire)
