// The device's own pictures, which are put into the page when it is joined.

import { makeSvg } from "./dom.js";

const PAWN = "M9.3 10.5a4.8 4.8 0 1 1 5.4 0Q15 16 19 19v3H5v-3q4-3 4.3-8.5z"; // the device's is too coarse

const pictures = new Map();

export function usePictures(all) {
  for (const [name, drawing] of Object.entries(all)) pictures.set(name, drawing);
}

/** A picture as a list of elements, which is empty if the device has none. */
export function picture(name) {
  if (!pictures.has(name)) return [];
  const { width, height, path } = pictures.get(name);
  return [makeSvg("svg", { class: "picture", viewBox: `0 -0.5 ${width} ${height}` }, makeSvg("path", { d: path }))];
}

export const pawn = () => makeSvg("svg", { class: "pawn", viewBox: "0 0 24 24" }, makeSvg("path", { d: PAWN }));
