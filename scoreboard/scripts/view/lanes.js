// One lane for each team or seat: its score, how far along it is, and what it has left.

import { _, N_, ngettext } from "../language.js";
import { sidesOf } from "../match/status.js";
import { mendOnLane } from "./mends.js";
import { signed } from "./words.js";

// Translators: this and 2nd to 5th are places in the Planner's ranking, kept short.
const PLACES = [N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th")];
const SHORTEST_TRACK = 10; // with no target, so that the first point does not fill a bar

/** `event` is the one that the room is being told of, if any. `dropped` are out of the tie-breaker. */
export function lanesOf(status, event, dropped) {
  const { scores, gains, target, tied, out, winner } = status;
  const track = target ?? Math.max(SHORTEST_TRACK, ...Object.values(scores));
  const along = (points) => Math.max(0, Math.min(1, points / track));
  return inOrder(status).map((side) => {
    const gain = winner ? 0 : gains[side] ?? 0;
    return {
      side,
      score: scores[side],
      gain: gain ? signed(gain) : "",
      along: along(scores[side]),
      banked: along(scores[side] - Math.max(0, gain)), // points that were taken away leave no bar
      turn: side === (winner ?? status.turn),
      aside: out.includes(side) || (tied.length > 0 && !tied.includes(side)),
      lifelines: status.lifelines && !winner ? lifelinesOf(side, status) : [],
      tags: dropped.includes(side) ? [{ kind: "out", text: _("Dropped out") }] : tagsOf(side, status),
      mend: mendOnLane(event, side),
    };
  });
}

function inOrder(status) {
  const { winner, scores } = status;
  const finalOrder = (a, b) => (b === winner) - (a === winner) || scores[b] - scores[a];
  return winner ? sidesOf(status).sort(finalOrder) : sidesOf(status);
}

function lifelinesOf(side, { steals, uncuffs }) {
  return [{ name: _("Steal"), left: steals[side] ?? 0 }, { name: _("Uncuff"), left: uncuffs[side] ?? 0 }];
}

function tagsOf(side, { turn, role, ranking, gains, traded, out, winner, turns_left }) {
  if (out.includes(side)) return [{ kind: "out", text: _("Sitting out") }];
  if (winner) return [];
  const place = PLACES[ranking.indexOf(side)];
  return [
    // Translators: a small label on a player who has used their trade-in.
    traded.includes(side) && { kind: "traded", text: _("Traded") },
    side === turn && role && { kind: "role", text: role === "Planner" ? _("Planner") : role },
    place && { kind: "place", text: gains[side] ? `${_(place)} ${signed(gains[side])}` : _(place) },
    side in turns_left && turnsTag(turns_left[side]),
  ].filter(Boolean);
}

function turnsTag(left) {
  if (left === 1) return { kind: "last", text: _("Last turn") };
  return { kind: "turns", text: left ? ngettext("{count} turn left", "{count} turns left", left) : _("No turns left") };
}
