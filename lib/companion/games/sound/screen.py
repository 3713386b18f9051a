"""That Sound Game's gestures: who, then what."""

from __future__ import annotations

from companion.decks import ANY_CATEGORY
from companion.games.sound import keymap, live_scenes, review_scenes, turn_scenes, words
from companion.games.sound.faces import Faces
from companion.games.sound.lights import light_keys
from companion.play.match_screen import MatchScreen
from companion.play.open_card import OpenCard
from companion.play.round_clock import RoundClock
from companion.ui import keys
from companion.words import N_, _
from rules import round_log, sound
from rules.moves import CHOOSING, ROLLING, WON, require, setting_of
from rules.performance import LIVE, READY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from companion.play.session import Session
    from companion.ui.context import Context
    from companion.ui.scene import Scene
    from companion.ui.screen import Status
    from rules.match import Match

_LOGGED_MOVES = (sound.SCORE, sound.PASS, sound.FOUL, sound.UNCUFF)
_ENTRY_EVENTS = {
    round_log.GUESSED: "score",
    round_log.PASSED: "pass",
    round_log.FOULED: "foul",
    round_log.STOLEN: "stolen",
    round_log.MISSED: "missed",
    round_log.UNCUFFED: "uncuff",
    round_log.CORRECTED: "correct",
}


