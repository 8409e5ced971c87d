// The wall of games. It joins the feed first and lists games second, so nothing falls between the two.
// Only the tiles in view are drawn, so its work does not grow with the number of games.

import { gamePath, get, pause, Refusal, stream } from "./api.js";
import { html, latest, named, perFrame, put } from "./dom.js";
import { leaderboard } from "./leaderboard.js";
import { drawTile } from "./tile.js";
import { count } from "./words.js";

const MAX_GAMES = 3000;
/** Finished games stay until this many more have finished. */
const MAX_FINISHED = 12;

const groupLink = (group) => `#/?${new URLSearchParams({ group })}`;

class Wall {
  /** By uid. */
  #games = new Map();
  #groups = new Map();
  #finished = new Set();
  #inView = new Set();
  #stale = new Set();
  #byElement = new WeakMap();
  /** Games that were deleted while the listing was on its way. */
  #deleted = new Set();
  #overflowed = false;
  #signal;
  #summary = html("p", { id: "summary", class: "muted" });
  #chips = html("nav", { class: "chips", "aria-label": "Groups" });
  #sections = html("div", { class: "groups" });
  #empty = html(
    "p",
    { class: "empty" },
    "No games yet. Create one, or try ",
    html("code", {}, "snakepit serve --demo"),
    ".",
  );
  #leaders;
  #leadersGroup;
  #observer = new IntersectionObserver((entries) => this.#scrolled(entries), { rootMargin: "300px" });
  #redraw = perFrame(() => this.#draw());

  constructor(main, group, signal) {
    [this.group, this.#signal, this.#leaders] = [group, signal, leaderboard(signal)];
    signal.addEventListener("abort", () => this.#observer.disconnect());
    const back = group !== undefined && html("a", { class: "aside", href: "#/" }, "All groups");
    const title = html(
      "div",
      { class: "title" },
      html("h1", {}, group === undefined ? "Games" : named(group)),
      this.#summary,
      back,
    );
    this.#empty.hidden = true;
    const wall = html("div", {}, this.#chips, this.#empty, this.#sections);
    put(
      main,
      title,
      html("div", { class: "columns wall" }, wall, html("div", { class: "side" }, this.#leaders.element)),
    );
  }

  /** Adds the games that were there before the feed began. */
  async list() {
    for (const phase of ["PHASE_PLAYING", "PHASE_LOBBY", "PHASE_PAUSED", "PHASE_FINISHED"]) {
      const finished = phase === "PHASE_FINISHED";
      let pageToken = "";
      do {
        const page = await get(
          "games",
          { group: this.group, phase, pageToken, pageSize: finished ? MAX_FINISHED : 500 },
          this.#signal,
        );
        for (const { kind, currentPlayerId, winnerId, ...game } of page.games) {
          this.take({ ...game, ladders: kind === "GAME_KIND_LADDERS" ? { currentPlayerId, winnerId } : undefined });
        }
        pageToken = page.nextPageToken;
      } while (pageToken && !finished && !this.#overflowed);
    }
    this.#deleted = undefined;
    this.#showLeaders(this.#leadersGroup ?? (await this.#rankedGroup()));
    this.#redraw();
  }

  /** Takes an event, a summary or a whole game, unless something later is known. */
  take(news) {
    const { gameUid, phase, endReason, ladders, snake, created, imported } = news;
    const version = Number(news.version);
    if (news.ranked && phase === "PHASE_FINISHED" && [undefined, news.group].includes(this.#leadersGroup))
      this.#showLeaders(news.group);
    if (news.deleted) this.#deleted?.add(gameUid);
    if (news.deleted || this.#deleted?.has(gameUid)) return this.#remove(gameUid);
    const game = this.#games.get(gameUid) ?? this.#add(news);
    if (!game) return;
    game.spec ??= news.spec ?? (created ?? imported)?.spec;
    if (version > game.version || (version === game.version && endReason)) {
      // A tile shows as much of a snake's body as it has seen, up to a point.
      const body = news.snakeBody ?? (news.undone ? [] : (news.snakeMoved?.heads ?? []).concat(game.body ?? []));
      Object.assign(game, {
        version,
        phase,
        endReason,
        ladders,
        snake,
        body: body.slice(0, Math.min(snake?.length, 300)),
      });
    }
    if (game.phase === "PHASE_FINISHED") this.#finished.add(gameUid);
    else this.#finished.delete(gameUid);
    if (this.#finished.size > MAX_FINISHED) this.#remove(this.#finished.values().next().value);
    this.#stale.add(game);
    this.#redraw();
  }

  #add({ gameId, gameUid, group }) {
    this.#overflowed = this.#games.size >= MAX_GAMES;
    if (this.#overflowed || group === undefined) return undefined;
    const element = html("a", { class: "card tile", href: `#/games/${gameId}` }, html("h3", {}, gameId));
    const game = { gameId, gameUid, group, version: 0, element };
    this.#games.set(gameUid, game);
    this.#byElement.set(element, game);
    this.#section(group).tiles.append(element);
    this.#observer.observe(element);
    return game;
  }

  #remove(gameUid) {
    const game = this.#games.get(gameUid);
    if (!game) return;
    this.#games.delete(gameUid);
    this.#finished.delete(gameUid);
    this.#inView.delete(game);
    this.#stale.delete(game);
    this.#observer.unobserve(game.element);
    game.element.remove();
    const { tiles, section, chip } = this.#groups.get(game.group);
    if (!tiles.firstChild) {
      section.remove();
      chip.remove();
      this.#groups.delete(game.group);
    }
    this.#redraw();
  }

  #section(group) {
    if (!this.#groups.has(group)) {
      const [tiles, all] = [html("div", { class: "tiles" }), this.group === undefined];
      const section = html(
        "section",
        {},
        all && html("h2", {}, html("a", { href: groupLink(group) }, named(group))),
        tiles,
      );
      const chip = html("a", { class: "chip", href: groupLink(group) }, named(group));
      const next = this.#groups.get([...this.#groups.keys()].filter((other) => other > group).sort()[0]);
      this.#sections.insertBefore(section, next?.section ?? null);
      if (all) this.#chips.insertBefore(chip, next?.chip ?? null);
      this.#groups.set(group, { tiles, section, chip });
    }
    return this.#groups.get(group);
  }

  #scrolled(entries) {
    for (const { target, isIntersecting } of entries) {
      this.#inView[isIntersecting && target.isConnected ? "add" : "delete"](this.#byElement.get(target));
    }
    this.#redraw();
  }

  #draw() {
    for (const game of this.#inView) if (this.#stale.delete(game)) drawTile(game.element, game);
    const live = count(this.#games.size - this.#finished.size, "live game");
    this.#summary.textContent = this.#overflowed ? `${live} of more; pick a group to see others` : live;
    this.#empty.hidden = this.#games.size > 0 || this.#deleted !== undefined;
    this.#fillIn();
  }

  /** A summary has no board and no cells, so those are fetched for the tiles in view. */
  #fillIn = latest(async () => {
    const bare = [...this.#inView].filter((game) => !game.spec && !game.asked).slice(0, 3);
    await Promise.all(
      bare.map(async (game) => {
        game.asked = true;
        const reply = await get(gamePath(game.gameId), {}, this.#signal).catch(() => undefined);
        if (reply) this.take(reply.game);
        this.#redraw();
      }),
    );
  });

  /** The group whose leaderboard is shown: this one, or else the first that has any standings. */
  async #rankedGroup() {
    for (const group of this.group === undefined ? [...this.#groups.keys()].slice(0, 8) : []) {
      for (const kind of ["GAME_KIND_LADDERS", "GAME_KIND_SNAKE"]) {
        if ((await get("leaderboard", { group, kind, pageSize: 1 }, this.#signal)).standings.length) return group;
      }
    }
    return this.group;
  }

  #showLeaders(group) {
    this.#leadersGroup ??= group;
    this.#leaders.refresh(this.#leadersGroup ?? [...this.#groups.keys()].sort()[0] ?? "default");
  }
}

export async function showWall(main, group, signal) {
  document.title = "snakepit";
  for (;;) {
    const attempt = new AbortController();
    const scope = AbortSignal.any([signal, attempt.signal]);
    let wall;
    try {
      await new Promise((resolve, reject) => {
        const take = ({ events }) => {
          if (!wall) {
            wall = new Wall(main, group, scope);
            wall.list().catch(reject);
          }
          for (const event of events) wall.take(event);
        };
        stream("events", { group }, scope, take).then(resolve, reject);
      });
    } catch (error) {
      // The cursor is of no use any more, as after a restart with another store, so it begins again.
      if (!wall || !(error instanceof Refusal) || signal.aborted) throw error;
    } finally {
      attempt.abort();
    }
    await pause(200);
  }
}
