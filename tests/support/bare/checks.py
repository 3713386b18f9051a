"""What must hold for every screen of every game."""

from bare.fit import check_fit  # noqa: F401
from rules.match import Match


def check_replay(board):
    """The base and the moves give the very state that is on the screen."""
    screen, again = board.match_screen(), Match(board.fresh_state())
    again.restore(screen.match.base, screen.match.moves)
    assert again.state.pack() == screen.state.pack()


def check_scores_equal_log(state):
    log = getattr(state, "log", None)
    if log is not None and len(log) < 60:
        for team, score in enumerate(state.scores):
            entries = map(state.entry, range(len(log)))
            entries = [entry for entry in entries if team in entry.teams and not entry.struck]
            assert score == state.banked[team] + sum([entry.points for entry in entries])


def _another_card(state):
    return state.card and (state.card ^ 4) // 4 * 4 + state.card % 4 % 3 + 1


def _another_psychic_choice(state):
    secret = state.face == 4 and state.phase == "advise"
    return (state.pick + 1) % 3 if secret else state.pick


# Whatever game has one of these fields: how to give it another value that the table must not learn.
SECRETS = {"card": _another_card, "pick": _another_psychic_choice}


def check_secret(board, screen):
    """The status line would be the same if a secret were different."""
    for name, another in SECRETS.items():
        if name in screen.state.FIELDS:
            status, real = board.status(), getattr(screen.state, name)
            setattr(screen.state, name, another(screen.state))
            other = board.status()
            if status["game"] == "party":  # where the room is told the open card's category
                other["category"] = status["category"]
            assert other == status
            setattr(screen.state, name, real)
