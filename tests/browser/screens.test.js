// It fits the screen and the names.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, open, PHONE, players, scripted, sees, serve } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const numbered = (count) => Array.from({ length: count }, (_, index) => index);

test("on a small phone, upright or on its side, a snake's grid and pad are on one screen", async (t) => {
  const server = await serve(t);
  await server.create("0123456789abcdef0123", { snake: {} });
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    const page = await open(t, browser, server, "#/games/0123456789abcdef0123?play=1", {
      ...PHONE,
      viewport: { width, height },
    });
    for (const part of [".grid .ground", ".pad"]) {
      const box = await page.locator(part).boundingBox();
      assert.ok(box.y + box.height <= height && box.width >= 180, `${part} ${JSON.stringify(box)}`);
    }
  }
});

test("a tap on a cell or on the chart tells its figures", async (t) => {
  const page = await open(t, browser, await serve(t), "#/boards/classic", PHONE);
  const { x, y } = await page.locator(".numbers text", { hasText: /^16$/ }).boundingBox();
  await page.mouse.click(x + 4, y + 8);
  await sees(page, ".readout", "Cell 16: a snake down to 6. In an average game, 0 of");
  await page.locator(".chart").click();
  await sees(page, ".readout", /Turn \d+: [\d.]+% finish on it/);
});

test("a long name is whole, and a right-to-left one stays in its place", async (t) => {
  const server = await serve(t);
  const long = "Maximiliana Wolfeschlegelsteinhausen von Bergerdorff";
  await server.create("g", { ladders: { players: players("שרה\u2069\u202e", long), dice: { script: [2] } } });
  await server.call("Roll", { gameId: "g" });
  const page = await open(t, browser, server, "#/games/g", PHONE);
  await sees(page, ".players", "%");
  const name = await page.locator(".who bdi", { hasText: long }).boundingBox();
  assert.ok(name.height > 30 && name.x + name.width < PHONE.viewport.width);
  const words = page.locator(".moves li:first-child span:last-child", { hasText: "rolled 2" });
  const lefts = await words.evaluate(({ lastChild: text }) => {
    const range = document.createRange();
    return [1, 6].map((index) => {
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      return range.getBoundingClientRect().left;
    });
  });
  assert.ok(lefts[0] < lefts[1]);
});

test("with 500 live games, the finished ones are in reach, and the wall holds still", async (t) => {
  const server = await serve(t);
  await Promise.all(numbered(500).map((number) => server.create(`g${number}`, scripted(1))));
  const page = await open(t, browser, server);
  assert.ok((await page.getByRole("link", { name: "Finished games" }).boundingBox()).y < 200);
  const tile = page.locator(".tile[href$='/g250']");
  await tile.focus();
  const { y } = await tile.boundingBox();
  await Promise.all(numbered(30).map((number) => server.create(`new${number}`, { snake: {} })));
  await sees(page, "#summary", "530");
  const isInPlace = async () => Math.abs((await page.locator(".tile:focus").boundingBox()).y - y) < 2;
  assert.ok(await isInPlace());

  await page.getByRole("link", { name: "Boards" }).evaluate((link) => link.click());
  await sees(page, "h1", "Boards");
  await server.call("CancelGame", { gameId: "new0" });
  await page.goBack();
  await sees(page, "#summary", "529");
  // With one game fewer, the tile may have moved to the row above.
  assert.ok(Math.abs((await tile.boundingBox()).y - y) <= 210);
});
