// Steers a snake by the arrow keys, by swipes on its grid, and by four buttons.

import { button, html } from "./dom.js";

const STEPS = {
  L: { name: "Left", arrow: "←", opposite: "R" },
  U: { name: "Up", arrow: "↑", opposite: "D" },
  D: { name: "Down", arrow: "↓", opposite: "U" },
  R: { name: "Right", arrow: "→", opposite: "L" },
};
const SWIPE_PIXELS = 24;
/** Turns that may wait for the one before them. Any more are from a key that is held down. */
const MAX_WAITING = 3;

function headingOf([head, neck]) {
  if (!neck) return undefined;
  if (head.row === neck.row) return head.col > neck.col ? "R" : "L";
  return head.row > neck.row ? "D" : "U";
}

/** A finger that stays down can make one turn after another. */
function onSwipe(element, turn) {
  let from;
  element.addEventListener("pointerdown", (event) => {
    from = { x: event.clientX, y: event.clientY };
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("lostpointercapture", () => {
    from = undefined;
  });
  element.addEventListener("pointermove", ({ clientX: x, clientY: y }) => {
    if (!from || Math.hypot(x - from.x, y - from.y) < SWIPE_PIXELS) return;
    const isLevel = Math.abs(x - from.x) > Math.abs(y - from.y);
    const step = isLevel ? (x > from.x ? "R" : "L") : y > from.y ? "D" : "U";
    if (step !== from.step) turn(step);
    from = { x, y, step };
  });
}

export function steering({ picture, move, pause, isOn: isOnAtFirst, signal }) {
  let [game, canMove, isOn] = [undefined, false, isOnAtFirst];
  /** The turns that have not been answered yet, which are sent one at a time to keep their order. */
  const waiting = [];

  async function turn(step) {
    // On the clock, the server drops what is no turn. Off it, turning straight back would be death by a slip.
    const heading = waiting.at(-1) ?? headingOf(game.snakeBody);
    const isIntoItsNeck = !game.spec.snake.tick && game.snake.length > 2 && step === STEPS[heading]?.opposite;
    if (!isOn || !canMove || isIntoItsNeck || waiting.length >= MAX_WAITING) return;
    if (waiting.push(step) > 1) return;
    while (waiting.length) {
      await move(waiting[0]);
      waiting.splice(0, canMove ? 1 : waiting.length);
    }
  }

  function onKey(event) {
    if (!isOn || event.altKey || event.ctrlKey || event.metaKey || event.target.closest("input, select")) return;
    const step = Object.keys(STEPS).find((key) => event.key === `Arrow${STEPS[key].name}`);
    const isPause = event.key === " " && !event.target.closest("button, summary");
    if (!(step && canMove) && !isPause) return;
    event.preventDefault();
    if (step) turn(step);
    else pause();
  }

  const arrow = ([step, { name, arrow }]) => button(arrow, () => turn(step), { "aria-label": name });
  const pad = html("div", { class: "pad" }, Object.entries(STEPS).map(arrow));
  const hint = html("p", { class: "muted" }, "Steer with the arrow keys, or swipe on the grid.");
  const takeOver = button(
    "Steer this snake",
    () => {
      isOn = true;
      draw();
    },
    { class: "primary" },
  );

  function draw() {
    const isOver = game.phase === "PHASE_FINISHED";
    [pad.hidden, hint.hidden, takeOver.hidden] = [!isOn || isOver, !isOn || isOver, isOn || isOver];
    picture.classList.toggle("steered", isOn && canMove);
  }

  addEventListener("keydown", onKey, { signal });
  onSwipe(picture, turn);
  return {
    element: html("div", { class: "steering" }, takeOver, hint, pad),
    show(live, mayMove) {
      [game, canMove] = [live, mayMove];
      draw();
    },
  };
}
