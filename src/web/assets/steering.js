// Steers a snake by the arrow keys, by swipes on its grid, and by four buttons.

import { button, html } from "./dom.js";
import { headingOf, OPPOSITE } from "./snake.js";

const STEPS = {
  L: { name: "Left", arrow: "←" },
  U: { name: "Up", arrow: "↑" },
  D: { name: "Down", arrow: "↓" },
  R: { name: "Right", arrow: "→" },
};
const SWIPE_PIXELS = 24;
/** As many as the server lets wait. */
const MAX_WAITING = 3;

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

export function steering({ picture, move, pause, isOn: isOnAtFirst, redraw, signal }) {
  let game;
  let isLive = true;
  let isOn = isOnAtFirst;
  let isPausing = false;
  /** The steps that have not been answered. One call is under way at a time, to keep their order. */
  let unanswered = "";
  const canMove = () => isOn && isLive && game.phase === "PHASE_PLAYING";

  async function turn(step) {
    if (!canMove() || unanswered.length >= MAX_WAITING) return;
    const before = unanswered.at(-1) ?? headingOf(game.snakeBody);
    // On the clock, the server drops what is no turn. Off it, turning straight back would be death by a slip.
    if (!game.spec.snake.tick && game.snake.length > 2 && step === OPPOSITE[before]) return;
    unanswered += step;
    redraw();
    if (unanswered.length > 1) return;
    while (unanswered) {
      // A snake on the clock takes all its turns in one call, but for the one that starts it.
      const path = game.snake.stepDeadline ? unanswered : unanswered[0];
      await move(path);
      unanswered = canMove() ? unanswered.slice(path.length) : "";
      redraw();
    }
  }

  async function pauseOnce() {
    if (isPausing) return;
    isPausing = true;
    await pause();
    isPausing = false;
  }

  function onKey(event) {
    if (!isOn || event.altKey || event.ctrlKey || event.metaKey || event.target.closest("input, select")) return;
    const step = Object.keys(STEPS).find((key) => event.key === `Arrow${STEPS[key].name}`);
    const isPause = event.key === " " && game.phase !== "PHASE_FINISHED";
    if (!(step && canMove()) && !isPause) return;
    // The space bar would also press whichever button has the focus, as it is let go.
    event.preventDefault();
    if (event.type === "keyup" || (event.repeat && (isPause || game.spec.snake.tick))) return;
    if (step) turn(step);
    else pauseOnce();
  }

  // A finger turns as it lands. A click with no pointer comes from the keyboard.
  const arrow = ([step, { name, arrow }]) =>
    button(arrow, ({ detail }) => detail === 0 && turn(step), { "aria-label": name, pointerdown: () => turn(step) });
  const arrows = Object.entries(STEPS).map(arrow);
  const hint = html("p", { class: "muted" }, "Steer with the arrow keys, or swipe on the grid.");
  const pad = html("div", { class: "steering" }, html("div", { class: "pad" }, arrows), hint);
  const takeOver = button(
    "Steer this snake",
    () => {
      isOn = true;
      redraw();
    },
    { class: "primary" },
  );

  for (const type of ["keydown", "keyup"]) addEventListener(type, onKey, { signal });
  onSwipe(picture, turn);
  return {
    pad,
    takeOver,
    unanswered: () => unanswered,
    show(live, isShownLive) {
      game = live;
      isLive = isShownLive;
      // The pad stays when the snake dies, or a late tap would land on whatever took its place.
      pad.hidden = !isOn;
      for (const element of arrows) element.ariaDisabled = canMove() ? null : "true";
      takeOver.hidden = isOn || game.phase === "PHASE_FINISHED";
      picture.classList.toggle("steered", canMove());
    },
  };
}
