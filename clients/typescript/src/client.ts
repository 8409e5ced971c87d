import {
  create,
  type DescMessage,
  type DescMethodUnary,
  type DescService,
  fromBinary,
  type MessageInitShape,
  type MessageShape,
  toBinary,
} from "@bufbuild/protobuf";
import { MethodOptions_IdempotencyLevel } from "@bufbuild/protobuf/wkt";
import { Code, ConnectError, createClient, type Interceptor, type Transport } from "@connectrpc/connect";
import { SnakepitError } from "./error.js";
import { BoardService } from "./gen/snakepit/v1/board_service_pb.js";
import { ErrorReason } from "./gen/snakepit/v1/errors_pb.js";
import { type Event, type Game, GameSchema } from "./gen/snakepit/v1/game_pb.js";
import {
  type ExportGameResponse,
  ExportGameResponseSchema,
  GameService,
  ImportGameRequestSchema,
  type ImportGameResponse,
  type PlayRequestSchema,
  type PlayResponse,
  type WatchGamesResponse,
} from "./gen/snakepit/v1/game_service_pb.js";
import { TestService } from "./gen/snakepit/v1/test_service_pb.js";
import { type Result, resultOf } from "./result.js";
import { type CallOptions, newRequestId, type Plan, retry } from "./retries.js";
import { type FeedOptions, feed, type Link, type Update, type WatchOptions, watch } from "./streams.js";

export interface Options {
  /** `host:port`, with `https://` in front for TLS. */
  server?: string;
  /** A key, for a backend. */
  key?: string;
  /** A token, which comes before a key. */
  token?: string;
  /** How long a call may take, with all its retries. Default: 30 s. */
  timeoutMs?: number;
  /** After how long an attempt with no answer is made again. Default: 10 s. */
  attemptTimeoutMs?: number;
}

export const ATTEMPT_TIMEOUT_MS = 10_000;
const TIMEOUT_MS = 30_000;

/** A method for each call that has one request and one reply. */
type Calls<S extends DescService> = {
  [Name in keyof S["method"] as S["method"][Name] extends DescMethodUnary
    ? Name
    : never]: S["method"][Name] extends DescMethodUnary<infer I, infer O>
    ? (request?: MessageInitShape<I>, options?: CallOptions) => Promise<MessageShape<O>>
    : never;
};

/** A write gets a `requestId`, and is retried with it until its timeout. A call that fails throws a SnakepitError. */
export interface Client extends Calls<typeof GameService>, Calls<typeof BoardService>, Calls<typeof TestService> {
  /**
   * Yields each of a game's events once, and resumes after any break.
   * Given an id, it begins with a snapshot. Given a game or an event, it begins with what came next.
   */
  watch(game: string | Game | Event, options?: WatchOptions): AsyncGenerator<Update, void>;
  /**
   * Yields batches of `events`, each with the `cursor` to store, and resumes after any break.
   * Without a cursor it begins with the oldest event. If it cannot give every event, it throws.
   */
  feed(group?: string, cursor?: string | null, options?: FeedOptions): AsyncGenerator<WatchGamesResponse, void>;
  /** Who won, or why the game does not count. */
  result(gameId: string, options?: CallOptions): Promise<Result>;
  /** Returns a header, and then every event. The timeout ends the retries, but not a transfer. */
  exportGame(request: { gameId: string }, options?: CallOptions): Promise<ExportGameResponse[]>;
  /** Stores what `exportGame` returned. The timeout ends the retries, but not a transfer. Not in browsers. */
  importGame(
    request: { save: ExportGameResponse[]; gameId?: string; requestId?: string },
    options?: CallOptions,
  ): Promise<ImportGameResponse>;
  /** Many moves on one stream. It is not resumed: give them ids, and send the unanswered ones again. Not in browsers. */
  play(
    requests: AsyncIterable<MessageInitShape<typeof PlayRequestSchema>>,
    options?: { signal?: AbortSignal },
  ): AsyncGenerator<PlayResponse, void>;
}

export function baseUrl(server: string, hasRoots = false): string {
  const hasScheme = server.includes("://");
  const url = hasScheme ? server : `${hasRoots ? "https" : "http"}://${server}`;
  if (!(hasScheme || /.:\d+$/.test(server)) || !/^https?:/i.test(url) || !URL.canParse(url)) {
    throw new TypeError(`the server "${server}": write a host and a port, such as 127.0.0.1:50051`);
  }
  if (hasRoots && !/^https:/i.test(url)) {
    throw new TypeError(`the server "${server}": begin it with https://, or leave out tlsCa`);
  }
  return new URL(url).href;
}

