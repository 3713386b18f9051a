"""Where a screen can ask to go, with `Context.go`."""

# Each of these unloads the one before.
GAME_LIST = 0
SETTINGS = 1
NEW_GAME = 2  # a set-up or, in a game that keeps no score, a match
RESUME = 3  # the saved match, by way of its decks
SET_UP = 4
DECK_READING = 5
MATCH = 6

# These leave the match's code in memory, and unload only a page that covers it.
BACK_TO_MATCH = 7
REMATCH = 8
UNDO_REMATCH = 9
MENU = 10
RULES = 11
KEYS = 12
CORRECT_SCORE = 13
CHANGE = 14
