"""Translates the pages' messages, with the names that the device's screen uses."""

from soundkeeper.locales import N_, _

# A page names a row or a value by one of these places, so that it always reads as on the screen.
SCREEN_NAMES = {
    "any": N_("Any"),
    "card_time": N_("Card time"),
    "cards": N_("Cards"),
    "change": N_("Change"),
    "correct_score": N_("Correct score"),
    "deck": N_("Deck"),
    "device": N_("Device"),
    "end_round": N_("End round"),
    "equal": N_("Equal"),
    "finish": N_("Finish"),
    "hardest": N_("Hardest"),
    "in": N_("In"),
    "keys": N_("Keys"),
    "language": N_("Language"),
    "last_result": N_("Last result"),
    "lifelines": N_("Lifelines"),
    "lists": N_("Lists"),
    "onomatopoeia": N_("Onomatopoeia"),
    "out": N_("Out"),
    "quit": N_("Quit"),
    "resume": N_("Resume"),
    "rules": N_("Rules"),
    "settings": N_("Settings"),
    "teams": N_("Teams"),
    "turns": N_("Turns"),
}


def worded(message: str) -> str:
    """`message` in the language being spoken, with the screen's names between asterisks."""
    return _(message).format_map({place: f"*{_(name)}*" for place, name in SCREEN_NAMES.items()})
