// A board in a frame that zooms and scrolls, and the list of its jumps.
//
// A board that would be too small to read when whole begins zoomed in. Only the cells in view get their labels,
// since a board has up to 10,000.

import { CELL, cellAt, centre, square } from "./board.js";
import { button, clamp, foldedCard, html, perFrame, pointIn, prefersReducedMotion, put, range, svg } from "./dom.js";
import { count } from "./words.js";

// The sizes of a cell on the screen, in pixels.
const [LABELLED, READABLE, ROOMY, LARGEST] = [20, 26, 44, 110];
const ZOOM_STEP = 1.4;
const LEAST_LABEL_PIXELS = 10;

function cellWords({ snakes, ladders }, cell) {
  const tail = snakes.find(({ head }) => head === cell)?.tail;
  const top = ladders.find(({ bottom }) => bottom === cell)?.top;
  if (tail) return `Cell ${cell}: a snake down to ${tail}.`;
  return top ? `Cell ${cell}: a ladder up to ${top}.` : `Cell ${cell}.`;
}

/**
 * `note(cell)` gives a second label for a cell, and `describe(cell)` more words for one that is tapped.
 * `zoomed` is told the pixels in one unit of the picture.
 */
export function boardFrame(board, picture, { note, describe, zoomed, signal }) {
  const { width: wholeWidth, height: wholeHeight } = picture.viewBox.baseVal;
  const labels = picture.querySelector(".numbers");
  const frame = html("div", { class: "frame", tabindex: 0, role: "group", "aria-label": "The board" }, picture);
  /** Pixels in a cell: as the viewer chose them, and as they are. */
  let [chosen, size] = [undefined, 0];
  let focus = 1;

  const roomHeight = () => Number.parseFloat(getComputedStyle(frame).maxHeight);
  const fitWidth = () => (frame.offsetWidth / wholeWidth) * CELL;
  const fitWhole = () => Math.min(LARGEST, fitWidth(), (roomHeight() / wholeHeight) * CELL);
  const usualSize = () => (fitWhole() >= READABLE ? fitWhole() : ROOMY);

  function cellsInView() {
    const [view, whole] = [frame.getBoundingClientRect(), picture.getBoundingClientRect()];
    const span = (from, length, most) => {
      const [first, last] = [from / size - 1, (from + length) / size].map((edge) =>
        clamp(Math.floor(edge), 0, most - 1),
      );
      return range(last - first + 1).map((index) => first + index);
    };
    const columns = span(view.left - whole.left, view.width, board.width);
    return span(view.top - whole.top, view.height, board.height).flatMap((line) =>
      columns.map((column) => cellAt(board, column, line)),
    );
  }

  const drawLabels = perFrame(() => {
    const digits = String(board.width * board.height).length;
    const fontSize = Math.min(Math.max(12, (LEAST_LABEL_PIXELS * CELL) / size), 84 / Math.max(digits, note ? 4 : 3));
    const label = (cell) => {
      const [x, y] = centre(board, cell);
      const number = svg("text", { x: x - CELL / 2 + 3, y: y - CELL / 2 + fontSize + 1 }, String(cell));
      return note
        ? [number, svg("text", { class: "note", x: x + CELL / 2 - 3, y: y + CELL / 2 - 5 }, note(cell))]
        : [number];
    };
    labels.setAttribute("font-size", fontSize);
    put(labels, size >= LABELLED ? cellsInView().flatMap(label) : []);
  });

  /** Scrolls so that a point of the picture is in the middle. */
  function centreOn([x, y], behavior = "instant") {
    const scale = size / CELL;
    frame.scrollTo({ left: x * scale - frame.clientWidth / 2, top: y * scale - frame.clientHeight / 2, behavior });
  }

  function resize() {
    const middle = [frame.scrollLeft + frame.clientWidth / 2, frame.scrollTop + frame.clientHeight / 2];
    const anchor = size > fitWhole() ? middle.map((pixels) => (pixels * CELL) / size) : centre(board, focus);
    size = clamp(chosen ?? usualSize(), fitWhole(), LARGEST);
    picture.style.width = `${Math.floor((wholeWidth * size) / CELL)}px`;
    centreOn(anchor);
    for (const element of [out, whole]) element.ariaDisabled = size <= fitWhole() ? "true" : null;
    closer.ariaDisabled = size >= LARGEST ? "true" : null;
    zoomed?.(size / CELL);
    drawLabels();
  }

  const zoomTo = (pixels) => () => {
    chosen = pixels();
    resize();
  };
  const out = button(
    "−",
    zoomTo(() => size / ZOOM_STEP),
    { "aria-label": "Zoom out" },
  );
  const closer = button(
    "+",
    zoomTo(() => size * ZOOM_STEP),
    { "aria-label": "Zoom in" },
  );
  const whole = button(
    "Whole board",
    zoomTo(() => 0),
  );
  const readout = html("p", { class: "readout", role: "status" });
  const element = html("div", { class: "framed" }, frame, readout, html("div", { class: "zoom" }, out, closer, whole));

  picture.addEventListener("click", (event) => {
    const { x, y } = pointIn(picture, event);
    if (x < 0 || y < 0 || x >= board.width * CELL || y >= board.height * CELL) return;
    const cell = cellAt(board, Math.floor(x / CELL), Math.floor(y / CELL));
    picture.querySelector(".tapped")?.remove();
    labels.before(square(board, cell, { class: "tapped" }));
    put(readout, cellWords(board, cell), describe?.(cell));
  });

  // The frame's height follows the picture's, so only a change of width or of the window is a reason to resize.
  let measured;
  const measure = () => {
    const room = `${frame.offsetWidth} ${roomHeight()}`;
    if (frame.isConnected && room !== measured) resize();
    measured = room;
  };
  const observer = new ResizeObserver(perFrame(measure));
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
  addEventListener("resize", measure, { signal });
  frame.addEventListener("scroll", drawLabels, { passive: true });

  return {
    element,
    /** Brings a cell into view, if it is not. */
    reveal(cell) {
      focus = cell;
      const [x, y] = centre(board, cell).map((units) => (units * size) / CELL);
      const isWithin = (pixels, from, length) => pixels > from + size / 2 && pixels < from + length - size / 2;
      if (!isWithin(x, frame.scrollLeft, frame.clientWidth) || !isWithin(y, frame.scrollTop, frame.clientHeight))
        centreOn(centre(board, cell), prefersReducedMotion() ? "instant" : "smooth");
    },
  };
}

/** A press on a jump picks it out on the board. */
export function jumpList({ snakes, ladders }, frame) {
  function pickOut(from) {
    for (const jump of frame.element.querySelectorAll(".jumps > g"))
      jump.classList.toggle("picked", jump.dataset.from === String(from));
    frame.reveal(from);
    frame.element.scrollIntoView({ block: "nearest" });
  }
  const list = (title, jumps) => {
    const item = ([from, to]) =>
      html(
        "li",
        {},
        button(`${from} → ${to}`, () => pickOut(from)),
      );
    return jumps.length
      ? [html("h3", {}, title), html("ul", { class: "jump-list" }, jumps.sort((a, b) => a[0] - b[0]).map(item))]
      : [];
  };
  const contents = () => [
    ...list(
      "Ladders",
      ladders.map(({ bottom, top }) => [bottom, top]),
    ),
    ...list(
      "Snakes",
      snakes.map(({ head, tail }) => [head, tail]),
    ),
  ];
  const title = `${count(ladders.length, "ladder")} and ${count(snakes.length, "snake")}`;
  return snakes.length + ladders.length > 0 ? foldedCard(title, contents) : undefined;
}
