// A game of Snakes & Ladders: its tokens on the board, its dice, and its players with their odds.

import { gamePath, get } from "./api.js";
import { CELL, centre, drawBoard, spine } from "./board.js";
import { calm, card, html, latest, named, put, range, svg } from "./dom.js";
import { badge, seatClass, token } from "./tokens.js";
import { percent } from "./words.js";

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

/** Where a token rests. Those that share a cell stand side by side. */
function spot(board, player, players) {
  const sharing = players.filter((other) => other.cell === player.cell);
  const [[x, y], index] = [centre(board, player.cell), sharing.indexOf(player)];
  if (player.cell === 0) return [x + index * Math.min(38, ((board.width - 1) * CELL) / sharing.length), y];
  const angle = Math.PI * (1 + (2 * index) / sharing.length);
  return sharing.length === 1 ? [x, y] : [x + 14 * Math.cos(angle), y + 14 * Math.sin(angle)];
}

function animate(element, points, place) {
  const walked = [0];
  for (const [index, [x, y]] of points.slice(1).entries())
    walked.push(walked[index] + Math.hypot(x - points[index][0], y - points[index][1]));
  const whole = walked.at(-1);
  if (!whole || calm()) return;
  const frames = points.map((point, index) => ({ transform: place(point), offset: walked[index] / whole }));
  element.animate(frames, { duration: Math.min(1500, 220 + whole * 1.5), easing: "ease-in-out" });
}

export function laddersView(game, signal) {
  const { board, rules } = game.spec.ladders;
  const picture = drawBoard(board, { lane: rules.startCell === 0 });
  const [dice, list, note] = [
    html("div", { class: "dice" }),
    html("ol", { class: "players" }),
    html("p", { class: "muted" }),
  ];
  const tokens = new Map();
  const scale = Math.max(1.1, Math.max(board.width, board.height) / 13);
  const place = ([x, y]) => `translate(${x}px, ${y}px) scale(${scale})`;
  let [shown, odds] = [game, {}];

  function moveTokens(event) {
    const { players } = shown.ladders;
    for (const [seat, element] of tokens) {
      if (!players.some((player) => player.seat === seat)) tokens.delete(seat) && element.remove();
    }
    for (const player of players) {
      if (!tokens.has(player.seat)) tokens.set(player.seat, picture.appendChild(token(player.seat)));
      const [element, end] = [tokens.get(player.seat), spot(board, player, players)];
      const moved = event?.rolled?.playerId === player.id;
      element.style.transform = place(end);
      element.classList.toggle("out", player.left);
      if (moved || !event) for (const animation of element.getAnimations()) animation.cancel();
      if (moved) animate(element, [...route(board, event.rolled), end], place);
    }
  }

  function row(player) {
    const [chance, bar] = [Object.hasOwn(odds, player.id) ? odds[player.id] : undefined, html("i")];
    bar.style.width = `${(chance ?? 0) * 100}%`;
    const where = player.left ? "left" : player.cell === 0 ? "at the start" : `on ${player.cell}`;
    const facts = [player.rank && `rank ${player.rank}`, where, player.bot && "bot"].filter(Boolean).join(" · ");
    return html(
      "li",
      { class: seatClass(player.seat), "aria-current": player.id === shown.ladders.currentPlayerId && "true" },
      badge(player.seat),
      html("span", { class: "who" }, named(player.name), html("small", {}, facts)),
      html("b", { title: "Chance of winning" }, chance !== undefined && percent(chance)),
      html("span", { class: "bar" }, bar),
    );
  }

  const listPlayers = () => put(list, shown.ladders.players.map(row));
  const fetchOdds = latest(async (version) => {
    const reply = await get(gamePath(game.gameId, "/odds"), { version }, signal).catch((error) => ({ error }));
    odds = reply.winChances ?? {};
    note.textContent = reply.error ? "No odds: they cannot be worked out for this game." : "";
    if (reply.ignoresCaptures) note.textContent = "The odds leave captures out.";
    listPlayers();
    // On a board where the odds are too much work, asking after every roll would only keep the server busy.
    if (reply.error?.reason === "TOO_COMPLEX") await new Promise(() => {});
  });

  return {
    picture,
    dice,
    panel: card("Players and odds", list, note),
    /** `step` is the event to animate, if the view has moved on by just that one. */
    show(state, { step, lastRoll }) {
      shown = state;
      moveTokens(step);
      listPlayers();
      put(dice, lastRoll?.faces.map(die));
      if (step?.rolled && !calm())
        for (const face of dice.children) face.animate({ rotate: ["-100deg", "0deg"], scale: [0.6, 1] }, 220);
      fetchOdds(state.version);
    },
  };
}
