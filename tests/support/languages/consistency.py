"""What is wrong with a catalogue, as far as its text shows."""

import re
from string import Formatter

from soundkeeper.device import PLAN_KEYS, SOUND_KEYS
from soundkeeper.fonts import CHARACTERS
from soundkeeper.locales import catalogues
from soundkeeper.locales.catalogues import forms, key_of
from soundkeeper.locales.extraction import all_sources, is_on_device, messages_in

KEYS = [name for name in dict.fromkeys(SOUND_KEYS + PLAN_KEYS) if len(name) > 2]
_GAME = re.compile(r"lib/companion/games/(\w+)/|rules/(\w+)\.py")


def problems_of(code):
    template = messages_in(all_sources())
    catalogue = catalogues.parse(code, catalogues.po_files()[code])
    return list(problems(catalogue, template, of_untranslated_games(template)))


def problems(catalogue, template, optional=()):
    """A line for each. The messages whose keys are `optional` may be left out."""
    translations = {key_of(message): message for message in catalogue if message.id}
    names = {key: translations[key].string for key in KEYS if key in translations}
    for message in filter(lambda message: message.id, template):
        translation = translations.pop(key_of(message), None)
        if translation and any(forms(translation.string)):
            faults = _faults(message, translation, catalogue.num_plurals, names)
        else:
            faults = [] if key_of(message) in optional else ["is missing"]
        yield from (f"{named(key_of(message))} {fault}" for fault in dict.fromkeys(faults))
    yield from (f"{named(key)} is unused" for key in translations)


def named(key):
    context, _, english = key.rpartition("\4")
    return f'"{english}"' + f" (in the context {context})" * bool(context)


def of_untranslated_games(template):
    """The keys of the messages of any game that no catalogue knows: someone's own new game."""
    translated = {
        key for code in catalogues.po_files() for key in catalogues.language(code).messages
    }
    own = {}
    for message in filter(lambda message: message.id, template):
        games = {
            (found := _GAME.match(path)) and found[found.lastindex] for path, _ in message.locations
        }
        if len(games) == 1 and None not in games:
            own.setdefault(games.pop(), set()).add(key_of(message))
    return {key for keys in own.values() if not keys & translated for key in keys}


def _faults(message, translation, plural_forms, key_names):
    english, texts = forms(message.id), forms(translation.string)
    if translation.fuzzy:
        yield "is marked fuzzy: review it, and remove the mark"
    wanted = plural_forms if message.pluralizable else 1
    if len(texts) != wanted or not all(texts):
        yield f"needs {wanted} forms"
        return
    for place, text in enumerate(texts):
        yield from _differing_places(english[bool(place) :], text)
        if text.count("*") % 2 != english[-1].count("*") % 2:
            yield "has an asterisk with no partner"
        for key, name in key_names.items():
            if re.search(rf"\b{key}\b", english[-1]) and name not in text:
                yield f"must call the key {key} by its name, {name}"
        if is_on_device(message) and (lacking := set(text) - CHARACTERS - set(english[-1])):
            codes = " ".join(f"U+{ord(character):04X}" for character in sorted(lacking))
            yield f"has characters that the device cannot draw: {codes}"


def _differing_places(english, text):
    """A first form may have the places of either English form, as "one card" has none."""
    try:
        places = _places(text)
    except ValueError:
        yield "has a brace with no partner"
        return
    if places not in map(_places, english):
        wanted = " ".join(sorted(_places(english[-1]))) or "none"
        yield f"has the places {' '.join(sorted(places)) or 'none'}, and the English has {wanted}"


def _places(text):
    fields = Formatter().parse(text)
    return {
        f"{{{name}{':' * bool(spec)}{spec}}}" for _, name, spec, _ in fields if name is not None
    }
