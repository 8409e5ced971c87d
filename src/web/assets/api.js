// The server's JSON calls, routes and streams. Streams are read with fetch, since EventSource cannot send a key.

import { invitation, withoutBlanks } from "./address.js";
import { noteDate } from "./clock.js";
import { status } from "./status.js";
import { sentence } from "./words.js";

/** Longer than two of the server's heartbeats. */
const SILENCE_MS = 35_000;
/** A move that is sent any later would surprise its player. */
const CALL_PATIENCE_MS = 10_000;
const PASSING = ["STORE_UNAVAILABLE", "OVERLOADED", "SHUTTING_DOWN", "LIMIT_EXCEEDED"];
const LOCKED_OUT = ["KEY_REQUIRED", "KEY_METRICS_ONLY", "TOKEN_EXPIRED"];

export class Refusal extends Error {
  constructor({ reason, message }) {
    super(sentence(message));
    this.reason = reason;
    this.passing = PASSING.includes(reason);
  }
}

function refused(details) {
  const refusal = new Refusal(details);
  if (LOCKED_OUT.includes(refusal.reason)) dispatchEvent(new CustomEvent("locked", { detail: refusal }));
  return refusal;
}

async function failure(response) {
  if (!response.headers.get("content-type")?.includes("json")) {
    // A proxy in front of a server that is away answers with a page of its own.
    if (response.status >= 500) return new Error(`the status was ${response.status}`);
    return refused({ message: (await response.text()).trim() });
  }
  // A route gives the reason itself, and a call gives it among Connect's details.
  const { reason, details, message } = await response.json();
  return refused({ reason: reason ?? details?.[0]?.debug?.reason, message });
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const randomId = () =>
  crypto.getRandomValues(new Uint8Array(8)).reduce((id, byte) => id + byte.toString(16), "");

async function send(url, options) {
  const credential = invitation()?.token ?? sessionStorage.getItem("key");
  const headers = { ...options.headers, ...(credential && { authorization: `Bearer ${encodeToken(credential)}` }) };
  const sentAt = Date.now();
  const response = await fetch(url, { ...options, headers });
  noteDate(response, sentAt);
  if (!response.ok) throw await failure(response);
  return response;
}

/** A mangled link may hold what no header can, and the server should be the one to refuse it. */
const encodeToken = (credential) => credential.replace(/[^!-~]/g, "?");

const sendGet = (path, query, signal, headers) => send(`v1/${path}?${withoutBlanks(query)}`, { headers, signal });

/** Repeats `attempt` until it succeeds, or is refused for good. */
async function persist(signal, attempt) {
  const request = Symbol();
  const end = () => status.ended(request);
  signal.addEventListener("abort", end);
  try {
    for (let failures = 0; ; failures++) {
      try {
        return await attempt((isLive) => {
          failures = 0;
          status.heard(request, isLive);
        });
      } catch (error) {
        if (signal.aborted || (error instanceof Refusal && !error.passing)) throw error;
        const words = error instanceof Refusal ? `${error.message} Trying again…` : "Offline, trying again…";
        status.failed(request, !document.hidden && words);
        await pause(Math.min(3000, 250 * 2 ** failures));
      }
    }
  } finally {
    signal.removeEventListener("abort", end);
    end();
  }
}

export const get = (path, query, signal) => persist(signal, async () => (await sendGet(path, query, signal)).json());

/** Calls a method of GameService, and tries again if the server is away. So give a write a `requestId`. */
export function call(method, request, pageSignal) {
  const signal = AbortSignal.any([pageSignal, AbortSignal.timeout(CALL_PATIENCE_MS)]);
  // By the second header, a server behind a proxy knows a page of its own.
  const headers = { "content-type": "application/json", "connect-protocol-version": "1" };
  const options = { method: "POST", headers, body: JSON.stringify(request), signal };
  return persist(signal, async () => (await send(`snakepit.v1.GameService/${method}`, options)).json()).catch(
    (error) => {
      throw error.name === "TimeoutError" ? new Error("The server did not answer.") : error;
    },
  );
}

export const write = (method, request, signal) => call(method, { ...request, requestId: randomId() }, signal);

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
  const isLive = query.until !== "UNTIL_CAUGHT_UP";
  return persist(signal, async (heard) => {
    await visible();
    const attempt = new AbortController();
    const giveUp = () => attempt.abort();
    let watchdog = setTimeout(giveUp, SILENCE_MS);
    document.addEventListener("visibilitychange", giveUp, { signal: attempt.signal });
    try {
      const response = await sendGet(path, query, AbortSignal.any([signal, attempt.signal]), resume);
      heard(isLive);
      for await (const { id, event, data } of messages(response.body)) {
        clearTimeout(watchdog);
        watchdog = setTimeout(giveUp, SILENCE_MS);
        if (event === "refusal") throw refused(JSON.parse(data));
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
