// The sentence along the top that says what has just happened.

import { _, N_, ngettext } from "../language.js";
import { clockHasStarted } from "../match/status.js";
import { mendCaption } from "./mends.js";
import { tieNews } from "./tie_breaker.js";
import { badgeWith, joined, listed, naming, signed } from "./words.js";

const ON_STAGE = ["steal", "guess", "buzzer", "win", "start", "roll", "choose", "pick"];
const PLAIN = {
  end: N_("The round was ended early"),
  confirm: N_("Round confirmed"),
  skip: N_("The round was scrapped"),
  list: N_("A new To-Do list"),
  reveal: N_("The cards are in"),
  rematch: N_("Rematch!"),
  reshuffle: N_("The deck was reshuffled"),
};

/** A phrase for the event that led from the line `before` to `status`. */
export function captionOf(before, status) {
  const { event } = status;
  if (ON_STAGE.includes(event.kind)) return [];
  if (["undo", "strike"].includes(event.kind)) return joined([mendCaption(event), changesOf(event)], " · ");
  const tie = tieNews(before, status);
  if (tie.length && event.kind === "confirm") return tie;
  const message = event.kind in PLAIN ? _(PLAIN[event.kind]) : sentence(event, status);
  // A new game may have events of its own, which only the device can word.
  const told = message ? naming(message, { who: listed(event.sides) }) : [event.text];
  return joined([told, ["pass", "foul"].includes(event.kind) ? changesOf(event) : [], tie], " · ");
}

function sentence({ kind, sides, changes, about }, status) {
  if (kind === "change") return changed(about, status);
  if (!sides.length) return null;
  const points = changes[sides[0]];
  switch (kind) {
    case "score": return scored(sides, points);
    // Translators: on the TV, {who} is always the name of a team or player, or a list of them.
    case "stolen": return ngettext("{who} steals {count} point", "{who} steals {count} points", points);
    case "missed": return _("{who} guessed wrong, and spends a Steal");
    case "pass": return Object.keys(changes).length ? _("{who} passes") : _("{who} passes for free");
    case "foul": return _("Foul by {who}!");
    case "uncuff": return _("{who} plays Uncuff me");
    case "correct":
      return ngettext("Corrected: {who} now has {count} point", "Corrected: {who} now has {count} points", status.scores[sides[0]]);
    case "rank": return ngettext("{who} moves {count} space", "{who} moves {count} spaces", points);
    case "trade": return _("{who} trades in");
    case "out": return ngettext("{who} sits out", "{who} sit out", sides.length);
    case "in": return ngettext("{who} joins in", "{who} join in", sides.length);
    default: return null;
  }
}

function scored(sides, points) {
  if (!points) return _("{who} answered together, and stay tied"); // only a tie-breaker has no points
  if (sides.length > 1) return ngettext("{who} score {count} point each", "{who} score {count} points each", points);
  return ngettext("{who} scores {count} point", "{who} scores {count} points", points);
}

function changed(about, status) {
  if (about === "target") return _("The target is now {target}", { target: status.target });
  if (about !== "seconds") return null;
  // A clock that has started keeps its length, and `ms_round` is then the old one.
  if (clockHasStarted(status)) return _("The time changes from the next round");
  return ngettext("Rounds now last {count} second", "Rounds now last {count} seconds", status.ms_round / 1000);
}

/** Each side's badge with its change. */
function changesOf({ changes }) {
  return joined(Object.keys(changes).sort().map((side) => [badgeWith(side, signed(changes[side]))]), " ");
}
