// Small tools for building the page. Text only ever enters it as text nodes.

const SMALLEST_FIT = 0.1;
const FIT_STEPS = 6;

export const $ = (id) => document.getElementById(id);
export const calm = matchMedia("(prefers-reduced-motion: reduce)");
export const percent = (share) => `${100 * share}%`;

export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Give an element, and all inside it, the colour of a team or seat. */
export function tint(element, side) {
  if (side) element.dataset.id = side;
  else delete element.dataset.id;
  return element;
}

export const badge = (side) => tint(make("span", "badge", [...side].slice(0, 2).join("")), side);

/** Show `text` in an element, or hide the element if there is none. */
export function write(element, text) {
  element.textContent = text ?? "";
  element.hidden = !text;
}

export function animate(element, keyframes, duration) {
  if (!calm.matches) element.animate(keyframes, { duration, easing: "ease-out" });
}

/** Give text the largest size, up to its style's, at which all of it is inside its box. */
export function fit(element) {
  element.style.fontSize = "";
  const full = parseFloat(getComputedStyle(element).fontSize);
  // Tall letters reach a little outside a tight line, which is not a spill.
  const spills = (size) =>
    element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + size / 8;
  if (!spills(full)) return;
  let [fits, tooLarge] = [full * SMALLEST_FIT, full];
  for (let step = 0; step < FIT_STEPS; step++) {
    const size = (fits + tooLarge) / 2;
    element.style.fontSize = `${size}px`;
    if (spills(size)) tooLarge = size;
    else fits = size;
  }
  element.style.fontSize = `${fits}px`;
}

/** Last to first, since a banner or a tag decides how much room the text before it has. */
export const fitAll = () => [...document.querySelectorAll(".fit")].reverse().forEach(fit);
