"""The rows that several games have in their set-up."""

from __future__ import annotations

from companion.ui.options import Option
from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.options import Chosen


def seconds_option(default: int = 60) -> Option:
    return Option(
        "seconds", _("Seconds"), default, range(30, 121, 15), hint=_("The time for each round")
    )


def dealt_option(label: str, hint_for_box: str, hint_for_device: str) -> Option:
    return Option(
        "dealt",
        label,
        False,
        (False, True),
        lambda dealt: _("Device") if dealt else _("Box"),
        lambda dealt: hint_for_device if dealt else hint_for_box,
    )


def deck_option() -> Option:
    """The set-up adds the decks' names to its values. None is all of them."""
    return Option(
        "deck",
        _("Deck"),
        None,
        (None,),
        lambda deck: deck or _("All"),
        lambda deck: _("Deal from this file only") if deck else _("Deal from every deck"),
        _deals,
    )


def hardest_option() -> Option:
    return Option("hardest", _("Hardest"), 3, (3, 2, 1), hint=_explain_hardest, is_shown=_deals)


def _explain_hardest(points: int) -> str:
    if points == 3:
        return _("Deal hard cards too")
    return _("Leave out 3-point cards") if points == 2 else _("Only easy, 1-point cards")


def _deals(chosen: Chosen) -> bool:
    return bool(chosen.get("dealt", True))
