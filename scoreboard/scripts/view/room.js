// From what the page knows to what the room sees. Nothing in view/ or match/ touches the browser.
// They go by the facts in the line and never by a game's name, so a new game needs no change here.

import { _, ngettext } from "../language.js";
import { droppedOut } from "../match/record.js";
import { hasClock, sidesOf, statusOf } from "../match/status.js";
import { captionOf } from "./caption.js";
import { lanesOf } from "./lanes.js";
import { noticeOf } from "./notice.js";
import { recapOf } from "./recap.js";
import { stageAway, stageOf } from "./stage.js";

const MOST_LANES_BELOW = 4;

/**
 * `status` is the newest line, `link` the state of the link, and `record` the page's record of the
 * match, if any. `news` is the statuses `{ before, after }` the event that the room is being told of,
 * and `timeUp` whether the buzzer has gone.
 */
export function viewOf({ status, link = "live", record = null, news = null, timeUp = false }) {
  const view = { title: _("Scoreboard"), goal: "", notice: noticeOf(link, status, record), caption: [], match: null };
  if (!status.game && !record) return view;
  const shown = status.game ? status : remembered(record, status);
  const current = status.game && link === "live";
  const told = current ? news : null;
  const recap = shown.winner && record ? recapOf(record) : null;
  return {
    ...view,
    title: shown.title ?? shown.game,
    goal: [shown.round && _("Round {number}", { number: shown.round }), goalOf(shown)].filter(Boolean).join(" · "),
    caption: told ? captionOf(told.before, told.after) : [],
    match: {
      layout: recap ? "recap" : layoutOf(shown),
      stale: !current && !shown.winner, // a result does not go out of date
      spaces: shown.target,
      stage: status.game || shown.winner ? stageOf(shown, timeUp) : stageAway(status),
      lanes: lanesOf(shown, told?.after.event, status.game && record ? droppedOut(record) : []),
      recap,
    },
  };
}

/** The match as the page last saw it. If it waits under Resume, any win has since been undone. */
function remembered({ last }, { resumable }) {
  return statusOf({ ...last, winner: resumable ? null : last.winner });
}

function goalOf({ target, turns }) {
  if (typeof turns === "number") return ngettext("{count} turn each", "{count} turns each", turns);
  if (turns === "equal") return _("To {target}, with equal turns", { target });
  return target && _("First to {target}", { target });
}

/** A clock wants the screen's whole width. Without one, or with many lanes, they go beside the stage. */
function layoutOf(status) {
  const { length } = sidesOf(status);
  return !length || (hasClock(status) && length <= MOST_LANES_BELOW) ? "below" : "beside";
}
