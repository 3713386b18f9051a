"""Sounds Like a Plan. docs/rules.md says which rules are the publisher's and which are ours."""

from __future__ import annotations

from rules.moves import (
    BY_LAST_ROUND,
    BY_TARGET,
    CHANGE,
    CHOOSE,
    CHOOSING,
    CONFIRM,
    CORRECT,
    DEAL,
    GAME_OVER,
    N_,
    NO_SUCH_VALUE,
    ROLL,
    ROLLING,
    TARGET,
    WON,
    State,
    change,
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
    __all__ += ["CHANGE", "TARGET", "change"]

SEATS = ("P1", "P2", "P3", "P4", "P5", "P6", "P7", "P8")
FACES = (
    # Translators: this and the next five are the die's kinds of advice.
    N_("Best"),
    N_("Worst"),
    N_("Grandma"),
    N_("Kid"),
    N_("Psychic"),
    # Translators: a joker. The Planner chooses one of the other five kinds of advice.
    N_("Wild"),
)
BEST, WORST, GRANDMA, KID, PSYCHIC, WILD = range(6)
LIST_LENGTH = 3
PLACES = 5  # worth 5, 4, 3, 2 and 1
FEWEST_PLAYERS = 3

PICK = 5  # value: the activity, 0 to 2
DISCARD = 6  # the dealt To-Do list, for another
CARDS_IN = 7
RANK = 8  # value: the seat that takes the next place
TRADE = 9  # value: the seat
ABANDON = 10  # the round scores nothing; CONFIRM then passes the turn
SIT_OUT = 11  # value: the seat
JOIN = 12  # value: a free seat, or one that is sitting out

LOCKING = "psychic"
ADVISING = "advise"
RANKING = "rank"

EMPTY_SEAT = N_("That seat is empty")
IS_PLANNER = N_("That is the Planner")
ALREADY_RANKED = N_("Already ranked")
RANKING_FULL = N_("All ranked. Now ROLL")
RANKING_OPEN = N_("Rank them all first")
ALREADY_TRADED = N_("Trade-in already used")
NO_TRADE_NOW = N_("Trade in next round")
LIST_FULL = N_("The list is dealt")
NO_LIST = N_("Lists are in the box")
LOCKED_IN = N_("The choice is locked")
PICK_FIRST = N_("Press 1, 2 or 3 first")
ALREADY_PICKED = N_("Already picked")
SITTING_OUT = N_("That seat sits out")
ALREADY_IN = N_("Already playing")
TOO_FEW = N_("3 players must stay")


class PlanGame(State):
    """`scores` count the open ranking in. `todo` holds the dealer's tickets, if it deals.

    `seats` have been in the match, and `out` are those of them that are sitting out. `scores` runs
    to the highest of `seats`, with 0 for a seat that nobody has taken.
    """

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
        "round",
        "finish",
        "seats",
        "out",
        "late",
    )
    NEXT_STEP = {
        ROLLING: N_("ROLL the die first"),
        CHOOSING: N_("Choose the advice"),
        LOCKING: PICK_FIRST,
        ADVISING: N_("Cards in? Then ROLL"),
        RANKING: N_("Rank the cards first"),
        WON: GAME_OVER,
    }

    def __init__(self, players: int = 4, finish: int = 30, starts: int = 0) -> None:
        require_setting("players", players, FEWEST_PLAYERS, len(SEATS))
        require_setting("finish", finish, 1, 999)
        require_setting("starts", starts, 0, players - 1)
        self.finish = finish
        self.starts = starts
        self.seats = list(range(players))
        self.out: list[int] = []
        self._defaults = (None, finish, list(self.seats), [], [])
        self.scores = [0] * players
        self.traded: list[int] = []
        self.winner = None
        self.round = 1
        self._begin_round(starts)

    def rematch(self) -> PlanGame:
        game = PlanGame(len(self.scores), self.finish, self.starts)
        game.seats, game.out = list(self.seats), list(self.out)
        game._begin_round(self.starts)
        return game

    def _begin_round(self, planner: int) -> None:
        """If that seat is not in, the next one that is plans."""
        while self._why_not_in(planner):
            planner = (planner + 1) % len(SEATS)
        self.turn = planner
        self.phase = ROLLING
        self.face: int | None = None
        self.todo: list[int] = []
        self.pick: int | None = None
        self.ranking: list[int] = []
        self.abandoned = False
        self.late: list[int] = []  # came in during the ranking, so may have no card in it

    def sides(self) -> list[int]:
        return self.seats

    def playing(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.out]

    def places(self) -> int:
        """How many cards are ranked this round."""
        excused = [seat for seat in self.out + self.late if seat not in self.ranking]
        return 0 if self.abandoned else min(PLACES, len(self.seats) - 1 - len(excused))

    def gain(self, seat: int) -> int:
        return PLACES - self.ranking.index(seat) if seat in self.ranking else 0

    def public_pick(self) -> int | None:
        """The chosen activity, unless it is a Psychic choice that is still secret."""
        return None if self.face == PSYCHIC and self.phase == ADVISING else self.pick

    def why_no_rank(self, seat: int) -> str | None:
        if self.phase != RANKING:
            return self.NEXT_STEP[self.phase]
        if seat == self.turn:
            return IS_PLANNER
        if seat in self.ranking:
            return ALREADY_RANKED
        full = self.abandoned or len(self.ranking) == PLACES
        return self._why_not_in(seat) or (RANKING_FULL if full else None)

    def why_no_trade(self, seat: int | None = None) -> str | None:
        """Why `seat` may not trade in now or, with no seat, why nobody may."""
        if self.phase in (RANKING, WON):
            return GAME_OVER if self.phase == WON else NO_TRADE_NOW
        if seat is None:
            return None
        return self._why_not_in(seat) or (ALREADY_TRADED if seat in self.traded else None)

    def why_no_sit_out(self, seat: int) -> str | None:
        if self.phase == WON:
            return GAME_OVER
        spare = len(self.seats) - len(self.out) > FEWEST_PLAYERS
        return self._why_not_in(seat) or (None if spare else TOO_FEW)

    def why_no_join(self, seat: int) -> str | None:
        if self.phase == WON:
            return GAME_OVER
        if not 0 <= seat < len(SEATS):
            return NO_SUCH_VALUE
        return None if self._why_not_in(seat) else ALREADY_IN

    def _why_not_in(self, seat: int) -> str | None:
        if seat not in self.seats:
            return EMPTY_SEAT
        return SITTING_OUT if seat in self.out else None

    def take_back(self, moves: list[int], cancel_start: bool) -> tuple[int, list[int]]:
        cut, _ = super().take_back(moves, cancel_start)
        # An abandoned round and its CONFIRM are one step.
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
        self._require_phase(CHOOSING, LOCKING, ADVISING)
        require(len(self.todo) < LIST_LENGTH, LIST_FULL)
        self.todo.append(ticket)

    def _discard(self, _: int) -> None:
        if not (self.phase == CHOOSING and self.todo):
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

    def _sit_out(self, seat: int) -> None:
        refuse_if(self.why_no_sit_out(seat))
        self.out = sorted(self.out + [seat])
        if seat in self.late:
            self.late.remove(seat)
        if seat == self.turn:
            self._scrap_round()

    def _join(self, seat: int) -> None:
        refuse_if(self.why_no_join(seat))
        if seat in self.out:
            self.out.remove(seat)
        else:
            self.seats = sorted(self.seats + [seat])
            self.scores += [0] * (self.seats[-1] + 1 - len(self.scores))
        if self.phase == RANKING:
            self.late.append(seat)

    def _change(self, value: int) -> None:
        self.finish = self._read_change(value, TARGET, self.finish)

    def _abandon(self, _: int) -> None:
        require(self.phase != WON, GAME_OVER)
        self._scrap_round()
        self.phase = RANKING
        self.abandoned = True

    def _scrap_round(self) -> None:
        for seat in self.ranking:
            self.scores[seat] = max(0, self.scores[seat] - self.gain(seat))
        self._begin_round(self.turn)

    def _confirm(self, _: int) -> None:
        self._require_phase(RANKING)
        require(len(self.ranking) == self.places(), RANKING_OPEN)
        home = self._at_finish()
        if home:
            # Gains differ, so the totals only decide between players who gained nothing.
            self.winner = max(home, key=lambda seat: (self.gain(seat), self.scores[seat], -seat))
            self.phase = WON
        else:
            self.round = self.round and self.round + 1
            self._begin_round((self.turn + 1) % len(SEATS))

    def _at_finish(self) -> list[int]:
        return [seat for seat in self.playing() if self.scores[seat] >= self.finish]

    def _why_won(self, winner: int) -> str:
        return BY_LAST_ROUND if self.gain(winner) and len(self._at_finish()) > 1 else BY_TARGET

    MOVES = {
        CONFIRM: _confirm,
        ROLL: _roll,
        CHOOSE: _choose,
        CORRECT: State._correct,
        DEAL: _deal,
        PICK: _pick,
        DISCARD: _discard,
        CARDS_IN: _cards_in,
        RANK: _rank,
        TRADE: _trade,
        ABANDON: _abandon,
        SIT_OUT: _sit_out,
        JOIN: _join,
        CHANGE: _change,
    }
