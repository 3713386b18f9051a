// A line goes one way: link/ reads it, match/ records it, view/ words it, and draw/ shows it.

import { clock } from "./clock.js";
import { setUpControls, updateControls } from "./controls.js";
import { $, animate } from "./draw/dom.js";
import { drawLabels } from "./draw/labels.js";
import { drawPage, setUpPage } from "./draw/page.js";
import { usePictures } from "./draw/pictures.js";
import { drawClock } from "./draw/stage.js";
import { speak, useLanguages } from "./language.js";
import { link } from "./link/link.js";
import { serial } from "./link/serial.js";
import { followSimulator } from "./link/simulator.js";
import { recordOf, withStatus } from "./match/record.js";
import { newEvent, statusOf } from "./match/status.js";
import { recall, remember } from "./memory.js";
import { setUpNames } from "./names.js";
import { unpack } from "./packed.js";
import { speaker } from "./speaker.js";
import { viewOf } from "./view/room.js";

const NEWS_MS = 6000;
const FLASH_MS = 2000;

let status = statusOf({});
let records = JSON.parse(recall("matches") ?? "[]");
let news = null;
let newsTimer;
let timeUp = false;
let drawn = "";

function show({ afresh = false } = {}) {
  const view = viewOf({ status, link: link.state, record: recordOf(records, status), news, timeUp });
  const summary = JSON.stringify(view);
  if (afresh || summary !== drawn) drawPage(view);
  else drawClock();
  drawn = summary;
}

function receive(line, unbroken) {
  if (unbroken && status.game && line.loading && !line.game) return; // covered only for a moment
  const before = status;
  status = statusOf(line);
  keepRecord(unbroken);
  if (status.language !== before.language) chooseLanguage();
  // The first line after a break tells how things stand, not what has just happened.
  const event = unbroken ? newEvent(before, status) : null;
  const ranOut = unbroken && clock.ranOut(status, event);
  timeUp = ranOut || (timeUp && status.phase === before.phase);
  clock.follow(status);
  if (event || !unbroken || !sameMatch(before)) tell(event && { before, after: status });
  show({ afresh: status.language !== before.language });
  if (ranOut) soundBuzzer();
  if (unbroken) react(before);
}

function keepRecord(unbroken) {
  const stored = recall("matches") ?? "[]";
  // Another tab, or this one before a reload, may have seen what this one has not.
  records = withStatus(unbroken ? records : JSON.parse(stored), status);
  if (JSON.stringify(records) !== stored) remember("matches", JSON.stringify(records));
}

/** The device's language or, until it has been heard, the browser's. */
function chooseLanguage() {
  speak(status.language ? [status.language] : navigator.languages);
  drawLabels();
  updateControls();
}

const sameMatch = (before) => status.game === before.game && status.match === before.match;

function tell(latest) {
  news = latest;
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => {
    news = null;
    show();
  }, NEWS_MS);
}

function soundBuzzer() {
  speaker.buzz();
  $("stage").classList.add("time-up");
  setTimeout(() => $("stage").classList.remove("time-up"), FLASH_MS);
}

function react(before) {
  if (status.countdown && status.countdown !== before.countdown) speaker.pip();
  // Last result, or an undone rematch, brings back a win that has had its fanfare.
  if (status.winner && !before.winner && sameMatch(before)) speaker.fanfare();
  if (status.face && !before.face) animate($("cube"), { rotate: ["-363deg", "-3deg"], scale: [0.4, 1] }, 600);
  if (status.penalties > before.penalties) animate($("penalties"), { scale: [1.4, 1] }, 300);
  if (status.stealing.length > before.stealing.length) animate($("banner"), { scale: [1.3, 1] }, 300);
}

function linkChanged() {
  if (link.state !== "live") clock.stop();
  updateControls();
  show({ afresh: true });
}

async function start() {
  const { pictures, languages } = await unpack($("packed").textContent);
  usePictures(pictures);
  useLanguages(languages);
  chooseLanguage();
  setUpPage();
  setUpControls();
  setUpNames(() => show({ afresh: true }));
  link.onLine = receive;
  link.onChange = linkChanged;
  linkChanged();
  if (location.protocol !== "file:") await followSimulator();
  serial.start();
}

start();
