// A game of Snakes & Ladders: its tokens on the board, and its dice.

import { CELL, centre, drawBoard, spine } from "./board.js";
import { boardFrame, jumpList } from "./board-frame.js";
import { html, named, prefersReducedMotion, put, range, svg } from "./dom.js";
import { oddsCard } from "./odds.js";
import { token } from "./tokens.js";

/** About how wide a token is drawn, before it is scaled. */
const TOKEN = 35;
/** However far the board is zoomed out, a token alone on its cell has this many pixels. */
const LEAST_TOKEN_PIXELS = 20;
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function die(face) {
  const pip = (spot) => svg("circle", { cx: 11 + (spot % 3) * 9, cy: 11 + Math.floor(spot / 3) * 9, r: 3.2 });
  const marks = PIPS[face]?.map(pip) ?? svg("text", { x: 20, y: 26 }, String(face));
  const body = svg("rect", { x: 1, y: 1, width: 38, height: 38, rx: 8 });
  return svg(
    "svg",
    { class: "die", viewBox: "0 0 40 40", role: "img", "aria-label": `Die showing ${face}` },
    body,
    marks,
  );
}

/** The points that a roll takes its token through. */
function route(board, rolled) {
  const { fromCell, landedCell, total, outcome, jumps } = rolled;
  const last = board.width * board.height;
  const walked = ["ROLL_OUTCOME_MOVED", "ROLL_OUTCOME_JUMP_CYCLE"].includes(outcome)
    ? Math.min(total, last - fromCell)
    : 0;
  const cells = [...range(walked + 1).map((step) => fromCell + step), landedCell];
  const along = (jump) =>
    jump.toCell < jump.fromCell ? spine(board, jump.fromCell, jump.toCell) : [centre(board, jump.toCell)];
  return [...cells.map((cell) => centre(board, cell)), ...jumps.slice(0, 20).flatMap(along)];
}

/** Where a token rests, and its scale. Those that share a cell stand in rows, and shrink until none hides another. */
function spot(board, player, players, enlargement) {
  const sharing = players.filter((other) => other.cell === player.cell);
  const [[x, y], index, tokens] = [centre(board, player.cell), sharing.indexOf(player), sharing.length];
  const inLane = player.cell === 0;
  const [width, height] = inLane ? [board.width * CELL, 0.8 * CELL] : [CELL, CELL];
  const rows = Math.max(1, inLane ? Math.round(Math.sqrt((tokens * height) / width)) : Math.round(Math.sqrt(tokens)));
  const columns = Math.ceil(tokens / rows);
  const pitch = Math.min(1.15 * TOKEN, width / columns, height / rows) * enlargement;
  const firstColumn = inLane ? (pitch - CELL) / 2 : (-(columns - 1) / 2) * pitch;
  return [
    x + firstColumn + (index % columns) * pitch,
    y + (Math.floor(index / columns) - (rows - 1) / 2) * pitch,
    pitch / TOKEN,
  ];
}

function animate(element, points, place) {
  const walked = [0];
  for (const [index, [x, y]] of points.slice(1).entries())
    walked.push(walked[index] + Math.hypot(x - points[index][0], y - points[index][1]));
  const whole = walked.at(-1);
  if (!whole || prefersReducedMotion()) return;
  const frames = points.map((point, index) => ({ transform: place(point), offset: walked[index] / whole }));
  element.animate(frames, { duration: Math.min(1500, 220 + whole * 1.5), easing: "ease-in-out" });
}

export function laddersView(game, signal) {
  const { board, rules } = game.spec.ladders;
  const picture = drawBoard(board, { lane: rules.startCell === 0 });
  const [dice, odds, tokens] = [html("div", { class: "dice" }), oddsCard(game.gameId, signal), new Map()];
  let [shown, enlargement] = [game, 1];

  function moveTokens(event) {
    const players = shown.ladders.players;
    for (const [seat, element] of tokens) {
      if (!players.some((player) => player.seat === seat)) tokens.delete(seat) && element.remove();
    }
    for (const player of players) {
      if (!tokens.has(player.seat)) tokens.set(player.seat, picture.appendChild(token(player.seat)));
      const [element, [x, y, scale]] = [tokens.get(player.seat), spot(board, player, players, enlargement)];
      const place = ([x, y]) => `translate(${x}px, ${y}px) scale(${scale})`;
      const moved = event?.rolled?.playerId === player.id;
      element.style.transform = place([x, y]);
      element.classList.toggle("out", player.left);
      if (moved || !event) for (const animation of element.getAnimations()) animation.cancel();
      if (moved) animate(element, [...route(board, event.rolled), [x, y]], place);
    }
    picture.classList.toggle(
      "waiting",
      players.some((player) => player.cell === 0),
    );
  }

  function zoomed(pixelsPerUnit) {
    enlargement = Math.max(1, LEAST_TOKEN_PIXELS / (1.15 * TOKEN * pixelsPerUnit));
    moveTokens();
  }

  function describe(cell) {
    const here = shown.ladders.players.filter((player) => player.cell === cell && !player.left);
    return here.flatMap((player, index) => [index ? ", " : " On it at that moment: ", named(player.name)]);
  }

  const frame = boardFrame(board, picture, { zoomed, describe, signal });
  return {
    picture: frame.element,
    dice,
    panel: odds.element,
    jumps: jumpList(board, frame),
    /** `step` is the event to animate, if the view has moved on by just that one. */
    show(state, { step, lastRoll }) {
      shown = state;
      moveTokens(step);
      odds.show(state);
      const { players, currentPlayerId } = state.ladders;
      const followed = players.find((player) => player.id === (lastRoll?.playerId ?? currentPlayerId));
      if (followed) frame.reveal(followed.cell);
      put(dice, lastRoll?.faces.map(die));
      if (step?.rolled && !prefersReducedMotion())
        for (const face of dice.children) face.animate({ rotate: ["-100deg", "0deg"], scale: [0.6, 1] }, 220);
    },
  };
}
