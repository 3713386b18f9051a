// Wording that several views share. A phrase is a list of strings, and of objects that stand for a
// team's or seat's badge, name or both. So what people type is never joined into the page's own text.

import { _, languageTag } from "../language.js";

export const named = (side) => ({ side, badge: true, name: true });
export const badgeOnly = (side) => ({ side, badge: true });
export const badgeWith = (side, text) => ({ side, badge: true, text });
export const nameOnly = (side) => ({ side, name: true });
export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

/** A translated message as a phrase, with a team, a seat or another phrase in each of its places. */
export function naming(text, places) {
  return text.split(/\{(\w+)\}/).flatMap((piece, index) => (index % 2 ? places[piece] : piece || []));
}

/** Phrases one after another, without the empty ones. */
export function joined(phrases, between) {
  return phrases.filter((phrase) => phrase.length).flatMap((phrase, index) => (index ? [between, ...phrase] : phrase));
}

/** "A, B and C". More than two go by their badges alone, to stay large. */
export function listed(sides, mention = sides.length > 2 ? badgeOnly : named) {
  const parts = new Intl.ListFormat(languageTag()).formatToParts(sides);
  return parts.map(({ type, value }) => (type === "element" ? mention(value) : value));
}

/** What a team or seat is called until somebody names it. */
export function plainName(side) {
  if (/^[A-Z]$/.test(side)) return _("Team {letter}", { letter: side });
  return /^P\d+$/.test(side) ? _("Player {number}", { number: side.slice(1) }) : side;
}
