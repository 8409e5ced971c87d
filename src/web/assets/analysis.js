// A board's page: how long it plays, and where its rolls end.

import { gamePath, to } from "./address.js";
import { get } from "./api.js";
import { drawBoard, square } from "./board.js";
import { boardFrame, jumpList } from "./board-frame.js";
import { card, chip, facts, html, named, put, range } from "./dom.js";
import { lengthCards } from "./length-chart.js";
import { keepCurrent, readStored } from "./live.js";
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
  const describe = (cell) => ` In an average game, ${figure(visits[cell] ?? 0)} of a player's rolls end here.`;
  const frame = boardFrame(board, picture, { note, describe, signal });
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

/** `start` has each player's name and chance, and says whether the analysis is of just those players. */
function figures(analysis, start) {
  const turn = (value) => (value ? figure(value) : "over 10,000");
  const wins = ({ name, chance }) => (chance === undefined ? [] : [[[named(name), " wins"], percent(chance)]]);
  const hasWholeGame = start.isAnalysed && analysis.meanGameTurns > 0;
  const entries = [
    ["Mean turns", figure(analysis.meanTurns)],
    ["Standard deviation", figure(analysis.turnsStdDev)],
    ["Median", turn(analysis.medianTurns)],
    ["Most likely", turn(analysis.modeTurns)],
    ["Fewest rolls", analysis.minRolls],
    ...(hasWholeGame ? [["Turns in a whole game", figure(analysis.meanGameTurns)]] : []),
    ...start.players.flatMap(wins),
  ];
  const notes = [
    "The chances are those at the start of a game.",
    analysis.ignoresCaptures && " They leave captures out.",
  ];
  return card("Exact figures", html("dl", { class: "facts" }, facts(entries)), html("small", {}, notes));
}

function unlessTooComplex(error) {
  if (error.reason !== "TOO_COMPLEX") throw error;
}

/** The analysis is of those who are in the game now, so a game that has started is asked how it stood then. */
async function atTheStart(game, players, analysis, signal) {
  let first;
  const take = ({ event }) => {
    if (event?.phase === "PHASE_PLAYING") first = event;
    return !first;
  };
  if (game)
    await readStored(gamePath(game.gameId, "/events"), { afterVersion: 0, gameUid: game.gameUid }, signal, take);
  const starters = first?.ladders.players ?? players;
  if (starters.length === players.length && !players.some((player) => player.left))
    return {
      isAnalysed: true,
      players: players.map(({ name }, seat) => ({ name, chance: analysis.winChances[seat] })),
    };
  const odds = await get(gamePath(game.gameId, "/odds"), { version: first?.version }, signal).catch(unlessTooComplex);
  const chances = new Map(Object.entries(odds?.winChances ?? {}));
  return { isAnalysed: false, players: starters.map(({ id, name }) => ({ name, chance: chances.get(id) })) };
}

/** Such as "4, 7 to 12, 20". */
function inRanges(cells) {
  const firsts = cells.filter((cell, index) => cells[index - 1] !== cell - 1);
  const lasts = cells.filter((cell, index) => cells[index + 1] !== cell + 1);
  return firsts.map((first, index) => (first === lasts[index] ? first : `${first} to ${lasts[index]}`)).join(", ");
}

async function subject({ preset, gameId }, signal) {
  if (gameId) {
    const { game } = await get(gamePath(gameId), {}, signal);
    const links = html("a", { class: "aside", href: to(gamePath(gameId)) }, "Back to the game");
    const [board, players] = [game.spec.ladders?.board, game.ladders?.players];
    return { title: `The board of ${gameId}`, path: gamePath(gameId), game, board, players, links };
  }
  const { presets } = await get("boards", {}, signal);
  const pathOf = (name) => `boards/${encodeURIComponent(name)}`;
  const chips = presets.map(({ name }) => chip(named(name), to(pathOf(name)), name === preset));
  const links = html("nav", { class: "chips", "aria-label": "Boards" }, chips);
  const board = presets.find(({ name }) => name === preset)?.board;
  const players = [{ name: "First player" }, { name: "Second player" }];
  return { title: "Boards", path: pathOf(preset), board, players, links };
}

function findings(analysis, start) {
  const stuck =
    analysis.deadEndCells.length > 0 && `a token can get stuck on these cells: ${inRanges(analysis.deadEndCells)}`;
  const warnings = [stuck, ...analysis.warnings].filter(Boolean).map((warning) => html("li", {}, sentence(warning)));
  return [
    ...(stuck ? [] : [...lengthCards(analysis), figures(analysis, start)]),
    warnings.length > 0 && card("Warnings", html("ul", { class: "warnings" }, warnings)),
  ];
}

/** The page names the players, who may join, leave the lobby, or be erased. */
function restartOnOtherPlayers(page, game) {
  const table = ({ gameUid, ladders }) => JSON.stringify([gameUid, ladders?.players.map((player) => player.id)]);
  keepCurrent(page, async () => {
    if (table((await get(gamePath(game.gameId), {}, page.signal)).game) !== table(game)) page.restart();
  });
}

export async function showAnalysis(page, which) {
  const { main, signal } = page;
  const { title, path, game, board, players, links } = await subject(which, signal);
  const analysis = await get(`${path}/analysis`, {}, signal).catch(unlessTooComplex);
  const start = analysis && (await atTheStart(game, players, analysis, signal));
  if (game) restartOnOtherPlayers(page, game);
  const { frame, element } = heatMap(board, analysis?.cellVisits, signal);
  const cards = analysis
    ? findings(analysis, start)
    : card("No figures", html("p", { class: "muted" }, "This board is too complex to analyse."));
  document.title = `${title} · snakepit`;
  put(
    main,
    html("div", { class: "title" }, html("h1", {}, title), links),
    html("div", { class: "columns" }, element, html("div", { class: "side" }, cards, jumpList(board, frame))),
  );
}
