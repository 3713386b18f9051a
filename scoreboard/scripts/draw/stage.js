import { clock } from "../clock.js";
import { $, calm, fit, make, tint, write } from "./dom.js";
import { phrase } from "./phrase.js";
import { picture } from "./pictures.js";

const HURRY_MS = 10_000;

let showsClock = false;
let nextFrame;

export function drawStage({ won, side, who, big, paused, timed, die, tally, todo, banner }) {
  tint($("stage"), side).classList.toggle("won", won);
  $("who").replaceChildren(...(won ? picture("crown") : []), ...phrase(who));
  showsClock = big === null;
  $("big").replaceChildren(...phrase(big ?? []));
  $("big").classList.toggle("digits", showsClock || /^\d+$/.test(big[0]));
  $("paused").hidden = !paused;
  $("bar").hidden = !timed;
  $("confetti").hidden = !won;
  tint($("banner"), banner.side).classList.toggle("loud", !!banner.loud);
  $("banner").replaceChildren(...phrase(banner.phrase));
  $("notes").replaceChildren(...banner.notes.flatMap((note) => [make("span", "", note), " "]));
  $("notes").hidden = !banner.notes.length;
  drawDie(die);
  drawTally(tally);
  $("todo").hidden = !todo.length;
  $("activities").replaceChildren(...todo.map(activity));
}

/** Draws itself again on every frame while the clock runs. */
export function drawClock() {
  cancelAnimationFrame(nextFrame);
  const { ms, fullMs, running } = clock;
  const seconds = Math.ceil(ms / 1000);
  const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (showsClock && $("big").textContent !== digits) {
    $("big").textContent = digits;
    fit($("big"));
  }
  // With reduced motion the bar steps once a second, like the digits.
  const left = calm.matches ? seconds * 1000 : ms;
  $("sand").style.scale = `${fullMs ? Math.min(1, left / fullMs) : 0} 1`;
  $("stage").classList.toggle("hurry", running && ms <= HURRY_MS);
  if (running) nextFrame = requestAnimationFrame(drawClock);
}

function drawDie(die) {
  $("die").hidden = !die;
  if (!die) return;
  $("cube").classList.toggle("blank", !die.face);
  $("picture").replaceChildren(...(die.face ? picture(die.picture) : ["?"]));
  write($("face"), die.face);
  write($("category"), die.category);
}

function drawTally(tally) {
  $("tally").hidden = !tally;
  if (!tally) return;
  $("haul").textContent = tally.haul;
  write($("penalties"), tally.penalties);
  $("uncuffed").hidden = !tally.uncuffed;
}

function activity({ text, picked }, index) {
  const words = Object.assign(make("p", "fit", text), { dir: "auto" });
  return make("li", picked ? "picked" : "", make("b", "", index + 1), words);
}
