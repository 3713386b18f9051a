"""The status line, sent to whoever listens on the second USB serial port."""

from __future__ import annotations

import json

from micropython import const

from companion.catalogue import BLANK_STATUS, title_of
from companion.ui.timer import Timer
from companion.words import current_language

TYPE_CHECKING = False
if TYPE_CHECKING:
    from usb_cdc import Serial

    from companion.activities.switch import Switch
    from companion.ui.context import Context, Event
    from companion.ui.screen import Status

_HEARTBEAT_MS = const(800)  # leaves room for a redraw within the promised second
_FIELDS_TO_A_PART = const(8)


def status_of(context: Context, switch: Switch) -> Status:
    """What everyone at the table may know. Every field is always there."""
    status: Status = {
        "v": 1,
        "language": current_language(),
        "game": None,
        "title": None,
        "resumable": None,
        "last_result": None,
        "setting_up": title_of(switch.game_in_preparation()),
        "match": None,
        "round": None,
        "dealt": False,
        "phase": "menu",
        "turn": None,
        "role": None,
        "face": None,
        "category": None,
        "topic": None,
        "target": None,
        "winner": None,
        "won_by": None,
        "out": (),
        "scores": {},
        "gains": {},
        "ms_left": None,
        "ms_round": None,
        "countdown": 0,
        "event": context.event and _event(context.event_count, context.event),
        "loading": switch.base.working,
    }
    status.update(BLANK_STATUS)
    switch.base.report(status)
    save, saved = context.save, context.save.match
    if status["game"] is None and saved and title_of(saved.game):
        if save.can_resume():
            status["resumable"], status["match"] = saved.game, saved.number
        elif save.has_last_result():
            status["last_result"], status["match"] = saved.game, saved.number
    status["title"] = title_of(status["game"] or status["resumable"] or status["last_result"])
    return status


def _event(number: int, event: Event) -> dict[str, object]:
    kind, text, names, sides, before, after, details = event
    fields: dict[str, object] = {
        "n": number,
        "kind": kind,
        "text": text,
        "sides": [names[side] for side in sides],
        "changes": {name: new - old for name, old, new in zip(names, before, after) if new != old},
        "about": None,
        "entry": None,
        "restored": False,
    }
    fields.update(details)
    return fields


def _line_in_parts(status: Status) -> list[bytes]:
    """Whole, it would be the largest thing that a match allocates."""
    names, parts = list(status), []
    for start in range(0, len(names), _FIELDS_TO_A_PART):
        fields = {name: status[name] for name in names[start : start + _FIELDS_TO_A_PART]}
        text = json.dumps(fields, separators=(",", ":")).encode()
        parts.append((b"," if start else b"{") + text[1:-1])
    return parts + [b"}\n"]


class StatusPort:
    """Holds one line at most, and never waits: a stalled listener just misses some."""

    def __init__(self, port: Serial | None) -> None:
        self.outdated = True
        self._port = port
        self._unsent: list[bytes] | None = None  # None while nobody listens
        self._heartbeat = Timer()

    def send_some(self, context: Context, switch: Switch) -> bool:
        """True if the listener is keeping up and more of the line remains."""
        port = self._port
        if port is None:
            return False
        if not port.connected:
            if self._unsent is not None:
                # What the listener left unread is half a line, and would be old for the next.
                port.reset_output_buffer()
            self._unsent, self.outdated = None, True
            return False
        if self._heartbeat.expire(context.now):
            self.outdated = True
        if self.outdated and not self._unsent:
            self.outdated = False
            self._heartbeat.start(context.now, _HEARTBEAT_MS)
            self._unsent = _line_in_parts(status_of(context, switch))
        taken = 0
        while self._unsent:
            part = self._unsent.pop(0)
            count = port.write(part) or 0
            taken += count
            if count < len(part):
                self._unsent.insert(0, part[count:])
                break
        return bool(taken and (self._unsent or self.outdated))
