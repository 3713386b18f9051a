"""One game from the time it is chosen until it is left: what its activities hand to each other."""

from __future__ import annotations

from companion.ui import activity

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.play.dealer import Dealer
    from companion.storage.save import Save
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
        self.dealer: Dealer | None = None

    def deals(self) -> bool:
        return self.deck_kind is not None and bool(self.chosen.get("dealt", True))

    def way_to_match(self) -> int:
        """The decks are read first, as the heap has no room for their reader beside a game."""
        return activity.DECK_READING if self.deals() else activity.MATCH

    def ready_dealer(self) -> Dealer | None:
        """None with the boxed cards, or if the decks have gone."""
        dealer = self.dealer
        return dealer if dealer and sum(dealer.sizes) >= self.fewest_cards else None

    def remember_options(self, save: Save) -> None:
        save.remember(self.name, dict(self.chosen))
