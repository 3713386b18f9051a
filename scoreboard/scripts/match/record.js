// The page's record of a match, built from the lines it has seen. The device keeps no history.
//
// A record is `{ last, rounds, missed }`: the newest status, the rounds in order, and whether any
// points came or went unseen. A round is `{ number, scores }`, the standings that the device showed
// at its end, and if the page saw it, also `{ turn, gains, first, tied, entries, corrections, late }`.
// Standings come from the line itself, so they follow undo for free. Only `entries`, the steals and
// fouls, and `corrections` rest on events.

import { bySide, clockHasStarted, newEvent, sidesOf } from "./status.js";

const KEPT = 2; // UNDO can leave a rematch for the match before it
const COUNTED = ["stolen", "foul"];

/** The record of the match that the device has or, if it has none, of the latest. */
export function recordOf(records, { match, game, resumable, last_result }) {
  const played = game ?? resumable ?? last_result;
  return records.find(({ last }) => !played || (last.match === match && last.game === played)) ?? null;
}

/** The records after one more line. */
export function withStatus(records, status) {
  if (!status.game || status.match === null || !sidesOf(status).length) return records;
  const known = recordOf(records, status);
  const fresh = { last: status, rounds: [], missed: false };
  const record = advance(known && continues(known, status) ? known : fresh, status);
  return [record, ...records.filter((other) => other !== known)].slice(0, KEPT);
}

/** The teams that were in the tie that is being broken, and no longer are. */
export function droppedOut({ rounds, last }) {
  const tieBreakers = rounds.slice(rounds.findLastIndex((round) => !round.tied?.length) + 1);
  const wasTied = (side) => tieBreakers.some((round) => round.tied.includes(side));
  return last.tied.length ? sidesOf(last).filter((side) => wasTied(side) && !last.tied.includes(side)) : [];
}

/** Another device, or a wiped one, uses the same match numbers again. */
function continues({ last }, { round, phase, scores }) {
  const atStart = round === 1 && phase === "roll" && !Object.values(scores).some(Boolean);
  return !atStart && (round === null || round >= last.round - 1);
}

function advance(record, status) {
  const event = newEvent(record.last, status);
  const number = status.round ?? countRound(record, status, event);
  const earlier = record.rounds.filter((round) => round.number < number);
  const seen = record.rounds.find((round) => round.number === number && round.entries);
  const round = {
    number,
    scores: status.scores,
    turn: status.turn,
    gains: status.gains,
    first: status.ranking[0] ?? null,
    tied: status.tied.length ? [...new Set([...(seen?.tied ?? []), ...status.tied])] : [],
    entries: withEntry(seen?.entries ?? [], event),
    corrections: correctionsIn(event, status).reduce(withCorrection, seen?.corrections ?? []),
    late: seen ? seen.late : Object.values(status.gains).some(Boolean),
  };
  return {
    last: { ...status, ms_left: null }, // or every tick of the clock would be a change to store
    rounds: [...(seen ? earlier : settled(earlier, round, status)), round],
    missed: record.missed || !explains(event, record.last, status),
  };
}

/** An old save does not know its round. The turn moves on with each, and back with UNDO. */
function countRound({ last, rounds }, status, event) {
  const number = rounds.at(-1)?.number ?? 1;
  const plannerLeft = event?.kind === "out" || event?.about === "out"; // the round starts again
  if (status.turn === last.turn || plannerLeft) return number;
  return event?.kind === "undo" ? number - 1 : number + 1;
}

/** The first line of the `open` round tells how the one before really ended: it may have been scrapped. */
function settled(rounds, open, status) {
  const number = open.number - 1;
  // Only once a clock has started are corrections among the gains.
  const outsideGains = clockHasStarted(status) ? [] : open.corrections;
  const corrected = (side) => outsideGains.find((correction) => correction.side === side)?.points ?? 0;
  const scores = bySide(status, (side) => status.scores[side] - (status.gains[side] ?? 0) - corrected(side));
  const ended = rounds.find((round) => round.number === number);
  return [...rounds.filter((round) => round !== ended), { ...ended, number, scores }];
}

/** A strike is an entry of its own that counts against another, so that UNDO can take back either. */
function withEntry(entries, event) {
  if (!event) return entries;
  const { kind, about, sides, restored } = event;
  if (COUNTED.includes(kind)) return [...entries, { kind, about: kind, sides, count: 1 }];
  if (kind === "strike") return [...entries, { kind, about, sides, count: restored ? 1 : -1 }];
  const undone = kind === "undo" ? entries.findLastIndex((entry) => entry.kind === about) : -1;
  return entries.filter((entry, index) => index !== undone);
}

/** Undoing or striking a correction is a correction too. `from` is the score before it. */
function correctionsIn(event, status) {
  if (![event?.kind, event?.about, event?.entry].includes("correct")) return [];
  const inPlay = clockHasStarted(status) || status.ranking.length > 0;
  const inReview = status.phase === "review";
  return Object.entries(event.changes)
    .map(([side, points]) => ({ side, points, from: status.scores[side] - points, inPlay, inReview }));
}

/** A correction and its reverse in one round leave no trace. */
function withCorrection(corrections, added) {
  const reversed = corrections.findLast(({ side, points }) => side === added.side && points === -added.points);
  return reversed ? corrections.filter((correction) => correction !== reversed) : [...corrections, added];
}

function explains(event, before, status) {
  const movedBy = (changes) =>
    sidesOf(status).every((side) => status.scores[side] === (before.scores[side] ?? 0) + (changes[side] ?? 0));
  return movedBy({}) || movedBy(event?.changes ?? {});
}
