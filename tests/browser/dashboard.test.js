import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { finish, launch, open, players, scratch, scripted, sees, serve } from "./harness.js";

const browser = await launch();
after(() => browser.close());

test("the wall shows games by group, follows them, and ranks their players", async (t) => {
  const server = await serve(t);
  await server.create("before", scripted(1));
  const page = await open(t, browser, server);
  await sees(page, ".tile", "p1 to roll");
  await server.call("Roll", { gameId: "before" });
  await sees(page, ".tile", /38.*p2 to roll/);
  await server.create("after", { ladders: { players: players("ann", "bob") }, group: "cup", ranked: true });
  await sees(page, ".groups section:has(h2:has-text('cup')) .tile", "ann to roll");
  await server.call("LeaveGame", { gameId: "after", playerId: "bob" });
  await sees(page, "#finished .tile", /bobleft.*ann won/);
  await sees(page, "#leaderboard tr", "1ann11");
  await server.call("DeleteGame", { gameId: "before" });
  await page.locator(".tile", { hasText: "before" }).waitFor({ state: "detached" });
});

test("a wall opened amid a thousand live games misses nothing, and draws only what is in view", async (t) => {
  const server = await serve(t);
  const ids = Array.from({ length: 1000 }, (_, index) => `g${index}`);
  await Promise.all(ids.map((id) => server.create(id, scripted(1))));
  const [page] = await Promise.all([open(t, browser, server), ...ids.map((gameId) => server.call("Roll", { gameId }))]);
  await sees(page, "#summary", "1,000 live games");
  assert.ok((await page.locator(".tile .standing").count()) < 200);
  for (const index of [0, 500, 999]) {
    await page.locator(".tile").nth(index).scrollIntoViewIfNeeded();
    await page
      .locator(".tile")
      .nth(index)
      .filter({ hasText: /38.*p2 to roll/ })
      .waitFor();
  }
});

test("a game shows its board, dice, clock, odds and moves, and replays by keyboard", async (t) => {
  const server = await serve(t);
  await server.create("g", { ladders: { dice: { script: [4, 2] }, rules: { turnTimeout: { seconds: 100 } } } });
  const page = await open(t, browser, server);
  await page.locator(".tile").press("Enter");
  await sees(page, ".players li", "50.8%");
  assert.deepEqual([await page.locator(".snake").count(), await page.locator(".ladder").count()], [10, 9]);
  await sees(page, "#clock", "s left");
  await server.call("Roll", { gameId: "g" });
  await sees(page, ".moves", "p1 rolled 4: 0 → 4, up a ladder to 14");
  await server.call("Roll", { gameId: "g" });
  await page.getByLabel("Die showing 2").waitFor();
  await page.getByRole("slider").press("ArrowLeft");
  await page.getByLabel("Die showing 4").waitFor();
  await sees(page, "#standing", "p2 to roll");
  await page.getByRole("slider").press("Home");
  await sees(page, ".players li", /p1at the start50.8%/);
  await page.getByRole("button", { name: "Latest" }).press("Enter");
  await sees(page, "output", "3 / 3");
  await page.getByRole("link", { name: "About this board" }).press("Enter");
  await sees(page, ".facts", "39.23");
  assert.equal(await page.locator(".heat").count(), 100);
});

test("the slider reaches far back in a long game", async (t) => {
  const server = await serve(t);
  await server.create("g", { ladders: { board: { width: 100 } }, seed: "abc" });
  await Promise.all(Array.from({ length: 700 }, () => server.call("Roll", { gameId: "g" })));
  const page = await open(t, browser, server, "#/games/g");
  await page.getByRole("slider").fill("2");
  await sees(page, ".moves li", /^2p1 rolled 4/);
  await sees(page, ".players li", "p1on 4");
});

test("the window on a large grid follows the snake's head", async (t) => {
  const server = await serve(t);
  await server.create("g", { snake: { width: 10_000, food: { cells: [{ col: 1 }] } } });
  const page = await open(t, browser, server, "#/games/g");
  await sees(page, ".facts", "row 0, column 0");
  await server.call("SnakeMove", { gameId: "g", path: "R".repeat(500) + "D".repeat(300) });
  await page.getByLabel("A snake of length 2, with its head on row 300, column 500").waitFor();
  const [head, grid] = [await page.locator(".head").boundingBox(), await page.locator(".grid .ground").boundingBox()];
  assert.ok(head.x > grid.x && head.x < grid.x + grid.width && head.y > grid.y && head.y < grid.y + grid.height);
  await page.getByRole("slider").press("Home");
  await page.getByLabel("A snake of length 1").waitFor();
});

