// The names that people give their teams and seats, and the form where they type them.

import { $, badge, fit, make } from "./draw/dom.js";
import { onOtherTab, recall, remember } from "./memory.js";
import { plainName } from "./view/words.js";

const TEAMS = ["A", "B", "C", "D"];
const SEATS = ["P1", "P2", "P3", "P4", "P5", "P6", "P7", "P8"];
const MAX_NAME = 20;

export const nameOf = (side) => recall(`name.${side}`)?.trim() || plainName(side);

export function setUpNames(onRenamed) {
  $("teams").append(...TEAMS.map(field));
  $("seats").append(...SEATS.map(field));
  const form = $("names").querySelector("form");
  const inputs = [...form.querySelectorAll("input")];
  $("rename").onclick = () => {
    for (const input of inputs) {
      input.defaultValue = recall(`name.${input.name}`) ?? "";
      input.placeholder = input.ariaLabel = plainName(input.name);
    }
    form.reset();
    $("names").showModal();
    inputs.forEach(fit);
  };
  form.oninput = ({ target }) => fit(target);
  $("cancel").onclick = () => $("names").close();
  form.onsubmit = () => {
    // Only what was edited, since another tab may have changed the rest meanwhile.
    for (const input of inputs) if (input.value !== input.defaultValue) remember(`name.${input.name}`, input.value);
    onRenamed();
  };
  onOtherTab("name.", onRenamed);
}

function field(side) {
  const input = Object.assign(make("input"), { name: side, maxLength: MAX_NAME, dir: "auto", autocomplete: "off" });
  return make("label", "", badge(side), input);
}
