// Puts a view from view/room.js on the screen. Nothing in draw/ decides what to say.

import { $, fitAll, make, tint, write } from "./dom.js";
import { drawLanes } from "./lanes.js";
import { phrase } from "./phrase.js";
import { picture } from "./pictures.js";
import { drawRecap } from "./recap.js";
import { drawClock, drawStage } from "./stage.js";

const LOGO = { A: "Action", B: "Nature", C: "Grandma", D: "Best" };
const CONFETTI = 48;

export function setUpPage() {
  $("logo").append(...Object.entries(LOGO).map(([side, face]) => tint(make("span", "badge", ...picture(face)), side)));
  $("confetti").append(...Array.from({ length: CONFETTI }, confettiPiece));
  addEventListener("resize", fitAll);
}

export function drawPage({ title, goal, caption, notice, match }) {
  $("game").textContent = title;
  $("goal").textContent = goal;
  $("event").replaceChildren(...phrase(caption));
  write($("advice"), notice);
  $("notice").hidden = !notice;
  $("welcome").hidden = !!match;
  $("match").hidden = !match;
  if (match) {
    $("match").dataset.layout = match.layout;
    $("match").classList.toggle("stale", match.stale);
    drawStage(match.stage);
    drawLanes(match.lanes, match.spaces);
    drawRecap(match.recap);
    drawClock();
  }
  fitAll();
}

function confettiPiece(unused, n) {
  const piece = tint(make("i"), `P${(n % 8) + 1}`);
  piece.style.left = `${(n * 61.8) % 100}%`;
  piece.style.animationDuration = `${4 + ((n * 0.37) % 3)}s`;
  piece.style.animationDelay = `${-n * 0.53}s`;
  return piece;
}
