// The match as it would have gone with no slips: each correction is moved to the round that it mends.
// The device does not say which round that is, so a match can have several readings.
// docs/scoreboard.md gives the rule that is followed here.

import { bySide } from "./status.js";

const MOST_READINGS = 300; // every late correction multiplies them

/**
 * Each way to read the record, likeliest first, as its rounds with mended `scores`, `gains` and `first`.
 * If there may be others, the last is one with no points at all, so that nothing rests on a guess.
 */
export function readingsOf({ rounds }) {
  const readings = [];
  let complete = true;
  const read = ({ table, left, guessed }) => {
    complete &&= !guessed && readings.length < MOST_READINGS;
    if (readings.length && !complete) return;
    if (left.length) waysToMend(table, left).forEach(read);
    else readings.push(standings(table));
  };
  read({ table: asKeyed(rounds), left: rounds.flatMap(correctionsIn) });
  return complete ? readings : [...readings, rounds.map((round) => ({ ...round, scores: {}, gains: {}, first: null }))];
}

/** What the first of the corrections may have meant, likeliest first, each with those that are then `left`. */
function waysToMend(table, [correction, ...rest]) {
  const alone = mendedAlone(table, correction).map((mended) => ({ table: mended, left: rest }));
  if (!alone.length) alone.push({ table: drained(table, correction), left: rest, guessed: true });
  const partner = partnerOf(table, correction, rest);
  if (!partner) return alone;
  const left = rest.filter((other) => other !== partner);
  const together = mendedTogether(table, correction, partner).map((mended) => ({ table: mended, left }));
  if (together.length && partner.ended === correction.ended) return together;
  // A round ended between the two, and may have had a slip of its own.
  const apart = partner.open > correction.open && isPrompt(table, correction) && isPrompt(table, partner);
  return apart ? [...alone, ...together] : [...together, ...alone];
}

/** What corrections gave a side, among these. */
const netOf = (side, corrections = []) => corrections.reduce((net, it) => net + (it.side === side ? it.points : 0), 0);

/** A table: rounds with the `points` that each side got, and the most of them that count as `play`. */
function asKeyed(rounds) {
  return rounds.map((round, index) => {
    const points = bySide(round, (side) =>
      round.scores[side] - (rounds[index - 1]?.scores[side] ?? 0) - netOf(side, round.corrections));
    return { ...round, index, points, play: points };
  });
}

/**
 * Each with three indexes of rounds: the `open` one, the latest that had begun, and the latest that had
 * `ended`. The side's points that were keyed `later` in the open round cannot have been the slip.
 */
function correctionsIn({ scores, corrections = [] }, open) {
  return corrections.map((correction, place) => ({
    ...correction,
    open,
    begun: correction.inPlay ? open : open - 1,
    ended: correction.inReview ? open : open - 1,
    later: scores[correction.side] - correction.from - netOf(correction.side, corrections.slice(place)),
  })).filter(({ side }) => side in scores);
}

/** Where places are ranked, everyone scores but the one whose turn it is. */
const isOwn = ({ turn, first }, side) => (first ? turn !== side : turn === side);

/** Whether the slip can have been in this round. */
function allows(round, { side, points, open, begun, later }) {
  if (round.index > begun || !(side in round.scores)) return false;
  if (points > 0) return !round.first || isOwn(round, side);
  return round.points[side] - (round.index === open ? Math.max(0, later) : 0) >= -points;
}

/** Whether the correction came straight after a round that needs no other explanation. */
function isPrompt(table, correction) {
  const { side, points, begun, ended } = correction;
  return begun === ended && allows(table[ended], correction) && (points < 0 || isOwn(table[ended], side));
}

/** A later correction that may be this one's other half, or its reverse. */
function partnerOf(table, { side, points, open }, rest) {
  const opposites = rest.filter((other) => other.points === -points);
  return opposites.find((other) => other.ended <= open)
    ?? opposites.find((other) => other.side === side && !isPrompt(table, other));
}

/** The tables in which one side was keyed for the other. Ranked places change hands whole. */
function mendedTogether(table, correction, partner) {
  if (partner.side === correction.side) return [table];
  const [loss, { side, points }] = correction.points < 0 ? [correction, partner] : [partner, correction];
  const swaps = (round) => isOwn(round, side) && round.points[loss.side] - round.points[side] === points;
  const rounds = table.slice(0, correction.begun + 1)
    .filter((round) => side in round.scores && allows(round, loss) && (!round.first || swaps(round)))
    .reverse();
  const prompt = correction.begun === correction.ended && rounds[0]?.index === correction.ended;
  return rounds.slice(0, prompt ? 1 : undefined)
    .map((round) => changed(changed(table, round, loss.side, -points), round, side, points, true));
}

/** The tables in which one round had this slip. Added points are play only in a side's own, latest round. */
function mendedAlone(table, correction) {
  const { side, points, open, begun, inPlay } = correction;
  const mendedIn = (round) => changed(table, round, side, points, points > 0 && round.index === begun && isOwn(round, side));
  if (isPrompt(table, correction)) return [mendedIn(table[begun])];
  const rounds = table.filter((round) => allows(round, correction)).reverse();
  if (points < 0) return rounds.map(mendedIn);
  if (inPlay) rounds.sort((a, b) => isOwn(b, side) - isOwn(a, side));
  return (rounds.length ? rounds : [table[open]]).map(mendedIn); // a latecomer's head start has no earlier round
}

/** No one round gave that many points, so they come off the latest rounds in turn. */
function drained(table, { side, points, open, begun }) {
  let left = -points;
  const taken = table.slice(0, begun + 1).filter(({ scores }) => side in scores).reduceRight((mended, round) => {
    const share = Math.min(left, Math.max(0, round.points[side]));
    left -= share;
    return changed(mended, round, side, -share);
  }, table);
  return changed(taken, table[open], side, -left);
}

function changed(table, { index }, side, change, isPlay = false) {
  const round = table[index];
  const added = (points) => ({ ...points, [side]: points[side] + change });
  return table.with(index, { ...round, points: added(round.points), play: isPlay ? added(round.play) : round.play });
}

function standings(table) {
  let totals = {};
  return table.map((round) => {
    totals = bySide(round, (side) => (totals[side] ?? 0) + round.points[side]);
    const scores = bySide(round, (side) => Math.max(0, totals[side])); // a loss can outlive the gift that it was taken from
    const gains = bySide(round, (side) => Math.min(round.points[side], round.play[side]));
    return { ...round, scores, gains, first: firstOf(round) };
  });
}

/** A first place goes with its points, which a correction may have moved to another seat. */
function firstOf({ first, gains, points }) {
  const worth = first && gains[first];
  if (!worth) return null;
  return points[first] >= worth ? first : Object.keys(points).find((side) => points[side] === worth) ?? null;
}
