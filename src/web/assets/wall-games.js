// The games that a wall knows: those under way, and the last to finish.

import { get } from "./api.js";
import { fromSummary, update } from "./tiles.js";

/** Past this many games under way, the rest are not counted. */
export const MAX_LIVE = 20_000;
const MAX_FINISHED = 12;

const lastToFinishFirst = (a, b) => Date.parse(b.finishTime) - Date.parse(a.finishTime) || newestFirst(a, b);
/** A uid begins with the time of its game's creation. */
const newestFirst = (a, b) => (a.gameUid < b.gameUid ? 1 : -1);

export class WallGames {
  /** Some games under way are missing, for their number. */
  isPartial = false;
  /** By uid. */
  #games = new Map();
  #finished = new Set();
  /** Games that went while the listing was on its way, which may still have them. */
  #gone;
  #tiles;
  #group;
  #signal;
  /** One of the last to finish has gone, so an earlier one may belong among them. */
  hasGap = false;

  constructor(tiles, group, signal) {
    this.#tiles = tiles;
    this.#group = group;
    this.#signal = signal;
  }

  get liveCount() {
    return this.#games.size - this.#finished.size;
  }

  live = () => [...this.#games.values()].filter((game) => !this.#finished.has(game)).sort(newestFirst);
  finished = () => [...this.#finished].sort(lastToFinishFirst);

  /** Adds the games that were there before the feed began. */
  async list() {
    this.#gone = new Set();
    for (const phase of ["PHASE_PLAYING", "PHASE_LOBBY", "PHASE_PAUSED"]) {
      let pageToken;
      do pageToken = await this.#addPage({ phase, pageToken, pageSize: 500 });
      while (pageToken && !this.isPartial);
    }
    await this.listFinished();
  }

  async listFinished() {
    this.hasGap = false;
    this.#gone ??= new Set();
    await this.#addPage({ byFinishTime: true, pageSize: MAX_FINISHED });
    this.#gone = undefined;
  }

  async #addPage(query) {
    const page = await get("games", { group: this.#group, ...query }, this.#signal);
    for (const summary of page.games) this.take(fromSummary(summary));
    return page.nextPageToken;
  }

  /** Takes an event or a summary. Returns true if the tiles must be arranged again. */
  take(news) {
    const known = this.#games.get(news.gameUid);
    if (news.deleted || this.#gone?.has(news.gameUid)) {
      this.hasGap ||= this.#finished.has(known);
      return this.#remove(known ?? news);
    }
    if (!known && news.phase !== "PHASE_FINISHED" && this.liveCount >= MAX_LIVE) {
      const wasPartial = this.isPartial;
      this.isPartial = true;
      return !wasPartial;
    }
    const game = update(known ?? { version: 0 }, news);
    const [wasOver, isOver] = [this.#finished.has(game), game.phase === "PHASE_FINISHED"];
    this.hasGap ||= wasOver && !isOver;
    this.#games.set(game.gameUid, game);
    this.#finished[isOver ? "add" : "delete"](game);
    this.#tiles.changed(game);
    if (this.#finished.size > MAX_FINISHED) this.#remove(this.finished().at(-1));
    return !known || wasOver !== isOver;
  }

  #remove(game) {
    this.#gone?.add(game.gameUid);
    this.#finished.delete(game);
    this.#tiles.forget(game);
    return this.#games.delete(game.gameUid);
  }
}
