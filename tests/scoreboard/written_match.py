"""Writes the status lines of a match as it is played, for tests of the recap."""

from status_lines import event, won


class Match:
    """Writes the lines of a match as it is played."""

    def __init__(self, first_line):
        self.lines = [first_line]
        self.sides = list(first_line["scores"])

    def then(self, kind, sides="", about=None, restored=False, fields=None, **changes):
        last = self.lines[-1]
        moved = {
            field: {side: points + changes.get(side, 0) for side, points in last[field].items()}
            for field in ("scores", "gains")
        }
        happened = {"event": event(kind, sides, about, restored, **changes)}
        self.lines.append(last | moved | happened | (fields or {}))
        return self

    def correct(self, side, points, kind="correct", **details):
        """As on the device, it is among the round's gains only once a clock has started."""
        last = self.lines[-1]
        self.then(kind, [side], **{side: points})
        self.lines[-1]["event"] |= details
        if last["phase"] not in ("live", "review"):
            self.lines[-1]["gains"] = last["gains"]
        return self

    def next_round(self, kind="confirm", phase=None, **changes):
        last = self.lines[-1]
        fields = {
            "round": last["round"] and last["round"] + 1,
            "turn": self.sides[(self.sides.index(last["turn"]) + 1) % len(self.sides)],
            "gains": dict.fromkeys(self.sides, 0),
            "ranking": [],
            "phase": phase or last["phase"],
        }
        return self.then(kind, fields=fields, **changes)

    def back_to(self, index, about):
        self.lines.append(self.lines[index] | {"event": event("undo", about=about)})
        return self

    def won_by(self, side):
        return [*self.lines, won(self.lines[-1], side, event=event("win"))]


def race(view):
    lines = view["chart"]["lines"]
    return {line["side"]: [point["score"] for point in line["points"]] for line in lines}
