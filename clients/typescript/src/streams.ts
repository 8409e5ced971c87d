import { create } from "@bufbuild/protobuf";
import { timestampDate } from "@bufbuild/protobuf/wkt";
import { type Client, Code, ConnectError } from "@connectrpc/connect";
import { SnakepitError } from "./error.js";
import { ErrorReason } from "./gen/snakepit/v1/errors_pb.js";
import type { Event, Game } from "./gen/snakepit/v1/game_pb.js";
import {
  type GameService,
  Until,
  WatchGameRequestSchema,
  type WatchGameResponse,
  WatchGamesRequestSchema,
  type WatchGamesResponse,
} from "./gen/snakepit/v1/game_service_pb.js";
import { pauseMs, sleep } from "./retries.js";

/** The silence after which the server sends something. */
const HEARTBEAT_MS = 15_000;
/** A refusal follows its header within this time. */
const REFUSAL_MS = 1000;

export interface StreamOptions {
  /** Ends the stream, with no error. */
  signal?: AbortSignal;
  /** Called with the error when the stream breaks, and with none when it is open. */
  onConnection?: (error?: SnakepitError) => void;
}

export interface WatchOptions extends StreamOptions {
  /** Begin with the game's first event. */
  fromStart?: boolean;
  until?: Until;
}

export interface FeedOptions extends StreamOptions {
  /** Without a cursor, begin with the next event instead of the oldest. */
  fromNow?: boolean;
  resultsOnly?: boolean;
  untilCaughtUp?: boolean;
}

/** One step of a watch: an event, or a snapshot. */
export interface Update {
  /** The one of the two that it has. */
  latest: Event | Game;
  event?: Event;
  snapshot?: Game;
  /** The store has lost events that you saw. Drop them, and go on from this snapshot. */
  restored: boolean;
  /** With a snapshot, the server's clock, to count down to deadlines from. */
  serverTime?: Date;
}

export interface Link {
  games: Client<typeof GameService>;
  timeoutMs: number;
  attemptTimeoutMs: number;
}

interface Opening {
  signal: AbortSignal;
  onHeader: () => void;
}

type Open<T> = (opening: Opening) => AsyncIterable<T>;

interface Source<T> {
  open: Open<T>;
  /** It is to end once it has caught up. */
  isFinite: boolean;
  isProgress(response: T): boolean;
}

/** Opens a stream again after each break. */
async function* resume<T>(link: Link, options: StreamOptions, source: Source<T>): AsyncGenerator<T, void> {
  let hasOpened = false;
  let isOpen = false;
  let failures = 0;
  let failingSince: number | undefined;
  let opening: ReturnType<typeof setTimeout> | undefined;
  const noteOpen = (): void => {
    if (!isOpen) options.onConnection?.();
    hasOpened = true;
    isOpen = true;
  };
  // Over `fetch`, even a refusal has a header. A game that is quiet sends nothing else for a while.
  const onHeader = (): void => {
    opening = setTimeout(noteOpen, REFUSAL_MS);
  };
  while (!options.signal?.aborted) {
    try {
      for await (const response of unlessSilent(link, source.open, { signal: options.signal, onHeader })) {
        noteOpen();
        if (source.isProgress(response)) {
          failures = 0;
          failingSince = undefined;
        }
        yield response;
      }
      return;
    } catch (cause) {
      if (options.signal?.aborted) return;
      const error = new SnakepitError(cause);
      failingSince ??= performance.now();
      // The server may still count the stream that broke against the limit.
      const isCrowded = error.reason === ErrorReason.LIMIT_EXCEEDED && hasOpened;
      // One that has never opened may have a wrong address, and somebody is waiting for one that is to end.
      const isLate = (!hasOpened || source.isFinite) && performance.now() - failingSince >= link.timeoutMs;
      if (isLate || !(error.isTransient || isCrowded)) throw error;
      options.onConnection?.(error);
    } finally {
      clearTimeout(opening);
      isOpen = false;
    }
    await sleep(pauseMs(failures++), options.signal);
  }
}

