// The leaderboard: a card beside the wall, and a page of its own.

import { to } from "./address.js";
import { get, pause } from "./api.js";
import { serverNow } from "./clock.js";
import { card, chip, html, latest, named, put, row } from "./dom.js";
import { groupPicker } from "./find.js";
import { paged } from "./paging.js";

const KINDS = [
  { kind: "GAME_KIND_LADDERS", title: "Snakes & Ladders", column: "Wins", merit: "winCount" },
  { kind: "GAME_KIND_SNAKE", title: "Snake", column: "Best", merit: "bestScore" },
];
const PERIODS = { "": "All time", month: "Month", week: "Week", day: "Day" };
const ROWS_ON_CARD = 10;
const ROWS_PER_PAGE = 50;
/** How many groups are tried for one that has standings. */
const GROUPS_TRIED = 8;

function table({ title, column }) {
  const head = html("thead", {}, row("th", ["#", "Player", "Games", column]));
  return html("table", { class: "standings" }, html("caption", {}, title), head, html("tbody"));
}

function addRows(element, { merit }, standings, group) {
  const link = ({ playerId, name }) =>
    html("a", { href: to(`players/${encodeURIComponent(playerId)}`, { group }) }, named(name));
  element.tBodies[0].append(
    ...standings.map((entry) => row("td", [entry.rank, link(entry), entry.gameCount, entry[merit]])),
  );
  return element;
}

const topOf = (group, pageSize, signal) =>
  Promise.all(KINDS.map(async ({ kind }) => (await get("leaderboard", { group, kind, pageSize }, signal)).standings));

/** The first group that has standings, for a page that names none. */
async function rankedGroup(signal) {
  const { groups } = await get("groups", { pageSize: GROUPS_TRIED }, signal);
  for (const group of groups) if ((await topOf(group, 1, signal)).flat().length) return group;
}

/** `changed(group)` may be called as often as games finish: it asks twice a second at most. */
export function leaderboardCard({ group: wallGroup, signal }) {
  const [title, contents] = [html("span", {}, "Leaderboard"), html("div", { id: "leaderboard" })];
  let [group, drawn] = [wallGroup, undefined];
  async function draw() {
    const tops = group ? await topOf(group, ROWS_ON_CARD, signal) : [];
    // Drawing the same again would only take the focus away.
    if (drawn === JSON.stringify(tops)) return;
    drawn = JSON.stringify(tops);
    const tables = KINDS.flatMap((kind, index) =>
      tops[index]?.length ? addRows(table(kind), kind, tops[index], group) : [],
    );
    const more = html(
      "p",
      { class: "more" },
      html("a", { href: to("leaderboard", { group }) }, "All players, and by week"),
    );
    put(title, "Leaderboard", group && [" · ", named(group)]);
    put(
      contents,
      tables.length ? [...tables, more] : html("p", { class: "muted" }, "No ranked game has finished here."),
    );
  }
  const redraw = latest(async () => {
    await draw();
    await pause(500);
  });
  return {
    element: card(title, contents),
    async load() {
      const ranked = group ?? (await rankedGroup(signal));
      group ??= ranked;
      await draw();
    },
    changed(changedGroup) {
      group ??= changedGroup;
      if (group === changedGroup) redraw();
    },
  };
}

function periodSteps({ startTime, endTime }, query) {
  if (!startTime) return undefined;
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

export async function showLeaderboard(page) {
  const { main, query, signal } = page;
  const group = page.group ?? (await rankedGroup(signal)) ?? "default";
  const period = Object.hasOwn(PERIODS, query.get("period")) ? query.get("period") : "";
  const request = {
    group,
    period: period && `PERIOD_${period.toUpperCase()}`,
    time: (period && query.get("time")) || "",
  };
  let bounds;
  async function standings(kind) {
    const element = table(kind);
    const more = await paged(page, kind.kind, async (pageToken) => {
      bounds = await get("leaderboard", { ...request, kind: kind.kind, pageSize: ROWS_PER_PAGE, pageToken }, signal);
      addRows(element, kind, bounds.standings, group);
      return bounds.nextPageToken;
    });
    return element.tBodies[0].firstChild ? html("section", { class: "card" }, element, more) : [];
  }
  const [picker, ...tables] = await Promise.all([
    groupPicker({ ...page, group }, "leaderboard", { query: { period }, hasAll: false }),
    ...KINDS.map(standings),
  ]);
  signal.throwIfAborted();
  const periods = Object.entries(PERIODS).map(([name, label]) =>
    chip(label, to("leaderboard", { group, period: name }), name === period),
  );
  const none = html("p", { class: "empty" }, `No ranked game has finished here${period && ` in this ${period}`}.`);
  document.title = "Leaderboard · snakepit";
  put(
    main,
    html(
      "div",
      { class: "title" },
      html("h1", {}, "Leaderboard · ", named(group)),
      html("nav", { class: "chips aside", "aria-label": "Periods" }, periods),
    ),
    picker,
    periodSteps(bounds, { group, period }),
    tables.flat().length ? html("div", { id: "leaderboard", class: "boards" }, tables.flat()) : none,
  );
}
