// The stage: whose turn it is, the die, the clock or the words in its place, and the banner.

import { _, N_, ngettext } from "../language.js";
import { hasClock, sidesOf } from "../match/status.js";
import { bannerOf, buzzing } from "./banner.js";
import { dieOf, faceName } from "./die.js";
import { badgeOnly, named, nameOnly, naming, signed } from "./words.js";

const ADVICE = {
  Best: N_("Give your very best advice"),
  Worst: N_("Give the worst advice you can"),
  Grandma: N_("What would Grandma say?"),
  Kid: N_("What would a little kid say?"),
  Psychic: N_("Read the Planner’s mind"),
  Wild: N_("The Planner’s choice"),
};
// Translators: the first of the three activities on a To-Do card from the box.
const BOXED_LIST = [N_("First on the card"), N_("Second on the card"), N_("Third on the card")];
const EMPTY_STAGE = {
  won: false, side: null, who: [], big: null, paused: false, timed: false, die: null, tally: null, todo: [],
};

/** `big` is a phrase, or null where the clock goes. `timeUp`: this round ended with the buzzer. */
export function stageOf(status, timeUp = false) {
  const { phase, turn, winner, face, category } = status;
  const banner = bannerOf(status);
  if (winner) {
    const who = naming(_("The winner is {who}"), { who: badgeOnly(winner) });
    return { ...EMPTY_STAGE, won: true, side: winner, who, big: [nameOnly(winner)], banner };
  }
  return {
    ...EMPTY_STAGE,
    side: turn,
    who: headline(status),
    big: bigWords(status, timeUp),
    paused: phase === "paused",
    timed: hasClock(status),
    die: face || category || phase === "roll" || hasClock(status) ? dieOf(status) : null,
    tally: tallyOf(status),
    todo: todoOf(status),
    banner,
  };
}

/** Of an unfinished match that the device is not playing, only the scores are known to hold. */
export function stageAway({ resumable }) {
  const banner = { phrase: [_("These are the last scores that this page saw")], notes: [] };
  return { ...EMPTY_STAGE, big: [resumable ? _("On hold") : _("Last scores")], banner };
}

function headline(status) {
  const { phase, turn, role } = status;
  if (!turn) return hasClock(status) && !sidesOf(status).length ? [_("Everyone guesses")] : [];
  if (phase === "roll") {
    return naming(role === "Planner" ? _("The next Planner is {who}") : _("Up next: {who}"), { who: badgeOnly(turn) });
  }
  if (role && role !== "Planner") return [`${role}: `, named(turn)]; // a new game's own word
  return naming(turnHolder(status), { who: named(turn) });
}

function turnHolder(status) {
  if (status.role) return _("Planner: {who}");
  if (!hasClock(status)) return _("Playing: {who}");
  return status.phase === "review" ? _("Performed by {who}") : _("Performing: {who}");
}

function bigWords(status, timeUp) {
  const { phase, turn, face, tied, countdown } = status;
  if (phase === "roll" && turn) return [nameOnly(turn)];
  if (!hasClock(status)) return [face in ADVICE ? _(ADVICE[face]) : faceName(face) ?? status.title ?? ""];
  if (phase === "choose") return [tied.length ? _("Tie-breaker") : faceName(face) ?? ""];
  if (buzzing(status) || (phase === "review" && timeUp)) return [_("TIME!")];
  if (phase === "review") return [_("Round over")];
  return countdown ? [String(countdown)] : null;
}

function tallyOf(status) {
  const { phase, turn, gains, penalties, uncuffed, tied } = status;
  if (!hasClock(status) || !(turn in gains) || tied.length || phase === "roll") return null;
  return {
    haul: gains[turn] ? signed(gains[turn]) : "0",
    penalties: penalties ? ngettext("{count} penalty", "{count} penalties", penalties) : null,
    uncuffed,
  };
}

/** Of a boxed list the device knows only a Psychic choice's place on the card. */
function todoOf({ todo, dealt, face, activity }) {
  const texts = !todo.length && !dealt && face === "Psychic" ? BOXED_LIST.map((place) => _(place)) : todo;
  return texts.map((text, index) => ({ text, picked: index + 1 === activity }));
}
