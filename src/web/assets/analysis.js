// A board's page: how long it plays, and where its rolls end.

import { gamePath, to } from "./address.js";
import { get } from "./api.js";
import { drawBoard, square } from "./board.js";
import { boardFrame, jumpList } from "./board-frame.js";
import { card, chip, facts, html, named, put, range } from "./dom.js";
import { lengthCards } from "./length-chart.js";
import { figure, percent, sentence } from "./words.js";

/** The board, coloured by `visits` if the analysis has any. */
function heatMap(board, visits, signal) {
  if (!visits?.length) {
    const frame = boardFrame(board, drawBoard(board), { signal });
    return { frame, element: html("section", { class: "card stage" }, frame.element) };
  }
  const cells = range(board.width * board.height).map((index) => index + 1);
  const sorted = cells.map((cell) => visits[cell] ?? 0).sort((a, b) => a - b);
  // A few cells gather far more than the rest, and would leave those pale.
  const hottest = sorted[Math.floor(sorted.length * 0.95)] || sorted.at(-1) || 1;
  const heat = (cell) => square(board, cell, { class: "heat", opacity: Math.min(1, (visits[cell] ?? 0) / hottest) });
  const picture = drawBoard(board, { under: cells.map(heat) });
  picture.classList.add("heated");
  const note = (cell) => (visits[cell] >= 10 ? String(Math.round(visits[cell])) : (visits[cell] ?? 0).toFixed(2));
  const frame = boardFrame(board, picture, { note, signal });
  const scale = html("p", { class: "legend muted" }, "0", html("i"), `${figure(hottest)} or more`);
  const caption = html(
    "p",
    { class: "muted" },
    "Each cell shows how many of one player's rolls end on it, in an average game.",
  );
  return {
    frame,
    element: html("section", { class: "card stage" }, html("h2", {}, "Where rolls end"), caption, frame.element, scale),
  };
}

function figures(analysis, players) {
  const turn = (value) => (value ? figure(value) : "over 10,000");
  const wins = (chance, seat) =>
    players[seat] && !players[seat].left ? [[[named(players[seat].name), " wins"], percent(chance)]] : [];
  const entries = [
    ["Mean turns", figure(analysis.meanTurns)],
    ["Standard deviation", figure(analysis.turnsStdDev)],
    ["Median", turn(analysis.medianTurns)],
    ["Most likely", turn(analysis.modeTurns)],
    ["Fewest rolls", analysis.minRolls],
    ...(analysis.meanGameTurns ? [["Turns in a whole game", figure(analysis.meanGameTurns)]] : []),
    ...analysis.winChances.flatMap(wins),
  ];
  const notes = [
    "The chances are those at the start of a game.",
    analysis.ignoresCaptures && " They leave captures out.",
  ];
  return card("Exact figures", html("dl", { class: "facts" }, facts(entries)), html("small", {}, notes));
}

async function subject({ preset, gameId }, signal) {
  if (gameId) {
    const { game } = await get(gamePath(gameId), {}, signal);
    const links = html("a", { class: "aside", href: to(gamePath(gameId)) }, "Back to the game");
    const [board, players] = [game.spec.ladders?.board, game.ladders?.players];
    return { title: `The board of ${gameId}`, path: gamePath(gameId), board, players, links };
  }
  const { presets } = await get("boards", {}, signal);
  const pathOf = (name) => `boards/${encodeURIComponent(name)}`;
  const chips = presets.map(({ name }) => chip(named(name), to(pathOf(name)), name === preset));
  const links = html("nav", { class: "chips", "aria-label": "Boards" }, chips);
  const board = presets.find(({ name }) => name === preset)?.board;
  const players = [{ name: "First player" }, { name: "Second player" }];
  return { title: "Boards", path: pathOf(preset), board, players, links };
}

function findings(analysis, players) {
  const stuck =
    analysis.deadEndCells.length > 0 &&
    `a token can get stuck on cell ${analysis.deadEndCells.slice(0, 12).join(", ")}`;
  const warnings = [stuck, ...analysis.warnings].filter(Boolean).map((warning) => html("li", {}, sentence(warning)));
  return [
    ...(stuck ? [] : [...lengthCards(analysis), figures(analysis, players)]),
    warnings.length > 0 && card("Warnings", html("ul", { class: "warnings" }, warnings)),
  ];
}

export async function showAnalysis({ main, signal }, which) {
  const { title, path, board, players, links } = await subject(which, signal);
  const analysis = await get(`${path}/analysis`, {}, signal).catch((error) => {
    if (error.reason !== "TOO_COMPLEX") throw error;
  });
  const { frame, element } = heatMap(board, analysis?.cellVisits, signal);
  const cards = analysis
    ? findings(analysis, players)
    : card("No figures", html("p", { class: "muted" }, "This board is too complex to analyse."));
  document.title = `${title} · snakepit`;
  put(
    main,
    html("div", { class: "title" }, html("h1", {}, title), links),
    html("div", { class: "columns" }, element, html("div", { class: "side" }, cards, jumpList(board, frame))),
  );
}
