// The page's share of the catalogue in locales/, under gettext's usual names.

const ENGLISH = "en";

let languages = {};
let spoken = ENGLISH;

/** By code, each language's `messages`, and in `plural` a digit for the form of each count below 200. */
export function useLanguages(all) {
  languages = all;
}

/** Speak the first of these languages that the page has, or else English. `de-AT` counts as `de`. */
export function speak(tags) {
  const codes = tags.flatMap((tag) => [tag.replace("-", "_"), tag.split("-")[0]]);
  spoken = codes.find((code) => Object.hasOwn(languages, code)) ?? ENGLISH;
}

/** The language as the browser writes it: `pt-BR` for `pt_BR`. */
export const languageTag = () => spoken.replace("_", "-");

/** Marks a message that is translated later. */
export const N_ = (message) => message;

/** A message, with those of its named places filled that are in `places`. */
export function _(message, places = {}) {
  return filled(formsOf(message)?.[0] ?? message, places);
}

export function ngettext(singular, plural, count) {
  const form = languages[spoken]?.plural[count < 200 ? count : 100 + (count % 100)];
  return filled(formsOf(singular)?.[form] ?? (count === 1 ? singular : plural), { count });
}

function formsOf(message) {
  const messages = languages[spoken]?.messages ?? {};
  return Object.hasOwn(messages, message) ? messages[message] : null;
}

function filled(text, places) {
  return text.replace(/\{(\w+)\}/g, (place, name) => places[name] ?? place);
}
