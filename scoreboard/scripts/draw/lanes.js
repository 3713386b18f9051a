import { _ } from "../language.js";
import { nameOf } from "../names.js";
import { $, badge, make, percent, tint, write } from "./dom.js";
import { pawn } from "./pictures.js";

const LIFELINES_EACH = 2;
const MOST_SPACES = 50; // a longer track is marked in fives

export function drawLanes(lanes, spaces) {
  const list = $("lanes");
  const sides = lanes.map((lane) => lane.side);
  // Lanes outlive a line, so that bars and pawns can glide.
  if ([...list.children].map((item) => item.dataset.id).join() !== sides.join()) {
    list.replaceChildren(...sides.map(newLane));
  }
  list.hidden = !lanes.length;
  list.classList.toggle("endless", !spaces);
  list.style.setProperty("--lanes", lanes.length);
  list.style.setProperty("--space", percent(spaces ? (spaces > MOST_SPACES ? 5 : 1) / spaces : 1));
  lanes.forEach((lane, index) => drawLane(list.children[index], lane));
}

function newLane(side) {
  const track = make("div", "track", make("div", "run"), make("div", "banked"), pawn());
  const cells = ["name fit", "lifelines", "tags fit", "gain fit", "score fit", "mend"].map((name) => make("div", name));
  return tint(make("li", "lane", badge(side), track, ...cells), side);
}

function drawLane(item, lane) {
  const cell = (name) => item.querySelector(`.${name}`);
  item.classList.toggle("turn", lane.turn);
  item.classList.toggle("aside", lane.aside);
  item.style.setProperty("--banked", percent(lane.banked));
  item.style.setProperty("--run", percent(lane.along));
  cell("name").replaceChildren(make("bdi", "", nameOf(lane.side)));
  cell("gain").textContent = lane.gain;
  cell("score").textContent = lane.score;
  cell("tags").replaceChildren(...lane.tags.map(({ kind, text }) => make("span", kind, text)));
  cell("lifelines").replaceChildren(...lane.lifelines.map(lifeline));
  write(cell("mend"), lane.mend?.text);
  cell("mend").classList.toggle("loss", !!lane.mend?.loss);
}

function lifeline({ name, left }) {
  const pips = Array.from({ length: LIFELINES_EACH }, (unused, n) => make("i", n < left ? "" : "spent"));
  const ariaLabel = _("{lifeline}: {number} left", { lifeline: name, number: left });
  return Object.assign(make("span", "", name, ...pips), { role: "img", ariaLabel });
}
