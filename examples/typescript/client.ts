// Plays a game of Snakes & Ladders, and then reads it back. It takes the server's address, or SNAKEPIT_SERVER.

import { connect, ErrorReason, Phase, SnakepitError } from "snakepit-client";

const pit = connect({ server: process.argv[2] });
const { game } = await pit.createGame({ spec: { kind: { case: "ladders", value: {} } } });
const gameId = game?.gameId ?? "";

try {
  await pit.roll({ gameId, playerId: "p2" });
} catch (error) {
  if (!(error instanceof SnakepitError && error.reason === ErrorReason.NOT_YOUR_TURN)) throw error;
  console.log(`p2 was refused: it is ${error.metadata.current_player_id}'s turn`);
}

while ((await pit.roll({ gameId })).event?.phase !== Phase.FINISHED);

let events = 0;
for await (const { event } of pit.watch(gameId, { fromStart: true })) if (event) events++;
console.log(`${(await pit.result(gameId)).winnerId} won after ${events} events`);
