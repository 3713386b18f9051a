"""What is wrong with a language on the device's screen."""

import ast
import re
from functools import cache

from bare.fit import prompt_complaint, prompt_parts
from companion.ui.font import SMALL, TINY
from companion.ui.lists import ROW_WIDTH
from companion.ui.scene import LEFT_EDGE, ROOM
from languages.consistency import named, of_untranslated_games
from soundkeeper.fonts import load_font
from soundkeeper.locales import catalogues
from soundkeeper.locales.catalogues import forms, key_of
from soundkeeper.locales.extraction import device_sources, messages_in

# These only list what the deck reader understands.
NEVER_SHOWN = "lib/companion/decks/names.py"


def problems(code, watcher):
    """A line for each message that does not fit, whether or not the visits showed it."""
    for messages, (texts, complaint, where, _) in watcher.faults.items():
        shown = " and ".join(f"“{text}”" for text in texts)
        yield f"{' and '.join(map(named, messages))}: {shown} {complaint} (in {where})"
    font = load_font()
    for key, english, text in _every_form(code, watcher):
        sighting = watcher.sightings.get(key)
        if sighting and not sighting.on_bottom_line:
            continue
        # All that the visits miss go on the bottom line or in a page that scrolls.
        excess = max(font.width(word, SMALL) for word in text.split()) - ROW_WIDTH + LEFT_EDGE
        if excess > 0:
            yield f"{named(key)}: “{text}” has a word that is {excess} px too wide"
        elif len(prompt_parts(font, english)) < 3 and (complaint := prompt_complaint(font, text)):
            yield f"{named(key)}: “{text}” {complaint}"


def longer_than_the_english(code, watcher):
    """The bottom lines that are shown in parts, where the English is shown whole."""
    font = load_font()
    for key, english, text in _every_form(code, watcher):
        sighting, excess = watcher.sightings.get(key), font.width(text, TINY) - ROOM
        if (not sighting or sighting.on_bottom_line) and excess > 0 >= font.width(
            english, TINY
        ) - ROOM:
            yield f"{named(key)}: “{text}” is {excess} px too long for one part"


def unvisited(watcher):
    """Messages that a scene places on the screen, and that no visit has shown."""
    excused = of_untranslated_games(messages_in(device_sources()))
    shown = {key.rpartition("\4")[2] for key in (*watcher.sightings, *excused)}
    for path, source in device_sources().items():
        placed = _placed_in(ast.parse(source))
        yield from (f"{named(english)} in {path}" for english in sorted(placed - shown))


def _placed_in(module):
    """Rows, headings, and all but the prompts in a function that is given a scene."""
    placed = set()
    for call in _calls(module, "Option", "on_or_off"):
        placed |= _marked_in(call.args[1])
    for node in ast.walk(module):
        match node:
            case ast.FunctionDef("rows") | ast.BinOp(ast.Constant("# ")):
                placed |= _marked_in(node)
            case ast.FunctionDef() if "scene" in ast.unparse(node.args):
                placed |= _marked_in(node).difference(*map(_marked_in, _calls(node, "prompt")))
    return placed


def _marked_in(node):
    arguments = [call.args[0] for call in _calls(node, "_", "ngettext")]
    arguments += [call.args[1] for call in _calls(node, "pgettext")]
    return {each.value for each in arguments if isinstance(each, ast.Constant)}


def _calls(node, *names):
    calls = (each for each in ast.walk(node) if isinstance(each, ast.Call))
    return [call for call in calls if ast.unparse(call.func).rpartition(".")[2] in names]


def _every_form(code, watcher):
    """Each message's key, and its English and its translation with the widest values in place."""
    translations, font = catalogues.language(code).messages, load_font()

    widest = {
        name: max(values, key=lambda value: font.width(value, TINY))
        for name, values in watcher.values.items()
    }

    def filled(text):
        return re.sub(r"{(\w+).*?}", lambda place: widest.get(place[1], "888"), text)

    for message in _shown_messages():
        key, english = key_of(message), forms(message.id)
        for text in translations.get(key, english):
            yield key, filled(english[-1]), filled(text)


@cache
def _shown_messages():
    template = messages_in(device_sources())
    return [m for m in template if m.id and any(path != NEVER_SHOWN for path, _ in m.locations)]
