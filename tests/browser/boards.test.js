// How boards are drawn, and the page of their figures.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { go, launch, open, PHONE, players, press, sees, serve } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const number = (page, cell) => page.locator(".numbers text", { hasText: new RegExp(`^${cell}$`) });

test("a tall board and a huge one can be read, zoomed and searched for their jumps", async (t) => {
  const server = await serve(t);
  for (const [width, height] of [
    [3, 30],
    [100, 100],
  ]) {
    const head = width * height - 1;
    await server.create(`g${width}`, { ladders: { board: { width, height, snakes: [{ head, tail: 5 }] } } });
    const page = await open(t, browser, server, `#/games/g${width}`, PHONE);
    const before = await number(page, 2).boundingBox();
    assert.ok(before.height >= 10, `${before.height} px`);
    const drawn = await page.locator(".board").boundingBox();
    await press(page, "Zoom in");
    assert.ok((await page.locator(".board").boundingBox()).width > drawn.width);
    await page.getByText("0 ladders and 1 snake").click();
    await press(page, `${head} → 5`);
    await number(page, head).waitFor();
  }
});

test("four tokens on a cell do not hide each other", async (t) => {
  const server = await serve(t);
  await server.create("g", { ladders: { players: players("a", "b", "c", "d"), rules: { startCell: 1 } } });
  const page = await open(t, browser, server, "#/games/g");
  await number(page, 1).waitFor();
  const boxes = await Promise.all((await page.locator(".board .token text").all()).map((text) => text.boundingBox()));
  assert.equal(boxes.length, 4);
  const overlap = (a, b) => Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height;
  assert.ok(boxes.every((a) => boxes.every((b) => a === b || !overlap(a, b))));
});

test("the figures are true to a turn, and need no hovering", async (t) => {
  const page = await open(t, browser, await serve(t), "#/boards/tournament");
  await sees(page, "main", "It peaks at 1.49%, on turn 54");
  await sees(page, ".numbers .note", "3.37");
  await page.getByText("The chart as a table").click();
  await sees(page, "tr", /^541\.49%/);
});

test("a board's page keeps the starting chances, and draws a board that is too complex", async (t) => {
  const server = await serve(t);
  await server.create("g", { ladders: { players: players("ann", "bob", "cy") } });
  const page = await open(t, browser, server, "#/games/g/board");
  const chances = async () => (await page.locator(".facts").textContent()).match(/ann wins.*bob wins.*cy wins.*/)[0];
  const atTheStart = await chances();
  await server.call("LeaveGame", { gameId: "g", playerId: "bob" });
  await page.reload();
  assert.equal(await chances(), atTheStart);

  // Only a long run of high rolls gets past these.
  const snakes = Array.from({ length: 98 }, (_, index) => index + 2)
    .filter((cell) => cell % 6 !== 4)
    .map((head) => ({ head, tail: 1 }));
  await server.create("hard", { ladders: { board: { width: 10, snakes } } });
  await go(page, "#/games/hard/board");
  await sees(page, "main", "too complex to analyse");
  assert.equal(await page.locator(".snake").count(), snakes.length);
});