class SoundScreen(MatchScreen):
    SIDES = sound.TEAMS
    EVENTS = {
        sound.START: "start",
        sound.STEAL: "steal",
        sound.GUESS: "guess",
        sound.STRIKE: "strike",
    }
    FIRST_REAL_MOVE = sound.START
    # A team that hammers its key must get in the moment that it may.
    repeatable = (keys.UNDO,) + keymap.TEAM_KEYS
    button_keys = keymap.TEAM_KEYS

    state: sound.SoundGame
    clock: RoundClock
    card: OpenCard

    def __init__(self, context: Context, session: Session, match: Match[Any]) -> None:
        super().__init__(context, session, match)
        self.clock = RoundClock(context, self.scorekeeper, self.deal_if_due)
        self.card = OpenCard(context, session, match, self.clock, self._pile_to_deal)
        dealer = session.ready_dealer()
        self._faces = Faces(dealer.topics if dealer else None)
        self._drawn_by_lot: Sequence[int] = ()
        self._choice = 0  # where the knob is, among an All-in's categories
        self._log_page = 0  # where it is in the review: 0 for the totals, and then each entry

    def order_simultaneous(self, together: list[int]) -> list[int]:
        """Teams that claim a steal in the same millisecond take their places by lot."""
        game, self._drawn_by_lot = self.state, ()
        if len(together) == 1:
            return together
        rivals = [
            key
            for team, key in enumerate(keymap.TEAM_KEYS)
            if key in together and game.face != sound.ALL_IN and not game.why_no_claim(team)
        ]
        lot = self._drawn_by_lot = self.context.dice.shuffled(rivals) if len(rivals) > 1 else []
        return lot + [key for key in together if key not in lot]

    def ignores(self, key: int) -> bool:
        if key in keymap.TEAM_KEYS:
            team = keymap.TEAM_KEYS.index(key)
            if team in self.state.stealing or team in self.state.guessers:
                return True
        return super().ignores(key)

    def press(self, key: int) -> None:
        super().press(key)
        self._choice = self._log_page = 0

    def act(self, key: int) -> None:
        if key == keys.ROLL:
            self._press_roll()
        elif key in keymap.TEAM_KEYS:
            self._claim(key)
        elif key == keymap.UNCUFF:
            self._enter(sound.UNCUFF, 0)
        elif key == keymap.FOUL:
            self._enter(sound.FOUL, 0)
        elif key == keys.PASS:
            self._enter(sound.PASS, 0)
        else:
            self._enter(sound.SCORE, key + 1)

    def turn(self, clicks: int) -> None:
        game = self.state
        if game.phase == CHOOSING:
            self._choice = (self._choice + clicks) % len(self._faces.choices)
        elif game.phase == sound.REVIEW:
            require(game.log, N_("No card was played"))
            self._log_page = (self._log_page + clicks) % (len(game.log) + 1)

    def push(self) -> None:
        if self.state.phase != sound.REVIEW:
            super().push()
            return
        require(self._log_page, N_("Turn the knob first"))
        place = self._log_page - 1
        entry = self.state.entry(place)
        self.scorekeeper.play(
            sound.STRIKE,
            place,
            words.strike(entry),
            self._doers_of(entry),
            about=_ENTRY_EVENTS[entry.what],
            restored=entry.struck,
        )

    def change(self, option: str, value: int) -> None:
        if option == "target":
            text = _("The target is now {target}").format(target=value)
            self.scorekeeper.change(sound.TARGET, value, text)
        elif option == "teams":
            joining = range(len(self.state.scores), value)
            self.match.play(sound.CHANGE, sound.change(sound.TEAM_COUNT, value))
            text = _("Welcome, {sides}!").format(sides=words.letters(joining))
            self.scorekeeper.announce("in", text, joining)
        else:
            self.clock.change_seconds(value)

    def explain_undo(self, kind: int, value: int) -> tuple[str, Sequence[int], dict[str, object]]:
        if kind in _LOGGED_MOVES:
            entry = self.state.entry(-1)
            text = _("Undone: {entry}").format(entry=words.entry(entry))
            return text, self._doers_of(entry), {"about": _ENTRY_EVENTS[entry.what]}
        if kind == sound.STRIKE:
            entry = self.state.entry(value)
            details = {"entry": _ENTRY_EVENTS[entry.what], "restored": entry.struck}
            return words.strike(entry), self._doers_of(entry), details
        if kind in (sound.STEAL, sound.GUESS):
            team = value % sound.BY_LOT
            return _("Undid {team}'s press").format(team=sound.TEAMS[team]), [team], {}
        if kind == sound.CHANGE and setting_of(value) == sound.TEAM_COUNT:
            return _("Undid the change"), [len(self.state.scores) - 1], {"about": "in"}
        if kind == sound.START:
            return _("Undid the start"), (), {}
        return super().explain_undo(kind, value)

    def describe_play(self, scene: Scene) -> None:
        game, faces = self.state, self._faces
        card = self.card.visible(covered=bool(game.stealing))
        if game.phase == LIVE:
            live_scenes.live(scene, game, faces.name(game.category or 0), card, self.clock)
        elif game.phase == ROLLING:
            turn_scenes.rolling(scene, game)
        elif game.phase == CHOOSING:
            turn_scenes.choosing(scene, game, faces, faces.choices[self._choice])
        elif game.phase == READY and card:
            live_scenes.first_card(scene, game, faces.name(game.category or 0), card)
        elif game.phase == READY:
            turn_scenes.ready(scene, game, faces, bool(self.session.ready_dealer()))
        elif game.phase == WON:
            review_scenes.won(scene, game)
        elif self._log_page:
            place = self._log_page - 1
            review_scenes.log(scene, game, place, self.card.find(game.entry(place).card))
        else:
            review_scenes.review(scene, game)
        light_keys(scene, game)

    def report(self, status: Status) -> None:
        super().report(status)
        game = self.state
        if game.phase in (sound.REVIEW, WON):
            status["ms_left"] = 0
        if game.turns_left(0) is not None and not game.tied and game.phase != WON:
            status["turns_left"] = self.by_side([game.turns_left(team) for team in game.sides()])
        status.update(
            turn=sound.TEAMS[game.turn],
            face=None if game.face is None else sound.FACES[game.face],
            category=self._faces.category(game.category),
            topic=self._faces.topic(game.category),
            target=None if isinstance(game.turns, int) else game.target,
            turns=game.turns,
            gains=self.by_side([game.gain(team) for team in game.sides()]),
            penalties=game.penalties,
            lifelines=game.lifelines,
            steals=self.by_side(game.steals),
            uncuffs=self.by_side(game.uncuffs),
            uncuffed=game.uncuffed,
            stealing=self.names(game.stealing),
            by_lot=game.by_lot,
            guessers=self.names(game.guessers),
            tied=self.names(game.tied),
        )

    def _press_roll(self) -> None:
        phase = self.state.phase
        if phase == ROLLING:
            self.die.roll(self._faces.on_the_die())
        elif phase == CHOOSING:
            category = self._faces.choices[self._choice]
            self.scorekeeper.play(sound.CHOOSE, category, self._faces.name(category))
        elif phase == sound.REVIEW:
            self.scorekeeper.play(sound.CONFIRM, 0, _("Round confirmed"))
        else:
            self.card.press_roll()
        if self.state.phase == READY:
            self._pile_to_deal()

    def _claim(self, key: int) -> None:
        team = keymap.TEAM_KEYS.index(key)
        if self.state.face == sound.ALL_IN:
            text = _("{teams} got it!").format(teams=sound.TEAMS[team])
            self.scorekeeper.play(sound.GUESS, team, text, [team])
        else:
            lot = sound.BY_LOT if key in self._drawn_by_lot else 0
            text = _("{team} steals!").format(team=sound.TEAMS[team])
            self.scorekeeper.play(sound.STEAL, team + lot, text, [team])
            self.card.turn_down()  # the stealing team is leaning in

    def _enter(self, kind: int, value: int) -> None:
        """Make a move that adds to the log, and deal on if it finished the card."""
        game = self.state
        self.match.play(kind, value)
        entry = game.entry(-1)
        text = words.entry(entry)
        self.scorekeeper.announce(_ENTRY_EVENTS[entry.what], text, self._doers_of(entry))
        # One that changes no score needs words too, unless the next steal needs the line.
        if not (entry.points or game.stealing) and game.winner is None:
            self.context.say(text)
        if game.card is None:
            self.deal_if_due()

    def _doers_of(self, entry: round_log.Entry) -> Sequence[int]:
        """A penalty's entry names the teams that gain by it."""
        is_penalty = entry.what in (round_log.PASSED, round_log.FOULED)
        return [self.state.turn] if is_penalty else entry.teams

    def _pile_to_deal(self) -> int:
        """If the deck has no card in the round's category, another stands in."""
        dealer = self.session.ready_dealer()
        if dealer and not dealer.sizes[self.state.category or 0] + dealer.sizes[ANY_CATEGORY]:
            self.match.play(sound.SWITCH, dealer.choose(dealer.sizes))
        return self.state.category or 0
