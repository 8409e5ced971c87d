// Finding games and groups: the search, a player's games, the finished games, and every group.

import { gamePath, invitation, to } from "./address.js";
import { get } from "./api.js";
import { arrange, chip, html, named, put, reusing } from "./dom.js";
import { liveList } from "./paging.js";
import { fromSummary, Tiles } from "./tiles.js";

const GAMES_PER_PAGE = 24;
const GROUPS_PER_PAGE = 100;
const GROUPS_OFFERED = 12;

export function searchForm({ group }, text = "") {
  const hint = invitation() ? "a game or a player" : "a game, a player or a group";
  const input = html("input", {
    type: "search",
    value: text,
    placeholder: "Game or player",
    "aria-label": `The id of ${hint}`,
    required: true,
    autocapitalize: "off",
    spellcheck: "false",
  });
  const submit = (event) => {
    event.preventDefault();
    location.hash = to("find", { q: input.value.trim(), group: invitation() ? group : "" });
  };
  return html("form", { role: "search", submit }, input, html("button", { type: "submit" }, "Find"));
}

/** Links to the view at `path` for each of the first groups, and for the rest. A guest has only their own. */
export async function groupPicker({ group, signal }, path, { query = {}, hasAll = true } = {}) {
  if (invitation()) return undefined;
  const { groups, nextPageToken } = await get("groups", { pageSize: GROUPS_OFFERED }, signal);
  const offered = group && !groups.includes(group) ? [group, ...groups] : groups;
  if (offered.length < 2 && !(group && hasAll)) return undefined;
  return html(
    "nav",
    { class: "chips picker", "aria-label": "Groups" },
    hasAll && chip("All groups", to(path, query), !group),
    nextPageToken && chip("Find a group…", to("groups", { view: path })),
    offered.map((name) => chip(named(name), to(path, { ...query, group: name }), name === group)),
  );
}

/** A list, which is hidden while it is empty. `elementsOf` makes its elements from all its items. */
async function list(page, name, container, load, elementsOf) {
  const element = html("div", { class: "list" }, container);
  const draw = (items) => {
    arrange(container, elementsOf(items));
    element.hidden = items.length === 0;
  };
  element.append(await liveList(page, name, load, draw));
  return element;
}

function tileList(page, name, load) {
  const tiles = new Tiles(page.signal);
  return list(page, name, html("div", { class: "tiles" }), load, (games) => tiles.listed(games));
}

function gameList(page, filter) {
  return tileList(page, "gamePages", async (pageToken) => {
    const query = { ...filter, group: page.group, pageSize: GAMES_PER_PAGE, pageToken };
    const { games, nextPageToken } = await get("games", query, page.signal);
    return { items: games.map(fromSummary), nextPageToken };
  });
}

function groupList(page, prefix, view = "") {
  async function load(pageToken) {
    const { groups, nextPageToken } = await get(
      "groups",
      { prefix, pageSize: GROUPS_PER_PAGE, pageToken },
      page.signal,
    );
    return { items: groups, nextPageToken };
  }
  const chips = reusing((group) => chip(named(group), to(view, { group })));
  return list(page, "groupPages", html("nav", { class: "chips", "aria-label": "Groups" }), load, chips);
}

/** Text that cannot be an id, or names what a guest may not see, finds nothing. */
function orNothing(error) {
  if (!["GAME_NOT_FOUND", "INVALID_FIELD", "TOKEN_SCOPE"].includes(error.reason)) throw error;
}

function gameById(page, gameId) {
  return tileList(page, "gameById", async () => {
    const reply = await get(gamePath(gameId), {}, page.signal).catch(orNothing);
    return { items: reply ? [reply.game] : [] };
  });
}

/** The style sheet shows it only while no list beside it has anything. */
const nothing = (...words) => html("p", { class: "empty nothing" }, ...words);

function show(page, title, tools, ...contents) {
  page.signal.throwIfAborted();
  const heading = html("h1", {}, title);
  document.title = `${heading.textContent} · snakepit`;
  put(page.main, html("div", { class: "title" }, heading, html("div", { class: "tools" }, tools)), ...contents);
}

export async function showSearch(page) {
  const text = page.query.get("q") ?? "";
  const searches = [
    ["The game", /^[\w-]+$/.test(text) && gameById(page, text)],
    ["Groups", text && !invitation() && groupList(page, text)],
    [["Games of ", named(text)], text && gameList(page, { playerId: text })],
  ];
  const section = async ([title, search]) => {
    const found = await Promise.resolve(search).catch(orNothing);
    return found ? html("section", {}, html("h2", {}, title), found) : [];
  };
  const sections = (await Promise.all(searches.map(section))).flat();
  const none = nothing(
    "No game or player has the id “",
    named(text),
    "”. An id must be whole, and in its own letter case.",
  );
  show(page, "Search", searchForm(page, text), html("div", { class: "groups" }, sections), none);
}

export async function showPlayer(page, playerId) {
  const path = `players/${encodeURIComponent(playerId)}`;
  const [picker, games] = await Promise.all([groupPicker(page, path), gameList(page, { playerId })]);
  show(
    page,
    ["Games of ", named(playerId)],
    searchForm(page),
    picker,
    games,
    nothing("No game of this player's is kept here."),
  );
}

export async function showFinished(page) {
  const [picker, games] = await Promise.all([groupPicker(page, "finished"), gameList(page, { byFinishTime: true })]);
  show(page, "Finished games", searchForm(page), picker, games, nothing("No game has finished here."));
}

export async function showGroups(page) {
  const [prefix, view] = ["prefix", "view"].map((name) => page.query.get(name) ?? "");
  const input = html("input", {
    type: "search",
    value: prefix,
    placeholder: "The name begins with",
    "aria-label": "The group's name begins with",
    autocapitalize: "off",
  });
  const submit = (event) => {
    event.preventDefault();
    location.hash = to("groups", { prefix: input.value, view });
  };
  const form = html("form", { role: "search", submit }, input, html("button", { type: "submit" }, "Find"));
  show(page, "Groups", form, await groupList(page, prefix, view), nothing("No group has such a name."));
}
