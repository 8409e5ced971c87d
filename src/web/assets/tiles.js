// The games of a page, and their tiles. Only the tiles in view are drawn, so the work does not grow with their number.

import { gamePath, to } from "./address.js";
import { get } from "./api.js";
import { html, latest, perFrame, put } from "./dom.js";
import { drawTile } from "./tile.js";

/** A tile shows as much of a snake's body as it has seen, up to this. */
const BODY_CELLS = 300;
const FETCHES_AT_ONCE = 3;

/** A listing's summary, in the shape of an event. */
export function fromSummary({ kind, currentPlayerId, winnerId, score, ...summary }) {
  const state = kind === "GAME_KIND_LADDERS" ? { ladders: { currentPlayerId, winnerId } } : { snake: { score } };
  return { ...summary, ...state };
}

/** What is known of a game after `news`: an event, a summary or the whole game. Older news changes nothing. */
export function update(game, news) {
  const { gameId, gameUid, phase, endReason, ladders, snake, created, imported } = news;
  const version = Number(news.version);
  // An erasure may have renamed the snake's player, whom only the spec names.
  if (news.erased) Object.assign(game, { spec: undefined, asked: false });
  game.spec ??= news.spec ?? (created ?? imported)?.spec;
  game.group ??= news.group;
  const isWhole = Boolean(news.spec || news.time);
  if (version < game.version || (version === game.version && !isWhole)) return game;
  const heads = version > game.version ? (news.snakeMoved?.heads ?? []) : [];
  const body = news.snakeBody ?? (news.undone ? [] : heads.concat(game.body ?? []));
  // A whole game has only the time of its latest event, which may be a later erasure.
  const finishTime = phase === "PHASE_FINISHED" ? (news.finishTime ?? news.time ?? game.finishTime) : undefined;
  const shownBody = body.slice(0, Math.min(snake?.length ?? 0, BODY_CELLS));
  return Object.assign(game, {
    gameId,
    gameUid,
    version,
    phase,
    endReason,
    ladders,
    snake,
    finishTime,
    body: shownBody,
  });
}

export class Tiles {
  #elements = new WeakMap();
  #games = new WeakMap();
  #inView = new Set();
  #drawn = new WeakSet();
  #listed = new Map();
  #signal;
  #observer = new IntersectionObserver((entries) => this.#scrolled(entries), { rootMargin: "300px" });
  #redraw = perFrame(() => this.#draw());

  constructor(signal) {
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#observer.disconnect());
  }

  elementOf(game) {
    if (!this.#elements.has(game)) {
      const element = html("a", { class: "card tile", href: to(gamePath(game.gameId)) }, html("h3", {}, game.gameId));
      this.#elements.set(game, element);
      this.#games.set(element, game);
      this.#observer.observe(element);
    }
    return this.#elements.get(game);
  }

  changed(game) {
    const wasDrawn = this.#drawn.delete(game);
    if (this.#inView.has(game)) this.#redraw();
    else if (wasDrawn) put(this.#elements.get(game), html("h3", {}, game.gameId));
  }

  /** The tiles of a listing. Those that were in the last one are kept, and drawn again if their game has changed. */
  listed(summaries) {
    const before = this.#listed;
    this.#listed = new Map(summaries.map((summary) => [summary.gameUid, before.get(summary.gameUid) ?? {}]));
    for (const [uid, game] of before) if (!this.#listed.has(uid)) this.forget(game);
    for (const summary of summaries) {
      const game = this.#listed.get(summary.gameUid);
      // After a restore, a version may come again.
      if (game.listedTime === summary.updateTime && game.listedVersion === summary.version) continue;
      const fresh = { version: 0, spec: undefined, asked: false, finishTime: undefined };
      update(Object.assign(game, fresh, { listedTime: summary.updateTime, listedVersion: summary.version }), summary);
      // One that is in view keeps its picture until the whole game has been fetched.
      if (this.#inView.has(game) && !game.spec) this.#redraw();
      else this.changed(game);
    }
    return [...this.#listed.values()].map((game) => this.elementOf(game));
  }

  forget(game) {
    if (this.#elements.has(game)) this.#observer.unobserve(this.#elements.get(game));
    this.#inView.delete(game);
  }

  #scrolled(entries) {
    for (const { target, isIntersecting } of entries) {
      this.#inView[isIntersecting && target.isConnected ? "add" : "delete"](this.#games.get(target));
    }
    this.#redraw();
  }

  #draw() {
    for (const game of this.#inView) {
      if (!this.#drawn.has(game)) drawTile(this.#elements.get(game), game);
      this.#drawn.add(game);
    }
    this.#fillIn();
  }

  /** A summary has no names, board or cells, so those are fetched for the tiles in view. */
  #fillIn = latest(async () => {
    const bare = [...this.#inView].filter((game) => !game.spec && !game.asked).slice(0, FETCHES_AT_ONCE);
    const fetchWhole = async (game) => {
      game.asked = true;
      // A game that has gone or is damaged keeps its plain tile, and its own page says why.
      const reply = await get(gamePath(game.gameId), {}, this.#signal).catch(() => undefined);
      if (reply?.game.gameUid === game.gameUid) this.#drawn.delete(update(game, reply.game));
      this.#redraw();
    };
    await Promise.all(bare.map(fetchWhole));
  });
}
