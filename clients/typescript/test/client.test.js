// The client beyond the scenario in `tests/clients`. Build it first, and set SNAKEPIT_BINARY.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Code, connect, ErrorReason, Phase, resultOf, Until } from "snakepit-client";
import { startTestServer } from "snakepit-client/testing";
import { connect as connectByFetch } from "snakepit-client/web";

const ladders = (value = {}) => ({ kind: { case: "ladders", value } });
const DUEL = { ...ladders({ players: [{ id: "ann" }, { id: "bob" }] }), ranked: true };

async function serve(t, ...flags) {
  const server = await startTestServer(...flags);
  t.after(server.stop);
  return server;
}

async function all(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

test("a refusal has its reason and metadata", async (t) => {
  const pit = (await serve(t)).client();
  await pit.createGame({ gameId: "g", spec: DUEL });
  const refusal = { reason: ErrorReason.NOT_YOUR_TURN, metadata: { current_player_id: "ann" }, mayBeStored: false };
  await assert.rejects(pit.roll({ gameId: "g", playerId: "bob" }), refusal);
  await assert.rejects(pit.getGame({ gameId: "a b" }), (error) => "game_id" in error.fields);
  await assert.rejects(pit.listGames({ pageSize: 0.5 }), { code: Code.InvalidArgument });
});

test("a result says who won, or why not", async (t) => {
  const pit = (await serve(t)).client();
  for (const gameId of ["won", "cancelled", "deleted", "open"]) await pit.createGame({ gameId, spec: DUEL });
  await pit.createGame({ gameId: "idle", spec: { ...DUEL, idleTimeout: { seconds: 1n } } });
  await pit.leaveGame({ gameId: "won", playerId: "bob" });
  await pit.cancelGame({ gameId: "cancelled" });
  await pit.deleteGame({ gameId: "deleted" });
  await pit.advanceClock({ duration: { seconds: 1n } });
  await pit.importGame({ save: await pit.exportGame({ gameId: "won" }), gameId: "copy" });

  const { counts, winnerId, ranks } = await pit.result("won");
  assert.deepEqual([counts, winnerId, Object.fromEntries(ranks)], [true, "ann", { ann: 1, bob: 2 }]);
  assert.equal((await pit.result("copy")).whyNot, "unranked");
  const events = (await all(pit.feed("", null, { untilCaughtUp: true }))).flatMap((batch) => batch.events);
  assert.deepEqual(Object.fromEntries(events.map((event) => [event.gameId, resultOf(event).whyNot])), {
    won: undefined,
    copy: "unranked",
    cancelled: "cancelled",
    deleted: "deleted",
    open: "unfinished",
    idle: "abandoned",
  });
});

test("play answers each move, and a watch can replay them", async (t) => {
  const pit = (await serve(t)).client();
  await pit.createGame({ gameId: "g", spec: DUEL });
  async function* moves() {
    for (const playerId of ["ann", "ann"]) yield { command: { case: "roll", value: { gameId: "g", playerId } } };
  }
  assert.deepEqual(
    (await all(pit.play(moves()))).map(({ result }) => result.case),
    ["event", "refusal"],
  );
  const updates = await all(pit.watch("g", { fromStart: true, until: Until.CAUGHT_UP }));
  assert.deepEqual(
    updates.map(({ event }) => event.version),
    [1n, 2n],
  );
});

test("a history that was replaced is told to the watch and to the feed", async (t) => {
  const pit = (await serve(t)).client();
  const playFromReset = async (move) => {
    await pit.reset();
    await pit.createGame({ gameId: "g", spec: ladders() });
    return move();
  };
  const { event } = await playFromReset(() => pit.roll({ gameId: "g" }));
  const { cursor } = (await all(pit.feed("", null, { untilCaughtUp: true }))).at(-1);
  await playFromReset(() => pit.advanceClock({ duration: { seconds: 1n } }));
  await pit.pauseGame({ gameId: "g" });

  const [{ restored, snapshot }] = await all(pit.watch(event, { until: Until.CAUGHT_UP }));
  assert.deepEqual([restored, snapshot.phase], [true, Phase.PAUSED]);
  await assert.rejects(all(pit.feed("", cursor)), { isCursorLost: true });
});

test("a signal ends a stream quietly", async (t) => {
  const pit = (await serve(t)).client();
  await pit.createGame({ gameId: "g", spec: DUEL });
  const stop = new AbortController();
  const watch = pit.watch("g", { signal: stop.signal });
  assert.ok((await watch.next()).value.serverTime instanceof Date);
  const next = watch.next();
  stop.abort();
  assert.equal((await next).done, true);
});

test("keys and TLS come from the variables, and files as people save them", async (t) => {
  const directory = mkdtempSync(join(tmpdir(), "snakepit-"));
  t.after(() => rmSync(directory, { recursive: true }));
  const [certificate, secret, keys] = ["cert.pem", "secret.pem", "keys"].map((name) => join(directory, name));
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=pit -addext subjectAltName=IP:127.0.0.1".split(" ");
  execFileSync("openssl", [...request, "-out", certificate, "-keyout", secret], { stdio: "ignore" });
  writeFileSync(keys, "\ufeff# ours\r\n\r\n  the-key \r\n");
  const { address } = await serve(t, "--key-file", keys, "--tls-cert", certificate, "--tls-key", secret);
  const env = { SNAKEPIT_SERVER: address, SNAKEPIT_TLS_CA: certificate, SNAKEPIT_KEY_FILE: keys };
  const { token } = await connect({ env }).createToken({ scope: { case: "group", value: "cup" } });
  const device = connect({ env: { ...env, SNAKEPIT_TOKEN: token } });
  await assert.rejects(device.listGroups(), { reason: ErrorReason.TOKEN_SCOPE });
  await assert.rejects(connect({ env, key: "other" }).listGames(), { reason: ErrorReason.KEY_REQUIRED });
  await assert.rejects(connect({ server: `https://${address}`, env: {} }).listGames(), { isTransient: false });
});

test("bad settings are refused at once", () => {
  assert.throws(() => connect({ server: "50051", env: {} }), /a host and a port/);
  assert.throws(() => connect({ server: "http://127.0.0.1:1", tlsCa: "ca.pem", env: {} }), /https:/);
  assert.throws(() => connect({ token: "a-key", env: {} }), /spt_/);
  assert.throws(() => connect({ env: { SNAKEPIT_KEY_FILE: "" } }), /is empty/);
});

/** A server that answers each call with the next of these errors. */
async function refusing(t, ...refusals) {
  const server = createServer((_, response) => {
    const [code, reason] = refusals.shift();
    const value = Buffer.from([10, reason.length, ...Buffer.from(reason)]).toString("base64");
    response.writeHead(400, { "content-type": "application/json" });
    response.end(JSON.stringify({ code, message: "no", details: [{ type: "google.rpc.ErrorInfo", value }] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return connectByFetch({ server: `127.0.0.1:${server.address().port}` });
}

test("a reason from a later server still reads", async (t) => {
  const pit = await refusing(t, ["aborted", "ON_FIRE"]);
  await assert.rejects(pit.roll(), { reason: ErrorReason.UNSPECIFIED, reasonName: "ON_FIRE", isTransient: false });
});

test("a deletion is repeated only with a uid", async (t) => {
  const busy = ["unavailable", "OVERLOADED"];
  const gone = ["not_found", "GAME_NOT_FOUND"];
  const pit = await refusing(t, busy, busy, gone, gone);
  await assert.rejects(pit.deleteGame({ gameId: "g" }), { reason: ErrorReason.OVERLOADED, mayBeStored: true });
  await pit.deleteGame({ gameId: "g", gameUid: "u" });
  await assert.rejects(pit.deleteGame({ gameId: "g", gameUid: "u" }), { reason: ErrorReason.GAME_NOT_FOUND });
});

test("over fetch, a stream that is refused has not opened", async (t) => {
  const server = await serve(t, "--max-streams", "1");
  const feed = server.client().feed();
  await feed.next();
  await assert.rejects(connectByFetch({ server: server.address }).feed().next(), {
    reason: ErrorReason.LIMIT_EXCEEDED,
  });
  await feed.return();
});
