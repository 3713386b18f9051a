"""The .po files agree with the source, and the source marks every word for players."""

import pytest
from babel.messages import Catalog

from languages import consistency
from languages.bypassing import unmarked
from soundkeeper.locales import catalogues
from soundkeeper.locales.extraction import device_sources, messages_in

IDENTIFIERS = ("last round", "most points", "released files")  # which only look like words
NOT_FOR_PLAYERS = (
    "lib/companion/activities/migration/",  # reads the English of old saves
    "lib/companion/boards/",  # speak only to the failure screen
)
SOURCE = b"""
_("ROLL"), _("Press ROLL"), _("{team} stole {points}"), ngettext("One card", "{count} cards", 1)
"""
GOOD = {
    "ROLL": "LOS",
    "Press ROLL": "Drück LOS",
    "{team} stole {points}": "{points} für {team}",
    ("One card", "{count} cards"): ("{count} Karte", "{count} Karten"),
}


@pytest.mark.parametrize("code", catalogues.po_files())
def test_a_catalogue_has_just_the_sources_messages_with_their_places_and_keys(code):
    problems = consistency.problems_of(code)
    assert not problems, "\n".join(["Run `make words`, and then translate:", *problems[:40]])


@pytest.mark.parametrize("code", catalogues.po_files())
def test_every_message_has_a_note_on_where_it_shows(code):
    catalogue = catalogues.parse(code, catalogues.po_files()[code])
    assert [message.id for message in catalogue if message.id and not message.auto_comments] == []


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({}, None),
        ({"Press ROLL": ""}, '"Press ROLL" is missing'),
        ({"Gone": "Weg"}, '"Gone" is unused'),
        ({"Press ROLL": "Drück ROLL"}, "must call the key ROLL by its name, LOS"),
        ({"Press ROLL": "Drück\N{NO-BREAK SPACE}LOS"}, "cannot draw: U+00A0"),
        ({"Press ROLL": "{key}: LOS"}, "has the places {key}, and the English has none"),
        ({"{team} stole {points}": "{team} klaut"}, "the English has {points} {team}"),
        ({"{team} stole {points}": "{team klaut {points}"}, "has a brace with no partner"),
        ({("One card", "{count} cards"): ("Karte", "")}, "needs 2 forms"),
        ({("One card", "{count} cards"): ("Karte", "Karten")}, "the English has {count}"),
    ],
)
def test_each_kind_of_slip_is_found(changes, problem):
    catalogue = Catalog("de")
    for english, text in (GOOD | changes).items():
        catalogue.add(english, text)
    found = list(consistency.problems(catalogue, messages_in({"lib/game.py": SOURCE})))
    assert [problem in each for each in found] == [True] * bool(problem), found


def test_only_a_game_that_no_catalogue_knows_may_be_left_untranslated():
    sources = {
        "lib/companion/games/new/screen.py": b'_("Brand new"), _("Shared")',
        "rules/new.py": b'N_("Refused")',
        "lib/companion/games/old/screen.py": b'_("English"), _("Forgotten")',
        "lib/companion/app.py": b'_("Shared")',
    }
    assert consistency.of_untranslated_games(messages_in(sources)) == {"Brand new", "Refused"}


def test_no_words_in_the_firmware_bypass_the_catalogue():
    found = [
        f"{path}:{line}: {text!r}"
        for path, source in device_sources().items()
        if not path.startswith(NOT_FOR_PLAYERS)
        for line, text in unmarked(source, IDENTIFIERS)
    ]
    assert not found, "\n".join(["Mark these with _() or N_():", *found])


@pytest.mark.parametrize(
    "source",
    [
        'scene.prompt("Ready?")',
        'say(f"{team} may go on")',
        'say(_(f"{team} may go on"))',
        'say(_("Yes") + ": ROLL now")',
        'raise Refusal("Too late")',
    ],
)
def test_the_search_for_unmarked_words_can_fail(source):
    assert len(list(unmarked(source))) == 1
