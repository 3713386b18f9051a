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
    mend(mended, corrections);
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
const roundsOf = (rounds, { side }) => rounds.filter(({ scores }) => side in scores);

/** `rounds` end with the open one, in which the corrections were made. */
function mend(rounds, [correction, ...rest]) {
  if (!correction) return;
  const { side, points, inPlay } = correction;
  const opposite = rest.find((other) => other.side !== side && other.points === -points && other.inPlay === inPlay);
  const [loss, gift] = points < 0 ? [correction, opposite] : [opposite, correction];
  const miskeyed = opposite && miskeyedRound(rounds, loss, gift);
  if (miskeyed) {
    take(miskeyed, loss.side, gift.points);
    (isOwn(miskeyed, gift.side) ? miskeyed.gains : miskeyed.unclaimed)[gift.side] += gift.points;
  } else if (points > 0) give(roundsOf(rounds, correction), correction);
  else takeAway(roundsOf(rounds, correction), correction);
  mend(rounds, miskeyed ? rest.filter((other) => other !== opposite) : rest);
}

/** The latest round in which one side can have been keyed for another. Ranked places change hands whole. */
function miskeyedRound(rounds, loss, { side, points }) {
  const given = givenBefore(roundsOf(rounds, loss), loss);
  const swaps = (round) => isOwn(round, side) && pointsIn(round, loss.side) - pointsIn(round, side) === points;
  return rounds.findLast((round) => side in round.scores && given(round) >= points && (!round.first || swaps(round)));
}

/** Only a side's own round, just played, can claim the points. */
function give(rounds, { side, points, inPlay }) {
  const latest = (inPlay ? null : rounds.at(-2)) ?? rounds.at(-1);
  const played = inPlay || latest !== rounds.at(-1);
  if (played && isOwn(latest, side)) latest.gains[side] += points;
  else ((inPlay && rounds.findLast((round) => isOwn(round, side))) || latest).unclaimed[side] += points;
}

/** From the latest round that had given that many or, if none had, from the latest rounds in turn. */
function takeAway(rounds, correction) {
  const { side, points } = correction;
  const given = givenBefore(rounds, correction);
  const whole = rounds.findLast((round) => given(round) >= -points);
  let left = -points;
  for (const round of whole ? [whole] : rounds.toReversed()) {
    const taken = Math.min(left, given(round));
    take(round, side, taken);
    left -= taken;
  }
  rounds.at(-1).gains[side] -= left;
}

/** Tells what a round had given the side by the time of the correction. */
function givenBefore(rounds, { side, from, inPlay }) {
  const open = rounds.at(-1);
  const soFar = inPlay ? Math.min(pointsIn(open, side), from - total(rounds.slice(0, -1), side)) : 0;
  return (round) => Math.max(0, round === open ? soFar : pointsIn(round, side));
}

function take(round, side, points) {
  const unclaimed = Math.min(points, round.unclaimed[side]);
  round.unclaimed[side] -= unclaimed;
  round.gains[side] -= points - unclaimed;
}

/** A first place goes with its points, which a correction may have moved to another seat. */
function firstOf({ first, gains }, mendedGains) {
  const worth = first && gains[first];
  if (!worth) return null;
  return mendedGains[first] >= worth ? first : Object.keys(mendedGains).find((side) => mendedGains[side] === worth) ?? null;
}
