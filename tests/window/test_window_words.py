"""The window's words, in every language."""

import re
from itertools import product

import pygame
import pytest
from window_support import down

from languages.pseudo import PSEUDO, pseudo_language
from soundkeeper.fonts.typeface import CHARACTERS
from soundkeeper.locales import language_codes, speaking
from soundkeeper.window import lettering, parts
from soundkeeper.window.backdrop import backdrop
from soundkeeper.window.kept_decks import add_deck
from soundkeeper.window.layout import DEVICE_VIEW, TABLE_VIEW
from soundkeeper.window.picture import View, draw

LEAST_LEGIBLE = 12


@pytest.fixture
def written(monkeypatch):
    """Each text that is drawn, with the smallest size that it gets."""
    sizes, fitted_size = {}, lettering.fitted_size

    def noting(text, *arguments):
        size = fitted_size(text, *arguments)
        sizes[text] = min(size, sizes.get(text, size))
        return size

    monkeypatch.setattr(lettering, "fitted_size", noting)
    backdrop.cache_clear()
    parts.key.cache_clear()
    return sizes


def draw_everything(language, folder):
    """With the longest notice."""
    (folder / "sounds.csv").write_text("category,answer\nNature,Owl\n")
    with speaking(language):
        notice = add_deck(folder / "decks", {}, folder / "sounds.csv")
    notice = notice.replace(str(folder), "~/Library/Application Support/soundkeeper")
    states = (("sound", ()), ("plan", (0,) * 4), ("party", ()))
    for layout, (game, buttons) in product((DEVICE_VIEW, TABLE_VIEW), states):
        draw(View(layout, language, game, buttons=buttons, notice=notice))


@pytest.mark.parametrize("language", language_codes())
def test_every_text_has_its_letters_and_fits_at_a_legible_size(language, written, tmp_path):
    draw_everything(language, tmp_path)
    assert len(written) > 50
    assert {text: size for text, size in written.items() if size < LEAST_LEGIBLE} == {}
    assert set("".join(written)) <= CHARACTERS


def test_no_word_bypasses_the_catalogue(written, tmp_path):
    with pseudo_language():
        draw_everything(PSEUDO, tmp_path)
    texts = re.sub(r"sounds\.csv|~/Library.*?/decks", "", " ".join(written))
    assert set(re.findall("[A-Za-z]{2,}", texts)) == {"Soundkeeper"}


def test_a_long_text_is_made_smaller_and_stays_in_its_room():
    surface, room = pygame.Surface((300, 200)), pygame.Rect(50, 80, 200, 30)
    lettering.write(surface, "Team-Tasten ausstecken und wieder einstecken", 24, "white", room)
    surface.set_colorkey("black")
    assert room.contains(surface.get_bounding_rect())
    assert surface.get_bounding_rect().width > 150


def test_the_window_follows_the_devices_language_even_through_a_cut(desk):
    hint = DEVICE_VIEW.hints[0]
    english = desk.picture(hint)
    with pseudo_language():
        desk.device.language = PSEUDO
        desk.frame()
        translated = desk.picture(hint)
        desk.frame(down("f5"))
        assert english != translated == desk.picture(hint)
