"""What the die's faces stand for: the five categories, a deck's own topics, or any card."""

from __future__ import annotations

from companion.words import _
from rules.sound import ALL_IN, CATEGORIES, FACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.play.die import Face


class Faces:
    def __init__(self, topics: list[str] | None) -> None:
        """`topics` are the dealer's: None for the five categories, and empty for any card.

        One that was edited away in this match has left "" in its place.
        """
        self._topics = topics
        self._numbers = [number for number, name in enumerate(topics or CATEGORIES) if name]
        self.choices = [0] if topics == [] else self._numbers

    def on_the_die(self) -> list[Face]:
        """With any card to come, All-in is still one face in six."""
        faces = [(each, self.picture(each), self.name(each)) for each in self._numbers]
        return faces + [(ALL_IN, FACES[ALL_IN], _(FACES[ALL_IN]))]

    def category(self, number: int | None) -> str | None:
        """Its English name, if the cards are of that category."""
        return CATEGORIES[number] if number is not None and self._topics is None else None

    def topic(self, number: int | None) -> str | None:
        topics = self._topics or ()
        name = topics[number] if number is not None and number < len(topics) else ""
        return name or None

    def name(self, number: int) -> str:
        category = self.category(number)
        return _(category) if category else self.topic(number) or _("Any card")

    def picture(self, number: int) -> str:
        return self.category(number) or (f"pips {number + 1}" if self.topic(number) else "any card")
