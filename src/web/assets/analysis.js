// A board's page: how long it plays, and where its rolls end.

import { gamePath, get } from "./api.js";
import { drawBoard, square } from "./board.js";
import { card, html, named, put, range, svg } from "./dom.js";
import { percent } from "./words.js";

const figure = (value) => value.toLocaleString("en", { maximumFractionDigits: 2 });

function heatMap(board, visits) {
  const cells = range(board.width * board.height).map((index) => index + 1);
  const sorted = cells.map((cell) => visits[cell] ?? 0).sort((a, b) => a - b);
  // A few cells gather far more than the rest, and would leave those pale.
  const hottest = sorted[Math.floor(sorted.length * 0.95)] || sorted.at(-1) || 1;
  const heat = (cell) => {
    const mean = visits[cell] ?? 0;
    return square(
      board,
      cell,
      { class: "heat", opacity: Math.min(1, mean / hottest) },
      svg("title", {}, `Cell ${cell}: ${figure(mean)} rolls end here`),
    );
  };
  const picture = drawBoard(board, { under: cells.map(heat) });
  picture.classList.add("heated");
  const legend = html("p", { class: "legend muted" }, "0", html("i"), `${figure(hottest)} or more rolls a game`);
  return html("section", { class: "card stage" }, html("h2", {}, "Where rolls end"), picture, legend);
}

function roundStep(rough) {
  const unit = 10 ** Math.floor(Math.log10(rough));
  return [1, 2, 5, 10].find((factor) => factor * unit >= rough) * unit;
}

function lengths({ turnDistribution: chances, meanTurns, unfinishedChance }) {
  let turns = 0;
  for (let seen = 0; turns < chances.length && seen < 0.995; turns++) seen += chances[turns];
  const each = Math.ceil(turns / 170);
  const bars = range(Math.ceil(turns / each)).map((bar) =>
    chances.slice(bar * each, (bar + 1) * each).reduce((a, b) => a + b, 0),
  );
  const tallest = Math.max(...bars) || 1;
  const x = (turn) => 46 + (turn / (bars.length * each)) * 340;
  const y = (chance) => 176 - (chance / tallest) * 152;
  const bar = (chance, index) => {
    const title = svg(
      "title",
      {},
      `Turn ${index * each + 1}${each > 1 ? ` to ${(index + 1) * each}` : ""}: ${percent(chance)}`,
    );
    return svg(
      "rect",
      { x: x(index * each), y: y(chance), width: (340 / bars.length) * 0.86, height: 176 - y(chance) },
      title,
    );
  };
  const ticks = (most, step) => range(Math.floor(most / step) + 1).map((tick) => tick * step);
  const level = (chance) => [
    svg("path", { class: "rule", d: `M46 ${y(chance)}H386` }),
    svg("text", { class: "end", x: 40, y: y(chance) + 4 }, `${Number((chance * 100).toPrecision(2))}%`),
  ];
  const mean = x(meanTurns - 0.5);
  const chart = svg(
    "svg",
    { class: "chart", viewBox: "0 0 400 212", role: "img", "aria-label": "The chance of finishing on each turn" },
    ticks(tallest, roundStep(tallest / 4)).flatMap(level),
    bars.map(bar),
    ticks(turns, Math.max(1, roundStep(turns / 7)))
      .slice(1)
      .map((turn) => svg("text", { x: x(turn - 0.5), y: 191 }, String(turn))),
    svg("text", { x: 216, y: 208 }, "turns"),
    meanTurns < turns && [
      svg("path", { class: "mean", d: `M${mean} 18V176` }),
      svg("text", { x: mean, y: 12 }, `mean ${figure(meanTurns)}`),
    ],
  );
  return card(
    "Length of a game",
    chart,
    unfinishedChance > 0.005 &&
      html("p", { class: "muted" }, `${percent(unfinishedChance)} of games last longer still.`),
  );
}

function facts(analysis, names) {
  const turn = (value) => (value ? figure(value) : "over 10,000");
  const entries = [
    ["Mean turns", figure(analysis.meanTurns)],
    ["Standard deviation", figure(analysis.turnsStdDev)],
    ["Median", turn(analysis.medianTurns)],
    ["Most likely", turn(analysis.modeTurns)],
    ["Fewest rolls", analysis.minRolls],
    ["Turns in a whole game", figure(analysis.meanGameTurns)],
    ...analysis.winChances.map((chance, seat) => [
      [named(names[seat] ?? `Seat ${seat + 1}`), " wins"],
      percent(chance),
    ]),
  ];
  const list = html(
    "dl",
    { class: "facts" },
    entries.map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value))),
  );
  return card(
    "Exact figures",
    list,
    analysis.ignoresCaptures && html("p", { class: "muted" }, "These leave captures out."),
  );
}

async function subject({ preset, gameId }, signal) {
  if (gameId) {
    const { game } = await get(gamePath(gameId), {}, signal);
    const back = html("a", { class: "aside", href: `#/games/${game.gameId}` }, "Back to the game");
    const names = game.ladders?.players.map((player) => player.name);
    return {
      title: `The board of ${gameId}`,
      path: gamePath(gameId),
      board: game.spec.ladders?.board,
      names,
      links: back,
    };
  }
  const { presets } = await get("boards", {}, signal);
  const chip = ({ name }) =>
    html(
      "a",
      { class: "chip", href: `#/boards/${encodeURIComponent(name)}`, "aria-current": name === preset && "page" },
      named(name),
    );
  const links = html("nav", { class: "chips", "aria-label": "Boards" }, presets.map(chip));
  const board = presets.find(({ name }) => name === preset)?.board;
  return {
    title: "Boards",
    path: `boards/${encodeURIComponent(preset)}`,
    board,
    names: ["First player", "Second player"],
    links,
  };
}

export async function showAnalysis(main, which, signal) {
  const { title, path, board, names, links } = await subject(which, signal);
  const analysis = await get(`${path}/analysis`, {}, signal);
  const stuck =
    analysis.deadEndCells.length > 0 &&
    `A token can get stuck on cell ${analysis.deadEndCells.slice(0, 12).join(", ")}.`;
  const warnings = [stuck, ...analysis.warnings]
    .filter(Boolean)
    .map((warning) => html("li", {}, warning[0].toUpperCase() + warning.slice(1)));
  const side = html(
    "div",
    { class: "side" },
    !stuck && [lengths(analysis), facts(analysis, names)],
    warnings.length > 0 && card("Warnings", html("ul", {}, warnings)),
  );
  document.title = `${title} · snakepit`;
  put(
    main,
    html("div", { class: "title" }, html("h1", {}, title), links),
    html("div", { class: "columns" }, heatMap(board, analysis.cellVisits), side),
  );
}
