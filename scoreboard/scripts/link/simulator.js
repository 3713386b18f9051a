// The simulator's stream of lines. A browser opens only six connections to one address, so one tab
// holds the stream and passes it on to the rest. When that tab closes, its lock goes to the next.

import { readLines } from "./lines.js";
import { link, RETRY_MS } from "./link.js";

const STREAM = "soundkeeper.status";
const STOPPED = "stopped";

/** Follow the simulator that served this page. Resolves only if some other server did. */
export async function followSimulator() {
  if (!navigator.locks) return; // a secure address has them, and the simulator's is one
  const tabs = new BroadcastChannel(STREAM);
  const take = (message) => {
    link.shared = message !== STOPPED;
    if (link.shared) link.hear(message);
    else link.set("stopped");
  };
  const share = (message) => {
    tabs.postMessage(message);
    take(message);
  };
  tabs.onmessage = ({ data }) => take(data);
  await navigator.locks.request(STREAM, async () => {
    for (;;) {
      const response = await fetch("status").catch(() => null);
      if (response && response.headers.get("Content-Type") !== "application/x-ndjson") return;
      if (response) await readLines(response.body.getReader(), share).catch(() => {});
      share(STOPPED);
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  });
}
