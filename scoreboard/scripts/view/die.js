// The die: its picture, the name of its face, and under it the category chosen for an All-in.

import { _, N_ } from "../language.js";

const CATEGORIES = [N_("Action"), N_("Incident"), N_("Object"), N_("Nature"), N_("The P's")];
const FACES = [
  ...CATEGORIES, N_("All-in"), N_("Best"), N_("Worst"), N_("Grandma"), N_("Kid"), N_("Psychic"), N_("Wild"),
];

/** A new game's face has only the name that the device gave it. */
export const faceName = (face) => (FACES.includes(face) ? _(face) : face);

export function dieOf({ face, category, topic, dealt }) {
  const place = CATEGORIES.indexOf(face);
  // With a deck of its own, these five faces stand for its topics, which are never translated.
  if (place >= 0 && topic) return { picture: `pips ${place + 1}`, face: topic, category: null };
  if (place >= 0 && dealt && !category) return { picture: "any card", face: _("Any card"), category: null };
  const shown = face ?? category;
  return { picture: shown, face: faceName(shown), category: topic ?? (category === shown ? null : faceName(category)) };
}
