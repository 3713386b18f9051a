// The words that index.html leaves blank, and that change only with the language.

import { _, languageTag } from "../language.js";
import { $ } from "./dom.js";

export function drawLabels() {
  document.documentElement.lang = languageTag();
  document.title = _("Soundkeeper scoreboard");
  const texts = {
    rename: _("Names"),
    "any-port": _("Another board…"),
    paused: _("Paused"),
    // Translators: under the points that the team has won in this round, as in "+5 this round".
    "this-round": _("this round"),
    uncuffed: _("Uncuffed"),
    "todo-title": _("TO-DO"),
    "recap-title": _("The race, round by round"),
    "names-title": _("Who is playing?"),
    "teams-title": _("Teams"),
    "seats-title": _("Players"),
    cancel: _("Cancel"),
    done: _("Done"),
  };
  for (const [id, text] of Object.entries(texts)) $(id).textContent = text;
  for (const button of document.querySelectorAll("[aria-keyshortcuts]")) {
    button.title = _("Shortcut: {letter}", { letter: button.ariaKeyShortcuts });
  }
  $("any-port").title = _("Lists every serial port");
  $("lanes").ariaLabel = _("Scores");
}
