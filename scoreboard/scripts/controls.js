// The buttons, their keys, and keeping the screen awake.

import { $ } from "./draw/dom.js";
import { _ } from "./language.js";
import { link } from "./link/link.js";
import { serial } from "./link/serial.js";
import { speaker } from "./speaker.js";

const SHORTCUTS = { KeyN: "rename", KeyM: "mute", KeyF: "fullscreen" };

let wakeLock = null;

export function setUpControls() {
  $("connect").onclick = () => serial.pick();
  $("any-port").onclick = () => serial.pick({ anyBoard: true });
  $("fullscreen").onclick = toggleFullScreen;
  $("fullscreen").hidden = !document.fullscreenEnabled;
  // While the browser holds sound back, the button reads "Turn sound on", and any click does that.
  $("mute").onclick = () => (speaker.muted || !speaker.held) && speaker.toggle();
  addEventListener("click", speaker.allow);
  addEventListener("keydown", pressShortcut);
  document.addEventListener("visibilitychange", keepAwake);
  document.addEventListener("fullscreenchange", updateControls);
  speaker.onChange = updateControls;
}

export function updateControls() {
  const live = link.state === "live";
  const held = !speaker.muted && speaker.held;
  $("mute").textContent = speaker.muted ? _("Unmute") : held ? _("Turn sound on") : _("Mute");
  $("mute").classList.toggle("primary", held && live);
  $("fullscreen").textContent = document.fullscreenElement ? _("Exit full screen") : _("Full screen");
  $("ports").hidden = live || !serial.inUse;
  $("connect").textContent = link.state === "console" ? _("Pick the other port") : _("Connect");
  keepAwake();
}

function pressShortcut(event) {
  // Where the keyboard's layout has no Latin letters, a key goes by its position.
  const button = SHORTCUTS[/^[ -~]$/.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code];
  if (!button || $("names").open || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  event.preventDefault();
  $(button).click();
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

async function keepAwake() {
  if (link.state !== "live" || document.hidden || (wakeLock && !wakeLock.released)) return;
  wakeLock = { released: false }; // so that a second call does not ask while this one waits
  wakeLock = await navigator.wakeLock?.request("screen").catch(() => null); // refused on low battery
}
