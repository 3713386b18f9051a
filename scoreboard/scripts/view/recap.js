// The recap on the winner's screen: the chart, a few honours, and how much of the match they cover.

import { _, ngettext } from "../language.js";
import { readingsOf } from "../match/mended.js";
import { bySide, sidesOf } from "../match/status.js";
import { chartOf } from "./chart.js";
import { joined, named } from "./words.js";

const MOST_HONOURS = 4;
const MOST_SHARERS = 2;

export function recapOf(record) {
  const { last } = record;
  const readings = readingsOf(record);
  const honours = readings.map((rounds) => honoursOf(rounds, last)).reduce(inBoth);
  return { chart: chartOf(readings[0], last), honours, coverage: coverageOf(record) };
}

/** An honour that depends on which round a correction mended may be false. */
function inBoth(honours, others) {
  return honours.filter((honour) => others.some((other) => JSON.stringify(other) === JSON.stringify(honour)));
}

function honoursOf(rounds, last) {
  const seen = rounds.filter((round) => round.entries);
  const roundsWhere = (test) => (side) => seen.filter((round) => test(round, side)).length;
  const entries = (about) => (side) => seen
    .flatMap((round) => round.entries)
    .filter((entry) => entry.about === about && entry.sides.includes(side))
    .reduce((sum, entry) => sum + entry.count, 0);
  const honours = [
    // Where places are ranked, everybody's best round is a first place.
    seen.some((round) => round.first) ? {
      title: _("Most first places"),
      measure: roundsWhere((round, side) => round.first === side),
      figure: (count) => ngettext("{count} round won", "{count} rounds won", count),
    } : {
      title: _("Best round"),
      measure: (side) => Math.max(...seen.map((round) => round.gains[side] ?? 0)),
      figure: (count) => ngettext("{count} point", "{count} points", count),
    },
    {
      title: _("Most steals"),
      measure: entries("stolen"),
      figure: (count) => ngettext("{count} steal", "{count} steals", count),
    },
    {
      title: _("Most fouls"),
      measure: entries("foul"),
      figure: (count) => ngettext("{count} foul", "{count} fouls", count),
    },
    {
      title: _("Comeback"),
      measure: (side) => (side === last.winner ? gapMadeUp(seen, side) : 0),
      // Translators: under "Comeback": how far the winner once trailed.
      figure: (count) => ngettext("{count} point behind", "{count} points behind", count),
    },
    {
      title: _("Longest in the lead"),
      measure: roundsWhere((round, side) => lead(round, side) > 0),
      figure: (count) => ngettext("{count} round", "{count} rounds", count),
    },
  ];
  return honours.flatMap((honour) => award(last, honour)).slice(0, MOST_HONOURS);
}

/** The honour for whoever has the highest `measure`, or none if that sets nobody apart. */
function award(status, { title, measure, figure }) {
  const measured = bySide(status, measure);
  const most = Math.max(...Object.values(measured));
  const sides = sidesOf(status).filter((side) => measured[side] === most);
  const apart = most > 0 && sides.length <= MOST_SHARERS && sides.length < sidesOf(status).length;
  const holders = joined(sides.map((side) => [named(side)]), " ");
  return apart ? [{ title, figure: figure(most), side: sides[0], holders }] : [];
}

/** A winner can finish behind, so a gap counts only if they later drew level with the leader. */
function gapMadeUp(rounds, side) {
  const lastLevel = rounds.findLastIndex((round) => side in round.scores && lead(round, side) >= 0);
  return Math.max(0, ...rounds.slice(0, lastLevel + 1).map((round) => -lead(round, side)));
}

function lead({ scores }, side) {
  if (!(side in scores)) return 0;
  return scores[side] - Math.max(0, ...Object.keys(scores).filter((other) => other !== side).map((other) => scores[other]));
}

function coverageOf({ rounds, last, missed }) {
  const { number, late } = rounds.find((round) => round.entries);
  const notes = [];
  if (last.round === null) notes.push(_("Counted from when this page joined the match."));
  else if (late) notes.push(_("Counted from part-way through round {number}, when this page joined.", { number }));
  else if (number > 1) notes.push(_("Counted from round {number}, when this page joined.", { number }));
  if (missed) notes.push(_("This page missed some of the play, so the honours may be incomplete."));
  return notes.join(" ");
}
