// Picks the view from the address.
//
// A view is an async function that returns once the page is laid out. It is given a `page`, whose `signal` ends
// all of its work when the viewer goes elsewhere.

import { askForKey, hideKeyForm, onKeyChange } from "./access.js";
import { address, hasWall, invitation, to } from "./address.js";
import { showAnalysis } from "./analysis.js";
import { html, put } from "./dom.js";
import { showFinished, showGroups, showPlayer, showSearch } from "./find.js";
import { showGame } from "./game.js";
import { showLeaderboard } from "./leaderboard.js";
import { showNewGame } from "./new-game.js";
import { leavePlace, notePlace, returnToPlace } from "./place.js";
import { status } from "./status.js";
import { showWall } from "./wall.js";

const main = document.querySelector("main");
let current = new AbortController();

const VIEWS = new Map([
  ["", showWall],
  ["new", showNewGame],
  ["find", showSearch],
  ["finished", showFinished],
  ["groups", showGroups],
  ["leaderboard", showLeaderboard],
]);

function pickView([section, name, part, ...rest]) {
  if (section === "boards" && !part) return (page) => showAnalysis(page, { preset: name || "classic" });
  if (section === "players" && name && !part) return (page) => showPlayer(page, name);
  if (section === "games" && name && !part) return (page) => showGame(page, name);
  if (section === "games" && part === "board" && !rest.length) return (page) => showAnalysis(page, { gameId: name });
  return name ? undefined : VIEWS.get(section);
}

/** A guest is offered only what their token allows. */
function showNavigation(section, group) {
  const guest = invitation();
  const pages = [
    ["Games", ""],
    ["Leaderboard", "leaderboard"],
    ["Boards", "boards"],
  ];
  const allowed = pages.slice(0, guest ? (guest.group ? 2 : 0) : 3);
  const here = pages.some(([, path]) => path === section) ? section : "";
  const item = ([name, path]) =>
    html(
      "a",
      { href: to(path, { group: path === "leaderboard" ? group : "" }), "aria-current": path === here && "page" },
      name,
    );
  put(document.querySelector("header nav"), allowed.map(item));
  document.querySelector(".brand").href = allowed.length ? to("") : location.hash.replace(/\/board\?/, "?");
}

function showProblem(message) {
  current.abort();
  put(
    main,
    html(
      "p",
      { class: "empty", role: "alert" },
      message,
      " ",
      hasWall() && html("a", { href: to("") }, "See all games"),
    ),
  );
}

async function route() {
  current.abort();
  current = new AbortController();
  const { signal } = current;
  const fail = (error) => signal.aborted || showProblem(error.message);
  status.replay(false);
  hideKeyForm();
  document.title = "snakepit";
  leavePlace();
  put(main, html("p", { class: "empty" }, "Loading…"));
  try {
    const { parts, query } = address();
    const group = query.get("group") || undefined;
    const view = pickView(parts);
    showNavigation(parts[0], group);
    if (!view) throw new URIError();
    await view({ main, query, group, signal, fail, restart });
    if (!signal.aborted) returnToPlace();
  } catch (error) {
    if (error instanceof URIError) showNavigation();
    fail(error instanceof URIError ? new Error("There is no page at this address.") : error);
  }
}

/** Shows the same view afresh. */
function restart() {
  notePlace();
  route();
}

addEventListener("locked", ({ detail: refusal }) => {
  if (invitation()) return showProblem(refusal.message);
  current.abort();
  put(main);
  askForKey();
});

addEventListener("hashchange", () => {
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
  route();
});
onKeyChange(route);
route();
