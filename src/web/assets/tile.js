// What one game's tile shows.

import { html, isolated, named, put, svg } from "./dom.js";
import { badge, seatClass } from "./tokens.js";
import { count, moment, standing } from "./words.js";

const LANES = 4;

function lane(player, last) {
  const bar = html("i");
  bar.style.width = `${last && !player.left ? (100 * player.cell) / last : 0}%`;
  const parts = [
    badge(player.seat),
    named(player.name),
    html("span", {}, player.left ? "left" : player.cell),
    html("span", { class: "bar" }, bar),
  ];
  return html("li", { class: `${seatClass(player.seat)}${player.left ? " out" : ""}` }, parts);
}

function snakeMap({ head, food }, { width, height }, body) {
  const at = ({ row, col }) => [5 + ((col + 0.5) / width) * 62, 5 + ((row + 0.5) / height) * 62];
  const dot = (kind, cell) => svg("circle", { class: kind, r: 3.2, cx: at(cell)[0], cy: at(cell)[1] });
  const parts = [
    svg("rect", { class: "ground", width: 72, height: 72, rx: 6 }),
    svg("polyline", { class: "body", points: body.map(at).join(" ") }),
    food && dot("food", food),
    dot("head", head),
  ];
  return svg("svg", { class: "map", viewBox: "0 0 72 72", "aria-hidden": "true" }, parts);
}

const byStanding = (a, b) => a.left - b.left || !a.rank - !b.rank || a.rank - b.rank || b.cell - a.cell;

function picture({ ladders, snake, spec, body }) {
  if (snake?.head && spec) {
    const { playerId, width, height } = spec.snake;
    const facts = html("p", {}, html("small", {}, `length ${snake.length}`), html("small", {}, `${width} × ${height}`));
    return html("div", { class: "solo" }, named(playerId), snakeMap(snake, spec.snake, body), facts);
  }
  const board = spec?.ladders?.board;
  const players = ladders?.players ?? [];
  const leaders = players.toSorted(byStanding).slice(0, LANES);
  const lanes = players
    .filter((player) => leaders.includes(player))
    .sort((a, b) => a.left - b.left)
    .map((player) => lane(player, board && board.width * board.height));
  return html("ul", { class: "lanes" }, lanes);
}

export function drawTile(element, game) {
  const players = game.ladders?.players?.length;
  const isOver = game.phase === "PHASE_FINISHED";
  const words = standing(game, { brief: true }).filter(Boolean);
  put(
    element,
    html("h3", {}, game.gameId),
    players > LANES && html("span", { class: "kind" }, count(players, "player")),
    picture(game),
    html(
      "p",
      { class: "standing" },
      words.map((word) => (typeof word === "string" ? html("span", {}, word) : word)),
    ),
    isOver && game.finishTime && html("small", { class: "when" }, moment(game.finishTime)),
  );
  element.classList.toggle("over", isOver);
  // A tile has a fixed size, so that the wall holds still. Its names share the lines that there are.
  element.style.setProperty("--lines", players > 2 ? 1 : 2);
  const names = game.ladders?.players?.map((player) => player.name) ?? [game.spec?.snake?.playerId ?? ""];
  element.title = [game.gameId, ...names.slice(0, LANES).map(isolated)].join("\n");
}
