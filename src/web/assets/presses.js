// Buttons that change something. One press does one thing, so they are all off while it is under way and for a moment
// after, which is when the second half of a double tap comes.

import { button } from "./dom.js";

const REST_MS = 450;
/** The presses under way and the rests that have not ended. */
let holds = 0;

/** A button that is off keeps the focus, so that Enter rolls again when its turn comes back. */
function draw(element) {
  element.ariaDisabled = holds > 0 || element.dataset.action === "off" ? "true" : null;
}

function hold(change) {
  holds += change;
  for (const element of document.querySelectorAll("[data-action]")) draw(element);
}

/** For when the buttons have moved, so that a tap that was meant for one cannot land on another. */
export function rest(ms = REST_MS) {
  hold(1);
  setTimeout(() => hold(-1), ms);
}

/** Does `work`, unless a press is under way or just over. */
export async function once(work) {
  if (holds > 0) return;
  hold(1);
  try {
    await work();
  } finally {
    rest();
    hold(-1);
  }
}

export function actionButton(label, work, attributes) {
  const element = button(label, () => element.ariaDisabled || once(work), {
    "data-action": "on",
    keydown: (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    ...attributes,
  });
  draw(element);
  return element;
}

export function setButton(element, { isShown, isOn = true }) {
  element.hidden = !isShown;
  element.dataset.action = isOn ? "on" : "off";
  draw(element);
}
