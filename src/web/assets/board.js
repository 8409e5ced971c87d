// Draws a board of Snakes & Ladders.

import { range, svg } from "./dom.js";

export const CELL = 60;

/** The centre of a cell. Cell 0 lies below the board. */
export function centre({ width, height }, cell) {
  if (cell === 0) return [CELL / 2, (height + 0.45) * CELL];
  const row = Math.floor((cell - 1) / width);
  const along = (cell - 1) % width;
  return [((row % 2 ? width - 1 - along : along) + 0.5) * CELL, (height - row - 0.5) * CELL];
}

/** The cell in a column and a line, both counted from 0 at the top left. */
export function cellAt({ width, height }, column, line) {
  const row = height - 1 - line;
  return row * width + (row % 2 ? width - column : column + 1);
}

/** A function from a share of the way between two cells, and a sideways offset, to a point. */
function track(board, from, to) {
  const [[x, y], [toX, toY]] = [centre(board, from), centre(board, to)];
  const length = Math.hypot(toX - x, toY - y);
  const at = (share, aside) => [
    x + (toX - x) * share - ((toY - y) / length) * aside,
    y + (toY - y) * share + ((toX - x) / length) * aside,
  ];
  return { at, length };
}

/** The points along a snake, from its head. */
export function spine(board, head, tail) {
  const { at, length } = track(board, head, tail);
  const bends = Math.max(2, Math.min(12, Math.round(length / 65)));
  const sway = Math.min(17, length / 8) * (head % 2 ? 1 : -1);
  return range(bends * 10 + 1).map((step) => at(step / (bends * 10), sway * Math.sin((step * Math.PI) / 10)));
}

const outline = (points) => points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

function snake(board, { head, tail }, index) {
  const points = spine(board, head, tail);
  const side = (sign) =>
    points.map(([x, y], step) => {
      const [[aX, aY], [bX, bY]] = [points[step - 1] ?? [x, y], points[step + 1] ?? [x, y]];
      const girth = (sign * (0.6 + 6.4 * (1 - (step / (points.length - 1)) ** 3))) / Math.hypot(bX - aX, bY - aY);
      return [x - (bY - aY) * girth, y + (bX - aX) * girth];
    });
  const [[x, y], [neckX, neckY]] = points;
  const facing = (Math.atan2(y - neckY, x - neckX) * 180) / Math.PI;
  return svg(
    "g",
    { class: `snake skin-${index % 3}`, "data-from": head },
    svg("title", {}, `Snake from ${head} to ${tail}`),
    svg("polygon", { points: outline([...side(1), ...side(-1).reverse()]) }),
    svg("polyline", { class: "spots", points: outline(points.slice(2, -3)) }),
    svg(
      "g",
      { transform: `translate(${x} ${y}) rotate(${facing})` },
      svg("path", { class: "tongue", d: "M11 0h7m4-3-4 3 4 3" }),
      svg("ellipse", { rx: 13, ry: 10 }),
      [-4.5, 4.5].flatMap((cy) => [
        svg("circle", { class: "eye", cx: 3, cy, r: 3.2 }),
        svg("circle", { class: "pupil", cx: 4, cy, r: 1.6 }),
      ]),
    ),
  );
}

function ladder(board, { bottom, top }) {
  const { at, length } = track(board, bottom, top);
  const rungs = Math.max(3, Math.min(80, Math.round(length / 20)));
  const line = (...ends) => `M${outline(ends)}`;
  const d = [
    ...range(rungs).map((rung) => line(at((rung + 0.5) / rungs, -9), at((rung + 0.5) / rungs, 9))),
    ...[-9, 9].map((aside) => line(at(0, aside), at(1, aside))),
  ].join("");
  return svg(
    "g",
    { class: "ladder", "data-from": bottom },
    svg("title", {}, `Ladder from ${bottom} to ${top}`),
    svg("path", { class: "edge", d }),
    svg("path", { d }),
  );
}

export function square(board, cell, attributes, ...children) {
  const [x, y] = centre(board, cell);
  return svg("rect", { x: x - CELL / 2, y: y - CELL / 2, width: CELL, height: CELL, ...attributes }, ...children);
}

/**
 * `under` is drawn between the cells and the jumps. `lane` leaves room for tokens that are off the board.
 * The cells' numbers are left to the frame, which knows what is in view.
 */
export function drawBoard(board, { lane = false, under = [] } = {}) {
  const { width, height, snakes, ladders } = board;
  const cells = range(width * height).map((index) => index + 1);
  const corner = (cell) => centre(board, cell).map((value) => value - CELL / 2);
  const chequers = cells.filter((cell) => cell % 2).map((cell) => `M${corner(cell)}h${CELL}v${CELL}h-${CELL}z`);
  const label = `A board of ${width} by ${height} cells, with ${snakes.length} snakes and ${ladders.length} ladders`;
  return svg(
    "svg",
    {
      class: "board",
      role: "img",
      "aria-label": label,
      viewBox: `-2 -2 ${width * CELL + 4} ${(height + (lane ? 0.85 : 0)) * CELL + 4}`,
    },
    svg("rect", { class: "ground", width: width * CELL, height: height * CELL }),
    svg("path", { class: "chequers", d: chequers.join("") }),
    square(board, width * height, { class: "goal" }),
    under,
    svg(
      "g",
      { class: "jumps" },
      ladders.map((jump) => ladder(board, jump)),
      snakes.map((jump, index) => snake(board, jump, index)),
    ),
    svg("g", { class: "numbers" }),
    lane && svg("text", { class: "lane", x: CELL / 2, y: (height + 0.52) * CELL }, "start"),
  );
}
