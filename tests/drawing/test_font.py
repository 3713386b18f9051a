"""The font file, as the board reads it."""

import string
import unicodedata

import pytest

from companion.ui.font import BASELINES, BOLD, HEIGHTS, HUGE, LARGE, SMALL, TINY, Font
from companion.ui.pictures import BAND
from soundkeeper import art
from soundkeeper.fonts import CHARACTERS, cache, load_font
from soundkeeper.locales.catalogues import po_files

FONT = load_font()
SIZES = [*range(TINY, LARGE + 1), BOLD]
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


@pytest.mark.parametrize("size", [SMALL, BOLD])
def test_even_accents_leave_the_top_row_of_a_heading_blank(size):
    assert [character for character in CHARACTERS if "#" in glyph(character, size)[0]] == []


@pytest.mark.parametrize("size", [*SIZES, HUGE])
def test_the_two_dots_of_a_diaeresis_stand_apart(size):
    for letter in "äëïöüїÄÖÜЇ":
        top = next(row for row in glyph(letter, size) if "#" in row)
        assert len(top.replace(".", " ").split()) == 2, letter


def test_has_is_true_of_exactly_the_characters_that_the_desktop_promises():
    assert {chr(code) for code in [*range(0x3000), 0x4E2D, 0x1F404] if FONT.has(code)} == CHARACTERS
    assert set("€£°¿¡‘’“”„«»–—…ßİðÐ") < CHARACTERS


def test_a_character_with_no_glyph_is_drawn_as_a_question_mark():
    assert {glyph(character, SMALL) for character in "א中🐄\x1b\u0800\U0010ffff?"} == {
        glyph("?", SMALL)
    }


def test_a_line_is_its_characters_side_by_side():
    line = "aé•Ж🐄ẩ→中z"
    columns = [column for each in line for column in FONT.columns(each, SMALL)]
    assert list(FONT.columns(line, SMALL)) == columns
    assert FONT.width(line, SMALL) == len(columns)


def test_a_letter_and_its_combining_accents_make_the_accented_letter():
    for letter in "".join(ALPHABETS.values()):
        code, *marks = map(ord, unicodedata.normalize("NFD", letter))
        for mark in marks:
            code = ord(FONT.compose(code, mark).decode())
        assert chr(code) == letter
    assert FONT.compose(ord("q"), 0x301) == b""


@pytest.mark.parametrize("size", range(len(HEIGHTS)))
def test_digits_are_one_width_and_stand_on_the_baseline(size):
    assert len({FONT.width(digit, size) for digit in string.digits}) == 1
    assert ["#" in row for row in (*glyph("1", size), "")][BASELINES[size] - 1 :][:2] == [
        True,
        False,
    ]


def test_pictures_come_back_as_they_were_drawn():
    for name, rows in art.pictures().items():
        assert FONT.pictures.size(name) == (len(rows[0]), len(rows))
        for top in range(0, len(rows), BAND):
            band = rows[top : top + BAND]
            assert drawn(FONT.pictures.band(name, top), len(band)) == band


def test_a_missing_picture_is_named():
    assert (FONT.has_picture("crown"), FONT.has_picture("crow")) == (True, False)
    with pytest.raises(ValueError, match=r"there is no picture called crow$"):
        FONT.pictures.size("crow")


def test_a_game_keeps_pictures_in_its_own_folder(tmp_path, monkeypatch):
    folder = tmp_path / "lib/companion/games/new"
    folder.mkdir(parents=True)
    (folder / "pictures.txt").write_text("[corner]\n##\n#.\n")
    (folder / "._pictures.txt").write_bytes(b"\0\5\x16\7")
    monkeypatch.setattr(art, "FIRMWARE_ROOT", tmp_path)
    font = Font(str(cache.font_path.__wrapped__()))
    assert drawn(font.pictures.band("corner", 0), 2) == ["##", "#."]
    assert font.has_picture("crown")


def test_the_huge_type_has_every_letter_of_the_catalogues_in_either_case():
    used = set(b"".join(po_files().values()).decode())
    for letter in CHARACTERS & (used | {letter.swapcase() for letter in used}) - {"?"}:
        assert glyph(letter, HUGE) != glyph("?", HUGE), letter


@pytest.mark.parametrize("writable", [True, False])
def test_a_damaged_or_unwritable_cache_gives_the_same_font(tmp_path, monkeypatch, writable):
    good = cache.font_file()
    monkeypatch.setattr("soundkeeper.fonts.builder.build", lambda *_: good)
    monkeypatch.setattr("soundkeeper.data_files.user_cache_path", lambda name: tmp_path / "cache")
    if writable:
        cache.font_path.__wrapped__().write_bytes(good[:5000])
    else:
        (tmp_path / "cache").touch()
    assert cache.font_path.__wrapped__().read_bytes() == good
