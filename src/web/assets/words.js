// Games and events in words.

import { named } from "./dom.js";

export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const figure = (value) => value.toLocaleString("en", { maximumFractionDigits: 2 });

export function percent(chance, decimals = 1) {
  const least = 10 ** -decimals;
  if (chance > 0 && chance * 100 < least) return `<${least.toFixed(decimals)}%`;
  return chance < 1 && chance * 100 > 100 - least ? `>${100 - least}%` : `${(chance * 100).toFixed(decimals)}%`;
}

/** One of the server's messages, which begin in lower case and have no full stop. */
export const sentence = (text) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

export const moment = (time) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export function timeLeft(ms) {
  const seconds = Math.max(0, ms / 1000);
  if (seconds < 10) return `${seconds.toFixed(1)} s`;
  if (seconds < 120) return `${Math.ceil(seconds)} s`;
  return seconds < 7200 ? `${Math.ceil(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

const ENDINGS = {
  END_REASON_PLAYERS_LEFT: "the players left",
  END_REASON_MOVE_LIMIT: "the move limit",
  END_REASON_HIT_WALL: "hit the wall",
  END_REASON_HIT_SELF: "bit itself",
  END_REASON_GRID_FULL: "filled the grid",
  END_REASON_CANCELLED: "cancelled",
  END_REASON_ABANDONED: "abandoned",
};

const who = (state, id) => named(state?.players?.find((player) => player.id === id)?.name ?? id);

/** Where a game, or an event's game, stands. */
export function standing({ phase, endReason, ladders, snake }, { brief = false } = {}) {
  if (phase === "PHASE_LOBBY") return ["Waiting to start"];
  if (phase === "PHASE_PAUSED") return ["Paused"];
  if (phase === "PHASE_PLAYING") {
    if (ladders) return [who(ladders, ladders.currentPlayerId), " to roll"];
    return [snake ? `Score ${snake.score}` : "Playing"];
  }
  const ending = ENDINGS[endReason];
  if (ladders?.winnerId) return [who(ladders, ladders.winnerId), " won", ending && !brief && ` (${ending})`];
  if (snake) return [`Score ${snake.score}: ${ending}`];
  return [{ END_REASON_CANCELLED: "Cancelled", END_REASON_ABANDONED: "Abandoned" }[endReason] ?? "Finished"];
}

const OUTCOMES = {
  ROLL_OUTCOME_OVERSHOT: "too far, stays on",
  ROLL_OUTCOME_NOT_ENTERED: "cannot enter, stays on",
  ROLL_OUTCOME_FORFEITED: "one bonus too many, to",
  ROLL_OUTCOME_JUMP_CYCLE: "a loop of jumps, stops on",
};

function walk({ outcome, fromCell, landedCell, total, toCell }, { board, rules }) {
  if (OUTCOMES[outcome]) return `${OUTCOMES[outcome]} ${toCell}`;
  const last = board.width * board.height;
  const turn = { OVERSHOOT_BOUNCE: "bounces back", OVERSHOOT_WRAP: "wraps round" }[rules.overshoot];
  return turn && fromCell + total > last
    ? `${fromCell} → ${last}, ${turn} to ${landedCell}`
    : `${fromCell} → ${landedCell}`;
}

function roll(rolled, spec, nameOf) {
  const { playerId, roller, faces, jumps, toCell } = rolled;
  const path = walk(rolled, spec);
  const jump = (taken) => `, ${taken.toCell > taken.fromCell ? "up a ladder" : "down a snake"} to ${taken.toCell}`;
  return [
    nameOf(playerId),
    `${roller === "ROLLER_TIMEOUT" ? " timed out and" : ""} rolled ${faces.join(" + ")}: ${path}`,
    jumps.length > 4 ? `, ${jumps.length} jumps to ${toCell}` : jumps.map(jump).join(""),
    ...rolled.capturedPlayerIds.flatMap((id) => [", captured ", nameOf(id)]),
    rolled.extraTurn && ", rolls again",
  ];
}

const ARROWS = { U: "↑", D: "↓", L: "←", R: "→" };

/** `names` is by player id, since someone who leaves a lobby is no longer in the event's state. */
export function narrate(event, spec, names) {
  const nameOf = (id) => named(names.get(id) ?? id);
  const { rolled, joined, left, turnSkipped, snakeMoved, steered, undone, cancelled, erased } = event;
  if (rolled) return roll(rolled, spec.ladders, nameOf);
  if (joined) return [named(joined.player.name), " joined"];
  if (left) return [nameOf(left.playerId), left.timedOut ? " timed out and was removed" : " left"];
  if (turnSkipped) return [nameOf(turnSkipped.playerId), " timed out and lost the turn"];
  if (undone) return [`Move ${undone.moveVersion} was undone`];
  if (erased) return ["A player was erased, and is now ", named(erased.alias)];
  if (cancelled) {
    if (event.endReason === "END_REASON_ABANDONED") return ["Abandoned"];
    const what = cancelled.voided ? "The result was withdrawn" : "Cancelled";
    return cancelled.reason ? [what, ": ", named(cancelled.reason)] : [what];
  }
  if (steered) return ["Steered ", [...steered.turns].map((step) => ARROWS[step]).join("")];
  if (snakeMoved) {
    const arrows = [...snakeMoved.path.slice(0, 12)].map((step) => ARROWS[step]).join("");
    return [
      arrows,
      snakeMoved.path.length > 12 && `… (${count(snakeMoved.path.length, "step")})`,
      event.endReason.includes("_HIT_")
        ? ` ${ENDINGS[event.endReason]}, and died with a score of ${event.snake.score}`
        : ` score ${event.snake.score}`,
    ];
  }
  const change = ["Created", "Started", "Paused", "Resumed", "Imported", "Deleted"].find(
    (word) => event[word.toLowerCase()],
  );
  return [change ?? "Something happened"];
}
