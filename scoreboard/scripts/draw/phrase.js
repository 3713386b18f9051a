import { nameOf } from "../names.js";
import { badge, make } from "./dom.js";

const PUNCTUATION = /^\s?[,.:;!?·—]/;

const words = (text) => make("span", "words", text);

/** The elements of a phrase from view/words.js. */
export function phrase(parts) {
  // A browser would break the line between a badge's box and the punctuation after it.
  const markAfter = (index) => (parts[index]?.badge && parts[index + 1]?.match?.(PUNCTUATION)?.[0]) || "";
  return parts.map((part, index) => {
    if (typeof part === "string") return words(part.slice(markAfter(index - 1).length));
    const mark = markAfter(index);
    return mark ? make("span", "unbroken", mention(part), words(mark)) : mention(part);
  });
}

function mention(part) {
  const name = make("bdi", "", nameOf(part.side));
  if (!part.badge) return name;
  const label = part.name ? name : part.text;
  return label ? make("span", "named", badge(part.side), " ", label) : badge(part.side);
}
