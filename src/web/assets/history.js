// One game's events and states, as far as the page needs them.

import { gamePath } from "./address.js";
import { get, Refusal } from "./api.js";
import { range } from "./dom.js";
import { follow, readStored } from "./live.js";
import { bodyAfter } from "./snake.js";

/** The moves that are listed at once. */
export const LISTED = 200;
/** Past this many events, only those near the present and near the version that was last shown are kept. */
const KEPT = 2000;

const numbered = (event) => ({ ...event, version: Number(event.version) });

export class History {
  /** By id, for everyone whom the page has seen. */
  names = new Map();
  #events = new Map();
  #shownVersion = 0;
  #signal;
  #changed;

  /** `changed` is called with each new event, and with none when earlier ones have been read. */
  constructor(game, signal, changed) {
    /** The game as it is now. */
    this.live = numbered(game);
    this.#signal = signal;
    this.#changed = changed;
    this.#noteNames(game.spec.ladders);
  }

  /** Keeps `live` current until the game is deleted. It fails if the store loses what the page has seen. */
  async follow() {
    const query = { ...this.#afterLive(), until: "UNTIL_DELETED", caughtUp: { until: "UNTIL_CAUGHT_UP" } };
    const take = ({ event }) => {
      if (event) this.take(event);
      return !event?.deleted;
    };
    await this.#load(this.live.version - LISTED, this.live.version);
    this.#changed();
    await follow(this.#path(), query, this.#signal, take);
  }

  /** Takes an event from the stream or from a reply, whichever comes first. Returns false if some are missing before it. */
  take(news) {
    const event = numbered(news);
    if (event.deleted) {
      this.#changed(event);
    } else if (event.version === this.live.version + 1) {
      this.#keep(event);
      this.live = this.#after(this.live, event);
      this.#changed(event);
    }
    return event.version <= this.live.version;
  }

  /** For when the page is behind, though the server answers. */
  catchUp() {
    return readStored(this.#path(), this.#afterLive(), this.#signal, ({ event }) => !event || this.take(event));
  }

  /** Gives `take` the stored events after a version, until it returns false. */
  async read(afterVersion, take) {
    const { gameId, gameUid } = this.live;
    let hasBegun = false;
    const takeEvent = ({ event }) => {
      hasBegun = true;
      return event && take(numbered(event));
    };
    const readAfter = (afterTime) =>
      readStored(this.#path(), { afterVersion, afterTime, gameUid }, this.#signal, takeEvent);
    await readAfter().catch(async (error) => {
      if (hasBegun || error.reason !== "VERSION_OUT_OF_RANGE") throw error;
      // After a failover, the server wants to know which event of that version is meant.
      const { game } = await get(gamePath(gameId), { version: afterVersion }, this.#signal);
      await readAfter(game.updateTime);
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
    this.#shownVersion = version;
    if (this.upTo(version).length < Math.min(LISTED, version)) await this.#load(version - 2 * LISTED, version + LISTED);
    if (!this.#events.has(version)) throw gone;
    if (ladders) return this.#after(this.live, this.#events.get(version));
    // By now the id may name another game, which may not have that version.
    const { game } = await get(gamePath(gameId), { version }, this.#signal).catch((error) => {
      throw error.reason === "VERSION_OUT_OF_RANGE" ? gone : error;
    });
    if (game.gameUid !== gameUid) throw gone;
    return { ...game, version };
  }

  #path = () => gamePath(this.live.gameId, "/events");

  /** With the time, the server refuses to go on from an event that a restore has replaced. */
  #afterLive = () => ({ gameUid: this.live.gameUid, afterVersion: this.live.version, afterTime: this.live.updateTime });

  #load(after, last) {
    const keep = (event) => !event.deleted && this.#keep(event) && event.version < Math.min(last, this.live.version);
    return this.read(Math.max(0, after), keep);
  }

  #after(game, event) {
    const { version, time, phase, endReason, ladders, snake, fairness = game.fairness } = event;
    const snakeBody = snake && bodyAfter(game.snakeBody, event);
    return { ...game, version, updateTime: time, phase, endReason, ladders, snake, fairness, snakeBody };
  }

  #noteNames(ladders) {
    for (const { id, name } of ladders?.players ?? []) this.names.set(id, name);
  }

  #keep(event) {
    this.#noteNames(event.ladders);
    if (this.#events.size >= KEPT) {
      const isNear = (version) =>
        [this.live.version, this.#shownVersion].some((at) => Math.abs(at - version) <= 2 * LISTED);
      for (const version of this.#events.keys()) if (!isNear(version)) this.#events.delete(version);
    }
    return this.#events.has(event.version) || this.#events.set(event.version, event);
  }
}
