// The server's JSON calls and routes, which are tried again while the server is away.

import { invitation, withoutBlanks } from "./address.js";
import { noteDate } from "./clock.js";
import { explain, explainField } from "./problems.js";
import { status } from "./status.js";

/** After this long with no answer, the page says that it is offline. */
const READ_PATIENCE_MS = 15_000;
/** A move that is sent any later would surprise its player. */
const CALL_PATIENCE_MS = 10_000;
const PASSING = ["STORE_UNAVAILABLE", "OVERLOADED", "SHUTTING_DOWN", "LIMIT_EXCEEDED"];
const LOCKED_OUT = ["KEY_REQUIRED", "KEY_METRICS_ONLY", "TOKEN_EXPIRED"];

export class Refusal extends Error {
  constructor({ reason, message, fieldViolations = [] }) {
    super(explain({ reason, message }));
    this.reason = reason;
    /** What is wrong with each field, by its path. */
    this.fields = new Map(fieldViolations.map(({ field, description }) => [field, explainField(description)]));
    this.passing = PASSING.includes(reason);
  }
}

export function refused(details) {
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
  return refused(Object.assign({ reason, message }, ...(details ?? []).map((detail) => detail.debug)));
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

export const sendGet = (path, query, signal, headers) =>
  send(`v1/${path}?${withoutBlanks(query)}`, { headers, signal });

/** Repeats `attempt` until it succeeds, or is refused for good. */
export async function persist(signal, attempt) {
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

export function get(path, query, signal) {
  const inTime = () => AbortSignal.any([signal, AbortSignal.timeout(READ_PATIENCE_MS)]);
  return persist(signal, async () => (await sendGet(path, query, inTime())).json());
}

/** Calls a method of GameService, and tries again if the server is away. So give a write a `requestId`. */
export function call(method, request, pageSignal) {
  const signal = AbortSignal.any([pageSignal, AbortSignal.timeout(CALL_PATIENCE_MS)]);
  // By the second header, a server behind a proxy knows a page of its own.
  const headers = { "content-type": "application/json", "connect-protocol-version": "1" };
  const options = { method: "POST", headers, body: JSON.stringify(request), signal };
  return persist(signal, async () => (await send(`snakepit.v1.GameService/${method}`, options)).json()).catch(
    (error) => {
      throw error.name === "TimeoutError"
        ? new Error("The server did not answer, so that may not have been done.")
        : error;
    },
  );
}

export const write = (method, request, signal) => call(method, { ...request, requestId: randomId() }, signal);
