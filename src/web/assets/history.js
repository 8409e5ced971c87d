// One game's events and states, as far as the page needs them.

import { gamePath, get, stream } from "./api.js";
import { range } from "./dom.js";
import { bodyAfter } from "./snake.js";

/** The moves that are listed up to any version. */
export const LISTED = 200;
const KEPT = 5000;

export class History {
  #events = new Map();
  #signal;

  /** `live` is the game as it is now. */
  constructor(live, signal) {
    this.live = live;
    this.#signal = signal;
  }

  /** Calls `changed` with each event, until the game is deleted. */
  follow(changed) {
    return this.read(Math.max(0, this.live.version - LISTED), "UNTIL_DELETED", (event) => {
      this.#keep(event);
      const isNew = event.version > this.live.version && !event.deleted;
      if (isNew) this.live = this.#after(this.live, event);
      changed(event, isNew);
    });
  }

  read(afterVersion, until, take) {
    const { gameId, gameUid } = this.live;
    const numbered = ({ event }) => event && take({ ...event, version: Number(event.version) });
    return stream(gamePath(gameId, "/events"), { afterVersion, until, gameUid }, this.#signal, numbered);
  }

  /** The known events up to `version`, newest first. */
  upTo(version) {
    return range(Math.min(LISTED, version)).flatMap((back) => this.#events.get(version - back) ?? []);
  }

  /** The game as it was. */
  async at(version) {
    if (this.upTo(version).length < Math.min(LISTED, version)) {
      const after = Math.max(0, version - 2 * LISTED);
      await this.read(after, "UNTIL_CAUGHT_UP", (event) => this.#keep(event) && event.version < version + LISTED);
    }
    if (this.live.ladders) return this.#after(this.live, this.#events.get(version));
    return { ...(await get(gamePath(this.live.gameId), { version }, this.#signal)).game, version };
  }

  #after(game, event) {
    const { version, phase, endReason, ladders, snake, fairness = game.fairness } = event;
    return {
      ...game,
      version,
      phase,
      endReason,
      ladders,
      snake,
      fairness,
      snakeBody: snake && bodyAfter(game.snakeBody, event),
    };
  }

  #keep(event) {
    this.#events.delete(event.version);
    if (this.#events.size >= KEPT) this.#events.delete(this.#events.keys().next().value);
    return this.#events.set(event.version, event);
  }
}
