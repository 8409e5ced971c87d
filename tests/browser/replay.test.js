// A game's page: the header's word on it, going back through it, and what it explains.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { go, hold, isFirefox, launch, open, PHONE, players, press, scripted, sees, serve } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const roll = (server, times = 1) =>
  Promise.all(Array.from({ length: times }, () => server.call("Roll", { gameId: "g" })));
const LONG = { ladders: { board: { width: 100 }, dice: { script: [1] } } };

test("the header says Live only while it is, and passes the server's reason on", async (t) => {
  const server = await serve(t, "--max-streams", "1");
  await server.create("g", scripted(1, 2));
  await roll(server, 2);
  const page = await open(t, browser, server, "#/games/g");
  await sees(page, "#link", "Live");
  await sees(page, ".moves", "Created");
  await press(page, "One step back");
  await sees(page, "#link", "Replay");
  await sees(await open(t, browser, server), "#link", /streams.*Trying again/);

  await page.getByRole("link", { name: "Boards" }).click();
  await sees(page, ".facts", "39.23");
  assert.equal(await page.locator("#link").textContent(), "");
  await server.stop();
  await page.getByRole("link", { name: "kids" }).click();
  await sees(page, "#link", "Offline");
});

test("the slider's end follows the game, even if it moves on during the drag", async (t) => {
  const server = await serve(t);
  await server.create("g", LONG);
  await roll(server, 20);
  const page = await open(t, browser, server, "#/games/g");
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await sees(page, "#link", "Replay");
  await Promise.all([roll(server, 10), page.mouse.move(x + width + 20, y + height / 2, { steps: 10 })]);
  await page.mouse.up();
  await roll(server);
  await sees(page, "output", "32 / 32");
});

test("Latest wins over a seek that is still loading", async (t) => {
  const server = await serve(t);
  await server.create("g", { snake: { width: 50 } });
  await server.call("SnakeMove", { gameId: "g", path: "R" });
  const page = await open(t, browser, server, "#/games/g");
  await sees(page, ".moves", "Created");
  const release = await hold(page, /version=1/);
  await Promise.all([page.waitForRequest(/version=1/), press(page, "One step back")]);
  await press(page, "Latest");
  await Promise.all([page.waitForEvent("requestfinished"), release()]);
  await server.call("SnakeMove", { gameId: "g", path: "R" });
  await sees(page, "output", "3 / 3");
  await sees(page, "#link", "Live");
});

test("on a phone, a move can be tapped and stepped from", async (t) => {
  const server = await serve(t);
  await server.create("g", LONG);
  await roll(server, 30);
  const page = await open(t, browser, server, "#/games/g", PHONE);
  await page.locator(".moves button", { hasText: /^27/ })[isFirefox ? "click" : "tap"]();
  await sees(page, "output", "27 / 31");
  await press(page, "One step forward");
  await sees(page, "output", "28 / 31");
  await sees(page, ".moves [aria-current]", /^28/);
});

test("a game that is deleted during a replay says so, and is not mixed with its successor", async (t) => {
  const server = await serve(t);
  await server.create("g", { snake: { width: 50 } });
  for (const path of "RRR") await server.call("SnakeMove", { gameId: "g", path });
  const page = await open(t, browser, server, "#/games/g");
  await sees(page, ".moves", "Created");
  await press(page, "One step back");
  await sees(page, ".facts", "Headrow 0, column 2");
  await server.call("DeleteGame", { gameId: "g" });
  await sees(page, ".notice", "it has been deleted");
  await server.create("g", { snake: { width: 50 } });
  await server.call("SnakeMove", { gameId: "g", path: "DDDD" });
  await Promise.all([page.waitForResponse(/version=2/), press(page, "One step back")]);
  await page.waitForFunction(() => document.querySelector("input[type=range]").value === "3");
  await sees(page, ".facts", "Headrow 0, column 2");
  await press(page, "Look again");
  await sees(page, ".facts", "Headrow 4, column 0");
});

test("a watch that is doubted after a failover names its event by its time", async (t) => {
  const server = await serve(t);
  await server.create("g", LONG);
  await roll(server, 210);
  const page = await open(t, browser, server, "#/boards");
  const isDoubted = (url) => url.pathname.endsWith("/events") && !url.searchParams.has("afterTime");
  await page.route(isDoubted, (route) =>
    route.fulfill({ status: 400, json: { reason: "VERSION_OUT_OF_RANGE", message: "" } }),
  );
  await go(page, "#/games/g");
  await sees(page, ".moves li", /^211/);
});

test("the clock goes by the server's time", async (t) => {
  const server = await serve(t);
  await server.create("g", { ladders: { rules: { turnTimeout: { seconds: 100 } } } });
  const page = await open(t, browser, server, "#/boards");
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await go(page, "#/games/g");
  await sees(page, "#clock", /^([6-9]\d|10[01]) s left/);
});

test("odds are never shown for another version, and come back after they were too much work", async (t) => {
  const server = await serve(t);
  await server.create("g", scripted(1, 2, 3));
  const page = await open(t, browser, server, "#/games/g");
  await sees(page, ".players", "50.8%");
  const release = await hold(page, /odds\?version=2/);
  await roll(server);
  await sees(page, ".players", "on 38");
  assert.doesNotMatch(await page.locator(".players").textContent(), /%/);
  release();
  await sees(page, ".players", "%");

  await page.route(/odds\?version=3/, (route) =>
    route.fulfill({ status: 400, json: { reason: "TOO_COMPLEX", message: "" } }),
  );
  await roll(server);
  await sees(page, "main", "too much work");
  await roll(server);
  await sees(page, ".players", /on 41\d.*%/);
});

test("the page explains a bounce, who left the lobby, and the entropy", async (t) => {
  const server = await serve(t);
  await server.create("g", {
    ladders: { board: { width: 2 }, dice: { script: [5] }, rules: { overshoot: "OVERSHOOT_BOUNCE" } },
  });
  await roll(server);
  await sees(await open(t, browser, server, "#/games/g"), ".moves", "0 → 4, bounces back to 3");

  const seated = [...players("a", "b"), { id: "user-7", name: "Cleo" }];
  await server.create("cup", { ladders: { players: seated, lobby: true }, ranked: true });
  await server.call("LeaveGame", { gameId: "cup", playerId: "user-7" });
  await server.call("StartGame", { gameId: "cup", entropy: "our own words" });
  const page = await open(t, browser, server, "#/games/cup");
  await sees(page, ".moves", "Cleo left");
  await sees(page, ".proof", "Entropyour own words");
});
