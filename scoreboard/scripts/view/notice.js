// What the page says about the device and the link to it.

import { _, N_ } from "../language.js";

const TROUBLE = {
  idle: N_("Plug in the device, press Connect, and pick either of its two ports."),
  waiting: N_("Waiting for the device…"),
  quiet: N_("The device has gone quiet. Check its screen and its cable."),
  unplugged: N_("The device is unplugged. Plug it in again, and press Connect if this message stays."),
  stopped: N_("The simulator has stopped. This page will reconnect when it is back."),
  console: N_("No scores on that port, so it is probably the console. The other one has them."),
  busy: N_("That port would not open. Close any other tab or program that uses it, then press Connect."),
  blocked: N_("The browser blocked access to serial ports. Allow them in its site settings."),
  unsupported: N_("This browser lacks Web Serial. Open this page on a computer, in a browser that has it."),
  version: N_("This page does not match the device’s firmware. Open the scoreboard.html on its drive."),
};

/** A sentence, or null while a match is being played and all is well. */
export function noticeOf(link, status, record) {
  if (link !== "live") return _(TROUBLE[link]);
  if (status.game) return null;
  if (status.loading) return _("The device is loading…");
  if (status.setting_up) return _("{game} is being set up on the device.", { game: status.setting_up });
  if (status.resumable) return onHold(status, record);
  if (record && !status.last_result) return _("The device no longer has this match. Choose a game to start another.");
  if (status.last_result && !record?.last.winner) {
    const row = _("Last result");
    // Translators: {row} is the name of a row in the device's list of games.
    return _("The match is over. {row} on the device shows who won.", { row });
  }
  return _("Connected. Choose a game on the device.");
}

function onHold({ event, title }, record) {
  const places = { game: title, row: _("Resume") };
  // Events are counted from power-on, so a restart leaves none. Quitting leaves the last one there.
  const restarted = event === null && record?.last.event !== null;
  if (restarted) return _("The device restarted. Your match of {game} waits under {row}.", places);
  return _("Your match of {game} waits under {row}.", places);
}
