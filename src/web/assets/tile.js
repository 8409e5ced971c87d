// One game on the wall.

import { html, named, put, svg } from "./dom.js";
import { badge, seatClass } from "./tokens.js";
import { count, standing } from "./words.js";

const LANES = 4;

function lane(player, last) {
  const bar = html("i");
  bar.style.width = `${last ? (100 * player.cell) / last : 0}%`;
  const parts = [
    badge(player.seat),
    named(player.name),
    html("span", { class: "bar" }, bar),
    html("span", {}, player.cell),
  ];
  return html("li", { class: seatClass(player.seat) }, parts);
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

function picture({ ladders, snake, spec, body }) {
  if (snake && spec) {
    const { playerId, width, height } = spec.snake;
    const facts = html(
      "p",
      {},
      named(playerId),
      html("small", {}, `length ${snake.length}`),
      html("small", {}, `${width} × ${height}`),
    );
    return html("div", { class: "solo" }, snakeMap(snake, spec.snake, body), facts);
  }
  const board = spec?.ladders?.board;
  const players = ladders?.players ?? [];
  const leaders = players.toSorted((a, b) => b.cell - a.cell).slice(0, LANES);
  const lanes = players
    .filter((player) => leaders.includes(player))
    .map((player) => lane(player, board && board.width * board.height));
  return html("ul", { class: "lanes" }, lanes);
}

export function drawTile(element, game) {
  const players = game.ladders?.players?.length;
  put(
    element,
    html("h3", {}, game.gameId),
    html("span", { class: "kind" }, game.ladders ? (players > LANES ? count(players, "player") : "Ladders") : "Snake"),
    picture(game),
    html("p", { class: "standing" }, standing(game)),
  );
  element.classList.toggle("over", game.phase === "PHASE_FINISHED");
}
