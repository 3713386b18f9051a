// Explains the tie-breaker, in which a team with fewer points can win.

import { _, ngettext } from "../language.js";
import { byMostPoints } from "../match/status.js";
import { badgeOnly, joined, listed, named, naming } from "./words.js";

export const tieRule = () => _("The first right answer wins, whatever the scores.");

export function tieBanner({ tied, guessers }) {
  if (guessers.length) return naming(_("TIE-BREAKER! Guessed by {who}"), { who: listed(guessers) });
  const versus = (team, rival) => naming(_("{team} vs {rival}"), { team, rival });
  return naming(_("TIE-BREAKER! {who}"), { who: tied.map(named).reduce(versus) });
}

/** The next step, where it is not that of an ordinary round. */
export function tieStep(status) {
  const { phase, guessers } = status;
  if (guessers.length) return _("Right? Press 1, 2 or 3");
  if (phase === "live") return _("Who said it first? Press that team’s key");
  const goesOn = phase === "review" && stillTied(status).length > 1;
  return goesOn ? _("No winner yet? Confirm the round, and another tie-breaker follows") : null;
}

/** What became of the tie between two lines, as a phrase. */
export function tieNews(before, status) {
  const { tied, winner } = status;
  if (winner) return [];
  if (!tied.length) return before.tied.length ? [_("The tie-breaker is called off, and play goes on")] : [];
  if (!before.tied.length) {
    const why = byMostPoints(status) ? _("{who} are level at the top") : _("{who} reached the target in the same round");
    return naming(why, { who: listed(tied) });
  }
  const dropped = before.tied.filter((side) => !tied.includes(side));
  const out = ngettext("{who} drops out", "{who} drop out", dropped.length);
  return joined([
    status.turn === before.turn ? [] : [_("No winner yet, so another tie-breaker follows")],
    dropped.length ? naming(out, { who: listed(dropped, badgeOnly) }) : [],
  ], " · ");
}

/** A correction takes a team out of the tie when the round is confirmed. */
function stillTied(status) {
  const { tied, scores, target } = status;
  const needed = byMostPoints(status) ? Math.max(...Object.values(scores)) : target;
  return tied.filter((side) => scores[side] >= needed);
}