export function authorization({ key, token }: Options): Interceptor[] {
  if (token !== undefined && !token.trim().startsWith("spt_")) {
    throw new TypeError("a token begins with spt_; a key goes in key or keyFile");
  }
  const credential = (token ?? key)?.trim();
  if (credential === undefined) return [];
  if (!/^[!-~]+$/.test(credential)) throw new TypeError("a key or a token is one word of visible ASCII");
  return [
    (next) => (request) => {
      request.header.set("authorization", `Bearer ${credential}`);
      return next(request);
    },
  ];
}

/** Connect would take a message that cannot be encoded for a broken connection, and it would be tried again. */
function checked<D extends DescMessage>(schema: D, init: MessageInitShape<D>): MessageShape<D> {
  try {
    return fromBinary(schema, toBinary(schema, create(schema, init)));
  } catch (cause) {
    throw new SnakepitError(ConnectError.from(cause, Code.InvalidArgument));
  }
}

function isRepeatable(method: DescMethodUnary, request: object): boolean {
  // Without a uid, a repeat could delete a new game of the same id.
  if (method.name === "DeleteGame") return "gameUid" in request && request.gameUid !== "";
  return method.parent !== TestService;
}

export function clientOver(transport: Transport, options: Options): Client {
  const { timeoutMs = TIMEOUT_MS, attemptTimeoutMs = ATTEMPT_TIMEOUT_MS } = options;
  const games = createClient(GameService, transport);
  const link: Link = { games, timeoutMs, attemptTimeoutMs };
  const planFor = (call: CallOptions, requestId = ""): Plan => {
    return {
      isWrite: requestId !== "",
      isRepeatable: true,
      requestId,
      ...call,
      timeoutMs: call.timeoutMs ?? timeoutMs,
    };
  };

  async function unary(method: DescMethodUnary, init = {}, call: CallOptions = {}): Promise<unknown> {
    const request: { requestId?: string; $typeName: string } = checked(method.input, init);
    if (request.requestId === "") request.requestId = newRequestId();
    const plan = planFor(call, request.requestId);
    plan.isWrite =
      method.idempotency !== MethodOptions_IdempotencyLevel.NO_SIDE_EFFECTS && method.name !== "CreateToken";
    plan.isRepeatable = isRepeatable(method, request);
    try {
      return await retry(plan, async (leftMs) => {
        const attemptMs = plan.isRepeatable ? Math.min(leftMs, attemptTimeoutMs) : leftMs;
        return (await transport.unary(method, call.signal, attemptMs, undefined, request)).message;
      });
    } catch (error) {
      // A deletion has no request id, so its repeat is told that the game is gone.
      const isGone = error instanceof SnakepitError && error.mayBeStored && error.reason === ErrorReason.GAME_NOT_FOUND;
      if (isGone && method.name === "DeleteGame") return create(method.output);
      throw error;
    }
  }

  function callsOf<S extends DescService>(service: S): Calls<S> {
    const methods = service.methods.filter((method): method is DescMethodUnary => method.methodKind === "unary");
    return Object.fromEntries(methods.map((method) => [method.localName, unary.bind(null, method)])) as Calls<S>;
  }

  const gameCalls = callsOf(GameService);
  return {
    ...gameCalls,
    ...callsOf(BoardService),
    ...callsOf(TestService),
    watch: watch.bind(null, link),
    feed: feed.bind(null, link),

    async result(gameId, call) {
      return resultOf((await gameCalls.getGame({ gameId }, call)).game ?? create(GameSchema));
    },

    exportGame(request, call = {}) {
      return retry(planFor(call), async () => {
        const save: ExportGameResponse[] = [];
        for await (const record of games.exportGame(request, { signal: call.signal })) save.push(record);
        return save;
      });
    },

    importGame({ save, gameId, requestId }, call = {}) {
      const requests = save.map((record) =>
        fromBinary(ImportGameRequestSchema, toBinary(ExportGameResponseSchema, record)),
      );
      const header = requests[0]?.record.case === "header" ? requests[0].record.value : undefined;
      if (header) {
        header.gameId = gameId ?? header.gameId;
        header.requestId = requestId || header.requestId || newRequestId();
      }
      async function* stream(): AsyncIterable<(typeof requests)[number]> {
        yield* requests;
      }
      return retry(planFor(call, header?.requestId), () => games.importGame(stream(), { signal: call.signal }));
    },

    async *play(requests, call) {
      try {
        yield* games.play(requests, call);
      } catch (cause) {
        throw Object.assign(new SnakepitError(cause), { mayBeStored: true });
      }
    },
  };
}
