"""Seeded random presses, turns, waits and power cuts, with every check made after each."""

from bare import checks
from bare.board import BareBoard, PowerCut
from bare.deck_editor import DeckEditor
from companion.catalogue import title_of
from companion.dice import Dice
from companion.ui import keys
from rules.match import Match
from rules.performance import ticket_of

_LONGEST_TUNE_MS = 2100
_LONGEST_GESTURE = 200  # in bytes of the journal
_SLOW_REPEAT_MS = 201
# Weighted so that matches get somewhere: ROLL is common, and UNDO is not.
_KEYS = list(range(12)) * 2 + [keys.ROLL] * 7 + [keys.KNOB] * 2


def tickets_in_play(state):
    """Those of the open card, the log and the To-Do list."""
    dealt = [getattr(state, "card", None)]
    dealt += [state.entry(place).card for place in range(len(getattr(state, "log", ())))]
    return [ticket_of(card) for card in dealt if card] + getattr(state, "todo", [])


def card_texts(screen, tickets):
    """By ticket, for the cards that can be read."""
    dealer = screen.session.dealer
    if not dealer:
        return {}
    was_outdated = dealer.outdated  # looking must not set off a reading
    cards = [dealer.card(ticket) for ticket in tickets]
    dealer.outdated = was_outdated
    return {card.ticket: card.text for card in cards if card}


