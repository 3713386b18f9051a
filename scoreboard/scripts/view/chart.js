// The race as a chart. Positions run from 0 to 1, rightwards and upwards.

import { sidesOf } from "../match/status.js";

const MOST_TICKS = 12;
const BADGE_GAP = 0.125; // the height of the badge at a line's end

export function chartOf(rounds, last) {
  const [first, final] = [rounds[0].number, rounds.at(-1).number];
  const top = Math.max(1, last.target ?? 0, ...rounds.flatMap((round) => Object.values(round.scores)));
  const across = (number) => (number - first) / (final - first);
  const sides = sidesOf(last).sort((a, b) => last.scores[a] - last.scores[b] || (a === last.winner) - (b === last.winner));
  const badges = spread(sides.map((side) => last.scores[side] / top));
  const point = (number, score) => ({ x: across(number), y: score / top, score });
  const every = Math.ceil((final - first) / MOST_TICKS);
  const numbers = Array.from({ length: final - first }, (unused, index) => first + 1 + index);
  return {
    lines: sides.map((side, index) => ({
      side,
      won: side === last.winner,
      badge: badges[index],
      // A latecomer starts from 0, at the end of the round before they joined.
      points: rounds
        .filter((round, index) => side in (rounds[index + 1] ?? round).scores)
        .map((round) => point(round.number, round.scores[side] ?? 0)),
    })),
    target: last.target ? { y: last.target / top, text: String(last.target) } : null,
    ticks: numbers
      .filter((number) => (final - number) % every === 0)
      .map((number) => ({ x: across(number), text: last.round === null ? "" : String(number) })),
  };
}

/** Move rising heights apart, as much down as up, until no badge covers another. */
function spread(heights) {
  const flip = (list) => list.map((height) => 1 - height).reverse();
  const lowered = flip(raised(flip(heights)));
  return raised(heights).map((height, index) => (height + lowered[index]) / 2);
}

function raised(heights) {
  let below = -Infinity;
  return heights.map((height, index) => {
    const highest = 1 - BADGE_GAP * (heights.length - 1 - index); // leaves room for those above
    below = Math.min(highest, Math.max(height, below + BADGE_GAP));
    return below;
  });
}
