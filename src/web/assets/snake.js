// A game of Snake. A large grid is seen through a window that follows the head.

import { card, clamp, facts, html, named, put, range, svg } from "./dom.js";

const WINDOW = 32;
/** The window moves when the head comes this near its edge. */
const MARGIN = 8;

export const OPPOSITE = { L: "R", R: "L", U: "D", D: "U" };
const DEGREES = { R: 0, D: 90, L: 180, U: 270 };

/** `undefined` for a snake of one cell. */
export function headingOf([head, neck]) {
  if (!neck) return undefined;
  if (head.row === neck.row) return head.col > neck.col ? "R" : "L";
  return head.row > neck.row ? "D" : "U";
}

/** The body after an event, head first. */
export function bodyAfter(body, { snakeMoved, undone, snake }) {
  if (snakeMoved) return snakeMoved.heads.concat(body).slice(0, snake.length);
  return undone ? body.concat(undone.restoredTail).slice(-snake.length) : body;
}

export function snakeView(game) {
  const { width, height, playerId } = game.spec.snake;
  const [columns, rows] = [Math.min(width, WINDOW), Math.min(height, WINDOW)];
  const lines = [
    ...range(columns - 1).map((x) => `M${x + 1} 0v${rows}`),
    ...range(rows - 1).map((y) => `M0 ${y + 1}h${columns}`),
  ];
  // An inner svg clips what it holds.
  const scene = svg("svg", { width: columns, height: rows });
  const picture = svg(
    "svg",
    { class: "board grid", role: "img", viewBox: `0 0 ${columns} ${rows}` },
    svg("rect", { class: "ground", width: columns, height: rows }),
    svg("path", { class: "lines", d: lines.join("") }),
    scene,
  );
  const list = html("dl", { class: "facts" });
  const eye = (cy) => svg("circle", { class: "eye", cx: 0.14, cy, r: 0.11 });
  const eyes = svg("g", { class: "eyes" }, eye(-0.2), eye(0.2));
  let [left, top] = [0, 0];
  let lastStep = "R";
  const follow = (edge, head, size, whole) =>
    clamp(clamp(edge, head + MARGIN + 1 - size, head - MARGIN), 0, whole - size);
  const inView = ({ row, col }) => col >= left - 1 && col <= left + columns && row >= top - 1 && row <= top + rows;

  function draw({ snake: { head, food }, snakeBody: body, endReason }) {
    [left, top] = [follow(left, head.col, columns, width), follow(top, head.row, rows, height)];
    const at = ({ row, col }) => `${col - left + 0.5} ${row - top + 0.5}`;
    const d = body.map((cell, index) => (inView(cell) ? `M${at(cell)}L${at(body[index + 1] ?? cell)}` : "")).join("");
    // Food beyond the window is shown as a ring at the nearest edge.
    const near = food && { row: clamp(food.row, top, top + rows - 1), col: clamp(food.col, left, left + columns - 1) };
    const far = food && at(near) !== at(food);
    put(
      scene,
      svg("rect", { class: "wall", x: -left, y: -top, width, height }),
      food && svg("circle", { class: far ? "food far" : "food", r: 0.34, transform: `translate(${at(near)})` }),
      svg("path", { class: "body", d }),
      svg(
        "g",
        {
          class: endReason.includes("_HIT_") ? "head dead" : "head",
          transform: `translate(${at(head)})`,
        },
        svg("circle", { r: 0.47 }),
        eyes,
      ),
    );
  }

  return {
    picture,
    panel: card(named(playerId), list),
    /** Turns the head at once to where it will go next. The step itself comes with the server's tick. */
    aim({ snake, snakeBody }, unanswered) {
      const heading = headingOf(snakeBody) ?? lastStep;
      const isTurn = (step) => snake.moveCount === 0 || (step !== heading && step !== OPPOSITE[heading]);
      const next = [...snake.turns, ...unanswered].find(isTurn) ?? heading;
      eyes.setAttribute("transform", `rotate(${DEGREES[next]})`);
    },
    show(state, { lastMove }) {
      lastStep = lastMove?.path.at(-1) ?? "R";
      draw(state);
      const { head, food, score, length, moveCount } = state.snake;
      const where = (cell) => (cell ? `row ${cell.row}, column ${cell.col}` : "none");
      picture.ariaLabel = `A snake of length ${length}, with its head on ${where(head)}`;
      const entries = {
        Score: score,
        Steps: moveCount,
        Grid: `${width} × ${height}`,
        Head: where(head),
        Food: where(food),
      };
      put(list, facts(Object.entries(entries)));
    },
  };
}
