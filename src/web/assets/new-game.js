// The form that starts a game.

import { mayWrite } from "./access.js";
import { gamePath, to } from "./address.js";
import { get, write } from "./api.js";
import { drawBoard } from "./board.js";
import { html, isolated, put } from "./dom.js";
import { showProblems } from "./fields.js";
import { actionButton, once } from "./presses.js";

const MAX_PLAYERS = 64;

const field = (label, control) => html("label", { class: "field" }, label, control);

const select = (options, chosen) =>
  html(
    "select",
    {},
    options.map(([value, label]) => html("option", { value, selected: value === chosen }, label)),
  );

const nameInput = (value, label) =>
  html("input", { type: "text", value, required: true, maxlength: 64, "aria-label": label });

/** Radio buttons, with the first chosen. */
function choice(legend, name, options) {
  const option = ([value, label, hint], index) =>
    html(
      "label",
      {},
      html("input", { type: "radio", name, value, checked: index === 0 }),
      html("span", {}, label, hint && html("small", {}, hint)),
    );
  const element = html("fieldset", { class: "choice" }, html("legend", {}, legend), options.map(option));
  return { element, value: () => element.querySelector(":checked").value };
}

function playerList() {
  const list = html("ol", { class: "seats" });
  const players = () =>
    [...list.querySelectorAll("input")].map(({ value, dataset }) => ({ id: value.trim(), bot: "bot" in dataset }));
  function add(isBot) {
    if (list.children.length >= MAX_PLAYERS) return undefined;
    const stem = isBot ? "Bot" : "Player";
    let number = 1;
    while (players().some(({ id }) => id === `${stem} ${number}`)) number++;
    const input = nameInput(`${stem} ${number}`, isBot ? "A bot's name" : "A player's name");
    input.toggleAttribute("data-bot", isBot);
    const remove = actionButton("Remove", () => list.children.length > 1 && item.remove());
    const item = html("li", {}, input, html("span", { class: "muted" }, isBot ? "bot" : "person"), remove);
    list.append(item);
    return input;
  }
  add(false);
  add(true);
  const adders = html(
    "p",
    { class: "buttons" },
    actionButton("Add a player", () => add(false)?.select()),
    actionButton("Add a bot", () => add(true)),
  );
  return { element: html("fieldset", {}, html("legend", {}, "Players"), list, adders), players, list };
}

function laddersFields(presets) {
  const board = select(
    presets.map(({ name, board }) => [name, `${isolated(name)}, ${board.width} × ${board.height}`]),
    "classic",
  );
  const preview = html("div", { class: "card preview" });
  const drawPreview = () => put(preview, drawBoard(presets.find(({ name }) => name === board.value).board));
  board.addEventListener("change", drawPreview);
  drawPreview();
  const list = playerList();
  const where = choice("Where do they play?", "where", [
    ["here", "On this screen", "It starts at once."],
    ["lobby", "On their own devices", "A lobby gives you a link for each seat."],
  ]);
  const timer = select([["", "No limit"], ...[10, 30, 60].map((seconds) => [`${seconds}s`, `${seconds} seconds`])]);
  const spec = () => ({
    ladders: {
      preset: board.value,
      players: list.players(),
      lobby: where.value() === "lobby",
      rules: { turnTimeout: timer.value || undefined, botDelay: "1s" },
    },
  });
  return {
    fields: [field("Board", board), list.element, where.element, field("Time for each roll", timer)],
    preview,
    spec,
    controlAt: (path) => list.list.querySelectorAll("input")[/players\[(\d+)/.exec(path)?.[1]],
  };
}

function snakeFields() {
  const name = nameInput("Player 1");
  const grid = select(
    [10, 20, 30].map((side) => [String(side), `${side} × ${side}`]),
    "20",
  );
  const speed = select(
    [
      ["0.3s", "Slow"],
      ["0.18s", "Normal"],
      ["0.1s", "Fast"],
      ["", "One step for each key"],
    ],
    "0.18s",
  );
  const spec = () => ({
    snake: { playerId: name.value.trim(), width: Number(grid.value), tick: speed.value || undefined },
  });
  const controlAt = (path) => path.endsWith("player_id") && name;
  return { fields: [field("Your name", name), field("Grid", grid), field("Speed", speed)], spec, controlAt };
}

/** Creates a game, and opens its page with the controls on. */
export async function createAndOpen(spec, signal) {
  const { game } = await write("CreateGame", { spec }, signal);
  location.hash = to(gamePath(game.gameId), { play: 1 });
}

export async function showNewGame({ main, group, signal }) {
  if (!(await mayWrite(signal))) throw new Error("This page may only watch. Starting a game takes a write key.");
  const { presets } = await get("boards", {}, signal);
  const kinds = { ladders: laddersFields(presets), snake: snakeFields() };
  const kind = choice("Game", "kind", [
    ["ladders", "Snakes & Ladders"],
    ["snake", "Snake"],
  ]);
  const [fields, side] = [html("div", { class: "fields" }), html("div")];
  const groupInput = html("input", { type: "text", value: group ?? "", placeholder: "default" });
  const ranked = html("input", { type: "checkbox" });
  const [create, problem] = [
    html("button", { type: "submit", class: "primary", "data-action": "on" }, "Create the game"),
    html("p", { class: "bad", role: "alert" }),
  ];

  function showKind() {
    put(fields, kinds[kind.value()].fields);
    put(side, kinds[kind.value()].preview);
  }

  async function createGame() {
    const chosen = kinds[kind.value()];
    const spec = { ...chosen.spec(), group: groupInput.value.trim(), ranked: ranked.checked };
    const error = await createAndOpen(spec, signal).catch((refusal) => refusal);
    problem.textContent = showProblems(form, error, (path) =>
      path === "spec.group" ? groupInput : chosen.controlAt(path),
    );
  }

  function submit(event) {
    event.preventDefault();
    once(createGame);
  }

  kind.element.addEventListener("change", showKind);
  showKind();
  const rankedField = html(
    "label",
    { class: "check" },
    ranked,
    html("span", {}, "Ranked", html("small", {}, "It counts on the group's leaderboard, and has no Undo.")),
  );
  const form = html(
    "form",
    { class: "card fields", submit, novalidate: true },
    kind.element,
    fields,
    field("Group", groupInput),
    rankedField,
    problem,
    create,
  );
  document.title = "New game · snakepit";
  put(
    main,
    html("div", { class: "title" }, html("h1", {}, "New game")),
    html("div", { class: "columns new" }, form, side),
  );
}
