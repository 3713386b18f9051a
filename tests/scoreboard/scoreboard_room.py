"""The simulated firmware and the scoreboard page in one room, on one virtual clock."""

from pathlib import Path

from playwright.sync_api import expect

from player import Player
from soundkeeper.drive import drive_files
from soundkeeper.scoreboard import PAGE
from soundkeeper.simulator import Simulator

HERE = Path(__file__).parent
STEP_MS = 50
# Calls into the browser are slow, so lines go in batches, well before it would find them overdue.
BATCH_MS = 1500


class Room:
    """A `Device` whose status bytes reach the page: from `server`, or else through Web Serial."""

    def __init__(self, page, server=None, seed=1, decks=()):
        self.page = page
        self.server = server
        self.device = Simulator(drive_files(decks, {"SOUNDKEEPER_SEED": seed}))
        self.device.on_status_bytes = self._hear
        self.player = Player(self)
        self.wire = b""
        self._delivered = 0
        self._lag_ms = 0
        page.context.add_init_script(path=HERE / "probes.js")
        page.context.add_init_script(path=HERE / "stand_in_serial.js")
        page.clock.install(time=0)
        page.clock.pause_at(3600)

    def open(self):
        self.page.goto(self.server.url if self.server else PAGE.as_uri())
        return self

    def connect(self):
        if self.server:
            self.page.get_by_role("heading", name="Soundkeeper").click()  # allows sound
        else:
            self.pick("status")
        self.await_reader()
        self.wait(1000)
        expect(self.page.get_by_role("button", name="Mute", exact=True)).to_be_visible()
        return self

    def pick(self, port):
        self.page.evaluate("port => { usb.choice = port }", port)
        self.press("Connect")

    def press(self, button):
        self.page.get_by_role("button", name=button, exact=True).click()

    def await_reader(self):
        self.until("probe.reading")

    def until(self, expression):
        """Wait in real time, for what the browser does on threads of its own."""
        for _ in range(500):
            if self.page.evaluate(expression):
                return
            self.page.wait_for_timeout(20)
        raise AssertionError(f"never true: {expression}")

    def rename(self, names):
        self.press("Names")
        for label, name in names.items():
            self.page.get_by_label(label, exact=True).fill(name)
        self.press("Done")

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

    def send(self, data):
        if self.server:
            self.server.feed(data)
            self.page.evaluate("count => probe.digest(count)", len(data))
        else:
            script = "text => probe.digest(usb.ports.status.send(text))"
            self.page.evaluate(script, data.decode("latin-1"))

    def view(self):
        return self.probe("view")

    def probe(self, name):
        self._catch_up()
        return self.page.evaluate(f"probe.{name}()")

    def _hear(self, data):
        self.wire += data

    def _catch_up(self):
        if self._lag_ms:
            self.page.clock.fast_forward(self._lag_ms)
        if data := self.wire[self._delivered :]:
            self.send(data)
        self._lag_ms, self._delivered = 0, len(self.wire)
