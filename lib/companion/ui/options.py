"""Values that a player can change. Each is known by a key, and shown under a label."""

from __future__ import annotations

from companion.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    Chosen = dict[str, Any]  # by each option's key, as the save keeps them


class Option:
    def __init__(
        self,
        key: str,
        label: str,
        default: object,
        values: Sequence[Any] | Callable[[Chosen], Sequence[Any]],
        name_of: Callable[[Any], str] = str,
        hint: str | Callable[[Any], str] = "",
        is_shown: Callable[[Chosen], bool] | None = None,
        picture: str = "",
    ) -> None:
        """`values` may depend on the options above. `hint` explains the row, or each value."""
        self.key = key
        self.label = label
        self.default = default
        self.values = values
        self.name_of = name_of
        self.hint = hint
        self.is_shown = is_shown
        self.picture = picture

    def values_for(self, chosen: Chosen) -> Sequence[Any]:
        return self.values(chosen) if callable(self.values) else self.values

    def explain(self, value: object) -> str:
        return self.hint(value) if callable(self.hint) else self.hint


def on_or_off(key: str, label: str, default: bool, hint_if_on: str, hint_if_off: str) -> Option:
    return Option(
        key,
        label,
        default,
        (True, False),
        lambda on: _("On") if on else _("Off"),
        lambda on: hint_if_on if on else hint_if_off,
    )
