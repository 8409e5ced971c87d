// Picks the view from the address, and shows whether the server is there.

import { showAnalysis } from "./analysis.js";
import { link } from "./api.js";
import { html, put } from "./dom.js";
import { showGame } from "./game.js";
import { showWall } from "./wall.js";

const main = document.querySelector("main");
const keyForm = document.getElementById("key");
const status = document.getElementById("link");
let current = new AbortController();

function view(signal) {
  const [path, query] = location.hash.slice(2).split("?");
  const [section, name, part] = path.split("/").map(decodeURIComponent);
  for (const item of document.querySelectorAll("nav[aria-label=Pages] a")) {
    item.ariaCurrent = (item.hash === "#/boards") === (section === "boards") ? "page" : null;
  }
  if (section === "boards") return showAnalysis(main, { preset: name || "classic" }, signal);
  if (section === "games" && part === "board") return showAnalysis(main, { gameId: name }, signal);
  if (section === "games" && name) return showGame(main, name, signal);
  return showWall(main, new URLSearchParams(query).get("group") ?? undefined, signal);
}

async function route() {
  current.abort();
  current = new AbortController();
  const { signal } = current;
  put(main, html("p", { class: "empty" }, "Loading…"));
  try {
    await view(signal);
  } catch (error) {
    if (signal.aborted) return;
    current.abort();
    const message = error.message[0].toUpperCase() + error.message.slice(1);
    put(main, html("p", { class: "empty", role: "alert" }, `${message}. `, html("a", { href: "#/" }, "See all games")));
  }
}

function showLink(state, words) {
  if (status.className !== state) Object.assign(status, { className: state, textContent: words });
}

link.addEventListener("online", () => showLink("online", "Live"));
link.addEventListener("offline", () => showLink("offline", "Offline, trying again…"));
link.addEventListener("locked", () => {
  current.abort();
  showLink("locked", "");
  put(main);
  const refused = sessionStorage.getItem("key") !== null;
  document.getElementById("key-note").textContent = refused
    ? "That key was not accepted."
    : "It is kept only in this tab.";
  keyForm.hidden = false;
  keyForm.elements.key.focus();
});

keyForm.addEventListener("submit", (event) => {
  event.preventDefault();
  sessionStorage.setItem("key", keyForm.elements.key.value.trim());
  keyForm.reset();
  keyForm.hidden = true;
  route();
});

addEventListener("hashchange", () => {
  route();
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
});
route();
