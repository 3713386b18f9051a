// The state of the link to the device, whichever way its lines come. view/notice.js lists the states.

export const RETRY_MS = 1000;
const QUIET_MS = 3000; // the device speaks at least once a second
const LOADING_MS = 30_000; // except while it loads a game or reads its decks

let timer;
let dueBy = 0;

export const link = {
  state: "waiting",
  /** Whether other tabs hear the same lines. A serial port opens in one tab only. */
  shared: false,
  onChange: () => {},
  /** Given each line, and whether it follows the one before without a break. */
  onLine: () => {},

  set(state) {
    clearTimeout(timer);
    if (state === this.state) return;
    this.state = state;
    this.onChange();
  },
  /** Enter a state that turns into another unless a line comes in time. */
  expect(state, otherwise, ms = QUIET_MS) {
    this.set(state);
    dueBy = performance.now() + ms;
    timer = setTimeout(() => this.set(otherwise), ms);
  },
  hear(line) {
    if (line.v !== 1) return this.set("version");
    // A hidden tab's timers are slowed, so the state alone may not show a break.
    this.onLine(line, this.state === "live" && performance.now() < dueBy);
    this.expect("live", "quiet", line.loading ? LOADING_MS : QUIET_MS);
  },
};
