// The foot of the stage: the next step, or what the table must settle or know, with the step under it.

import { _, N_, ngettext } from "../language.js";
import { tieBanner, tieRule, tieStep } from "./tie_breaker.js";
import { listed, named, naming } from "./words.js";

const CHOICES = { "All-in": N_("The Sound Master picks a category"), Wild: N_("Choose a type of advice") };
const STEPS = {
  roll: N_("Roll the die"),
  ready: N_("Get ready"),
  countdown: N_("Here we go"),
  paused: N_("The clock is stopped"),
  review: N_("Check the scores, then confirm the round"),
  psychic: N_("The Planner picks in secret"),
  advise: N_("Hand in your advice"),
  rank: N_("The Planner ranks the advice"),
};
const VICTORIES = {
  "tie-breaker": N_("Won the tie-breaker"),
  "last round": N_("Several reached the line. Won with the better last round"),
  "most points": N_("Won with the most points"),
};

// A game with no review goes straight back to `ready`, with an empty clock while it buzzes.
export const buzzing = ({ phase, ms_left }) => phase === "ready" && ms_left === 0;

/** A `loud` banner is in the colour of its `side`, or gold. `notes` are the small sentences under it. */
export function bannerOf(status) {
  const { phase, face, winner, won_by, stealing, guessers, tied } = status;
  const loud = (phrase, ...notes) => ({ loud: true, phrase, notes });
  if (winner) return { phrase: [victory(status)], notes: won_by === "tie-breaker" ? [tieRule()] : [] };
  if (stealing.length) return { ...loud(steal(status)), side: stealing[0] };
  if (tied.length) return loud(tieBanner(status), tieRule(), tieStep(status) ?? nextStep(status));
  if (guessers.length) return loud(naming(_("Guessed by {who}"), { who: listed(guessers, named) }));
  if (face === "All-in" && !["choose", "review"].includes(phase)) return loud([_("ALL-IN! Every team guesses")]);
  const warning = ["roll", "choose", "ready"].includes(phase) && lastTurns(status);
  return warning ? loud([warning], nextStep(status)) : { phrase: [nextStep(status)], notes: [] };
}

function steal({ stealing, by_lot }) {
  // Translators: the order in which teams may steal.
  const inOrder = (first, next) => naming(_("{first} then {next}"), { first, next });
  const cry = by_lot && stealing.length > 1 ? _("STEAL! Drawn by lot: {who}") : _("STEAL! {who}");
  return naming(cry, { who: stealing.map(named).reduce(inOrder) });
}

/** A warning once no team has more than one turn to come. */
function lastTurns({ turns_left }) {
  const left = Object.values(turns_left).filter(Boolean);
  if (Math.max(...left) !== 1) return null;
  return left.length > 1 ? _("LAST TURNS! The most points wins") : _("LAST TURN! The most points wins");
}

function nextStep(status) {
  const { phase, face, category, dealt, todo, activity } = status;
  if (buzzing(status)) return _("Time is up. Who performs next?");
  if (phase === "choose") return face in CHOICES ? _(CHOICES[face]) : _("Choose on the device");
  if (phase === "live") return category || dealt ? _("Sounds and movement only") : _("The clock is running");
  if (phase === "advise" && face !== "Psychic" && activity === null) {
    return todo.length ? _("The Planner picks an activity") : _("Hear the activity, then hand in your advice");
  }
  return phase in STEPS ? _(STEPS[phase]) : "";
}

function victory({ won_by, winner, scores }) {
  if (won_by in VICTORIES) return _(VICTORIES[won_by]);
  return ngettext("Won with {count} point", "Won with {count} points", scores[winner]);
}
