// One game's events and states, as far as the page needs them.

import { gamePath } from "./address.js";
import { get, Refusal, stream } from "./api.js";
import { range } from "./dom.js";
import { bodyAfter } from "./snake.js";

/** The moves that are listed at once. */
export const LISTED = 200;
const KEPT = 5000;

export class History {
  /** By id, for everyone whom the page has seen. */
  names = new Map();
  #events = new Map();
  #signal;

  /** `live` is the game as it is now. */
  constructor(live, signal) {
    this.live = live;
    this.#signal = signal;
    this.#noteNames(live.spec.ladders);
  }

  /** Calls `changed` with each event, and whether it is new, until the game is deleted. */
  follow(changed) {
    return this.read(Math.max(0, this.live.version - LISTED), "UNTIL_DELETED", (event) => {
      const isNew = event.version > this.live.version;
      if (!event.deleted) this.#keep(event);
      if (isNew && !event.deleted) this.live = this.#after(this.live, event);
      changed(event, isNew);
    });
  }

  async read(afterVersion, until, take) {
    const { gameId, gameUid } = this.live;
    let hasBegun = false;
    const numbered = ({ event }) => {
      hasBegun = true;
      return event && take({ ...event, version: Number(event.version) });
    };
    const watch = (afterTime) =>
      stream(gamePath(gameId, "/events"), { afterVersion, afterTime, until, gameUid }, this.#signal, numbered);
    await watch().catch(async (error) => {
      if (hasBegun || error.reason !== "VERSION_OUT_OF_RANGE") throw error;
      // After a failover, the server wants to know which event of that version is meant.
      const { game } = await get(gamePath(gameId), { version: afterVersion }, this.#signal);
      await watch(game.updateTime);
    });
  }

  /** The known events up to `version`, newest first. */
  upTo(version) {
    return range(Math.min(LISTED, version)).flatMap((back) => this.#events.get(version - back) ?? []);
  }

  /** The game as it was. */
  async at(version) {
    const { gameId, gameUid, ladders } = this.live;
    const gone = new Refusal({ reason: "GAME_NOT_FOUND", message: "the game has been deleted" });
    if (this.upTo(version).length < Math.min(LISTED, version)) {
      const keep = (event) => !event.deleted && this.#keep(event) && event.version < version + LISTED;
      await this.read(Math.max(0, version - 2 * LISTED), "UNTIL_CAUGHT_UP", keep);
    }
    if (!this.#events.has(version)) throw gone;
    if (ladders) return this.#after(this.live, this.#events.get(version));
    // By now the id may name another game, which may not have that version.
    const { game } = await get(gamePath(gameId), { version }, this.#signal).catch((error) => {
      throw error.reason === "VERSION_OUT_OF_RANGE" ? gone : error;
    });
    if (game.gameUid !== gameUid) throw gone;
    return { ...game, version };
  }

  #after(game, event) {
    const { version, phase, endReason, ladders, snake, fairness = game.fairness } = event;
    const snakeBody = snake && bodyAfter(game.snakeBody, event);
    return { ...game, version, phase, endReason, ladders, snake, fairness, snakeBody };
  }

  #noteNames(ladders) {
    for (const { id, name } of ladders?.players ?? []) this.names.set(id, name);
  }

  #keep(event) {
    this.#noteNames(event.ladders);
    this.#events.delete(event.version);
    if (this.#events.size >= KEPT) this.#events.delete(this.#events.keys().next().value);
    return this.#events.set(event.version, event);
  }
}
