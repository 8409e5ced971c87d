// A player's token. Its number and its shape tell players apart, beside its colour.

import { svg } from "./dom.js";

const SHAPES = [
  "M0-15a15 15 0 1 0 0.01 0z",
  "M-9-13h18q4 0 4 4v18q0 4-4 4h-18q-4 0-4-4v-18q0-4 4-4z",
  "M0-18 18 0 0 18-18 0z",
  "M-8-14h16l8 14-8 14h-16l-8-14z",
  "M0-17 17-4 11 15h-22l-6-19z",
  "M-14-14h28v15q-2 11-14 16-12-5-14-16z",
];

export const seatClass = (seat) => `seat-${(seat - 1) % 6}`;

/** Centred on the origin, and about 32 wide. */
export const token = (seat) =>
  svg(
    "g",
    { class: `token ${seatClass(seat)}` },
    svg("path", { d: SHAPES[(seat - 1 + Math.floor((seat - 1) / 6)) % 6] }),
    svg("text", { y: 5.5 }, String(seat)),
  );

export const badge = (seat) =>
  svg("svg", { class: "badge", viewBox: "-20 -20 40 40", "aria-hidden": "true" }, token(seat));
