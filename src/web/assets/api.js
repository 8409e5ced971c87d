// The JSON routes and their streams. Streams are read with fetch, since EventSource cannot send a key.

/** Longer than two of the server's heartbeats. */
const SILENCE_MS = 35_000;

/** Tells the page of "online", "offline" and "locked". */
export const link = new EventTarget();
const tell = (state) => link.dispatchEvent(new Event(state));

export class Refusal extends Error {
  constructor({ code, reason, message }) {
    super(message);
    this.reason = reason;
    // UNAVAILABLE, and a limit on connections or streams.
    this.passing = code === 14 || code === 8;
  }
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function send(path, query, signal, headers = {}) {
  const key = sessionStorage.getItem("key");
  if (key) headers.Authorization = `Bearer ${key}`;
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const response = await fetch(`v1/${path}?${new URLSearchParams(given)}`, { headers, signal });
  if (response.status === 401) tell("locked");
  if (!response.ok) throw new Refusal(await response.json());
  return response;
}

/** Repeats `attempt` until it succeeds, or is refused for good. */
async function persist(signal, attempt) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt(() => {
        failures = 0;
        tell("online");
      });
    } catch (error) {
      if (signal.aborted || (error instanceof Refusal && !error.passing)) throw error;
      if (!document.hidden) tell("offline");
      await pause(Math.min(3000, 250 * 2 ** failures));
    }
  }
}

export const get = (path, query, signal) =>
  persist(signal, async (heard) => {
    const reply = await (await send(path, query, signal)).json();
    heard();
    return reply;
  });

export const gamePath = (id, rest = "") => `games/${encodeURIComponent(id)}${rest}`;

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

/**
 * Gives each message to `take`, until the stream ends or `take` returns false. It resumes after any break.
 * A browser allows six connections to a host, so a hidden page lets go of its own.
 */
export function stream(path, query, signal, take) {
  const resume = {};
  return persist(signal, async (heard) => {
    await visible();
    const attempt = new AbortController();
    const giveUp = () => attempt.abort();
    let watchdog = setTimeout(giveUp, SILENCE_MS);
    document.addEventListener("visibilitychange", giveUp, { signal: attempt.signal });
    try {
      const response = await send(path, query, AbortSignal.any([signal, attempt.signal]), { ...resume });
      for await (const { id, event, data } of messages(response.body)) {
        clearTimeout(watchdog);
        watchdog = setTimeout(giveUp, SILENCE_MS);
        if (event === "refusal") throw new Refusal(JSON.parse(data));
        heard();
        if (event === "end" || (data && (await take(JSON.parse(data))) === false)) return;
        if (id) resume["Last-Event-ID"] = id;
      }
      throw new Error("the stream broke off");
    } finally {
      clearTimeout(watchdog);
      giveUp();
    }
  });
}