test("the browser checks a ranked game's draws, and catches a forged roll", async (t) => {
  const server = await serve(t);
  const ladders = {
    players: players("a", "b", "c"),
    lobby: true,
    dice: { count: 2 },
    rules: { randomFirstPlayer: true },
  };
  await server.create("g", { ladders, ranked: true });
  await server.call("StartGame", { gameId: "g", entropy: "zoë" });
  const page = await open(t, browser, server, "#/games/g");
  await sees(page, "#verdict", "shown at the finish");
  await finish(server, "g");
  await sees(page, "#verdict", "The draws check out");

  await page.route(/UNTIL_CAUGHT_UP/, async (route) => {
    const body = (await (await route.fetch()).text()).replace('"faces":[', '"faces":[7,');
    await route.fulfill({ body, contentType: "text/event-stream" });
  });
  await page.reload();
  await sees(page, "#verdict", "do not check out: move 3");

  await server.create("s", { snake: { width: 2, playerId: "a" }, ranked: true });
  await finish(server, "s", "SnakeMove", { path: "RDLU" });
  await sees(await open(t, browser, server, "#/games/s"), "#verdict", "check out: 3 food draws");
});

test("pages say when they are offline, and catch up after a restart", async (t) => {
  const store = join(scratch(t), "games.db");
  let server = await serve(t, "--store", store);
  await server.create("g", scripted(1));
  const [wall, game] = [await open(t, browser, server), await open(t, browser, server, "#/games/g")];
  for (const page of [wall, game]) await sees(page, "main", "p1 to roll");
  await server.stop();
  for (const page of [wall, game]) await sees(page, "#link", "Offline");
  server = await serve(t, "--store", store, "--listen", server.address);
  await server.call("Roll", { gameId: "g" });
  for (const page of [wall, game]) await Promise.all([sees(page, "main", "p2 to roll"), sees(page, "#link", "Live")]);

  await server.stop();
  server = await serve(t, "--listen", server.address);
  await server.create("elsewhere", { snake: {} });
  await sees(wall, ".tile", "elsewhere");
  assert.equal(await wall.locator(".tile").count(), 1);
  await sees(game, "[role=alert]", 'There is no game "g"');
});

test("it asks for a key until it has the right one, and again once that is removed", async (t) => {
  const keys = join(scratch(t), "keys");
  writeFileSync(keys, "reader\n");
  const page = await open(t, browser, await serve(t, "--demo", "--read-key-file", keys));
  for (const [key, selector, text] of [
    ["wrong", "#key-note", "not accepted"],
    ["reader", ".tile", "to roll"],
  ]) {
    await page.getByLabel("Read key").fill(key);
    await page.keyboard.press("Enter");
    await sees(page, selector, text);
  }
  assert.equal(await page.getByLabel("Read key").isVisible(), false);
  writeFileSync(keys, "another\n");
  await page.getByLabel("Read key").waitFor();
});

test("names stay text, and every view fits a phone", async (t) => {
  const server = await serve(t);
  const name = `<img src=x onerror=alert(1)>${"w".repeat(90)}`;
  await server.create("g", {
    ladders: { players: players(name, "__proto__", "constructor") },
    group: name,
    ranked: true,
  });
  await finish(server, "g");
  for (const [hash, selector] of [
    ["", "#leaderboard td"],
    ["#/games/g", ".moves"],
    ["#/games/g/board", ".facts"],
    ["#/leaderboard", "td"],
    ["#/finished", ".tile"],
    ["#/groups", ".chip"],
    [`#/players/${encodeURIComponent(name)}`, "h1"],
  ]) {
    const page = await open(t, browser, server, hash, { viewport: { width: 340, height: 700 }, colorScheme: "dark" });
    await sees(page, selector, name);
    assert.equal(await page.locator("main img").count(), 0);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 340, hash);
  }
});
