// The words for putting a mistake right: what was undone, struck or corrected, and whose it was.

import { _, N_ } from "../language.js";
import { listed, naming, signed } from "./words.js";

// By the kind of event that was taken back.
const UNDONE = {
  score: N_("Undid a card for {who}"),
  pass: N_("Undid a pass by {who}"),
  foul: N_("Undid a foul by {who}"),
  uncuff: N_("Undid Uncuff me for {who}"),
  guess: N_("Undid a guess by {who}"),
  steal: N_("Undid a call to steal by {who}"),
  stolen: N_("Undid a steal by {who}"),
  missed: N_("Undid a wrong steal by {who}"),
  correct: N_("Undid a correction for {who}"),
  rank: N_("Undid a place for {who}"),
  trade: N_("Undid a trade-in by {who}"),
  out: N_("Undone: {who} is not sitting out"),
  in: N_("Undone: {who} has not joined"),
  change: N_("Undid a change to the match"),
  roll: N_("Undid the roll"),
  choose: N_("Undid the choice"),
  start: N_("Undid the start"),
  confirm: N_("Undid confirming the round"),
  skip: N_("Undid ending the round"),
  win: N_("Undid the win"),
  rematch: N_("Undid the rematch"),
  pick: N_("Undid picking the activity"),
  list: N_("Undid the new list"),
  reveal: N_("Undid handing in the cards"),
};
// By the kind of entry in the round's log.
const STRUCK = {
  score: N_("Struck out a card for {who}"),
  pass: N_("Struck out a pass by {who}"),
  foul: N_("Struck out a foul by {who}"),
  stolen: N_("Struck out a steal by {who}"),
  correct: N_("Struck out a correction for {who}"),
};
const RESTORED = {
  score: N_("Restored a card for {who}"),
  pass: N_("Restored a pass by {who}"),
  foul: N_("Restored a foul by {who}"),
  stolen: N_("Restored a steal by {who}"),
  correct: N_("Restored a correction for {who}"),
};

/** Undoing a strike restores its entry, and is told as that. */
const entryOf = ({ kind, about, entry }) => (kind === "strike" ? about : entry);

/** A phrase for an `undo` or a `strike`. What the page cannot word is told in the device's words. */
export function mendCaption(event) {
  const { about, sides, restored, text } = event;
  const entry = entryOf(event);
  const message = entry ? (restored ? RESTORED : STRUCK)[entry] : UNDONE[about];
  if (!message || (message.includes("{who}") && !sides.length)) return [text];
  return naming(_(message), { who: listed(sides) });
}

/** The change to one side's score, spelled out on its lane, where the room is looking. */
export function mendOnLane(event, side) {
  const change = event?.changes[side];
  if (!change || !["undo", "strike", "correct"].includes(event.kind)) return null;
  return { text: _(laneMessage(event, change), { points: signed(change) }), loss: change < 0 };
}

function laneMessage(event, change) {
  // Translators: a small label on a team's lane. {points} has a sign, as in +3 or −2.
  if (event.kind === "correct") return N_("{points} corrected");
  if (change > 0) return N_("{points} given back");
  return entryOf(event) && !event.restored ? N_("{points} struck out") : N_("{points} taken back");
}