/** Fails if the stream keeps its reader waiting too long. A reader that is slow itself does not count. */
async function* unlessSilent<T>(link: Link, open: Open<T>, outer: Partial<Opening>): AsyncGenerator<T, void> {
  const call = new AbortController();
  // Node's `fetch` can lose a signal, so the wait is ended here too.
  let fail = (_: ConnectError): void => {};
  let timer: ReturnType<typeof setTimeout> | undefined;
  const waitAtMost = (ms: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => fail(new ConnectError("the stream has gone silent", Code.Unavailable)), ms);
  };
  const onHeader = (): void => {
    waitAtMost(HEARTBEAT_MS + link.attemptTimeoutMs);
    outer.onHeader?.();
  };
  const onAbort = (): void => fail(new ConnectError("the stream was given up", Code.Canceled));
  outer.signal?.addEventListener("abort", onAbort);
  try {
    const responses = open({ signal: call.signal, onHeader })[Symbol.asyncIterator]();
    waitAtMost(link.attemptTimeoutMs);
    while (!outer.signal?.aborted) {
      const next = await new Promise<IteratorResult<T>>((resolve, reject) => {
        fail = reject;
        responses.next().then(resolve, reject);
      });
      if (next.done) return;
      clearTimeout(timer);
      yield next.value;
      waitAtMost(HEARTBEAT_MS + link.attemptTimeoutMs);
    }
  } finally {
    clearTimeout(timer);
    outer.signal?.removeEventListener("abort", onAbort);
    call.abort();
  }
}

export async function* watch(
  link: Link,
  game: string | Game | Event,
  options: WatchOptions = {},
): AsyncGenerator<Update, void> {
  const gameId = typeof game === "string" ? game : game.gameId;
  const request = create(WatchGameRequestSchema, { gameId, until: options.until });
  const moveTo = (seen: Game | Event): void => {
    request.gameUid = seen.gameUid;
    request.afterVersion = seen.version;
    request.afterTime = seen.$typeName === "snakepit.v1.Event" ? seen.time : seen.updateTime;
  };
  const beginAfter = (version: bigint | undefined): void => {
    request.afterVersion = version;
    request.afterTime = undefined;
  };
  if (typeof game !== "string") moveTo(game);
  if (options.fromStart) beginAfter(0n);
  const source: Source<WatchGameResponse> = {
    open: (call) => link.games.watchGame(request, call),
    isFinite: options.until === Until.CAUGHT_UP,
    isProgress: () => true,
  };
  let restored = false;
  while (true) {
    try {
      for await (const { update, serverTime } of resume(link, options, source)) {
        if (update.case === "event") {
          moveTo(update.value);
          yield { latest: update.value, event: update.value, restored: false };
          if (update.value.change.case === "deleted") break;
        } else if (update.case === "snapshot") {
          moveTo(update.value);
          const snapshot = update.value;
          yield { latest: snapshot, snapshot, restored, serverTime: serverTime && timestampDate(serverTime) };
          restored = false;
        }
      }
      return;
    } catch (error) {
      if (!(error instanceof SnakepitError && error.reason === ErrorReason.VERSION_OUT_OF_RANGE)) throw error;
      restored = true;
      beginAfter(undefined);
    }
  }
}

export async function* feed(
  link: Link,
  group = "",
  cursor?: string | null,
  options: FeedOptions = {},
): AsyncGenerator<WatchGamesResponse, void> {
  const { resultsOnly, untilCaughtUp, fromNow } = options;
  const request = create(WatchGamesRequestSchema, { group, resultsOnly, untilCaughtUp });
  request.start = cursor ? { case: "cursor", value: cursor } : { case: "fromStart", value: !fromNow };
  const source: Source<WatchGamesResponse> = {
    open: (call) => link.games.watchGames(request, call),
    isFinite: request.untilCaughtUp,
    // A feed greets its reader before it reads anything.
    isProgress: (response) => response.events.length > 0,
  };
  for await (const response of resume(link, options, source)) {
    request.start = { case: "cursor", value: response.cursor };
    yield response;
  }
}
