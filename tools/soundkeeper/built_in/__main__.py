"""Records the built-in cards, so that a save still finds one after it has left its deck."""

from soundkeeper.built_in.history import current_decks, record

for deck in current_decks():
    print(f"{deck.parent.name}/{deck.name}: {record(deck)} new")
