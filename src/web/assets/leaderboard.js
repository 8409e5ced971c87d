// The leaderboard: a card beside the wall, and a page of its own.

import { to } from "./address.js";
import { get } from "./api.js";
import { serverNow } from "./clock.js";
import { arrange, card, chip, html, named, put, reusing, row } from "./dom.js";
import { groupPicker } from "./find.js";
import { keepCurrent } from "./live.js";
import { liveList } from "./paging.js";
import { inPlace } from "./place.js";

const KINDS = [
  { kind: "GAME_KIND_LADDERS", title: "Snakes & Ladders", column: "Wins", merit: "winCount" },
  { kind: "GAME_KIND_SNAKE", title: "Snake", column: "Best", merit: "bestScore" },
];
const PERIODS = { "": "All time", month: "Month", week: "Week", day: "Day" };
const ROWS_ON_CARD = 10;
const ROWS_PER_PAGE = 50;
/** How many groups, and how many of the last games to finish, are tried for a group that has standings. */
const GROUPS_TRIED = 40;
const GAMES_TRIED = 50;

/** A table that is hidden while it is empty. */
function table({ title, column, merit }) {
  const body = html("tbody");
  const head = html("thead", {}, row("th", ["#", "Player", "Games", column]));
  const element = html("table", { class: "standings" }, html("caption", {}, title), head, body);
  const link = ({ playerId, name, group }) =>
    html("a", { href: to(`players/${encodeURIComponent(playerId)}`, { group }) }, named(name));
  const rows = reusing((entry) => row("td", [entry.rank, link(entry), entry.gameCount, entry[merit]]));
  return {
    element,
    show(standings, group) {
      arrange(body, rows(standings.map((entry) => ({ ...entry, group }))));
      element.hidden = standings.length === 0;
    },
  };
}

const topOf = (group, pageSize, signal) =>
  Promise.all(KINDS.map(async ({ kind }) => (await get("leaderboard", { group, kind, pageSize }, signal)).standings));

/** Looks for a group that has standings, for a page that names none. It may not have tried them all. */
class GroupFinder {
  #seen;
  #hasTriedAll = false;

  async find(signal) {
    const { games } = await get("games", { byFinishTime: true, pageSize: GAMES_TRIED }, signal);
    const groups = games.filter((game) => !this.#seen?.has(game.gameUid)).map((game) => game.group);
    if (!this.#seen) {
      const listed = await get("groups", { pageSize: GROUPS_TRIED }, signal);
      this.#hasTriedAll = !listed.nextPageToken;
      groups.push(...listed.groups);
    } else if (groups.length === GAMES_TRIED) {
      this.#hasTriedAll = false;
    }
    this.#seen = new Set(games.map((game) => game.gameUid));
    for (const group of new Set(groups)) if ((await topOf(group, 1, signal)).flat().length) return group;
  }

  noneFound = () => (this.#hasTriedAll ? "No ranked game has finished here." : "Pick a group to see its leaderboard.");
}

export function leaderboardCard(page) {
  const title = html("span", {}, "Leaderboard");
  const tables = KINDS.map(table);
  const link = html("a", {}, "All players, and by week");
  const none = html("p", { class: "muted" });
  const finder = new GroupFinder();
  let { group } = page;

  async function refresh() {
    group ??= await finder.find(page.signal);
    const tops = group ? await topOf(group, ROWS_ON_CARD, page.signal) : [[], []];
    const isEmpty = tops.flat().length === 0;
    inPlace(() => {
      for (const [index, standings] of tops.entries()) tables[index].show(standings, group);
      put(title, "Leaderboard", group && [" · ", named(group)]);
      Object.assign(link, { href: to("leaderboard", { group }), hidden: isEmpty });
      none.textContent = !isEmpty ? "" : group ? "No ranked game has finished in this group." : finder.noneFound();
    });
  }

  const contents = [...tables.map(({ element }) => element), html("p", { class: "more" }, link), none];
  return {
    element: card(title, html("div", { id: "leaderboard" }, contents)),
    load: () => refresh().then(() => keepCurrent(page, refresh)),
  };
}

function periodSteps({ startTime, endTime }, query) {
  const [start, end] = [Date.parse(startTime), Date.parse(endTime)];
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" }).formatRange(
    start,
    end - 1,
  );
  const step = (label, time) => chip(label, to("leaderboard", { ...query, time: new Date(time).toISOString() }));
  return html(
    "p",
    { class: "steps" },
    step("‹ Earlier", start - 1),
    html("span", {}, `${dates}, UTC`),
    end <= serverNow() && step("Later ›", end),
  );
}

async function showNoGroup(page, finder) {
  const picker = await groupPicker(page, "leaderboard", { hasAll: false });
  const none = html("p", { class: "empty" }, finder.noneFound());
  page.signal.throwIfAborted();
  put(page.main, html("div", { class: "title" }, html("h1", {}, "Leaderboard")), picker, none);
  keepCurrent(page, async () => {
    if (await finder.find(page.signal)) page.restart();
    none.textContent = finder.noneFound();
  });
}

export async function showLeaderboard(page) {
  const { main, query, signal } = page;
  const finder = new GroupFinder();
  const group = page.group ?? (await finder.find(signal));
  document.title = "Leaderboard · snakepit";
  if (!group) return showNoGroup(page, finder);
  const period = Object.hasOwn(PERIODS, query.get("period")) ? query.get("period") : "";
  const request = {
    group,
    period: period && `PERIOD_${period.toUpperCase()}`,
    time: (period && query.get("time")) || "",
    pageSize: ROWS_PER_PAGE,
  };
  // The present period ends while a page is open.
  const steps = html("div");
  const stepsFor = reusing((bounds) => periodSteps(bounds, { group, period }));
  let bounds;

  async function standings(kind) {
    const rows = table(kind);
    const element = html("section", { class: "card list" }, rows.element);
    async function load(pageToken) {
      const { standings, nextPageToken, ...rest } = await get(
        "leaderboard",
        { ...request, kind: kind.kind, pageToken },
        signal,
      );
      bounds = rest;
      return { items: standings, nextPageToken };
    }
    function draw(items) {
      rows.show(items, group);
      element.hidden = items.length === 0;
      arrange(steps, period ? stepsFor([bounds]) : []);
    }
    element.append(await liveList(page, kind.kind, load, draw));
    return element;
  }

  const [picker, ...tables] = await Promise.all([
    groupPicker({ ...page, group }, "leaderboard", { query: { period }, hasAll: false }),
    ...KINDS.map(standings),
  ]);
  signal.throwIfAborted();
  const periods = Object.entries(PERIODS).map(([name, label]) =>
    chip(label, to("leaderboard", { group, period: name }), name === period),
  );
  put(
    main,
    html(
      "div",
      { class: "title" },
      html("h1", {}, "Leaderboard · ", named(group)),
      html("nav", { class: "chips aside", "aria-label": "Periods" }, periods),
    ),
    picker,
    steps,
    html("div", { id: "leaderboard", class: "boards" }, tables),
    html("p", { class: "empty nothing" }, `No ranked game has finished here${period && ` in this ${period}`}.`),
  );
}
