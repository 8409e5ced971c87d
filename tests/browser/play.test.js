// Starting games and playing them, as a host and by a link.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  go,
  isFirefox,
  launch,
  linkFor,
  open,
  openWithKey,
  PHONE,
  players,
  press,
  READ_KEY,
  scripted,
  sees,
  serve,
  serveWithKeys,
  WRITE_KEY,
} from "./harness.js";

const browser = await launch();
after(() => browser.close());

/** Opens one of the host's links in a browser context of its own. */
const follow = async (t, server, host, label) => open(t, browser, server, await linkFor(host, label), PHONE);

const buttons = (page) => page.locator(".controls button:visible").allTextContents();

test("a newcomer starts a game against a bot, rolls and undoes", async (t) => {
  const page = await open(t, browser, await serve(t));
  await page.getByRole("link", { name: "Start a game" }).click();
  await page.getByLabel("Board").first().selectOption("kids");
  await page.getByLabel("A player's name").fill("Bot 1");
  await press(page, "Create the game");
  await sees(page, ".seats li:nth-child(2) [role=alert]", "Another player has this name");
  await page.getByLabel("A player's name").fill("Zoë");
  await press(page, "Create the game");
  await sees(page, "#standing", "Zoë to roll");
  await press(page, "Roll");
  await sees(page, ".moves", /Bot 1 rolled.*Zoë rolled/);
  await press(page, "Undo");
  await sees(page, ".moves", "was undone");
});

test("two phones play each other by their links, and see nothing else", async (t) => {
  const server = await serveWithKeys(t);
  await server.create("secret", scripted(1));
  const host = await openWithKey(t, browser, server, WRITE_KEY, "#/new");
  await host.getByLabel("A player's name").fill("Ann");
  await host.getByRole("button", { name: "Remove" }).last().click();
  await host.getByLabel("On their own devices").check();
  await press(host, "Create the game");
  const ann = await follow(t, server, host, "Link for Ann");
  const bob = await follow(t, server, host, "an empty seat");
  const spectator = await follow(t, server, host, "spectators");
  await bob.getByLabel("Your name").fill("Bob");
  await press(bob, "Join");
  await sees(host, ".players", "Bob");
  await press(host, "Start the game");

  for (const [mover, waiter, name] of [
    [ann, bob, "Ann"],
    [bob, ann, "Bob"],
  ]) {
    await sees(mover, "#standing", "Your turn");
    await sees(waiter, "#standing", `${name} to roll`);
    assert.ok(await waiter.getByRole("button", { name: "Roll", exact: true }).isDisabled());
    await press(mover, "Roll");
    for (const page of [waiter, spectator]) await sees(page, ".moves", `${name} rolled`);
  }
  assert.deepEqual([await buttons(ann), await buttons(spectator)], [["Roll", "Leave"], []]);
  assert.equal(await ann.locator("header nav a").count(), 0);
  await ann.getByRole("link", { name: "About this board" }).click();
  await sees(ann, ".facts", "Bob wins");

  const query = new URL(bob.url()).hash.split("?")[1];
  for (const path of ["games/secret", "", "leaderboard"]) {
    const page = await open(t, browser, server, `#/${path}?${query}`);
    await sees(page, "main [role=alert]", "not for this page");
  }
  await sees(await open(t, browser, server, new URL(bob.url()).hash.slice(0, -9)), "main", "was not copied whole");
});

test("a group's link shows that group's wall", async (t) => {
  const server = await serveWithKeys(t);
  await server.create("ours", { ladders: { players: players("ann", "bob") }, group: "cup", ranked: true });
  await server.create("theirs", scripted(1));
  const host = await openWithKey(t, browser, server, WRITE_KEY, "#/?group=cup");
  await host.getByText("Share this wall").click();
  const guest = await follow(t, server, host, "this group's wall");
  await sees(guest, ".tile", "ann to roll");
  assert.equal(await guest.locator(".tile").count(), 1);
  await server.call("LeaveGame", { gameId: "ours", playerId: "bob" });
  await guest.locator("#leaderboard").getByRole("link", { name: "ann" }).click();
  await sees(guest, "h1", "Games of ann");
  await guest.locator(".tile").click();
  await sees(guest, "#standing", "ann won");
  assert.deepEqual(await buttons(guest), []);
});

test("a read key only watches", async (t) => {
  const server = await serveWithKeys(t);
  await server.create("g", scripted(1));
  const page = await openWithKey(t, browser, server, READ_KEY);
  await sees(page, ".tile", "p1 to roll");
  assert.equal(await page.getByRole("link", { name: "New game" }).count(), 0);
  await page.locator(".tile").click();
  await sees(page, "#standing", "p1 to roll");
  assert.deepEqual([await buttons(page), await page.getByText("Invite").count()], [[], 0]);
  await go(page, "#/new");
  await sees(page, "main [role=alert]", "takes a write key");
});

test("a snake runs by the server's clock, and its end is explained", async (t) => {
  const page = await open(t, browser, await serve(t), "#/new");
  await page.getByLabel("Snake", { exact: true }).check();
  await page.getByLabel("Grid").selectOption("10");
  await page.getByLabel("Speed").selectOption("Fast");
  await press(page, "Create the game");
  await sees(page, ".facts", "row 0, column 0");
  await page.keyboard.press("ArrowDown");
  await sees(page, ".moves", "hit the wall, and died");
  await sees(page, ".facts", "row 9, column 0");
  await press(page, "Play again");
  await sees(page, ".facts", "row 0, column 0");
});

test("a swipe steers a snake, and a host who only watches does not", {
  skip: isFirefox && "it has no touch",
}, async (t) => {
  const server = await serve(t);
  await server.create("s", { snake: { food: { cells: [{ row: 5, col: 5 }] } } });
  const page = await open(t, browser, server, "#/games/s", PHONE);
  await sees(page, ".facts", "row 0, column 0");
  await page.keyboard.press("ArrowDown");
  await press(page, "Steer this snake");
  const { x, y } = await page.locator(".grid").boundingBox();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: x + 50, y: y + 50 });
  await touch("touchMove", { x: x + 120, y: y + 55 });
  await sees(page, ".facts", "row 0, column 1");
  await touch("touchMove", { x: x + 120, y: y + 150 });
  await touch("touchEnd");
  await sees(page, ".facts", "Steps2");
  await sees(page, ".facts", "row 1, column 1");
});
