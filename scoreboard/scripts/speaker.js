// The buzzer, the countdown's pips and the fanfare.

import { link } from "./link/link.js";
import { onOtherTab, recall, remember } from "./memory.js";

const LOCK = "soundkeeper.speaker";

const context = new AudioContext();
const playing = new Set();
let lock = null; // asked for once this tab may make a sound
let hasLock = false;

export const speaker = {
  onChange: () => {},
  get muted() { return recall("muted") === "yes"; },
  /** A browser holds sound back until the first click. */
  get held() { return context.state !== "running"; },
  allow: () => context.resume(),

  toggle() {
    remember("muted", this.muted ? "no" : "yes");
    muteChanged();
  },
  /** A harsh chord, pitched where a laptop's speakers are loud. */
  buzz() {
    for (const hertz of [233, 311, 932]) note("square", hertz, 0.28, 0, 1.8);
  },
  pip() {
    note("triangle", 880, 0.5, 0, 0.15);
  },
  fanfare() {
    [523, 659, 784, 1047].forEach((hertz, n) => note("triangle", hertz, 0.5, n * 0.16, n < 3 ? 0.16 : 0.9));
  },
};

function note(type, hertz, volume, delay, seconds) {
  if (speaker.muted || speaker.held) return; // a note queued while held would come late
  if (link.shared && !hasLock) return;
  const start = context.currentTime + delay;
  const wave = new OscillatorNode(context, { type, frequency: hertz });
  const level = new GainNode(context, { gain: volume });
  level.gain.setTargetAtTime(0, start + seconds - 0.05, 0.012);
  wave.connect(level).connect(context.destination);
  wave.onended = () => playing.delete(wave);
  wave.start(start);
  wave.stop(start + seconds);
  playing.add(wave);
}

function muteChanged() {
  for (const wave of playing) wave.stop();
  speaker.onChange();
}

/** Of the tabs that share a link, the one with the lock sounds. It passes on when that tab closes. */
function soundChanged() {
  if (!speaker.held) {
    lock ??= navigator.locks?.request(LOCK, () => {
      hasLock = true;
      return new Promise(() => {});
    }).catch(() => {}); // refused where storage is blocked, and then no link is shared either
  }
  speaker.onChange();
}

context.onstatechange = soundChanged;
onOtherTab("muted", muteChanged);
soundChanged();
