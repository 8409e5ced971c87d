// One press does one thing, and the player sees it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { go, hold, launch, open, PHONE, press, scratch, scripted, sees, serve, versionOf } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const button = (page, name) => page.getByRole("button", { name, exact: true });
/** The slowest tick, so that only a test moves the snake. */
const SLOW = { snake: { tick: { seconds: 3600 }, food: { cells: [{ col: 1 }] } } };

test("with the stream broken, a roll shows at once, and a press on a stale page plays no turn", async (t) => {
  const server = await serve(t);
  await server.create("g", scripted(1, 2, 3));
  const page = await open(t, browser, server, "#/boards");
  await page.route(/UNTIL_DELETED/, (route) => route.abort());
  await go(page, "#/games/g");
  await sees(page, "#link", "Offline");
  await press(page, "Roll");
  await sees(page, ".moves", "p1 rolled 1");
  await server.call("Roll", { gameId: "g" });
  await press(page, "Roll");
  await sees(page, ".controls [role=alert]", "had moved on");
  await sees(page, ".moves", "p2 rolled 2");
  assert.equal(await versionOf(server, "g"), 3);
});

test("a double tap acts once, though the reply comes between its halves", async (t) => {
  const server = await serve(t);
  await server.create("g", scripted(1, 2));
  const page = await open(t, browser, server, "#/games/g");
  await button(page, "Roll").click({ trial: true });
  await button(page, "Roll").evaluate(async (element) => {
    element.click();
    while (!document.querySelector(".die")) await new Promise(requestAnimationFrame);
    element.click();
  });
  await press(page, "Pause");
  await sees(page, ".moves", /^3Paused2p1 rolled/);
});

test("an arrow that is tapped after the snake has died starts no game", async (t) => {
  const server = await serve(t);
  await server.create("s", { snake: {} });
  const page = await open(t, browser, server, "#/games/s?play=1", PHONE);
  await sees(page, "#link", "Live");
  const before = await button(page, "Up").boundingBox();
  // `press` would scroll the button to the middle of Firefox's window.
  await page.mouse.click(before.x + before.width / 2, before.y + before.height / 2);
  await sees(page, "#standing", "hit the wall");
  const isArrowAt = ({ x, y, width, height }) => document.elementFromPoint(x + width / 2, y + height / 2).ariaLabel;
  assert.equal(await page.evaluate(isArrowAt, before), "Up");
});

test("the space bar pauses a snake, whichever button has the focus", async (t) => {
  const server = await serve(t);
  await server.create("s", SLOW);
  const page = await open(t, browser, server, "#/games/s?play=1");
  await press(page, "Right");
  await sees(page, "#standing", "Score 1");
  await button(page, "Down").focus();
  await page.keyboard.press("Space");
  await sees(page, "#standing", "Paused");
  await page.keyboard.press("Space");
  await sees(page, ".moves", /^4Resumed3Paused2/);
});

test("a turn shows before it is answered, and the server drops what is no turn", async (t) => {
  const server = await serve(t);
  await server.create("s", SLOW);
  await server.call("SnakeMove", { gameId: "s", path: "R" });
  const page = await open(t, browser, server, "#/games/s?play=1");
  await sees(page, "#standing", "Score 1");
  const release = await hold(page, /SnakeMove/);
  for (const key of ["Left", "Down", "Left"]) await page.keyboard.press(`Arrow${key}`);
  await page.locator(".eyes[transform='rotate(90)']").waitFor();
  release();
  await sees(page, ".moves", /^3Steered ↓←/);
  assert.equal(await page.locator(".controls [role=alert]").textContent(), "");
});

test("after a restart, the page says why the snake waits, and a turn sets it going", async (t) => {
  const store = join(scratch(t), "games.db");
  const server = await serve(t, "--store", store);
  await server.create("s", { snake: { width: 10_000, tick: { nanos: 200_000_000 } } });
  await server.call("SnakeMove", { gameId: "s", path: "R" });
  const page = await open(t, browser, server, "#/games/s?play=1");
  await sees(page, "#link", "Live");
  await server.stop();
  await serve(t, "--store", store, "--listen", server.address, "--grace", "1h");
  await sees(page, "#clock", "A turn sets it going");
  await page.keyboard.press("ArrowDown");
  await sees(page, ".facts", /Headrow [2-9]/);
});
