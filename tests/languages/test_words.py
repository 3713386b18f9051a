"""Looking messages up, on the device and on the desktop."""

import gettext
import importlib.util

import pytest

from companion import words as shared_words
from languages.pseudo import with_catalogues
from soundkeeper import locales
from soundkeeper.errors import UserError
from soundkeeper.locales import catalogues, language_codes, page_words, words_path
from soundkeeper.locales.extraction import device_sources, messages_in

SOURCE = b"""
_("Cow"), _("Only English"), _("Unsure"), pgettext("verb", "Pass"), N_("Pass")
ngettext("{count} card", "{count} cards", 1), ngettext("a pawn", "pawns", 1), N_("English")
"""
POLISH_RULE = "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2"
CARDS = ("karta", "karty", "kart")
POLISH = f"""
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=({POLISH_RULE});\\n"

msgid "English"
msgstr "Polski"

msgid "Cow"
msgstr "Krowa"

#, fuzzy
msgid "Unsure"
msgstr "Nie wiem"

msgid "Pass"
msgstr "Przełęcz"

msgctxt "verb"
msgid "Pass"
msgstr "Pasuj"

msgid "{{count}} card"
msgid_plural "{{count}} cards"
msgstr[0] "karta"
msgstr[1] "karty"
msgstr[2] "kart"
""".encode()


@pytest.fixture(autouse=True)
def _polish():
    with with_catalogues({"pl": POLISH}):
        yield


@pytest.fixture
def path():
    return words_path("pl", {"game.py": SOURCE})


@pytest.fixture
def words(path):
    """A copy of the module, as it keeps the language."""
    module = importlib.util.module_from_spec(shared_words.__spec__)
    shared_words.__spec__.loader.exec_module(module)
    module.open_catalogue(str(path))
    return module


@pytest.fixture(params=["device", "desktop"])
def polish(request, words):
    with locales.speaking("pl"):
        yield words if request.param == "device" else locales


def test_a_message_is_translated_in_its_context(polish):
    assert polish._("Cow") == "Krowa"
    assert (polish._("Pass"), polish.pgettext("verb", "Pass")) == ("Przełęcz", "Pasuj")


def test_what_is_missing_fuzzy_or_unknown_is_english(polish):
    for english in ("Only English", "Unsure", "From a new game"):
        assert polish._(english) == polish.pgettext("new", english) == english
    assert [polish.ngettext("a pawn", "pawns", n) for n in (1, 2, 5)] == [
        "a pawn",
        "pawns",
        "pawns",
    ]


def test_a_message_that_has_gained_a_plural_since_it_was_translated_still_shows(polish):
    assert polish.ngettext("Cow", "Cows", 5) == "Krowa"


def test_plurals_follow_the_catalogues_own_rule(polish):
    form = gettext.c2py(POLISH_RULE)
    for count in [*range(-3, 430), 1001, 5000, 5022]:
        assert polish.ngettext("{count} card", "{count} cards", count) == CARDS[form(abs(count))]


def test_a_checksum_stands_for_the_english(words):
    cow, english, card = map(words.checksum, ("Cow", "Only English", "{count} card"))
    assert (words._(cow), words._(english)) == ("Krowa", "Only English")
    assert words.pgettext("", words.checksum("Pass", "verb")) == "Pasuj"
    words.use("en")
    assert (words._(cow), words.ngettext(card, card, 21)) == ("Cow", "{count} cards")
    with pytest.raises(ImportError, match=r"words\.bin is from another release"):
        words._(cow + 1)


@pytest.mark.parametrize(("code", "used"), [("de", "de"), (None, "pl"), ("gone", "pl")])
def test_the_first_language_is_used_unless_another_is_chosen(words, code, used):
    words.use("en")
    words.use(code)
    assert words.current_language() == used


def test_every_language_is_at_hand_whichever_is_set(words):
    names = dict(words.languages())
    assert list(names.values()) == [
        "English",
        "Deutsch",
        "Español",
        "Français",
        "Polski",
        "Українська",
    ]
    assert dict(zip(names, words.in_every_language("Cow"), strict=True))["pl"] == "Krowa"


@pytest.mark.parametrize("code", language_codes())
def test_every_message_of_the_firmware_reads_back(words, code):
    words.open_catalogue(str(words_path(code)))
    translations = catalogues.language(code).messages
    for message in filter(lambda message: message.id, messages_in(device_sources())):
        key = catalogues.key_of(message)
        assert (
            words._(words.checksum(key)) == translations.get(key, catalogues.forms(message.id))[0]
        )


def test_any_damage_is_found_when_the_file_is_opened(words, path, tmp_path):
    good, bad = path.read_bytes(), tmp_path / "words.bin"
    with pytest.raises(ImportError, match=r"words\.bin is missing"):
        words.open_catalogue(str(bad))
    for at in [*range(40), *range(40, len(good), 499)]:
        for data in (good[:at], good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :]):
            bad.write_bytes(data)
            with pytest.raises(ImportError, match=r"words\.bin is damaged"):
                words.open_catalogue(str(bad))


def test_micropython_reads_the_same(micropython, path, tmp_path):
    script = tmp_path / "read.py"
    script.write_text(
        "import sys\nfrom companion.words import *\nfrom companion.words import _\n"
        "open_catalogue(sys.argv[1])\n"
        "print(_('Pass'), _(checksum('Cow')), ngettext('{count} card', '', 22), languages()[-1][1])"
    )
    assert micropython(script, path).split() == ["Przełęcz", "Krowa", "karty", "Українська"]


def test_the_page_gets_only_its_own_messages():
    page = page_words({"page.js": b'say(`${_("Cow")}!`); N_("Only English");'})
    assert page["pl"]["messages"] == {"Cow": ["Krowa"]}
    assert page["pl"]["plural"].startswith("2011122")


@pytest.mark.parametrize(
    ("po_file", "complaint"),
    [
        (POLISH + b"stray words\n", "cannot be read"),
        (POLISH.decode().encode("cp1250"), "cannot be read"),
        (POLISH.replace(b"nplurals=3", b"nplurals=2"), "Plural-Forms|cannot be read"),
        (POLISH.replace(b"n==1", b"n=1"), "bad Plural-Forms"),
    ],
)
def test_a_broken_catalogue_is_named(po_file, complaint):
    with with_catalogues({"pl": po_file}), pytest.raises(UserError, match=complaint) as caught:
        catalogues.language("pl")
    assert "locales/pl.po" in str(caught.value)
