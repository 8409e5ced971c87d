// The wall of games. It joins the feed first and lists games second, so nothing falls between the two.

import { mayWrite } from "./access.js";
import { to } from "./address.js";
import { pause, Refusal } from "./api.js";
import { arrange, betweenClicks, html, latest, named, put } from "./dom.js";
import { groupPicker, searchForm } from "./find.js";
import { groupInvitation } from "./invitations.js";
import { leaderboardCard } from "./leaderboard.js";
import { follow } from "./live.js";
import { inPlace } from "./place.js";
import { Tiles } from "./tiles.js";
import { MAX_LIVE, WallGames } from "./wall-games.js";
import { count } from "./words.js";

const MAX_TILES = 3000;
/** Sorting thousands of games takes a while, so it is not done for every frame. */
const ARRANGE_EVERY_MS = 150;

const tileGrid = () => html("div", { class: "tiles" });

function summaryOf(games) {
  const live = `${games.isPartial ? "At least " : ""}${count(games.liveCount, "live game")}`;
  return games.liveCount > MAX_TILES ? `${live}; the newest ${MAX_TILES.toLocaleString("en")} are shown` : live;
}

function emptyWall(isHost, group) {
  const start = html("a", { class: "button primary", href: to("new", { group }) }, "Start a game");
  return html("div", { class: "empty" }, html("p", {}, "No game is under way."), isHost && start);
}

/** The tiles, by group and with the last to finish below. */
class Wall {
  element = html("div", { class: "groups" });
  summary = html("p", { id: "summary", class: "muted" });
  #sections = new Map();
  #finished = tileGrid();
  #finishedSection;

  constructor(games, tiles, group, empty) {
    Object.assign(this, { games, tiles, group, empty });
    const earlier = html("a", { class: "aside", href: to("finished", { group }) }, "Earlier games");
    const title = html("div", { class: "title" }, html("h2", {}, "Last to finish"), earlier);
    this.#finishedSection = html("section", { id: "finished" }, title, this.#finished);
  }

  arrange() {
    const elements = (games) => games.map((game) => this.tiles.elementOf(game));
    const byGroup = Map.groupBy(this.games.live().slice(0, MAX_TILES), (game) => game.group);
    const groups = [...byGroup.keys()].sort();
    this.#sections = new Map(groups.map((group) => [group, this.#sections.get(group) ?? this.#section(group)]));
    for (const [group, section] of this.#sections) arrange(section.lastChild, elements(byGroup.get(group)));
    const finished = this.games.finished();
    arrange(this.#finished, elements(finished));
    const live = groups.length ? this.#sections.values() : [this.empty];
    arrange(this.element, [...live, ...(finished.length ? [this.#finishedSection] : [])]);
    this.summary.textContent = summaryOf(this.games);
  }

  #section(group) {
    const title = !this.group && html("h2", {}, html("a", { href: to("", { group }) }, named(group)));
    return html("section", {}, title, tileGrid());
  }
}

/** Returns once the feed has begun. */
function followFeed({ group, signal, fail, restart }, take) {
  return new Promise((began, refused) => {
    let hasBegun = false;
    const takeAll = ({ events }) => {
      hasBegun = true;
      began();
      for (const event of events) take(event);
    };
    follow("events", { group, caughtUp: { untilCaughtUp: true } }, signal, takeAll).catch((error) => {
      if (!hasBegun) refused(error);
      // The cursor is of no use any more, as after a failover or a restart with another store.
      else if (error instanceof Refusal && !signal.aborted) restart();
      else fail(error);
    });
  });
}

export async function showWall(page) {
  const { main, group, signal } = page;
  const isHost = await mayWrite(signal);
  const tiles = new Tiles(signal);
  const games = new WallGames(tiles, group, signal);
  const wall = new Wall(games, tiles, group, emptyWall(isHost, group));
  const leaders = leaderboardCard(page);
  const arrangeNow = betweenClicks(wall.element, signal, () => inPlace(() => wall.arrange()));
  const arrangeSoon = latest(async () => {
    arrangeNow();
    await pause(ARRANGE_EVERY_MS);
  });
  const refill = latest(async () => {
    await games.listFinished();
    arrangeSoon();
    await pause(ARRANGE_EVERY_MS);
  });
  let isListed = false;
  await followFeed(page, (event) => {
    if (games.take(event) && isListed) arrangeSoon();
    if (games.hasGap && isListed) refill();
    if (games.isPartial && games.liveCount < MAX_LIVE / 2 && !signal.aborted) page.restart();
  });
  const [picker] = await Promise.all([groupPicker(page, ""), games.list(), leaders.load()]);
  signal.throwIfAborted();
  isListed = true;
  wall.arrange();
  if (games.hasGap) refill();

  if (group) document.title = `${group} · snakepit`;
  const create = isHost && html("a", { class: "button primary", href: to("new", { group }) }, "New game");
  const finished = html("a", { href: to("finished", { group }) }, "Finished games");
  const tools = html("div", { class: "tools" }, searchForm(page), create);
  const side = html("div", { class: "side" }, leaders.element, isHost && group && groupInvitation(group, signal));
  put(
    main,
    html("div", { class: "title" }, html("h1", {}, group ? named(group) : "Games"), wall.summary, finished, tools),
    picker,
    html("div", { class: "columns wall" }, wall.element, side),
  );
}
