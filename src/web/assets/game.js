// One game's page: the picture, where it stands, its controls, and its moves.

import { mayWrite } from "./access.js";
import { gamePath, hasWall, invitation, to } from "./address.js";
import { get, pause } from "./api.js";
import { serverNow } from "./clock.js";
import { controls } from "./controls.js";
import { button, chip, html, named, perFrame, put } from "./dom.js";
import { fairPlayCard } from "./fair-play.js";
import { History } from "./history.js";
import { gameInvitations } from "./invitations.js";
import { laddersView } from "./ladders.js";
import { replay } from "./replay.js";
import { snakeView } from "./snake.js";
import { status } from "./status.js";
import { standing, timeLeft } from "./words.js";

const RESTART_PAUSE_MS = 1000;
/** A deadline that has passed by this much is being held. */
const OVERDUE_MS = 1500;

function heading({ gameId, spec, imported }) {
  return html(
    "div",
    { class: "title game" },
    html("h1", {}, gameId),
    hasWall() && chip(named(spec.group), to("", { group: spec.group })),
    spec.ranked && html("span", { class: "muted" }, "ranked"),
    imported && html("span", { class: "muted" }, "imported"),
    spec.ladders && html("a", { class: "aside", href: to(gamePath(gameId, "/board")) }, "About this board"),
  );
}

function clockWords({ ladders, snake }) {
  const left = (deadline) => timeLeft(Date.parse(deadline) - serverNow());
  const isHeld = (deadline) => serverNow() - Date.parse(deadline) > OVERDUE_MS && status.isLive();
  if (isHeld(snake?.stepDeadline)) return "The server was away, so the snake waits a while. A turn sets it going.";
  if (isHeld(ladders?.turnDeadline)) return "Extra time, since the server was away";
  if (ladders?.startDeadline) return `${left(ladders.startDeadline)} to the start`;
  return ladders?.turnDeadline ? `${left(ladders.turnDeadline)} left` : "";
}

function standingWords(state, seat) {
  const isMine = state.phase === "PHASE_PLAYING" && state.ladders && state.ladders.currentPlayerId === seat;
  return isMine ? ["Your turn"] : standing(state);
}

export async function showGame(page, gameId) {
  const { main, signal } = page;
  const [{ game }, isHost] = await Promise.all([get(gamePath(gameId), {}, signal), mayWrite(signal)]);
  const history = new History(game, signal, changed);
  // What is asked by id must stop with the game, since the id may be used again.
  const lifetime = new AbortController();
  const whileItExists = AbortSignal.any([signal, lifetime.signal]);
  const redraw = perFrame(() => signal.aborted || render());

  const view = game.ladders ? laddersView(history.live, whileItExists) : snakeView(history.live);
  const past = replay(history, { signal, changed: redraw, failed: report });
  const table = { isHost, picture: view.picture, redraw, failed: report };
  const buttons = controls(history, table, { ...page, signal: whileItExists });
  const invitations = isHost ? gameInvitations(history.live, whileItExists) : undefined;
  const fairPlay = game.fairness && fairPlayCard(history);
  const [words, clock] = [html("p", { id: "standing" }), html("span", { id: "clock" })];
  const notice = html("p", { class: "notice", role: "alert" });
  let shown;
  let shownMove;

  function noteDeletion() {
    lifetime.abort();
    const again = !invitation() && button("Look again", page.restart);
    put(notice, html("span", {}, `There is no game "${gameId}" any more: it has been deleted.`), again);
    for (const part of [buttons?.element, buttons?.pad, buttons?.hosting, invitations?.element]) part?.remove();
    redraw();
  }

  function report(error) {
    if (signal.aborted) return;
    if (["GAME_NOT_FOUND", "TOKEN_SCOPE"].includes(error.reason)) noteDeletion();
    // The store has gone back to an earlier state, in a failover or a restore.
    else if (error.reason === "VERSION_OUT_OF_RANGE")
      pause(RESTART_PAUSE_MS).then(() => signal.aborted || page.restart());
    else put(notice, error.message);
  }

  function changed(event) {
    if (event?.deleted) noteDeletion();
    // The page may hold the erased name, in any of its earlier events.
    else if (event?.erased) page.restart();
    main.querySelector(".play")?.classList.toggle("lobby", history.live.phase === "PHASE_LOBBY");
    redraw();
  }

  function tick() {
    clock.textContent = past.state() || lifetime.signal.aborted ? "" : clockWords(history.live);
  }

  function render() {
    const state = past.state() ?? history.live;
    const events = history.upTo(state.version);
    const step = state.version === shown?.version + 1 ? events[0] : undefined;
    const lastRoll = events.find((event) => event.rolled || event.undone)?.rolled;
    const lastMove = events.find((event) => event.snakeMoved)?.snakeMoved;
    if (state !== shown || (lastRoll ?? lastMove) !== shownMove) view.show(state, { step, lastRoll, lastMove });
    shown = state;
    shownMove = lastRoll ?? lastMove;
    view.aim?.(state, past.state() ? "" : (buttons?.unanswered() ?? ""));
    const isGone = lifetime.signal.aborted && !past.state();
    put(words, isGone ? "This game has been deleted" : standingWords(state, buttons?.seat()));
    status.replay(Boolean(past.state()));
    past.draw();
    buttons?.show(history.live, !past.state());
    invitations?.show(history.live);
    fairPlay?.update(events);
    tick();
  }

  const now = html(
    "section",
    { class: "card now" },
    html("div", { class: "turn" }, html("div", {}, words, clock), view.dice),
    buttons?.element,
  );
  const stage = html("section", { class: "card stage" }, view.picture, buttons?.pad, past.bar);
  const inLobby = game.phase === "PHASE_LOBBY";
  const cards = [
    inLobby && invitations?.element,
    view.panel,
    fairPlay?.element,
    past.moves,
    view.jumps,
    !inLobby && invitations?.element,
    buttons?.hosting,
  ];
  signal.throwIfAborted();
  document.title = `${gameId} · snakepit`;
  put(
    main,
    heading(game),
    notice,
    html(
      "div",
      { class: `columns play ${game.snake ? "snake-game" : ""} ${inLobby ? "lobby" : ""}` },
      stage,
      now,
      html("div", { class: "side" }, cards),
    ),
  );
  render();

  const timer = setInterval(tick, 100);
  signal.addEventListener("abort", () => clearInterval(timer));
  history.follow().catch(report);
}
