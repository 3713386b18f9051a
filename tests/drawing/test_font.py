"""The font file, as the board reads it."""

import string
import unicodedata

import pytest

from companion.ui.font import BAND, BASELINES, HEIGHTS, LARGE, SMALL, TINY
from soundkeeper import art
from soundkeeper.fonts import CHARACTERS, cache, load_font

FONT = load_font()
SIZES = range(TINY, LARGE + 1)
ALPHABETS = {
    "Europe": string.ascii_lowercase
    + "àáâãäåæçèéêëìíîïñòóôõöøùúûüýþÿāăąćċčďđēėęěġģħīįķĺļľłńņňőœŕřśšșťțūůűųŵŷźżž",
    "Turkish": "çğıiöşü",  # noqa: RUF001
    "Vietnamese": "àáảãạăằắẳẵặâầấẩẫậđèéẻẽẹêềếểễệìíỉĩịòóỏõọôồốổỗộơờớởỡợùúủũụưừứửữựỳýỷỹỵ",
    "Greek": "αβγδεζηθικλμνξοπρστυφχψωάέήίόύώϊϋ",
    "Cyrillic": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўђјљњћџѓќѕ",
}


def drawn(columns, height):
    return ["".join(".#"[column >> y & 1] for column in columns) for y in range(height)]


def glyph(character, size):
    return tuple(drawn(FONT.columns(character, size), 32))


@pytest.mark.parametrize("size", SIZES)
def test_every_character_has_a_glyph_of_its_own_inside_its_line(size):
    for character in CHARACTERS - {" ", "?"}:
        rows = glyph(character, size)
        assert "#" in "".join(rows), character
        assert "#" not in "".join(rows[HEIGHTS[size] :]), character
        assert rows != glyph("?", size), character


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_no_two_letters_of_an_alphabet_look_the_same(alphabet, size):
    for letters in (set(ALPHABETS[alphabet]), set(ALPHABETS[alphabet].upper())):
        assert letters <= CHARACTERS
        assert len({glyph(letter, size) for letter in letters}) == len(letters)


def test_has_is_true_of_exactly_the_characters_that_the_desktop_promises():
    assert {chr(code) for code in [*range(0x3000), 0x4E2D, 0x1F404] if FONT.has(code)} == CHARACTERS
    assert set("€£°¿¡‘’“”„«»–—…ßİðÐ") < CHARACTERS


def test_a_character_with_no_glyph_is_drawn_as_a_question_mark():
    assert {glyph(character, SMALL) for character in "א中🐄\x1b?"} == {glyph("?", SMALL)}


def test_a_letter_and_its_combining_accents_make_the_accented_letter():
    for letter in "".join(ALPHABETS.values()):
        code, *marks = map(ord, unicodedata.normalize("NFD", letter))
        for mark in marks:
            code = FONT.compose(code, mark)
        assert chr(code) == letter
    assert FONT.compose(ord("q"), 0x301) == 0


@pytest.mark.parametrize("size", range(len(HEIGHTS)))
def test_digits_are_one_width_and_stand_on_the_baseline(size):
    assert len({FONT.width(digit, size) for digit in string.digits}) == 1
    assert ["#" in row for row in (*glyph("1", size), "")][BASELINES[size] - 1 :][:2] == [
        True,
        False,
    ]


def test_pictures_come_back_as_they_were_drawn():
    for name, rows in art.pictures().items():
        assert FONT.picture_size(name) == (len(rows[0]), len(rows))
        for top in range(0, len(rows), BAND):
            band = rows[top : top + BAND]
            assert drawn(FONT.picture_columns(name, top), len(band)) == band


@pytest.mark.parametrize("writable", [True, False])
def test_a_damaged_or_unwritable_cache_gives_the_same_font(tmp_path, monkeypatch, writable):
    good = cache.font_file()
    monkeypatch.setattr("soundkeeper.fonts.builder.build", lambda pictures: good)
    monkeypatch.setattr("soundkeeper.data_files.user_cache_path", lambda name: tmp_path / "cache")
    if writable:
        cache.font_path.__wrapped__().write_bytes(good[:5000])
    else:
        (tmp_path / "cache").touch()
    assert cache.font_path.__wrapped__().read_bytes() == good
