"""The scoreboard page in one tab of a browser, on a virtual clock."""

import json
from pathlib import Path

HERE = Path(__file__).parent


def new_profile(browser, **options):
    """A browser profile whose tabs have the probes, the stand-in and the virtual clock."""
    profile = browser.new_context(**options)
    profile.set_default_timeout(20_000)
    for script in ("probes.js", "stand_in_serial.js"):
        profile.add_init_script(path=HERE / script)
    profile.clock.install(time=0)
    profile.clock.pause_at(3600)
    return profile


class Tab:
    """Status bytes reach the page from `server`, or else through a stand-in for Web Serial."""

    def __init__(self, page, file, server=None):
        self.page = page
        self.file = file
        self.server = server

    def open(self):
        self.page.goto(self.server.url if self.server else self.file.as_uri())
        self.until("document.getElementById('game').textContent")
        return self

    def another(self):
        """A second tab at the same address."""
        return Tab(self.page.context.new_page(), self.file, self.server).open()

    def connect(self):
        if self.server:
            self.page.get_by_role("heading", name="Soundkeeper").click()  # allows sound
        else:
            self.pick("status")
        return self.await_reader()

    def reload(self):
        return self.open().await_reader()

    def pick(self, port, button=None):
        self.page.evaluate("port => { usb.choice = port }", port)
        if button:
            self.press(button)
        else:
            self.page.locator("#connect").click()  # in whatever language

    def press(self, button):
        self.page.get_by_role("button", name=button, exact=True).click()

    def await_reader(self):
        self.until("probe.reading")
        return self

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

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate("dispatchEvent(new Event('resize'))")  # its own waits for a frame

    def send(self, data):
        if self.server:
            self.server.feed(data)
            self.page.evaluate("count => probe.digest(count)", len(data))
        else:
            script = "text => probe.digest(usb.ports.status.send(text))"
            self.page.evaluate(script, data.decode("latin-1"))

    def show(self, *lines):
        """Send status lines, and return what is then on the screen."""
        self.send("".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines).encode())
        return self.view()

    def view(self):
        return self.probe("view")

    def probe(self, name):
        return self.page.evaluate(f"probe.{name}()")
