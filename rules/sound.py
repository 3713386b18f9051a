"""That Sound Game. docs/rules.md says which rules are the publisher's and which are our rulings."""

from __future__ import annotations

from rules import round_log
from rules.ending import ANY, EQUAL, MAX_TURNS, Ending
from rules.moves import (
    BY_MOST_POINTS,
    BY_TARGET,
    BY_TIE_BREAKER,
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
    SECONDS,
    TARGET,
    TEAM_COUNT,
    WON,
    change,
    correction,
    kind_of,
    refuse_if,
    require,
    require_setting,
    setting_of,
)
from rules.performance import (
    CATEGORIES,
    LIVE,
    READY,
    START,
    SWITCH,
    TIME,
    Performance,
    card,
    points_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    # A program needs only this module to play.
    __all__ = ["CATEGORIES", "CHOOSE", "CONFIRM", "CORRECT", "DEAL", "ROLL", "START", "SWITCH"]
    __all__ += ["CHANGE", "SECONDS", "TARGET", "TEAM_COUNT", "TIME", "card", "change"]
    __all__ += ["ANY", "EQUAL", "correction"]

TEAMS = "ABCD"
# Translators: the face of the die on which every team guesses.
FACES = CATEGORIES + (N_("All-in"),)
ACTION, INCIDENT, OBJECT, NATURE, THE_PS, ALL_IN = range(6)
LIFELINES_EACH = 2

SCORE = 8  # value: the card's points; a dealt card that has points brings its own
PASS = 9  # also: the steal was wrong
FOUL = 10
UNCUFF = 11
STEAL = 12  # value: the team, plus BY_LOT if a lot gave it its place
GUESS = 13  # value: a team that answered an All-in card
STRIKE = 14  # value: the entry's place in the log
BY_LOT = 4

REVIEW = "review"

HANDS, POINTING, WORD, ANSWER_SOUND, SILENCE, ONOMATOPOEIA = range(6)

# Keeps every score within the four digits that the screen has room for.
MAX_SCORE = 9999

NO_SUCH_TEAM = N_("No such team")
NO_LIFELINES = N_("Lifelines are off")
NOT_IN_ALL_IN = N_("Not during an All-in")
ONLY_IN_ALL_IN = N_("Only in an All-in")
OWN_ROUND = N_("It is your own round")
ALREADY_IN = N_("Key already pressed")
NO_STEALS = N_("No Steals left")
NO_UNCUFFS = N_("No Uncuffs left")
ALREADY_UNCUFFED = N_("Already uncuffed")
WHO = N_("Press the team's key")
NOT_TIED = N_("That team is not tied")
NO_PENALTIES = N_("No fouls in a tie")
NO_CARD = N_("No card left to enter")
STEAL_IS_OPEN = N_("Judge the steal first")
NO_POINTS = N_("That gave no points")
SCORE_RANGE = N_("Score out of range")
NO_TARGET = N_("There is no target")
NO_FEWER_TEAMS = N_("Teams cannot leave")
NOT_IN_A_TIE = N_("Not in a tie-breaker")


class SoundGame(Performance, Ending):
    """`scores` count the open round in; `banked` are the scores when its clock started."""

    FIELDS = (
        "phase",
        "turn",
        "face",
        "category",
        "missing",
        "card",
        "dealing",
        "buzzed",
        "scores",
        "banked",
        "steals",
        "uncuffs",
        "uncuffed",
        "penalties",
        "stealing",
        "by_lot",
        "guessers",
        "tied",
        "winner",
        "log",
        "round",
        "target",
        "seconds",
        "round_seconds",
        "performed",
        "turns_each",
    )
    NEXT_STEP = {
        ROLLING: N_("ROLL the die first"),
        CHOOSING: N_("Choose a category"),
        READY: N_("Clock not started"),
        LIVE: N_("The clock is running"),
        REVIEW: N_("Time is up"),
        WON: GAME_OVER,
    }

    def __init__(
        self,
        teams: int = 2,
        target: int = 30,
        starts: int = 0,
        lifelines: bool = True,
        onomatopoeia: bool = True,
        seconds: int = 60,
        turns: str | int = ANY,
    ) -> None:
        require_setting("teams", teams, 2, len(TEAMS))
        require_setting("target", target, 1, 999)
        require_setting("starts", starts, 0, teams - 1)
        require_setting("seconds", seconds, 1, 999)
        if turns not in (ANY, EQUAL) and not (isinstance(turns, int) and 1 <= turns <= MAX_TURNS):
            raise ValueError("turns must be 'any', 'equal' or from 1 to 9, not " + repr(turns))
        self.turns = turns
        self.turns_each = turns if isinstance(turns, int) else None
        self._defaults = (None, target, seconds, seconds, [0] * teams, self.turns_each)
        self.target = target
        self.starts = starts
        self.seconds = seconds
        self.lifelines = lifelines
        self.onomatopoeia = onomatopoeia
        self.scores = [0] * teams
        self.performed = [0] * teams
        self.steals = [LIFELINES_EACH if lifelines else 0] * teams
        self.uncuffs = list(self.steals)
        self.tied = []
        self.winner = None
        self.round = 1
        self._begin_round(starts)

    def rematch(self) -> SoundGame:
        return SoundGame(
            len(self.scores),
            self.target,
            self.starts,
            self.lifelines,
            self.onomatopoeia,
            self.seconds,
            self.turns,
        )

    def _begin_round(self, turn: int) -> None:
        self.turn = turn
        self.round_seconds = self.seconds
        self.phase = CHOOSING if self.tied else ROLLING
        self.face = ALL_IN if self.tied else None
        self.category = None
        self.missing: int | None = None  # the category that SWITCH replaced
        self.card = None
        self.dealing = False
        self.buzzed = False
        self.banked = list(self.scores)
        self.uncuffed = False
        self.penalties = 0
        self.stealing: list[int] = []
        self.by_lot = False
        self.guessers: list[int] = []
        self.log: list[int] = []  # see `entry`

    def gain(self, team: int) -> int:
        return self.scores[team] - self.banked[team]

    def entry(self, index: int) -> round_log.Entry:
        return round_log.decode(self.log[index])

    def fouls(self) -> list[int]:
        """The fouls that can be called right now."""
        if self.tied:
            return []
        fouls = [] if self.uncuffed else [HANDS]
        return fouls + [
            POINTING,
            WORD,
            ANSWER_SOUND if self.onomatopoeia else ONOMATOPOEIA,
            SILENCE,
        ]

    def has_open_card(self) -> bool:
        """After the buzzer the device deals no more, so only its last card can still be entered."""
        # A claim can always be judged, even if the deck had gone and no card was dealt for it.
        claimed = self.stealing or self.guessers
        return self.phase == LIVE or not self.dealing or bool(self.card or claimed)

    def why_no_claim(self, team: int) -> str | None:
        """Why `team` may not steal, or be named for an All-in card; None if it may."""
        if self.phase not in (LIVE, REVIEW):
            return self.NEXT_STEP[self.phase]
        if not 0 <= team < len(self.scores):
            return NO_SUCH_TEAM
        if team in self.stealing or team in self.guessers:
            return ALREADY_IN
        if not self.has_open_card():
            return NO_CARD
        if self.face == ALL_IN:
            return NOT_TIED if self.tied and team not in self.tied else None
        if team == self.turn:
            return OWN_ROUND
        if not self.lifelines:
            return NO_LIFELINES
        return None if self.steals[team] else NO_STEALS

    def why_no_uncuff(self) -> str | None:
        if self.phase != LIVE:
            return self.NEXT_STEP[self.phase]
        if not self.lifelines:
            return NO_LIFELINES
        if self.face == ALL_IN:
            return NOT_IN_ALL_IN
        if self.uncuffed:
            return ALREADY_UNCUFFED
        return None if self.uncuffs[self.turn] else NO_UNCUFFS

    def take_back(self, moves: list[int], cancel_start: bool) -> tuple[int, list[int]]:
        # Undo never gives time back: it reaches under the buzzer, and a win reopens as a review.
        if moves and kind_of(moves[-1]) == TIME:
            return self._last_step(moves, len(moves) - 1, False), [TIME]
        cut = self._last_step(moves, len(moves), cancel_start)
        return cut, [TIME] if self.phase == WON and not self.buzzed else []

    # Before the clock.

    def _roll(self, face: int) -> None:
        self._require_phase(ROLLING)
        require(face < len(FACES), NO_SUCH_VALUE)
        self.face = face
        self.phase = CHOOSING
        if face != ALL_IN:
            self._choose(face)

    def _choose(self, category: int) -> None:
        self._require_phase(CHOOSING)
        require(category < len(CATEGORIES), NO_SUCH_VALUE)
        self.category = category
        self.phase = READY

    def _switch(self, category: int) -> None:
        self._require_phase(READY, LIVE)
        require(category < len(CATEGORIES) and category != self.category, NO_SUCH_VALUE)
        self.missing, self.category = self.category, category

    def _deal(self, dealt: int) -> None:
        super()._deal(dealt)
        self.dealing = self.card is not None

    def _start(self, _: int) -> None:
        self._require_phase(READY)
        self.phase = LIVE

    # Against the clock, or just behind it in the review.

    def _score(self, points: int) -> None:
        self._require_open_card()
        require(1 <= points <= 3, NO_SUCH_VALUE)
        if self.card is not None:
            points = points_of(self.card) or points
        if self.face == ALL_IN:
            require(self.guessers, WHO)
        if self.tied:
            self._break_tie()
        elif self.stealing:
            self._finish_card(round_log.STOLEN, self.stealing[:1], points)
        else:
            self._finish_card(round_log.GUESSED, self.guessers or [self.turn], points)

    def _break_tie(self) -> None:
        self.tied = sorted(self.guessers)
        self._finish_card(round_log.GUESSED, self.tied, 0)
        if len(self.tied) == 1:
            self._win(self.tied[0])

    def _pass(self, _: int) -> None:
        self._require_open_card()
        if self.stealing:
            thief = self.stealing.pop(0)
            self.steals[thief] -= 1
            self.by_lot = self.by_lot and bool(self.stealing)
            self._enter(round_log.MISSED, [thief], 0)
        else:
            self._finish_card(round_log.PASSED, self._others(), 0 if self.face == ALL_IN else 1)

    def _foul(self, _: int) -> None:
        self._require_phase(LIVE, REVIEW)
        require(not self.tied, NO_PENALTIES)
        self._enter(round_log.FOULED, self._others(), 1)

    def _uncuff(self, _: int) -> None:
        refuse_if(self.why_no_uncuff())
        self.uncuffs[self.turn] -= 1
        self.uncuffed = True
        self._enter(round_log.UNCUFFED, [self.turn], 0)

    def _steal(self, value: int) -> None:
        require(value < 2 * BY_LOT, NO_SUCH_TEAM)
        team = value % BY_LOT
        refuse_if(self.why_no_claim(team))
        require(self.face != ALL_IN, NOT_IN_ALL_IN)
        self.stealing.append(team)
        self.by_lot = self.by_lot or value >= BY_LOT

    def _guess(self, team: int) -> None:
        self._require_phase(LIVE, REVIEW)
        require(self.face == ALL_IN, ONLY_IN_ALL_IN)
        refuse_if(self.why_no_claim(team))
        self.guessers.append(team)

    def _time(self, _: int) -> None:
        self._require_phase(LIVE)
        self.phase = REVIEW
        self.buzzed = True

    # The table's last word.

    def _strike(self, index: int) -> None:
        self._require_phase(REVIEW)
        require(index < len(self.log), NO_SUCH_VALUE)
        entry = self.entry(index)
        require(entry.points, NO_POINTS)
        self._count(entry.what, entry.teams, entry.points, 1 if entry.struck else -1)
        self.log[index] = ~self.log[index]

    def _correct(self, value: int) -> None:
        team, points = self._read_correction(value)
        if self.phase in (LIVE, REVIEW):
            self._enter(round_log.CORRECTED, [team], points)
        else:
            self.scores[team] += points
            self.banked[team] += points

    def _change(self, value: int) -> None:
        started = self.phase in (LIVE, REVIEW)
        setting = setting_of(value)
        if setting == SECONDS:
            self._change_seconds(value, started)
        elif setting == TEAM_COUNT:
            self._add_teams(self._read_change(value, TEAM_COUNT, len(self.scores)))
        else:
            self._change_target(self._read_change(value, TARGET, self.target), started)

    def _add_teams(self, teams: int) -> None:
        require(teams <= len(TEAMS), NO_SUCH_TEAM)
        require(teams > len(self.scores), NO_FEWER_TEAMS)
        require(not self.tied, NOT_IN_A_TIE)
        while len(self.scores) < teams:
            for counts in (self.scores, self.banked, self.performed):
                counts.append(0)
            for lifelines in (self.steals, self.uncuffs):
                lifelines.append(LIFELINES_EACH if self.lifelines else 0)

    def _change_target(self, target: int, started: bool) -> None:
        require(self.turns in (ANY, EQUAL), NO_TARGET)
        raised, was_tied = target > self.target, bool(self.tied)
        self.target = target
        if raised:
            self.play_on()
        if self.tied:
            self.guessers = [team for team in self.guessers if team in self.tied]
        elif was_tied and not started:
            self._begin_round(self.turn)

    def _confirm(self, _: int) -> None:
        self._require_phase(REVIEW)
        require(not self.stealing, STEAL_IS_OPEN)
        self.count_turn()
        # A correction can take a team out of a tie-breaker, or end it.
        finalists = self.finalists()
        finalists = [team for team in finalists if team in self.tied] or finalists
        if len(finalists) == 1:
            self._win(finalists[0])
        else:
            self.tied = finalists
            self.round = self.round and self.round + 1
            self._begin_round(self.next_turn())

    def _win(self, team: int) -> None:
        self.winner = team
        self.phase = WON
        self.tied = []
        self.guessers = []
        self.card = None

    def _why_won(self, winner: int) -> str:
        # Only a tie-breaker's answer is logged as a guess worth nothing.
        answered = self.log and self.entry(-1)[:3] == (round_log.GUESSED, [winner], 0)
        if answered or len(self.finalists()) > 1:
            return BY_TIE_BREAKER
        return BY_TARGET if self.turns == ANY else BY_MOST_POINTS

    # The log and the scores change together, and only here.

    def _finish_card(self, what: int, teams: list[int], points: int) -> None:
        self._enter(what, teams, points, self.card or 0)
        self.card = None
        # Undo replays this for each card, and on the board new lists are what takes the time.
        if self.stealing or self.guessers:
            self.stealing, self.guessers, self.by_lot = [], [], False

    def _enter(self, what: int, teams: list[int], points: int, dealt: int = 0) -> None:
        self._count(what, teams, points, 1)
        self.log.append(round_log.encode(what, teams, points, dealt))
        if len(self.log) > round_log.MAX_ENTRIES:
            del self.log[0]

    def _count(self, what: int, teams: list[int], points: int, sign: int) -> None:
        for team in teams:
            require(0 <= self.scores[team] + sign * points <= MAX_SCORE, SCORE_RANGE)
        for team in teams:
            self.scores[team] += sign * points
        if points and what in (round_log.PASSED, round_log.FOULED):
            self.penalties += sign

    def _others(self) -> list[int]:
        teams = list(range(len(self.scores)))
        teams.remove(self.turn)
        return teams

    def _require_open_card(self) -> None:
        self._require_phase(LIVE, REVIEW)
        require(self.has_open_card(), NO_CARD)

    MOVES = {
        CONFIRM: _confirm,
        ROLL: _roll,
        CHOOSE: _choose,
        CORRECT: _correct,
        DEAL: _deal,
        START: _start,
        TIME: _time,
        SWITCH: _switch,
        SCORE: _score,
        PASS: _pass,
        FOUL: _foul,
        UNCUFF: _uncuff,
        STEAL: _steal,
        GUESS: _guess,
        STRIKE: _strike,
        CHANGE: _change,
    }
