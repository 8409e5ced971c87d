// Over HTTP/1.1 a browser has six connections to a server, for all its windows together. So only the windows that were
// used last hold one for a stream, and the others ask again and again.

const STREAMS = 4;
const channel = new BroadcastChannel("snakepit-streams");
const me = Math.random();
/** The windows that have asked for a stream since this one did. */
const later = new Set();
const isMultiplexed = /^h[23]/.test(performance.getEntriesByType("navigation")[0]?.nextHopProtocol ?? "");
let streams = 0;

/** It has the event "change" when `mayStream` does. */
export const windows = new EventTarget();
export const mayStream = () => isMultiplexed || later.size < STREAMS;

function note(change) {
  const before = mayStream();
  change();
  if (mayStream() !== before) windows.dispatchEvent(new Event("change"));
}

function announce() {
  const wants = streams > 0 && !document.hidden;
  channel.postMessage({ from: me, wants });
  if (wants) note(() => later.clear());
}

/** Tells the other windows that this one wants a stream, until the function that it returns is called. */
export function askForStream() {
  streams++;
  announce();
  return () => {
    streams--;
    announce();
  };
}

channel.addEventListener("message", ({ data }) => note(() => later[data.wants ? "add" : "delete"](data.from)));
document.addEventListener("visibilitychange", announce);
for (const use of ["pointerdown", "keydown"]) addEventListener(use, () => later.size > 0 && announce());
addEventListener("pagehide", () => channel.postMessage({ from: me, wants: false }));
