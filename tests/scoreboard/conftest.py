import json
import os
import shutil
from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import sync_playwright
from scoreboard_room import Room
from scoreboard_tab import HERE, Tab, new_profile

from soundkeeper.drive import SCOREBOARD_SOURCES
from soundkeeper.scoreboard import ScoreboardServer
from soundkeeper.scoreboard_page import PAGE_NAME, joined_page

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-gpu",
    # Otherwise each profile builds an address bar that nobody sees, which costs more than a test.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,InitialWebUI",
]
# A small window is quick to paint with no graphics card.
USUAL = {"viewport": {"width": 800, "height": 450}, "locale": "en-GB"}


# Playwright runs an event loop while it is open, which other folders' tests must not inherit.
@pytest.fixture(scope="module")
def browser():
    chosen = os.environ.get("SOUNDKEEPER_CHROMIUM")
    names = (chosen,) if chosen else BROWSERS
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        give_up = pytest.fail if os.environ.get("SOUNDKEEPER_REQUIRE_TOOLS") else pytest.skip
        give_up(f"found no {' or '.join(names)}; install Chromium or set SOUNDKEEPER_CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture(scope="session")
def page_file(tmp_path_factory):
    """The page as it is on the drive."""
    file = tmp_path_factory.mktemp("drive") / PAGE_NAME
    file.write_bytes(joined_page(SCOREBOARD_SOURCES))
    return file


@pytest.fixture
def new_tab(browser, page_file):
    """Makes a tab, in a browser profile of its own, whose page is not yet open.

    Any error in the page fails the test.
    """
    errors = []
    with ExitStack() as cleanup:

        def make(route="serial", kind=Tab, file=page_file, **options):
            profile = cleanup.enter_context(new_profile(browser, **(USUAL | options)))
            profile.on("weberror", lambda error: errors.append(error.error))
            server = cleanup.enter_context(ScoreboardServer(0)) if route == "served" else None
            return kind(profile.new_page(), file, server)

        yield make
    assert not errors


@pytest.fixture
def tab(new_tab):
    """Connected through Web Serial, and waiting for made-up lines."""
    return new_tab(reduced_motion="reduce").open().connect()


@pytest.fixture
def new_room(new_tab):
    def make(route="serial", seed=1, decks=(), **options):
        return new_tab(route, partial(Room, seed=seed, decks=decks), **options)

    return make


@pytest.fixture
def room(new_room):
    """Connected through Web Serial, with the simulated device at its first screen."""
    return new_room(reduced_motion="reduce").open().connect()


@pytest.fixture(scope="module")
def view_of(browser, page_file):
    """Calls the page's plain functions: the view after some lines, with its phrases as strings."""
    with browser.new_page(locale="en") as page:
        page.goto(page_file.as_uri())
        script = (HERE / "view_of.js").read_text(encoding="utf-8")
        # As JSON, which is many times quicker than Playwright's own encoding.
        call = f"text => JSON.stringify(({script})(JSON.parse(text)))"
        yield lambda *lines, **rest: json.loads(page.evaluate(call, json.dumps([lines, rest])))
