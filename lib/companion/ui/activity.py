"""Where a screen can ask to go, with `Context.go`."""

# Each of these unloads the one before.
GAME_LIST = 0
SETTINGS = 1
NEW_GAME = 2  # a set-up or, in a game that keeps no score, a match
RESUME = 3  # the saved match, by way of its decks
SET_UP = 4
DECK_READING = 5
TABLE_QUESTION = 6
MATCH = 7

# These leave the match's code in memory, and unload only a page that covers it.
BACK_TO_MATCH = 8
REMATCH = 9
UNDO_REMATCH = 10
MENU = 11
RULES = 12
KEYS = 13
CORRECT_SCORE = 14
CHANGE = 15
