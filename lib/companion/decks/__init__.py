"""Decks: cards that stay in their files and are read by position.

`files` lists them, `shape` decides what each is, and `library` indexes them, all in short steps.
Dealing needs only `index`, with `quotes` and `letters` for a deck that uses them.

Text stays in bytes throughout: the board looks every new `str` up among its interned names, which
costs more than parsing the line. A line or a file that cannot be used raises ValueError, with a
message for the players that says how to mend it.
"""

SOUNDS = "sounds"
ACTIVITIES = "activities"
ADVICE = "advice"
LIST = "list"  # a plain list, which serves any game
KINDS = (SOUNDS, ACTIVITIES, ADVICE)

ANY_CATEGORY = 5  # the pile after the five categories' own
MAX_FILES = 32

# In place of the column that has a table's cards: every cell, or whole lines.
ALL = -1
LINES = -2
