"""One game from the time it is chosen until it is left: what its activities hand to each other."""

from __future__ import annotations

from companion.storage.dealt_cards import DealtCards
from companion.ui import activity

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from companion.play.dealer import Dealer
    from companion.storage.save import Save
    from companion.storage.saved_match import SavedMatch
    from companion.ui.options import Chosen


class Session:
    def __init__(
        self, name: str, chosen: Chosen, keeps_score: bool, deck_kind: str | None, fewest_cards: int
    ) -> None:
        self.name = name
        self.chosen = chosen
        self.keeps_score = keeps_score
        self.deck_kind = deck_kind
        self.fewest_cards = fewest_cards
        self.resuming = False  # its match has begun, so the match activity goes on with that
        self.match: SavedMatch | None = None  # the save's, if the game keeps score
        self.rematch_base: list[Any] | None = None  # the state of a rematch that is about to begin
        self.cards = DealtCards()  # the save's, if the game keeps score
        self.dealer: Dealer | None = None
        self.language = ""  # of the built-in cards, if it deals those
        self.signature = 0  # of content/, when the decks were read
        # A match that has left for another activity says why, and what to do on its return.
        self.room_wanted = 0
        self.clock_was_running = False
        self.card_was_asked_for = False

    def deals(self) -> bool:
        return self.deck_kind is not None and bool(self.chosen.get("dealt", True))

    def uses_saved_match(self) -> bool:
        return self.resuming and self.keeps_score

    def way_back(self) -> int:
        """From the decks, before the match is on the screen."""
        return activity.GAME_LIST if self.uses_saved_match() else activity.SET_UP

    def way_to_match(self) -> int:
        """The decks are read first, as the heap has no room for their reader beside a game."""
        return activity.DECK_READING if self.deals() else activity.MATCH

    def ready_dealer(self) -> Dealer | None:
        """None with the boxed cards, or if the decks have gone."""
        dealer = self.dealer
        return dealer if dealer and sum(dealer.sizes) >= self.fewest_cards else None

    def may_erase(self, save: Save) -> bool:
        """A game with no score never puts a waiting match at risk."""
        return self.keeps_score or not save.can_resume()

    def put_match_away(self) -> None:
        if self.match:
            self.match.put_away()

    def remember_options(self, save: Save) -> None:
        save.remember(self.name, dict(self.chosen))
