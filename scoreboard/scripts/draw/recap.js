import { nameOf } from "../names.js";
import { $, badge, make, makeSvg, percent, tint, write } from "./dom.js";
import { phrase } from "./phrase.js";

export function drawRecap(recap) {
  $("recap").hidden = !recap;
  if (!recap) return;
  drawChart(recap.chart);
  write($("coverage"), recap.coverage);
  $("honours").hidden = !recap.honours.length;
  $("honours").replaceChildren(...recap.honours.map(honour));
}

/** The lines are stretched to any shape. The labels are laid over them, so that they are not. */
function drawChart({ lines, target, ticks }) {
  const stretched = (name, paths) => makeSvg("svg", { class: name, viewBox: "0 0 1 1", preserveAspectRatio: "none" }, ...paths);
  $("chart").replaceChildren(
    ...ticks.map(({ x, text }) => place(make("div", "tick", make("span", "", text)), x, 0)),
    place(make("div", "level", make("span", "", "0")), 0, 0),
    ...(target ? [place(make("div", "level target", make("span", "", target.text)), 0, target.y)] : []),
    stretched("leaders", lines.map(leader)),
    stretched("curves", lines.map(curve)),
    ...lines.map((line) => place(badge(line.side), 1, line.badge)),
  );
  const spoken = ({ side, points }) => `${nameOf(side)}: ${points.map((point) => point.score).join(", ")}`;
  $("chart").ariaLabel = lines.map(spoken).join(". ");
}

function curve({ side, won, points }) {
  const corners = points.map(({ x, y }) => `${x} ${1 - y}`);
  const line = makeSvg("path", { d: `M${corners.join("L")}` });
  const dots = makeSvg("path", { class: "dots", d: corners.map((corner) => `M${corner}h0`).join("") });
  return tint(makeSvg("g", { class: won ? "won" : "" }, line, dots), side);
}

/** Joins a line's end to its badge, which may have been moved to make room for others. */
function leader({ side, points, badge: height }) {
  return tint(makeSvg("path", { d: `M0 ${1 - points.at(-1).y}L1 ${1 - height}` }), side);
}

function place(element, x, y) {
  Object.assign(element.style, { left: percent(x), bottom: percent(y) });
  return element;
}

function honour({ title, figure, side, holders }) {
  const heading = make("h3", "fit", title, " ", make("span", "", figure));
  return tint(make("li", "", heading, make("p", "fit", ...phrase(holders))), side);
}
