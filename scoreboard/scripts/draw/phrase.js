import { nameOf } from "../names.js";
import { badge, make } from "./dom.js";

/** The elements of a phrase from view/words.js. */
export function phrase(parts) {
  return parts.map((part) => (typeof part === "string" ? make("span", "words", part) : mention(part)));
}

function mention(part) {
  const name = make("bdi", "", nameOf(part.side));
  if (!part.badge) return name;
  const label = part.name ? name : part.text;
  return label ? make("span", "named", badge(part.side), " ", label) : badge(part.side);
}
