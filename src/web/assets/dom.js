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
export const named = (text) => html("bdi", {}, text);

export const card = (title, ...children) => html("section", { class: "card" }, html("h2", {}, title), ...children);

export function put(parent, ...children) {
  parent.replaceChildren();
  return fill(parent, {}, children);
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

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
export const range = (count) => Array.from({ length: count }, (_, index) => index);
