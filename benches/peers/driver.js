// Starts a peer's server, plays against it and prints the figures. Started by run.sh.

const assert = require("node:assert");
const { execFileSync, spawn } = require("node:child_process");
const { on, once } = require("node:events");
const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const { GOAL, advance } = require("./board");

const HOST = "127.0.0.1";
const GAMES = 64;
const WARM_UP_MS = 10_000;
const IDLE_GAMES = 2000;
const IDLE_WARM_UP_GAMES = 200;
const KILLS = 10;
const US_PER_TICK = 1e6 / Number(execFileSync("getconf", ["CLK_TCK"]));

const [peerName, seconds, mode, dataDir] = process.argv.slice(2);
const [framework, storage] = peerName.split("-");
const peer = require(`./${framework}`);
const durationMs = seconds * 1000;
const rematch = framework === "colyseus" && ["load", "turns"].includes(mode) && process.env.REMATCH === "1";

const round = (value, digits = 0) => Number(value.toFixed(digits));
const times = (count, task) => Promise.all(Array.from({ length: count }, (_, index) => task(index)));

async function startServer(options = {}) {
  const dir = storage && fs.mkdtempSync(path.join(dataDir, "games-"));
  const args = [path.join(__dirname, "server.js"), framework, JSON.stringify({ host: HOST, dir, ...options })];
  // taskset execs node, so child.pid is the server itself.
  const child = spawn("taskset", ["-c", "0", process.execPath, ...args], { stdio: ["ignore", 2, 2, "ipc"] });
  process.on("exit", () => child.kill("SIGKILL"));
  child.on("exit", (code, signal) => assert(child.killed, `the server stopped by itself (${signal ?? code})`));

  const proc = (file) => fs.readFileSync(`/proc/${child.pid}/${file}`, "utf8");
  const reply = async (key) => {
    for await (const [message] of on(child, "message")) if (message[key]) return message[key];
  };

  return {
    dir,
    pid: child.pid,
    open: peer.connect(`${HOST}:${await reply("port")}`),
    cpuUs() {
      const [utime, stime] = proc("stat").split(") ")[1].split(" ").slice(11, 13).map(Number);
      return (utime + stime) * US_PER_TICK;
    },
    async settledRssKib(waitMs) {
      child.send("collect");
      await reply("collected");
      await sleep(waitMs);
      return Number(/VmRSS:\s+(\d+)/.exec(proc("status"))[1]);
    },
    async kill() {
      child.kill("SIGKILL");
      await once(child, "exit");
    },
  };
}

// One game and its two players. `state` is the last one that both have received.
class Game {
  state;
  #received = [];
  #waiting;

