// A host can run a table.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { go, launch, linkFor, open, PHONE, players, press, sees, serve } from "./harness.js";

const browser = await launch();
after(() => browser.close());

async function hostLobby(t, spec = {}) {
  const server = await serve(t);
  await server.create("g", { ...spec, ladders: { players: players("ann"), lobby: true, ...spec.ladders } });
  const host = await open(t, browser, server, "#/games/g");
  host.on("dialog", (dialog) => dialog.accept());
  return { server, host };
}

async function join(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
}

test("a host removes a player, cancels the game, and has it played again", async (t) => {
  const ladders = { preset: "kids", autoStart: { seats: 3 }, rules: { capture: true } };
  const { server, host } = await hostLobby(t, { ladders, group: "club", metadata: { table: "7" } });
  const guest = await open(t, browser, server, await linkFor(host, "an empty seat"), PHONE);
  await join(guest, "Mallory");
  await host.getByRole("button", { name: /Remove.*Mallory/ }).click();
  await join(guest, "Mallory");
  await sees(guest, "[role=alert]", "The host has taken this seat away");

  for (const id of ["bob", "cy"])
    await server.call("JoinGame", { gameId: "g", player: { id, name: id.toUpperCase() } });
  await press(host, "Cancel the game");
  await sees(guest, "#standing", "Cancelled");
  await press(host, "Play again");
  await sees(host, "#standing", "Waiting to start");
  const { game } = await server.call("GetGame", { gameId: await host.locator("main h1").textContent() });
  const { spec } = (await server.call("GetGame", { gameId: "g" })).game;
  const settings = ({ group, metadata, ladders: { board, rules } }) => ({ group, metadata, board, rules });
  assert.deepEqual(settings(game.spec), settings(spec));
  assert.deepEqual(
    game.ladders.players.map(({ name }) => name),
    ["ann", "BOB", "CY"],
  );
});

test("two people with the link for one empty seat are not one player", async (t) => {
  const { server, host } = await hostLobby(t);
  const link = await linkFor(host, "an empty seat");
  const [bob, cy] = [await open(t, browser, server, link), await open(t, browser, server, link)];
  await join(bob, "Bob");
  await sees(cy, ".controls", "Bob has taken this seat");
  assert.equal(await cy.getByRole("button", { name: "Leave" }).count(), 0);
  await bob.reload();
  await sees(bob, ".controls", "You are Bob");

  await sees(host, ".links", "Link for Bob");
  await go(cy, await linkFor(host, "an empty seat"));
  await join(cy, "Cy");
  await sees(host, ".players", /ann.*Bob.*Cy/);
});

test("the spectators' link serves a crowd", async (t) => {
  const { server, host } = await hostLobby(t);
  const link = await linkFor(host, "spectators");
  const events = `http://${server.address}/v1/games/g/events?access_token=${link.split("token=")[1]}`;
  const crowd = await Promise.all(Array.from({ length: 100 }, () => fetch(events)));
  assert.ok(crowd.every((response) => response.ok));
  await sees(await open(t, browser, server, link), "#link", "Live");
  await Promise.all(crowd.map((response) => response.body.cancel()));
});

test("a link that is altered or has expired says so", async (t) => {
  const { server, host } = await hostLobby(t);
  const link = await linkFor(host, "Link for ann");
  await server.call("StartGame", { gameId: "g" });
  await sees(await open(t, browser, server, link.split("&token")[0]), "[role=alert]", "not copied whole");
  await sees(await open(t, browser, server, link.replace("games/g", "games/h")), "[role=alert]", "has been altered");
  const { token } = await server.call("CreateToken", { gameId: "g", ttl: { seconds: 1 } });
  await sees(await open(t, browser, server, `#/games/g?token=${token}`), "[role=alert]", "has expired");
});

test("New game says beside each field what is wrong", async (t) => {
  const page = await open(t, browser, await serve(t), "#/new");
  await page.getByLabel("A player's name").fill(" ");
  await page.getByPlaceholder("default").fill("é".repeat(70));
  await press(page, "Create the game");
  await sees(page, ".seats li:first-child", "Fill this in.");
  await sees(page, ".field:has([placeholder=default])", "too long");
  assert.doesNotMatch(await page.locator("form.fields").textContent(), /spec\./);
});
