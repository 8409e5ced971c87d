// Builds elements. Children that are strings become text, so no name can become markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : value);
  }
  for (const child of children.flat()) if (child || child === 0) element.append(child);
  return element;
}

export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** A player's or a group's own text, kept from reordering the words around it. */
export const named = (text) => html("bdi", {}, withoutOverrides(text));

/** The same, where there can be no element. */
export const isolated = (text) => `\u2068${withoutOverrides(text)}\u2069`;

/** These could end an isolation early, and then turn the rest of the line round. */
const withoutOverrides = (text) => text.replace(/[\u2029-\u202e\u2066-\u2069]/g, "");

export const card = (title, ...children) => html("section", { class: "card" }, html("h2", {}, title), ...children);

export function put(parent, ...children) {
  parent.replaceChildren();
  return fill(parent, {}, children);
}

export const button = (label, click, attributes = {}) =>
  html("button", { type: "button", click, ...attributes }, label);

export const chip = (label, href, isCurrent = false) =>
  html("a", { class: "chip", href, "aria-current": isCurrent && "page" }, label);

/** A row of headings or of cells. */
export const row = (tag, values) =>
  html(
    "tr",
    {},
    values.map((value) => html(tag, {}, value)),
  );

export const facts = (entries) =>
  entries.map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value)));

/** A card that opens. It is filled when it first does. */
export function foldedCard(title, contents, open = false) {
  const details = html("details", { class: "card" }, html("summary", {}, title));
  details.addEventListener("toggle", () => fill(details, {}, [contents()]), { once: true });
  details.open = open;
  return details;
}

/** Makes `children` those of `parent`. Those that are in order already are not touched, so they keep the focus. */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/** Makes an element for each item, and keeps it for as long as the item is the same. */
export function reusing(make) {
  let elements = new Map();
  return (items) => {
    const keys = items.map((item) => JSON.stringify(item));
    elements = new Map(keys.map((key, index) => [key, elements.get(key) ?? make(items[index])]));
    return [...elements.values()];
  };
}

/** As `perFrame`, but it waits while a pointer is down on `element`: what moves between press and release loses its click. */
export function betweenClicks(element, signal, work) {
  let [isPressed, isDue] = [false, false];
  const run = perFrame(() => {
    isDue = isPressed;
    if (!isPressed && !signal.aborted) work();
  });
  const press = () => {
    isPressed = true;
  };
  element.addEventListener("pointerdown", press, { signal });
  const release = () => {
    isPressed = false;
    if (isDue) run();
  };
  for (const name of ["pointerup", "pointercancel", "contextmenu"]) addEventListener(name, release, { signal });
  return run;
}

/** Runs `work` at most once a frame, however often it is asked for. */
export function perFrame(work) {
  let asked = false;
  return () => {
    if (asked) return;
    asked = true;
    requestAnimationFrame(() => {
      asked = false;
      work();
    });
  };
}

/** Runs `work` one at a time. Of the calls made meanwhile, only the last is kept. */
export function latest(work) {
  let running = false;
  let waiting = null;
  return async (...values) => {
    waiting = values;
    if (running) return;
    running = true;
    while (waiting) {
      const next = waiting;
      waiting = null;
      // A failure leaves the old view in place; the header says when the server is away.
      await work(...next).catch(() => {});
    }
    running = false;
  };
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** Where a pointer's event is, in the units of an svg. */
export const pointIn = (picture, { clientX, clientY }) =>
  new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM().inverse());
