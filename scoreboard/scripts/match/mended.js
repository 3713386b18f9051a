// The match as it would have gone with no slips: each correction is moved to the round that it mends.
// The device does not say which round that is. docs/scoreboard.md gives the rule that is followed here.

import { bySide } from "./status.js";

/**
 * The record's rounds with mended `scores`, `gains` and `first`. Points that were added, but that no
 * round can claim, are in `scores` and not in `gains`.
 */
export function mendedRounds({ rounds }) {
  const mended = [];
  rounds.forEach((round, index) => {
    const corrections = (round.corrections ?? []).filter(({ side }) => side in round.scores);
    const played = (side) =>
      round.scores[side] - (rounds[index - 1]?.scores[side] ?? 0)
      - sum(corrections.filter((correction) => correction.side === side), ({ points }) => points);
    mended.push({ ...round, gains: bySide(round, played), unclaimed: bySide(round, () => 0) });
    for (const correction of corrections) {
      const its = mended.filter(({ scores }) => correction.side in scores);
      if (correction.points > 0) give(its, correction);
      else takeAway(its, correction);
    }
  });
  return mended.map((round, index) => ({
    ...round,
    scores: bySide(round, (side) => total(mended.slice(0, index + 1), side)),
    first: firstOf(rounds[index], round.gains),
  }));
}

const sum = (list, value) => list.reduce((subtotal, item) => subtotal + value(item), 0);
const pointsIn = ({ gains, unclaimed }, side) => (gains[side] ?? 0) + (unclaimed[side] ?? 0);
const total = (rounds, side) => sum(rounds, (round) => pointsIn(round, side));

/** Where places are ranked, everyone scores but the one whose turn it is. */
const isOwn = ({ turn, first }, side) => (first ? turn !== side : turn === side);

/** `rounds` end with the open one. Only a side's own round, just played, can claim the points. */
function give(rounds, { side, points, inPlay }) {
  const latest = (inPlay ? null : rounds.at(-2)) ?? rounds.at(-1);
  const played = inPlay || latest !== rounds.at(-1);
  if (played && isOwn(latest, side)) latest.gains[side] += points;
  else ((inPlay && rounds.findLast((round) => isOwn(round, side))) || latest).unclaimed[side] += points;
}

/** From the latest round that had given that many or, if none had, from the latest rounds in turn. */
function takeAway(rounds, { side, points, from, inPlay }) {
  const open = rounds.at(-1);
  const soFar = inPlay ? Math.min(pointsIn(open, side), from - total(rounds.slice(0, -1), side)) : 0;
  const given = (round) => Math.max(0, round === open ? soFar : pointsIn(round, side));
  const whole = rounds.findLast((round) => given(round) >= -points);
  let left = -points;
  for (const round of whole ? [whole] : rounds.toReversed()) {
    const taken = Math.min(left, given(round));
    const unclaimed = Math.min(taken, round.unclaimed[side]);
    round.unclaimed[side] -= unclaimed;
    round.gains[side] -= taken - unclaimed;
    left -= taken;
  }
  open.gains[side] -= left;
}

/** A first place goes with its points, which a correction may have moved to another seat. */
function firstOf({ first, gains }, mendedGains) {
  const worth = first && gains[first];
  if (!worth) return null;
  return mendedGains[first] >= worth ? first : Object.keys(mendedGains).find((side) => mendedGains[side] === worth) ?? null;
}
