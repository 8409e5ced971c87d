// The two ways in which a page stays current: it follows a stream, or it reads again every little while.
// Streams are read with fetch, since EventSource cannot send a key.

import { pause, persist, refused, sendGet } from "./api.js";
import { status } from "./status.js";
import { askForStream, mayStream, windows } from "./windows.js";

/** Longer than two of the server's heartbeats. */
const SILENCE_MS = 35_000;
/** For a window that has no connection for a stream. */
const POLL_MS = 500;
const REFRESH_MS = 2000;
const NO_CONTENT = 204;

async function* messages(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (unread + chunk.value).split("\n\n");
    unread = blocks.pop();
    for (const block of blocks) {
      const field = (line) => [line.slice(0, line.indexOf(":")), line.slice(line.indexOf(":") + 2)];
      yield Object.fromEntries(block.split("\n").map(field));
    }
  }
}

async function visible() {
  while (document.hidden)
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
}

/** Reads one response. Returns false if `take` has had enough. `resume` gets the header that goes on from there. */
async function read({ path, signal, take, resume }, query, opened) {
  const silence = new AbortController();
  let watchdog = setTimeout(() => silence.abort(), SILENCE_MS);
  try {
    const response = await sendGet(path, query, AbortSignal.any([signal, silence.signal]), resume);
    opened();
    if (response.status === NO_CONTENT) return true;
    for await (const { id, event, data } of messages(response.body)) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => silence.abort(), SILENCE_MS);
      if (event === "refusal") throw refused(JSON.parse(data));
      if (event === "end") return true;
      if (data && (await take(JSON.parse(data))) === false) return false;
      if (id) resume["Last-Event-ID"] = id;
    }
    throw new Error("the stream broke off");
  } finally {
    clearTimeout(watchdog);
    silence.abort();
  }
}

/** Gives each of a game's stored events to `take`, until there is no more or it returns false. */
export function readStored(path, query, signal, take) {
  const reader = { path, signal, take, resume: {} };
  return persist(signal, (heard) => read(reader, { ...query, until: "UNTIL_CAUGHT_UP" }, () => heard(false)));
}

/** Gives each message to `take` until it returns false, across any break. `caughtUp` makes the route end at once. */
export function follow(path, { caughtUp, ...query }, signal, take) {
  const resume = {};
  async function readOnce(opened) {
    await visible();
    // A window that is hidden, or must give way to others, lets go of its connection.
    const interrupted = new AbortController();
    document.addEventListener("visibilitychange", () => interrupted.abort(), { signal: interrupted.signal });
    windows.addEventListener("change", () => interrupted.abort(), { signal: interrupted.signal });
    const reader = { path, signal: AbortSignal.any([signal, interrupted.signal]), take, resume };
    try {
      const wantsMore = await read(reader, mayStream() ? query : { ...query, ...caughtUp }, opened);
      if (wantsMore) await pause(POLL_MS);
      return wantsMore;
    } catch (error) {
      if (interrupted.signal.aborted && !signal.aborted) return true;
      throw error;
    } finally {
      interrupted.abort();
    }
  }
  const giveBack = askForStream();
  const keepReading = async (heard) => {
    while (await readOnce(() => heard(true)));
  };
  return persist(signal, keepReading).finally(giveBack);
}

/** Calls `refresh` every little while, for as long as the page is shown. No one stream has all that changes a list. */
export function keepCurrent({ signal, fail }, refresh) {
  const request = Symbol();
  async function run() {
    while (!signal.aborted) {
      status.heard(request, true);
      await pause(REFRESH_MS);
      await visible();
      if (!signal.aborted) await refresh();
    }
  }
  signal.addEventListener("abort", () => status.ended(request));
  run().catch(fail);
}