class Masher:
    def __init__(self, content_folder, seed, games, edits_decks=False):
        """With `edits_decks`, it also adds, edits, renames and removes files in the folder."""
        self.editor = DeckEditor(content_folder, Dice(seed + 1)) if edits_decks else None
        self.board = BareBoard(content_folder, seed)
        self.dice = Dice(seed)
        self.games = games
        self.seen = {}

    def run(self, gestures):
        for number in range(gestures):
            if number % 700 == 0:
                self._go_home()
                self._start(self.games[number // 700 % len(self.games)])
            self._gesture()

    def _count(self, what):
        self.seen[what] = self.seen.get(what, 0) + 1

    def _gesture(self):
        board, below = self.board, self.dice.below
        erases, ticking = board.memory.erases, board.status()["phase"] == "live"
        screen = board.match_screen()
        was_full = board.context.save.journal.free() < _LONGEST_GESTURE
        if self.editor and not below(120):
            self._count(self.editor.change_something())
        chance = below(1000)
        lit = [key for key in keys.EVERY if board.lights[key] and key != keys.UNDO]
        if chance < 10:
            self._change()
        elif chance < 30 and lit:
            self._double_tap(lit[below(len(lit))])
        elif chance < 250 and lit:
            self._tap(lit[below(len(lit))])
        elif chance < 290:
            key = _KEYS[below(len(_KEYS))]
            for down in (True, False):
                board.set_key(key, down, below(30) - 27)
                board.wait(below(3) * 30)
            board.wait(70)
        elif chance < 730:
            self._tap(_KEYS[below(len(_KEYS))])
        elif chance < 750:
            pair = self.dice.shuffled(list(keys.EVERY))[:2]
            for down in (True, False):
                board.set_key(min(pair), down)
                board.set_key(max(pair), down)
                board.wait(20)
        elif chance < 860:
            board.turn(below(9) - 4, 50)
        elif chance < 875:
            board.hold_knob()
        elif chance < 990:
            board.wait(below(below(20_000) + 1), 1000)
        elif chance < 996:
            self._check_tone_ends()
        else:
            self._cut_power()
        status = board.status()
        ran_on = ticking and status["phase"] == "live" and board.match_screen() is screen
        if ran_on and not was_full:
            assert board.memory.erases == erases, "erased while a clock ran"
        self._count(f"{status['game']} {status['phase']}")
        if status["winner"]:
            assert status["won_by"], "a win has no reason"
            assert status["winner"] not in status["out"], "a seat won while out"
        if status["event"] and status["event"]["about"] == "rematch":
            self._count("rematch undone")
        self._check()

    def _check(self):
        scene = self.board.display.scene
        checks.check_fit(scene)
        assert not scene.items or scene.prompts, "no next step is named"
        screen = self.board.match_screen()
        if screen:
            checks.check_scores_equal_log(screen.state)
            checks.check_secret(self.board, screen)
            if not self.dice.below(20):
                checks.check_replay(self.board)

    def _tap(self, key):
        """Now and then, take the move back at once and expect the state before it."""
        board, screen = self.board, self.board.match_screen()
        trial = screen is board.screen() and key != keys.UNDO and not self.dice.below(10)
        if not trial:
            board.tap(key, 30, 70)
            return
        board.wait(_SLOW_REPEAT_MS)
        before, moves = screen.state.pack(), list(screen.match.moves)
        board.tap(key, 0, 0)
        ended_live = screen.state.winner is not None and before[0] == "live"
        dealt_only = all(move & 15 in (4, 7) for move in screen.match.moves[len(moves) :])
        moved = screen.match.moves != moves and not (before[0] == "ready" and dealt_only)
        if moved and board.screen() is screen and not ended_live:
            board.tap(keys.UNDO, 0, 0)
            assert screen.state.pack() == before, "undo gave another state"
            self._count("undo")
            board.wait(_SLOW_REPEAT_MS)
            board.tap(key, 30, 70)

    def _double_tap(self, key):
        board = self.board
        board.wait(_SLOW_REPEAT_MS)  # or the first tap could itself be a bounce
        board.tap(key, 0, 0)
        board.wait(self.dice.below(200), 200)
        screen = board.screen()
        if screen is self.board.match_screen() and key not in screen.repeatable:
            moves = list(screen.match.moves)
            board.tap(key, 0, 0)
            assert board.screen() is screen, "a double tap went on twice"
            assert screen.match.moves == moves, "a double tap made two moves"
            self._count("double tap")

    def _change(self):
        """Turn one row of the menu's Change form to another value."""
        board, screen = self.board, self.board.match_screen()
        if screen is not board.screen() or screen.state.winner is not None:
            return
        board.wait(_SLOW_REPEAT_MS)
        board.hold_knob()
        if board.match_screen() is not screen:  # it has left to read a changed deck
            return
        if not board.app.switch.game.can_change:
            board.tap(keys.UNDO)
            return
        board.select("Change")
        board.tap(keys.ROLL)
        board.turn(self.dice.below(9))
        board.tap(keys.KNOB)
        board.turn(self.dice.below(2) * 2 - 1)
        board.tap(keys.KNOB)
        self._check()
        board.tap(keys.UNDO)
        self._count("change")

    def _check_tone_ends(self):
        for _ in range(2 * _LONGEST_TUNE_MS // 100):
            if not self.board.tone:
                return
            self.board.wait(100)
        raise AssertionError("a tone is stuck")

    def _cut_power(self):
        """Cut it in the middle of saving the next press, or just after if that saves nothing."""
        board, below, screen = self.board, self.dice.below, self.board.match_screen()
        saved = screen and screen.uses_saved_match
        before, fresh = saved and screen.state.pack(), saved and board.fresh_state()
        texts = card_texts(screen, tickets_in_play(screen.state)) if saved else {}
        number = board.status()["match"]
        board.memory.cut_after = (below(1000), below(256))
        try:
            board.tap(_KEYS[below(len(_KEYS))], 0, 0)
        except PowerCut:
            self._count("torn write")
        after = self.board.match_screen()
        states = [before, after and after.state.pack()]
        board.chosen_seed += 1
        board.power_on()
        self._count("power cut")
        if saved and after:
            match = board.context.save.match
            again = Match(fresh)
            again.restore(match.base or again.base, match.edits())
            assert again.state.pack() in states, "resumed another state"
        if board.status()["last_result"]:
            board.select("Last result")
        board.tap(keys.ROLL)
        if texts and after and board.context.save.match.number == number:
            for _ in range(2):  # a missing deck, and too few cards
                if not board.match_screen():
                    board.tap(keys.ROLL)
            self._check_cards(texts, board.match_screen())

    def _check_cards(self, before, screen):
        """A ticket's text is the same after a cut, unless the card has left the decks."""
        after = card_texts(screen, before)
        for ticket, text in before.items():
            if after.get(ticket) == text:
                self._count("card compared")
                continue
            assert self.editor, f"{text} was lost"
            assert self.editor.may_have_lost(text, screen.session.deck_kind), f"{text} was lost"
            if ticket in after:
                assert ticket in getattr(screen.state, "todo", ()), f"{text} was swapped"
                assert self.board.words()[-1].startswith("Card gone"), "replaced in silence"
            self._count("card edited away")

    def _go_home(self):
        """Every screen can be left: by the menu's Quit, or else by UNDO."""
        board = self.board
        for _ in range(8):
            words = board.words()
            if "Turn knob, then ROLL" in words and "Party Play" in words:
                return
            if "Rules" in words and "Keys" in words:
                board.select("Quit")
                board.tap(keys.ROLL)
            elif self.board.match_screen() is board.screen():
                board.hold_knob()
            else:
                board.tap(keys.UNDO)
                board.wait(3000)
                board.turn(1)
        raise AssertionError(f"cannot leave {board.words()}")

    def _let_the_device_deal(self):
        board, form = self.board, self.board.screen()
        if getattr(form, "chosen", {}).get("dealt") is False:
            while form.selected_option().key != "dealt":
                board.turn(1)
            board.tap(keys.KNOB)
            board.turn(1)
            board.tap(keys.KNOB)

    def _start(self, game):
        """Start it with each option turned at random."""
        board = self.board
        board.select(title_of(game))
        board.tap(keys.ROLL)
        if not self.board.match_screen():
            for _ in range(10):
                board.tap(keys.KNOB)
                board.turn(self.dice.below(9) - 5)
                board.tap(keys.KNOB)
                board.turn(1)
            if self.editor and self.dice.below(3):
                self._let_the_device_deal()
        for press in range(10):
            if not self.board.match_screen():
                if press == 4 and self.editor:  # its decks may have no card for this game
                    self.editor.remove_all()
                board.tap(keys.ROLL)
        assert board.status()["game"] == game


def mash(content_folder, seed, games, gestures):
    """For callers that the build does not rewrite: it renames a `Masher`'s attributes."""
    masher = Masher(content_folder, seed, games, edits_decks=True)
    masher.run(gestures)
    return masher.seen
