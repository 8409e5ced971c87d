// Games and events in words.

import { named } from "./dom.js";

export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export function percent(chance) {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  return chance < 1 && chance > 0.999 ? ">99.9%" : `${(chance * 100).toFixed(1)}%`;
}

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
};

const who = (state, id) => named(state?.players?.find((player) => player.id === id)?.name ?? id);

/** Where a game, or an event's game, stands. */
export function standing({ phase, endReason, ladders, snake }) {
  if (phase === "PHASE_LOBBY") return ["Waiting for players"];
  if (phase === "PHASE_PAUSED") return ["Paused"];
  if (phase === "PHASE_PLAYING") {
    if (ladders) return [who(ladders, ladders.currentPlayerId), " to roll"];
    return [snake ? `Score ${snake.score}` : "Playing"];
  }
  const ending = ENDINGS[endReason];
  if (ladders?.winnerId) return [who(ladders, ladders.winnerId), " won", ending && ` (${ending})`];
  return [snake ? `Score ${snake.score}: ${ending}` : "Finished"];
}

const OUTCOMES = {
  ROLL_OUTCOME_OVERSHOT: "too far, stays on",
  ROLL_OUTCOME_NOT_ENTERED: "cannot enter, stays on",
  ROLL_OUTCOME_FORFEITED: "one bonus too many, to",
  ROLL_OUTCOME_JUMP_CYCLE: "a loop of jumps, stops on",
};

function roll(rolled, state) {
  const { playerId, roller, faces, outcome, fromCell, landedCell, jumps, toCell } = rolled;
  const path = OUTCOMES[outcome] ? `${OUTCOMES[outcome]} ${toCell}` : `${fromCell} → ${landedCell}`;
  const jump = (taken) => `, ${taken.toCell > taken.fromCell ? "up a ladder" : "down a snake"} to ${taken.toCell}`;
  return [
    who(state, playerId),
    `${roller === "ROLLER_TIMEOUT" ? " timed out and" : ""} rolled ${faces.join(" + ")}: ${path}`,
    jumps.length > 4 ? `, ${jumps.length} jumps to ${toCell}` : jumps.map(jump).join(""),
    ...rolled.capturedPlayerIds.flatMap((id) => [", captured ", who(state, id)]),
    rolled.extraTurn && ", rolls again",
  ];
}

const ARROWS = { U: "↑", D: "↓", L: "←", R: "→" };

export function narrate(event) {
  const { ladders, rolled, joined, left, turnSkipped, snakeMoved, undone } = event;
  if (rolled) return roll(rolled, ladders);
  if (joined) return [named(joined.player.name), " joined"];
  if (left) return [who(ladders, left.playerId), left.timedOut ? " timed out and was removed" : " left"];
  if (turnSkipped) return [who(ladders, turnSkipped.playerId), " timed out and lost the turn"];
  if (undone) return [`Move ${undone.moveVersion} was undone`];
  if (snakeMoved) {
    const arrows = [...snakeMoved.path.slice(0, 12)].map((step) => ARROWS[step]).join("");
    return [
      arrows,
      snakeMoved.path.length > 12 && `… (${count(snakeMoved.path.length, "step")})`,
      ` score ${event.snake.score}`,
    ];
  }
  const change = ["Created", "Started", "Paused", "Resumed", "Imported", "Deleted"].find(
    (word) => event[word.toLowerCase()],
  );
  return [change ?? "Something happened"];
}
