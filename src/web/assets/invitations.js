// Links that carry a token: one for each seat, one for spectators, and one for a group's wall.

import { gamePath, withoutBlanks } from "./address.js";
import { call, randomId } from "./api.js";
import { arrange, button, foldedCard, html, named, range } from "./dom.js";

const LIFE = "86400s";
const LIFE_NOTE = "A link works for a day, for whoever has it.";

async function copy(field, copyButton) {
  field.select();
  // Over plain HTTP a page has no `navigator.clipboard`.
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
  else if (!document.execCommand("copy")) return;
  copyButton.textContent = "Copied";
}

/** `scope` is what CreateToken takes, and `path` and `query` say where the link leads. */
function linkRow(title, scope, path, query, signal) {
  const field = html("input", {
    type: "text",
    readonly: true,
    placeholder: "Making a link…",
    focus: () => field.select(),
  });
  const [open, problem] = [html("a", { target: "_blank", rel: "noopener" }, "Open"), html("small", { class: "bad" })];
  const report = (error) => {
    problem.textContent = error.message;
  };
  const copyButton = button("Copy", () => copy(field, copyButton).catch(report), { disabled: true });
  call("CreateToken", { ...scope, ttl: LIFE }, signal).then(({ token }) => {
    field.value = new URL(`#/${path}?${withoutBlanks({ ...query, token })}`, location.href);
    [open.href, copyButton.disabled] = [field.value, false];
  }, report);
  return html("li", {}, html("label", {}, html("span", {}, title), field), copyButton, open, problem);
}

function notes() {
  const isLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const reach = ` These name ${location.hostname}, which no phone can reach: for one, open this page by the machine's network address.`;
  return html("small", {}, LIFE_NOTE, isLoopback && reach);
}

export function groupInvitation(group, signal) {
  const contents = () => [
    html("ul", { class: "links" }, linkRow("Link to this group's wall", { group }, "", { group }, signal)),
    notes(),
  ];
  return foldedCard("Share this wall", contents);
}

function people({ ladders, spec }) {
  if (!ladders) return [{ id: spec.snake.playerId, name: spec.snake.playerId }];
  return ladders.players.filter((player) => !player.bot && !player.left);
}

/** No token is made until the card is opened, as it is from the start in a lobby. */
export function gameInvitations(first, signal) {
  const { gameId, spec } = first;
  const list = html("ul", { class: "links" });
  const rows = new Map();
  /** The ids of seats that are offered and not yet taken. */
  let offered = [];
  let [game, isOpen] = [first, false];
  /** How many empty seats a lobby with no fixed size offers. */
  let wanted = 1;
  const another = button("Offer another seat", () => {
    wanted++;
    draw();
  });

  function rowFor(seat, name) {
    const key = JSON.stringify([seat, name]);
    const title = seat
      ? name
        ? ["Link for ", named(name)]
        : "Link for an empty seat, for one person"
      : "Link for spectators, for any number";
    const query = { seat, vacant: seat && !name ? 1 : undefined };
    if (!rows.has(key)) rows.set(key, linkRow(title, { gameId, playerId: seat }, gamePath(gameId), query, signal));
    return rows.get(key);
  }

  function draw() {
    const seated = game.ladders?.players ?? [];
    const stillEmpty = offered.filter((id) => !seated.some((player) => player.id === id));
    wanted = Math.max(1, wanted - (offered.length - stillEmpty.length));
    const seats = spec.ladders?.autoStart?.seats ?? seated.length + wanted;
    const empty = game.phase === "PHASE_LOBBY" ? seats - seated.length : 0;
    another.hidden = game.phase !== "PHASE_LOBBY" || Boolean(spec.ladders.autoStart);
    offered = range(empty).map((index) => stillEmpty[index] ?? `guest-${randomId()}`);
    arrange(list, [
      ...people(game).map(({ id, name }) => rowFor(id, name)),
      ...offered.map((id) => rowFor(id)),
      rowFor(),
    ]);
  }

  function open() {
    isOpen = true;
    draw();
    return [list, another, notes()];
  }

  return {
    element: foldedCard("Invite", open, first.phase === "PHASE_LOBBY"),
    show(live) {
      game = live;
      if (isOpen) draw();
    },
  };
}
