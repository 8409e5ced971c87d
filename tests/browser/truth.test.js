// A page shows the truth, or says that it cannot.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { BINARY, finish, go, launch, open, players, press, scratch, scripted, sees, serve } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const numbered = (count) => Array.from({ length: count }, (_, index) => index);

async function win(server, gameId, winner, group = "cup") {
  await server.create(gameId, { ladders: { players: players(winner, "loser") }, group, ranked: true });
  await server.call("LeaveGame", { gameId, playerId: "loser" });
}

test("lists follow new results, drop an erased player, and say when they are offline", async (t) => {
  const server = await serve(t);
  const hashes = ["#/leaderboard", "#/finished", "#/find?q=loser", "#/find?q=g", "#/players/loser", ""];
  const pages = await Promise.all(hashes.map((hash) => open(t, browser, server, hash)));
  for (const page of pages) await sees(page, "#link", "Live");
  await win(server, "g", "mallory");
  pages.push(await open(t, browser, server, "#/games/g/board"));
  for (const page of pages) await sees(page, "main", "mallory");
  await server.call("ErasePlayer", { playerId: "mallory" });
  for (const page of pages) await sees(page, "main", /^(?!.*mallory).*loser/);
  await server.stop();
  for (const page of pages) await sees(page, "#link", "Offline");
});

test("the last to finish are refilled, and a voided game keeps its finish", async (t) => {
  const server = await serve(t, "--test");
  for (const number of numbered(13)) await win(server, `g${number}`, "ann");
  const page = await open(t, browser, server);
  const tile = page.locator("#finished .tile[href$='/g12']");
  const finished = await tile.locator(".when").textContent();
  const advance = { method: "POST", headers: { "content-type": "application/json" }, body: '{"duration": "90000s"}' };
  await fetch(`http://${server.address}/snakepit.v1.TestService/AdvanceClock`, advance);
  await server.call("CancelGame", { gameId: "g12" });
  await sees(page, ".tile", "Cancelled");
  assert.equal(await tile.locator(".when").textContent(), finished);
  for (const number of numbered(12)) await server.call("DeleteGame", { gameId: `g${number + 1}` });
  await sees(page, "#finished .tile:only-child h3", /^g0$/);
});

test("a leaderboard is found among many groups, or the page says that it has not looked", async (t) => {
  const server = await serve(t);
  await Promise.all(numbered(45).map((number) => server.create(`g${number}`, { snake: {}, group: `a${number}` })));
  await win(server, "final", "ann", "zebra");
  await sees(await open(t, browser, server, "#/leaderboard"), "main", /zebra.*ann/);
  await server.call("DeleteGame", { gameId: "final" });
  await sees(await open(t, browser, server, "#/leaderboard"), ".empty", "Pick a group");
});

test("after a restore, a game's page has only the history that is left", async (t) => {
  const [store, backup] = ["games.db", "backup.db"].map((name) => join(scratch(t), name));
  let server = await serve(t, "--store", store);
  await server.create("g", scripted(1));
  execFileSync(BINARY, ["backup", "--store", store, backup]);
  await server.call("Roll", { gameId: "g" });
  const page = await open(t, browser, server, "#/games/g");
  await sees(page, ".moves", "p1 rolled");
  const { address } = server;
  await server.stop();
  server = await serve(t, "--store", backup);
  for (const method of ["PauseGame", "ResumeGame"]) await server.call(method, { gameId: "g" });
  await server.stop();
  await serve(t, "--store", backup, "--listen", address);
  await sees(page, ".moves", /^3Resumed2Paused1Created$/);
});

test("ten windows all follow their games, and can play", async (t) => {
  const server = await serve(t);
  const pages = [await open(t, browser, server)];
  for (const number of numbered(9)) {
    await server.create(`g${number}`, scripted(1, 2));
    pages.push(await pages[0].context().newPage());
    await pages.at(-1).goto(`http://${server.address}/#/games/g${number}`);
    await sees(pages.at(-1), "#link", "Live");
  }
  for (const number of numbered(9)) await server.call("Roll", { gameId: `g${number}` });
  for (const page of pages) await sees(page, "main", "p2 to roll");
  await press(pages[1], "Roll");
  for (const page of pages.slice(0, 2)) await sees(page, "main", "p1 to roll");
});

test("the moves are still listed after thousands have been read", async (t) => {
  const server = await serve(t);
  await server.create("g", { ladders: { board: { width: 100 }, players: players(...numbered(4).map(String)) } });
  await Promise.all(numbered(6000).map(() => server.call("Roll", { gameId: "g" })));
  const page = await open(t, browser, server, "#/games/g");
  for (const version of [...numbered(9).map((step) => 400 + 600 * step), 6001]) {
    await page.getByRole("slider").fill(String(version));
    await sees(page, ".moves li > * > :first-child", new RegExp(`^${version}$`));
  }
});

test("the fair-play tick vouches for every value beside it", async (t) => {
  const server = await serve(t);
  await server.create("g", { ladders: { players: players("a", "b"), lobby: true, board: { width: 4 } }, ranked: true });
  await server.call("StartGame", { gameId: "g", entropy: "ours" });
  await finish(server, "g");
  for (const [url, from, to, verdict] of [
    [/games\/g\?/, '"commitment":"', '"commitment":"0', "the seed is not the one committed to"],
    [/games\/g\?/, '"entropy":"ours"', '"entropy":"theirs"', "the entropy is not the one given"],
    [/events\?/, '"total":', '"total":1', "move 3 is not shown as it was checked"],
  ]) {
    const page = await open(t, browser, server, "#/boards");
    // The page reads its moves at once, and the check its own copy a moment later.
    let isForged = false;
    await page.route(url, async (route) => {
      if (isForged) return route.continue();
      isForged = true;
      const body = (await (await fetch(route.request().url())).text()).replace(from, to);
      await route.fulfill({ body });
    });
    await go(page, "#/games/g");
    await sees(page, "#verdict", verdict);
  }
});
