import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { launch, serve } from "./harness.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const script = buildSync({ entryPoints: [path("connect-page.js")], bundle: true, write: false }).outputFiles[0].text;
const descriptors = [...execFileSync("buf", ["build", path("../../proto"), "--exclude-source-info", "-o", "-"])];

const browser = await launch();
const site = createServer((_, response) => response.writeHead(200, { "content-type": "text/html" }).end("<p>"));
await once(site.listen(0, "127.0.0.1"), "listening");
const origin = `http://127.0.0.1:${site.address().port}`;
after(async () => {
  await browser.close();
  site.close();
});

async function seat(t, ...flags) {
  const server = await serve(t, ...flags);
  const players = [{ id: "ann" }, { id: "house", bot: true }];
  await server.create("g", { ladders: { players, board: { width: 4 }, rules: { botDelay: {} } } });
  const { token } = await server.call("CreateToken", { gameId: "g", playerId: "ann" });
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.goto(origin);
  await page.addScriptTag({ content: script });
  return { server, page, given: { descriptors, baseUrl: `http://${server.address}`, token, gameId: "g" } };
}

for (const transport of ["json", "binary", "grpc-web"]) {
  test(`connect-web plays a game with a token, in ${transport}`, async (t) => {
    const { server, page, given } = await seat(t, "--allow-origin", origin);
    const outcome = await page.evaluate((given) => window.play(given), { ...given, transport });
    const { game } = await server.call("GetGame", { gameId: "g" });
    const refusal = "PermissionDenied google.rpc.ErrorInfo";
    assert.equal(game.phase, "PHASE_FINISHED");
    assert.deepEqual(outcome, { winner: game.ladders.winnerId, unary: refusal, stream: refusal });
  });
}

test("EventSource reads a game with the token in its URL", async (t) => {
  const { page, given } = await seat(t, "--allow-origin", origin);
  const firstMessage = (url) =>
    new Promise((resolve) => new EventSource(url).addEventListener("message", ({ data }) => resolve(data)));
  const data = await page.evaluate(firstMessage, `${given.baseUrl}/v1/games/g/events?access_token=${given.token}`);
  assert.equal(JSON.parse(data).snapshot.gameId, "g");
});

test("a page of an origin that is not allowed makes no call", async (t) => {
  const { server, page, given } = await seat(t);
  await assert.rejects(page.evaluate((given) => window.play(given), { ...given, transport: "json" }));
  assert.equal(Number((await server.call("GetGame", { gameId: "g" })).game.version), 1);
});
