// A status line as the rest of the page reads it: with every field there.

const NO_MATCH = {
  game: null, title: null, role: null, match: null, round: null, language: null,
  resumable: null, last_result: null, setting_up: null, loading: false,
  phase: "menu", turn: null, face: null, category: null, topic: null,
  target: null, turns: null, turns_left: {}, winner: null, won_by: null,
  scores: {}, gains: {}, out: [], dealt: false, ms_left: null, ms_round: null, countdown: 0,
  penalties: 0, lifelines: false, steals: {}, uncuffs: {}, uncuffed: false, stealing: [],
  by_lot: false, guessers: [], tied: [], todo: [], activity: null, ranking: [], traded: [],
  event: null,
};

export const statusOf = (line) => ({ ...NO_MATCH, ...line });

/** The event in `status`, unless it was already there in `before`. */
export function newEvent(before, { event }) {
  return event?.n === before.event?.n && event?.kind === before.event?.kind ? null : event;
}

export const hasClock = (status) => status.ms_round !== null;
export const clockHasStarted = ({ phase }) => ["live", "paused", "review"].includes(phase);
export const sidesOf = (status) => Object.keys(status.scores).sort();
/** Whether the most points win after equal turns, instead of the first to the target. */
export const byMostPoints = ({ turns }) => turns !== null && turns !== "any";

/** An object with `value(side)` for each team or seat in the match. */
export function bySide(status, value) {
  return Object.fromEntries(sidesOf(status).map((side) => [side, value(side)]));
}
