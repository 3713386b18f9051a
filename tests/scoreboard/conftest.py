import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright
from scoreboard_room import Room

from soundkeeper.scoreboard import ScoreboardServer

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
SMALL = {"width": 800, "height": 450}  # quick to paint with no graphics card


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


@pytest.fixture
def new_room(browser):
    """Makes a room whose page is not yet open. Any error in the page fails the test."""
    errors = []
    with ExitStack() as cleanup:

        def make(route="serial", seed=1, decks=(), **page_options):
            page = browser.new_page(viewport=SMALL, **page_options)
            cleanup.callback(page.close)
            page.set_default_timeout(10_000)
            page.on("pageerror", lambda error: errors.append(error))
            server = cleanup.enter_context(ScoreboardServer(0)) if route == "served" else None
            return Room(page, server, seed, decks)

        yield make
    assert not errors


@pytest.fixture
def room(new_room):
    """Connected through Web Serial, with the device at its first screen."""
    return new_room().open().connect()
