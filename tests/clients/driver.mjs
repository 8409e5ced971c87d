// The TypeScript client's part in `test_scenario.py`: driver.mjs node|web ADDRESS GAMES MOVES.

import { readFileSync } from "node:fs";

const [entry, server, ...counts] = process.argv.slice(2);
const [games, moves] = counts.map(Number);
const { connect } = await import(`../../clients/typescript/dist/${entry}.js`);
const key = entry === "web" ? readFileSync(process.env.SNAKEPIT_KEY_FILE, "utf8") : undefined;
const pit = connect({ server, key, timeoutMs: 120_000, attemptTimeoutMs: 1000 });

async function roll({ gameId }) {
  const versions = [];
  while (versions.length < moves) versions.push(Number((await pit.roll({ gameId })).event.version));
  return versions;
}

async function watch(game) {
  const versions = [];
  for await (const { event } of pit.watch(game)) versions.push(Number(event.version));
  return versions;
}

async function play() {
  const kind = { case: "ladders", value: { layout: { case: "board", value: { width: 100 } } } };
  const { game } = await pit.createGame({ spec: { kind, maxMoves: moves } });
  const [rolled, watched] = await Promise.all([roll(game), watch(game)]);
  return { id: game.gameId, rolled, watched };
}

async function readFeed() {
  const events = [];
  for await (const batch of pit.feed("default")) {
    events.push(...batch.events.map(({ gameId, version }) => [gameId, Number(version)]));
    if (events.length >= games * (moves + 1)) return events;
  }
}

const [feed, ...played] = await Promise.all([readFeed(), ...Array.from({ length: games }, play)]);
// Node's `fetch` can lose the signal that closes a stream, which would keep the process alive.
process.stdout.write(JSON.stringify({ games: played, feed }), () => process.exit());
