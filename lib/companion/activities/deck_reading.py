"""Reads the decks behind a progress bar, and leaves a dealer in the session."""

from __future__ import annotations

from binascii import crc32

from micropython import const

from companion.activities.progress import ProgressScreen
from companion.play import content_folder
from companion.play.built_in import BuiltInDeck
from companion.play.card_search import CardSearch
from companion.play.dealer import Dealer
from companion.play.piles import Piles, fingerprint_of
from companion.storage.entries import PILES
from companion.storage.save import CHOICE, FINGERPRINT, SEED, SEVERAL_CHOICES
from companion.ui import activity, keys
from companion.words import _, checksum, current_language

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from companion.activities.own_decks import OwnDecks
    from companion.activities.progress import Job
    from companion.play.session import Session
    from companion.ui.context import Context
    from companion.ui.screen import Screen

_SEEDS = const(1 << 24)
_CHOICES = const(9973)
_TOPICS = "topics"  # in the save's settings


class DeckReading(ProgressScreen):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, _("Shuffling"), self._work())
        self.uses_saved_match = session.uses_saved_match()
        self._session = session
        session.dealer = None

    def ignores(self, key: int) -> bool:
        """Impatient presses would otherwise roll the die and start the clock."""
        return key != keys.UNDO or self._session.resuming

    def press(self, key: int) -> None:
        self._go_back()

    def _work(self) -> Job:
        context, session, kind = self.context, self._session, self._session.deck_kind
        assert kind
        drive, deck = context.drive, session.chosen["deck"]
        hardest, ours = session.chosen.get("hardest", 3), content_folder.built_in_name(kind)
        session.signature = content_folder.signature(drive)
        has_files, replacement = yield from content_folder.survey(drive, ours)
        deals_built_in = deck in (None, ours) and not replacement
        if not session.resuming:
            session.language = current_language() if deals_built_in else ""
        elif deals_built_in and not session.language:
            return self._say_missing(ours)  # the owner's, which stood in its place
        piles = Piles(
            BuiltInDeck(drive, session.language, kind, hardest) if deals_built_in else None
        )
        if self.uses_saved_match:  # its moves know a topic by its face of the die
            piles.earlier_topics = context.save.settings.get(_TOPICS, ())
        search = CardSearch(session.cards, piles, is_needed=session.match is not None)
        yield from search.look_in_built_in()
        own = None
        if has_files and not (deck and deals_built_in):
            from companion.activities.own_decks import OwnDecks

            own = OwnDecks(context, kind)
            if not (yield from own.find(replacement if deck == ours else deck)):
                return self._say_missing(deck)
            if deck and own.found.unanswered:
                session.clock_was_running = False
                context.go(activity.TABLE_QUESTION)
                return None
            yield from own.add_to(piles, hardest, search)
        elif not deals_built_in:
            return self._say_missing(deck)
        return self._finish(piles, search, own)

    def _finish(self, piles: Piles, search: CardSearch, own: OwnDecks | None) -> Screen | None:
        """In mid-match, skipped lines are not reported."""
        context, session = self.context, self._session
        cards = sum(piles.sizes)
        is_enough = cards >= session.fewest_cards

        def play() -> None:
            if is_enough:
                self._choose_shuffle(fingerprint_of(piles.checksums))
            if piles.topics and session.keeps_score:
                context.save.remember(_TOPICS, [checksum(topic) for topic in piles.topics])
            session.dealer = Dealer(
                piles, session.cards, search.numbers, context.save, context.dice
            )
            context.go(activity.MATCH)

        if is_enough and (session.resuming or not (own and own.report.skipped)):
            play()
            return None
        assert own  # the built-in cards alone are always enough
        said = own.describe(cards, is_enough)
        if is_enough:
            return self._say(said, _("ROLL plays the rest"), play)
        go_on = play if session.resuming else self._go_back
        return self._say(said, _("Too few cards. Press ROLL"), go_on)

    def _choose_shuffle(self, fingerprint: int) -> None:
        """Go on from the last card drawn or, if these cards are new, shuffle them."""
        context, session = self.context, self._session
        named = f"{session.deck_kind} {session.chosen['deck']} {session.chosen.get('hardest')}"
        choice = crc32((named + session.language).encode()) % _CHOICES + 1
        if not session.keeps_score:  # its set-up can change while its seen cards stay
            self._take_back_reshuffles()
        for shuffle in context.save.shuffles:
            if shuffle[FINGERPRINT] == fingerprint:
                choice = choice if shuffle[CHOICE] == choice else SEVERAL_CHOICES
                seed_and_draws = shuffle[SEED:]
                break
        else:
            seed_and_draws = [context.dice.below(_SEEDS)] + [0] * PILES
            self._take_back_reshuffles()
        context.save.use_shuffle([fingerprint, choice] + seed_and_draws)

    def _take_back_reshuffles(self) -> None:
        """A pile that had run out may now have unseen cards, which must come first."""
        cards = self._session.cards
        for pile in range(PILES):
            if cards.seen_from[pile] > cards.match_began_at:
                cards.renew(pile, cards.match_began_at)

    def _say_missing(self, deck: str) -> Screen:
        session = self._session

        def deal_all() -> None:
            session.chosen["deck"] = None
            session.language = session.language or current_language()
            if self.uses_saved_match:
                self.context.save.deal_all_decks(session.language)
            self._take_back_reshuffles()
            self.context.go(activity.DECK_READING)

        said = ["# " + _("A deck is missing"), _("{deck} is not in content/.").format(deck=deck)]
        return self._say(said, _("ROLL deals from all decks"), deal_all)

    def _say(self, paragraphs: list[str], prompt: str, go_on: Callable[[], None]) -> Screen:
        from companion.ui.text_screen import TextScreen

        self._session.clock_was_running = False  # the table's attention is no longer on the round
        return TextScreen(self.context, paragraphs, prompt, go_on, self._go_back)

    def _go_back(self) -> None:
        self.context.go(self._session.way_back())
