"""That Sound Game's own keys."""

TEAM_KEYS = (3, 4, 6, 7)
UNCUFF = 5
FOUL = 10
TEAM_KEYS_PICTURE = "team keys"
FOUL_KEY_PICTURE = "FOUL key"
