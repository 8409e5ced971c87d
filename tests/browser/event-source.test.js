// A page with `new EventSource(url)` and no other code.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { launch, scratch, serve } from "./harness.js";

test("an EventSource rides out a restart and a limit, and stops when the game is over", async (t) => {
  const store = ["--store", join(scratch(t), "games.db")];
  const first = await serve(t, ...store);
  await first.create("g", { ladders: {}, maxMoves: 2 });
  await first.create("other", { ladders: {} });
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`http://${first.address}/healthz`);
  await page.evaluate(() => {
    window.seen = [];
    window.source = new EventSource("/v1/games/g/events");
    window.source.onmessage = ({ data }) => window.seen.push(JSON.parse(data).event?.version ?? "snapshot");
    window.source.addEventListener("refusal", () => {
      window.wasRefused = true;
    });
  });
  await first.call("Roll", { gameId: "g" });
  await page.waitForFunction(() => window.seen.length > 0);
  await first.stop();

  // The page is kept away until another reader has the only stream.
  await page.context().setOffline(true);
  const second = await serve(t, ...store, "--listen", first.address, "--max-streams", "1");
  const rival = await fetch(`http://${second.address}/v1/games/other/events`);
  await page.context().setOffline(false);
  await page.waitForFunction(() => window.wasRefused);
  await second.call("Roll", { gameId: "g" });
  await rival.body.cancel();

  await page.waitForFunction(() => window.source.readyState === EventSource.CLOSED);
  const seen = await page.evaluate(() => window.seen);
  assert.deepEqual([seen[0], seen.at(-1), new Set(seen).size], ["snapshot", "3", seen.length]);
});
