// The wall, the search, and the lists that lead to a game.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { go, launch, open, PHONE, players, press, scripted, sees, serve } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const numbered = (count) => Array.from({ length: count }, (_, index) => index);
const titles = (page, within) => page.locator(`${within} .tile h3`).allTextContents();

function createMatch(server, number, group = "cup") {
  const seated = [{ id: `u${number}`, name: `Winner ${number}` }, { id: "loser" }];
  return server.create(`g${number}`, { ladders: { players: seated }, group, ranked: true });
}
const endMatch = (server, number) => server.call("LeaveGame", { gameId: `g${number}`, playerId: "loser" });

async function playMatches(server, count, groupOf = () => "cup") {
  for (const number of numbered(count)) {
    await createMatch(server, number, groupOf(number));
    await endMatch(server, number);
  }
}

test("the last to finish are those, and the rest are a page away", async (t) => {
  const server = await serve(t);
  await createMatch(server, "final");
  await createMatch(server, "late");
  await playMatches(server, 30);
  await endMatch(server, "final");
  const page = await open(t, browser, server);
  await sees(page, "#finished .tile:first-child", "gfinal");
  await endMatch(server, "late");
  await sees(page, "#finished .tile:first-child", "glate");
  const newestFirst = ["glate", "gfinal", ...numbered(30).map((back) => `g${29 - back}`)];
  assert.deepEqual(await titles(page, "#finished"), newestFirst.slice(0, 12));

  await page.getByRole("link", { name: "Finished games" }).click();
  await press(page, "Show more");
  await sees(page, ".tile", /^g0/);
  assert.deepEqual(await titles(page, "main"), newestFirst);
});

test("a search finds a game, a player's games, and a group that has finished", async (t) => {
  const server = await serve(t);
  await playMatches(server, 15, (number) => `round ${String(number).padStart(2, "0")}`);
  const page = await open(t, browser, server);
  for (const [text, selector, found] of [
    ["g3", ".tile", "Winner 3 won"],
    [" u7 ", ".tile", "Winner 7 won"],
    ["nobody?", ".empty", "No game or player has the id “nobody?”"],
    ["round 14", "main .chip", "round 14"],
  ]) {
    await page.getByRole("searchbox").fill(text);
    await page.keyboard.press("Enter");
    await sees(page, selector, found);
  }
  await page.getByRole("link", { name: "round 14" }).click();
  await sees(page, "#finished", "Winner 14 won");
  await page.getByRole("link", { name: "Find a group…" }).click();
  await page.getByRole("link", { name: "round 13" }).click();
  await sees(page, "#finished", "Winner 13 won");
});

test("the leaderboard has names, periods and pages, and leads to a player's games", async (t) => {
  const server = await serve(t);
  await playMatches(server, 55);
  const page = await open(t, browser, server, "#/leaderboard");
  await press(page, "Show more");
  await page.getByRole("link", { name: "loser" }).waitFor();
  assert.equal(await page.locator("tbody tr").count(), 56);
  await page.getByRole("link", { name: "Winner 42" }).click();
  await sees(page, ".tile", "Winner 42 won");
  await go(page, "#/leaderboard?group=cup&period=month&time=2020-02-10T00:00:00Z");
  await sees(page, "main", /Feb 1.*29, 2020.*No ranked game has finished here in this month/);
});

test("a click on a tile counts, though its game moves between press and release", async (t) => {
  const server = await serve(t);
  await server.create("s", { snake: { food: { cells: [{ col: 1 }, { row: 5 }] } } });
  const page = await open(t, browser, server);
  const { x, y } = await page.locator(".tile .map").boundingBox();
  await page.mouse.move(x + 30, y + 30);
  await page.mouse.down();
  await server.create("newer", scripted(1));
  await server.call("SnakeMove", { gameId: "s", path: "R" });
  await sees(page, ".tile", "Score 1");
  await page.mouse.up();
  await sees(page, "h1", /^s$/);
});

test("on a phone, games come first, names are whole, and Back returns to the same place", async (t) => {
  const server = await serve(t);
  await playMatches(server, 10);
  for (const number of numbered(40))
    await server.create(`live${number}`, { ladders: { players: players("Alexandra", "bob") } });
  const page = await open(t, browser, server, "", PHONE);
  const name = page.locator(".tile .lanes bdi").first();
  assert.ok(await name.evaluate((element) => element.scrollWidth <= element.clientWidth));
  assert.ok((await name.boundingBox()).y < 400);
  const order = await titles(page, "main");

  const tile = page.locator(".tile", { hasText: "live3" }).last();
  await tile.scrollIntoViewIfNeeded();
  const { y } = await tile.boundingBox();
  await tile.click();
  await sees(page, "#standing", "to roll");
  await page.goBack();
  await sees(page, ".tile:focus h3", /^live3$/);
  assert.ok(Math.abs((await tile.boundingBox()).y - y) < 2);
  assert.deepEqual(await titles(page, "main"), order);
});

test("the count stays right past the tiles that are shown", async (t) => {
  const server = await serve(t);
  await Promise.all(numbered(3010).map((number) => server.create(`g${number}`, { snake: {} })));
  const page = await open(t, browser, server);
  await sees(page, "#summary", "3,010 live games; the newest 3,000 are shown");
  await Promise.all(numbered(20).map((number) => server.call("CancelGame", { gameId: `g${number}` })));
  await sees(page, "#summary", /^2,990 live games$/);
});

test("a bad address says so", async (t) => {
  const server = await serve(t);
  for (const hash of ["#/games/%E0%A4%A", "#/nowhere"])
    await sees(await open(t, browser, server, hash), "main [role=alert]", "There is no page at this address");
});
