import { Code } from "@connectrpc/connect";
import { SnakepitError } from "./error.js";

const FIRST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 2000;

export interface CallOptions {
  /** How long the call may take, with all its retries. */
  timeoutMs?: number;
  /** Gives the call up. It fails with `Code.Canceled`. */
  signal?: AbortSignal;
}

/** What may be done when an attempt at a call fails. */
export interface Plan {
  isWrite: boolean;
  isRepeatable: boolean;
  requestId: string;
  timeoutMs: number;
  signal?: AbortSignal;
}

/** With jitter, so that clients that failed together do not come back together. */
export function pauseMs(failures: number): number {
  return Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
}

/** Ends early if the signal is given. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal?.addEventListener("abort", wake);
  });
}

/** `attempt` is given the time that is left. */
export async function retry<T>(plan: Plan, attempt: (leftMs: number) => Promise<T>): Promise<T> {
  const deadline = performance.now() + plan.timeoutMs;
  let mayBeStored = false;
  for (let failures = 0; ; failures++) {
    try {
      // Connect takes a timeout of 0 for none.
      return await attempt(Math.max(1, Math.ceil(deadline - performance.now())));
    } catch (cause) {
      const error = new SnakepitError(cause);
      mayBeStored ||= plan.isWrite && (error.isTransient || error.code === Code.Internal);
      const pause = pauseMs(failures);
      if (!error.isTransient || !plan.isRepeatable || plan.signal?.aborted || performance.now() + pause >= deadline) {
        error.mayBeStored = mayBeStored;
        error.requestId = plan.requestId;
        throw error;
      }
      await sleep(pause, plan.signal);
    }
  }
}

/** `crypto.randomUUID` is missing from pages on plain HTTP. */
export function newRequestId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
