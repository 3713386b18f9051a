import pygame
import pytest
from window_support import Desk

from soundkeeper.window.app import open_display


@pytest.fixture
def desk(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert open_display()
    yield Desk()
    pygame.quit()
