// Plays a game of Snakes & Ladders, then reads it back. Usage: node dist/client.js [ADDRESS]

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { create } from "@bufbuild/protobuf";
import { Code, ConnectError, createClient } from "@connectrpc/connect";
import { createGrpcTransport, Http2SessionManager } from "@connectrpc/connect-node";
import { ErrorInfoSchema } from "./gen/google/rpc/error_info_pb.js";
import { type Event, type Game, Phase } from "./gen/snakepit/v1/game_pb.js";
import { CreateGameRequestSchema, GameService } from "./gen/snakepit/v1/game_service_pb.js";
import type { LaddersState } from "./gen/snakepit/v1/ladders_pb.js";

const DEADLINE = { timeoutMs: 5000 }; // For each attempt.
const BACKOFF_MS = [100, 200, 400, 800, 1600, 3200, 5000, 5000];

const baseUrl = `http://${process.argv[2] ?? "127.0.0.1:50051"}`;
const sessionManager = new Http2SessionManager(baseUrl);
const games = createClient(GameService, createGrpcTransport({ baseUrl, sessionManager }));

function retryable(error: ConnectError): boolean {
  // Connect reports a broken connection as Aborted or Canceled. The server's own Aborted, for a
  // wrong expectedVersion, has an ErrorInfo and would only be refused again.
  if (error.code === Code.Aborted) return error.findDetails(ErrorInfoSchema).length === 0;
  return [Code.Unavailable, Code.DeadlineExceeded, Code.Canceled].includes(error.code);
}

/** A failed write may have been stored, so every attempt must send the same requestId. */
async function retry<T>(attempt: () => Promise<T>): Promise<T> {
  for (const pause of BACKOFF_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ConnectError && retryable(error))) throw error;
      console.error(`${Code[error.code]}: trying again in ${pause} ms`);
      await sleep(pause);
    }
  }
  return attempt();
}

async function roll({ gameId }: Game, playerId: string): Promise<Event> {
  const request = { gameId, playerId, requestId: randomUUID() };
  const { event } = await retry(() => games.roll(request, DEADLINE));
  assert(event);
  return event;
}

/** Appends the events that follow `seen`, until the game ends or there are `limit`. */
async function watch({ gameId, gameUid }: Game, seen: Event[], limit?: number): Promise<void> {
  const request = { gameId, gameUid, afterVersion: seen.at(-1)?.version ?? 0n };
  const stream = new AbortController();
  try {
    for await (const { update } of games.watchGame(request, { signal: stream.signal })) {
      if (update.case !== "event") continue; // A heartbeat.
      assert.equal(update.value.version, BigInt(seen.length + 1), "a gap or a repeat");
      if (seen.push(update.value) === limit) return;
    }
  } finally {
    stream.abort(); // Leaving the loop does not cancel the call.
  }
}

function ladders(event: Event | undefined): LaddersState {
  assert(event?.state.case === "ladders");
  return event.state.value;
}

// 1. Create a game. The defaults are the classic board and the players p1 and p2.
const request = create(CreateGameRequestSchema, {
  spec: { kind: { case: "ladders", value: {} } },
  requestId: randomUUID(),
});
const { game } = await retry(() => games.createGame(request, DEADLINE));
assert(game);
console.log(`created game ${game.gameId}`);

// 2. Roll out of turn. Match a refusal by its reason, never by its message.
const player = await roll(game, "p2").then(
  () => assert.fail("p2 rolled out of turn"),
  (error: unknown) => {
    const [info] = ConnectError.from(error).findDetails(ErrorInfoSchema);
    if (info?.reason !== "NOT_YOUR_TURN") throw error;
    return info.metadata.current_player_id;
  },
);
assert(player);
console.log(`p2 was refused with NOT_YOUR_TURN: it is ${player}'s turn`);

// 3. Roll to the end.
let event = await roll(game, player);
while (event.phase !== Phase.FINISHED) {
  event = await roll(game, ladders(event).currentPlayerId);
}
console.log(`finished after ${ladders(event).moveCount} rolls`);

// 4. Watch from the start, drop the stream, and resume. A retry resumes in the same way.
const seen: Event[] = [];
await retry(() => watch(game, seen, 5));
console.log(`dropped the watch after version ${seen.at(-1)?.version}`);
await retry(() => watch(game, seen));
console.log(`${ladders(seen.at(-1)).winnerId} won after ${seen.length} events`);

// A dropped stream with unread events would otherwise keep Node running.
sessionManager.abort();