  static async open(server) {
    const game = new Game();
    const ready = game.#confirmation(0);
    game.match = await server.open((seat, state) => game.#receive(seat, state));
    await ready;
    return game;
  }

  get over() {
    return this.state.squares.includes(GOAL);
  }

  async roll() {
    const { squares, moves } = this.state;
    const seat = moves % 2;
    const confirmed = this.#confirmation(moves + 1);
    this.match.roll(seat);
    await confirmed;
    assert.equal(this.state.squares[seat], advance(squares[seat], this.state.die));
  }

  async rematch() {
    const confirmed = this.#confirmation(0);
    this.match.rematch();
    await confirmed;
  }

  #confirmation(moves) {
    return new Promise((resolve) => (this.#waiting = { moves, resolve }));
  }

  #receive(seat, state) {
    const { moves, resolve } = this.#waiting;
    this.#received[seat] = state.moves;
    if (this.#received[0] !== moves || this.#received[1] !== moves) return;
    this.state = state;
    resolve();
  }
}

const openGames = (server) => times(GAMES, () => Game.open(server));

// Keeps the games going, one roll in flight in each, and replaces those that finish.
function startLoad(server, games) {
  const load = { games, latencies: [], finished: 0, running: true };
  load.stopped = times(GAMES, async (slot) => {
    while (load.running) {
      const game = games[slot];
      if (!game.over) {
        const sent = performance.now();
        await game.roll();
        load.latencies.push(performance.now() - sent);
        if (game.over) load.finished += 1;
      } else if (rematch) {
        await game.rematch();
      } else {
        await game.match.close();
        games[slot] = await Game.open(server);
      }
    }
  });
  return load;
}

async function measureLoad() {
  const server = await startServer();
  const load = startLoad(server, await openGames(server));
  const sample = () => ({
    ms: performance.now(),
    moves: load.latencies.length,
    games: load.finished,
    serverUs: server.cpuUs(),
    driverUs: process.cpuUsage().user + process.cpuUsage().system,
  });

  await sleep(WARM_UP_MS);
  const start = sample();
  await sleep(durationMs);
  const end = sample();
  load.running = false;
  await load.stopped; // A game that has stalled fails the run by timing out here.
  await server.kill();

  const spent = (key) => end[key] - start[key];
  const latencies = Float64Array.from(load.latencies.slice(start.moves, end.moves)).sort();
  const percentile = (p) => round(latencies[Math.ceil(p * latencies.length) - 1], 2);
  return {
    rematch,
    moves: spent("moves"),
    games_finished: spent("games"),
    moves_per_s: round((spent("moves") / spent("ms")) * 1000),
    server_cpu_us_per_move: round(spent("serverUs") / spent("moves"), 1),
    p50_ms: percentile(0.5),
    p99_ms: percentile(0.99),
    server_busy: round(spent("serverUs") / spent("ms") / 1000, 2),
    driver_busy: round(spent("driverUs") / spent("ms") / 1000, 2),
  };
}

// Plays only when asked, so that another server can take turns with this one. It prints the server's pid.
// Then each line of input is a number of milliseconds to play for, and is answered with the moves made.
async function takeTurns() {
  const server = await startServer();
  const games = await openGames(server);
  process.stdout.write(`${server.pid}\n`);
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const load = startLoad(server, games);
    await sleep(Number(line));
    load.running = false;
    await load.stopped;
    process.stdout.write(`${load.latencies.length}\n`);
  }
  await server.kill();
  return {};
}

async function idleKibPerGame({ connected }) {
  const server = await startServer({ keepEmptyRooms: true });
  const addGames = (count) =>
    times(GAMES, async () => {
      while (count-- > 0) {
        const game = await Game.open(server);
        await game.roll();
        await game.roll();
        if (!connected) await game.match.close();
      }
    });

  await addGames(IDLE_WARM_UP_GAMES);
  const before = await server.settledRssKib(durationMs / 2);
  await addGames(IDLE_GAMES);
  const after = await server.settledRssKib(durationMs / 2);
  await server.kill();
  return round((after - before) / IDLE_GAMES, 1);
}

async function measureIdle() {
  return {
    games: IDLE_GAMES,
    rss_kib_per_game: await idleKibPerGame({ connected: false }),
    rss_kib_per_connected_game: await idleKibPerGame({ connected: true }),
  };
}

async function measureCrash() {
  const result = { kills: KILLS, games_checked: 0, games_lost_acked_move: 0, games_unreadable: 0 };
  for (let kill = 0; kill < KILLS; kill++) {
    const server = await startServer();
    const load = startLoad(server, await openGames(server));
    await Promise.race([sleep(durationMs / KILLS), load.stopped]);
    load.running = false;
    load.stopped.catch(() => {}); // Requests cut off by the kill are expected to fail.
    await server.kill();
    await sleep(200); // Lets confirmations that were already sent arrive.

    const storedMoves = await peer.openStorage(server.dir);
    for (const game of load.games) {
      const stored = await storedMoves(game.match.id).catch(() => null);
      result.games_checked += 1;
      if (stored === null) result.games_unreadable += 1;
      else if (stored < game.state.moves) result.games_lost_acked_move += 1;
    }
  }
  return result;
}

const measure = { load: measureLoad, idle: measureIdle, crash: measureCrash, turns: takeTurns }[mode];
measure().then((figures) => {
  const line = JSON.stringify({ peer: peerName, mode, seconds: Number(seconds), ...figures });
  process.stdout.write(`${line}\n`, () => process.exit());
});
