"""Sounds Like a Plan's gestures. The first eight keys are the seats."""

from __future__ import annotations

from companion.games.plan import round_scenes, table_scenes
from companion.games.plan.table_scenes import TRADE_KEY, may_trade
from companion.play.die import plain_faces
from companion.play.match_screen import MatchScreen
from companion.ui import colours, keys
from companion.words import N_, _
from rules import plan
from rules.moves import CHOOSING, ROLLING, WON, refuse_if, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from companion.play.dealer import Card, Dealer
    from companion.ui.scene import Scene
    from companion.ui.screen import Status

_LOCK = ((880, 60), (0, 30), (660, 90))
_REVEAL = ((784, 80), (988, 80), (1319, 160))
_ADVANCE = ((1047, 70), (1319, 70), (1568, 140))
_TRADE = ((1568, 60), (1175, 60), (1568, 60))
_PLACE_PITCHES = (2093, 1760, 1568, 1319, 1175)


class PlanScreen(MatchScreen):
    SIDES = plan.SEATS
    EVENTS = {
        plan.PICK: "pick",
        plan.DISCARD: "list",
        plan.CARDS_IN: "reveal",
        plan.RANK: "rank",
        plan.TRADE: "trade",
        plan.ABANDON: "skip",
        plan.SIT_OUT: "out",
        plan.JOIN: "in",
    }
    FIRST_REAL_MOVE = plan.CARDS_IN

    state: plan.PlanGame

    _is_trading = False  # TRADE is waiting for a seat
    # Where the knob has been turned to since the last move.
    _wild_face = 0
    _activity: int | None = None
    _standings_up = False

    def keys_to_flash(self, key: int) -> Sequence[int]:
        """All three answer a Psychic choice, and a second press of it, so that none stands out."""
        secret = self.state.face == plan.PSYCHIC and self.state.public_pick() is None
        return keys.TOP_ROW if secret and key in keys.TOP_ROW and not self._is_trading else (key,)

    def press(self, key: int) -> None:
        if self._is_trading:
            self._trade(key)
            return
        super().press(key)
        if key == keys.UNDO and self.state.todo:
            self.deal_if_due()
        if self.state.phase != CHOOSING or key == keys.UNDO:
            self._reset_knob()

    def act(self, key: int) -> None:
        game = self.state
        if key == keys.ROLL:
            self._press_roll()
        elif key == TRADE_KEY:
            refuse_if(game.why_no_trade())
            require(may_trade(game), N_("All have swapped cards"))
            self._is_trading = True
        elif key == keys.PASS:
            self.scorekeeper.play(plan.DISCARD, 0, _("A new list"))
            self._activity = None
        else:
            self._press_seat(key)
        self.deal_if_due()

    def turn(self, clicks: int) -> None:
        if self.state.phase == CHOOSING:
            self._wild_face = (self._wild_face + clicks) % plan.WILD
        elif self.state.phase == WON:
            self._standings_up = not self._standings_up
        elif self.state.todo:
            self._activity = (self._activity_in_view() + clicks) % len(self.state.todo)

    def hold(self) -> None:
        self._is_trading = False
        super().hold()

    def can_end_round(self) -> bool:
        return self.state.phase != WON

    def end_round(self) -> None:
        self.match.play(plan.ABANDON)
        self.match.play(plan.CONFIRM)
        self._reset_knob()
        self.scorekeeper.announce("skip", _("Round ended"))

    def change(self, option: str, value: int) -> None:
        if option == "finish":
            text = _("The finish is now {finish}").format(finish=value)
            self.scorekeeper.change(plan.TARGET, value, text)
            return
        seat = plan.SEATS.index(option)
        text = _("Welcome, {sides}!") if value else _("{sides} sits out")
        text = text.format(sides=option)
        self.scorekeeper.play(plan.JOIN if value else plan.SIT_OUT, seat, text, [seat])
        self.context.say(text)

    def explain_undo(self, kind: int, value: int) -> tuple[str, Sequence[int], dict[str, object]]:
        if kind == plan.RANK:
            return _("Undid {seat}'s place").format(seat=plan.SEATS[value]), [value], {}
        if kind == plan.TRADE:
            return _("Undid {seat}'s swap").format(seat=plan.SEATS[value]), [value], {}
        if kind in (plan.JOIN, plan.SIT_OUT):
            return _("Undid the change"), [value], {}
        if kind == plan.PICK:
            return _("Undid the choice"), (), {}
        return super().explain_undo(kind, value)

    def deal_if_due(self) -> None:
        game, dealer = self.state, self.session.ready_dealer()
        due = game.phase in (CHOOSING, plan.LOCKING, plan.ADVISING) and game.pick is None
        if not dealer or dealer.outdated:  # the list then comes once the decks are read again
            return
        for ticket in game.todo if game.phase != WON else ():
            if not (dealer.card(ticket) or dealer.outdated) and _draw(dealer, self._todo(), ticket):
                self.context.say(_("Card gone: here is another"), until_pressed=True)
        if game.todo or not due:
            return
        cards: list[Card] = []
        while len(cards) < plan.LIST_LENGTH:
            drawn = _draw(dealer, [card.text for card in cards])
            if drawn is None:
                return
            cards.append(drawn)
        for card in cards:
            self.match.play(plan.DEAL, card.ticket)

    def describe_play(self, scene: Scene) -> None:
        game = self.state
        if self._is_trading:
            table_scenes.trading(scene, game)
            return
        if game.phase == ROLLING:
            table_scenes.rolling(scene, game)
        elif game.phase == CHOOSING:
            round_scenes.choosing(scene, game, self._wild_face, self._todo(), self._activity or 0)
        elif game.phase == plan.RANKING:
            round_scenes.ranking(scene, game, self._todo())
        elif game.phase == WON:
            table_scenes.won(scene, game, self._standings_up)
        else:
            round_scenes.advising(scene, game, self._todo(), self._activity_in_view())
        if may_trade(game):
            scene.light(colours.CYAN, TRADE_KEY)

    def report(self, status: Status) -> None:
        super().report(status)
        game = self.state
        pick = game.public_pick()
        status.update(
            turn=plan.SEATS[game.turn],
            role="Planner",
            face=None if game.face is None else plan.FACES[game.face],
            target=game.finish,
            gains=self.by_side([game.gain(seat) for seat in range(len(game.scores))]),
            todo=self._todo(),
            activity=None if pick is None else pick + 1,
            ranking=self.names(game.ranking),
            traded=self.names(game.traded),
        )

    def _reset_knob(self) -> None:
        self._wild_face, self._activity, self._standings_up = 0, None, False

    def _activity_in_view(self) -> int:
        return (self.state.public_pick() or 0) if self._activity is None else self._activity

    def _todo(self) -> list[str]:
        dealer = self.session.dealer
        cards = [dealer and dealer.card(ticket) for ticket in self.state.todo]
        return [card.text if card else "?" for card in cards]

    def _press_roll(self) -> None:
        game, scorekeeper = self.state, self.scorekeeper
        if game.phase == ROLLING:
            self.die.roll(plain_faces(plan.FACES))
        elif game.phase == CHOOSING:
            scorekeeper.play(plan.CHOOSE, self._wild_face, _(plan.FACES[self._wild_face]))
        elif game.phase == plan.RANKING:
            scorekeeper.play(plan.CONFIRM, 0, _("Ranking confirmed"))
            if game.winner is None:
                self.context.sound(_ADVANCE)
        else:
            scorekeeper.play(plan.CARDS_IN, 0, _("The cards are in"))
            self.context.sound(_REVEAL)

    def _press_seat(self, key: int) -> None:
        """The first three also stand for the activities."""
        game = self.state
        has_list = game.phase != plan.RANKING and (game.todo or game.face == plan.PSYCHIC)
        if not (has_list and key < plan.LIST_LENGTH):
            require(key in game.playing(), N_("To join, hold the knob and choose Change"))
        if game.phase == plan.RANKING:
            text = f"{plan.SEATS[key]} +{plan.PLACES - len(game.ranking)}"
            self.scorekeeper.play(plan.RANK, key, text, [key])
            self.context.sound(((_PLACE_PITCHES[len(game.ranking) - 1], 90),))
        elif game.phase == CHOOSING and key < len(game.todo):
            self._activity = key  # the knob is busy with the advice, so these keys show the list
        else:
            text = _("Activity {number}").format(number=key + 1)
            self.scorekeeper.play(
                plan.PICK, key, _("Locked in") if game.face == plan.PSYCHIC else text
            )
            self.context.sound(_LOCK)

    def _trade(self, key: int) -> None:
        if key < len(plan.SEATS):
            text = _("{seat} swapped cards").format(seat=plan.SEATS[key])
            self.scorekeeper.play(plan.TRADE, key, text, [key])
            self.context.say(text)
            self.context.sound(_TRADE)
        else:
            require(key in (keys.UNDO, TRADE_KEY), N_("Who swaps cards?"))
        self._is_trading = False


def _draw(dealer: Dealer, listed: list[str], replacing: int | None = None) -> Card | None:
    """A reshuffle in mid-list can bring back an activity that is already listed."""
    for _attempt in range(2 * plan.LIST_LENGTH):
        drawn = dealer.draw(0, replacing)
        if not drawn or drawn.text not in listed:
            break
    return drawn
