"""Sounds Like a Plan. docs/rules.md says which rules are the publisher's and which are ours."""

from __future__ import annotations

from rules.moves import (
    CHOOSE,
    CHOOSING,
    CONFIRM,
    CORRECT,
    DEAL,
    GAME_OVER,
    NO_SUCH_MOVE,
    NO_SUCH_VALUE,
    NOTHING_TO_UNDO,
    ROLL,
    ROLLING,
    WON,
    State,
    correction,
    kind_of,
    refuse_if,
    require,
    require_setting,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    # A program needs only this module to play.
    __all__ = ["CHOOSE", "CONFIRM", "CORRECT", "DEAL", "ROLL", "correction"]

SEATS = ("P1", "P2", "P3", "P4", "P5", "P6", "P7", "P8")
FACES = ("Best", "Worst", "Grandma", "Kid", "Psychic", "Wild")
BEST, WORST, GRANDMA, KID, PSYCHIC, WILD = range(6)
LIST_LENGTH = 3
PLACES = 5  # worth 5, 4, 3, 2 and 1

PICK = 5  # value: the activity, 0 to 2
DISCARD = 6  # the dealt To-Do list, for another
CARDS_IN = 7
RANK = 8  # value: the seat that takes the next place
TRADE = 9  # value: the seat
ABANDON = 10  # the round scores nothing; CONFIRM then passes the turn

LOCKING = "psychic"
ADVISING = "advise"
RANKING = "rank"

EMPTY_SEAT = "That seat is empty"
IS_PLANNER = "That is the Planner"
ALREADY_RANKED = "Already ranked"
RANKING_FULL = "All ranked: ROLL"
RANKING_OPEN = "Rank them all first"
ALREADY_TRADED = "Trade-in already used"
NO_TRADE_NOW = "No trades in ranking"
LIST_FULL = "The list is dealt"
NO_LIST = "Lists are in the box"
LOCKED_IN = "It is locked in"
PICK_FIRST = "Pick with a top key"
ALREADY_PICKED = "Already picked"


class PlanGame(State):
    """`scores` count the open ranking in. `todo` holds the dealer's tickets, if it deals."""

    FIELDS = (
        "phase",
        "turn",
        "face",
        "todo",
        "pick",
        "ranking",
        "abandoned",
        "scores",
        "traded",
        "winner",
    )
    NEXT_STEP = {
        ROLLING: "ROLL the die first",
        CHOOSING: "Choose the advice",
        LOCKING: "Lock with a top key",
        ADVISING: "Cards in? Then ROLL",
        RANKING: "Rank the cards first",
        WON: GAME_OVER,
    }

    def __init__(self, players: int = 4, finish: int = 30, starts: int = 0) -> None:
        require_setting("players", players, 3, len(SEATS))
        require_setting("finish", finish, 1, 999)
        require_setting("starts", starts, 0, players - 1)
        self.finish = finish
        self.scores = [0] * players
        self.traded: list[int] = []
        self.winner = None
        self._begin_round(starts)

    def _begin_round(self, planner: int) -> None:
        self.turn = planner
        self.phase = ROLLING
        self.face: int | None = None
        self.todo: list[int] = []
        self.pick: int | None = None
        self.ranking: list[int] = []
        self.abandoned = False

    def places(self) -> int:
        """How many cards are ranked this round."""
        return 0 if self.abandoned else min(PLACES, len(self.scores) - 1)

    def gain(self, seat: int) -> int:
        return PLACES - self.ranking.index(seat) if seat in self.ranking else 0

    def public_pick(self) -> int | None:
        """The chosen activity, unless it is a Psychic choice that is still secret."""
        return None if self.face == PSYCHIC and self.phase == ADVISING else self.pick

    def why_no_rank(self, seat: int) -> str | None:
        if self.phase != RANKING:
            return self.NEXT_STEP[self.phase]
        if not 0 <= seat < len(self.scores):
            return EMPTY_SEAT
        if seat == self.turn:
            return IS_PLANNER
        if seat in self.ranking:
            return ALREADY_RANKED
        return RANKING_FULL if len(self.ranking) == self.places() else None

    def why_no_trade(self, seat: int | None = None) -> str | None:
        """Why `seat` may not trade in now or, with no seat, why nobody may."""
        if self.phase in (RANKING, WON):
            return GAME_OVER if self.phase == WON else NO_TRADE_NOW
        if seat is not None and not 0 <= seat < len(self.scores):
            return EMPTY_SEAT
        return ALREADY_TRADED if seat in self.traded else None

    def apply(self, kind: int, value: int) -> None:
        require(kind < len(_MOVES), NO_SUCH_MOVE)
        _MOVES[kind](self, value)

    def take_back(self, moves: list[int], cancel_start: bool) -> tuple[int, list[int]]:
        # A deal belongs to the move that led to it, as does the CONFIRM of an abandoned round.
        cut = len(moves) - 1
        while cut >= 0 and kind_of(moves[cut]) == DEAL:
            cut -= 1
        require(cut >= 0, NOTHING_TO_UNDO)
        if cut and kind_of(moves[cut]) == CONFIRM and kind_of(moves[cut - 1]) == ABANDON:
            cut -= 1
        return cut, []

    def _roll(self, face: int) -> None:
        self._require_phase(ROLLING)
        require(face < len(FACES), NO_SUCH_VALUE)
        self.face = face
        self.phase = CHOOSING
        if face != WILD:
            self._choose(face)

    def _choose(self, face: int) -> None:
        self._require_phase(CHOOSING)
        require(face < WILD, NO_SUCH_VALUE)
        self.face = face
        self.phase = LOCKING if face == PSYCHIC else ADVISING

    def _deal(self, ticket: int) -> None:
        self._require_phase(LOCKING, ADVISING)
        require(len(self.todo) < LIST_LENGTH, LIST_FULL)
        self.todo.append(ticket)

    def _discard(self, _: int) -> None:
        self._require_open_choice()
        require(self.todo, NO_LIST)
        self.todo = []
        self.pick = None

    def _pick(self, activity: int) -> None:
        self._require_open_choice()
        require(self.todo or self.phase == LOCKING, self.NEXT_STEP[ADVISING])
        require(activity < (len(self.todo) or LIST_LENGTH), PICK_FIRST)
        require(activity != self.pick, ALREADY_PICKED)
        self.pick = activity
        self.phase = ADVISING

    def _require_open_choice(self) -> None:
        self._require_phase(LOCKING, ADVISING)
        require(self.phase == LOCKING or self.face != PSYCHIC, LOCKED_IN)

    def _cards_in(self, _: int) -> None:
        self._require_phase(ADVISING)
        require(self.pick is not None or not self.todo, PICK_FIRST)
        self.phase = RANKING

    def _rank(self, seat: int) -> None:
        refuse_if(self.why_no_rank(seat))
        self.ranking.append(seat)
        self.scores[seat] += self.gain(seat)

    def _trade(self, seat: int) -> None:
        refuse_if(self.why_no_trade(seat))
        self.traded = sorted(self.traded + [seat])

    def _correct(self, value: int) -> None:
        seat, change = self._read_correction(value)
        self.scores[seat] += change

    def _abandon(self, _: int) -> None:
        require(self.phase != WON, GAME_OVER)
        for seat in self.ranking:
            self.scores[seat] = max(0, self.scores[seat] - self.gain(seat))
        self._begin_round(self.turn)
        self.phase = RANKING
        self.abandoned = True

    def _confirm(self, _: int) -> None:
        self._require_phase(RANKING)
        require(len(self.ranking) == self.places(), RANKING_OPEN)
        home = [seat for seat, score in enumerate(self.scores) if score >= self.finish]
        if home:
            # Gains differ, so the totals only decide between players that a correction put there.
            self.winner = max(home, key=lambda seat: (self.gain(seat), self.scores[seat], -seat))
            self.phase = WON
        else:
            self._begin_round((self.turn + 1) % len(self.scores))


# In the order of the kinds' numbers.
_MOVES = (
    PlanGame._confirm,
    PlanGame._roll,
    PlanGame._choose,
    PlanGame._correct,
    PlanGame._deal,
    PlanGame._pick,
    PlanGame._discard,
    PlanGame._cards_in,
    PlanGame._rank,
    PlanGame._trade,
    PlanGame._abandon,
)
