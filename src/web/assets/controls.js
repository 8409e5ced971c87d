// The buttons that play a game. A host, who may write, plays every seat. A guest plays the one that their link names.

import { invitation } from "./address.js";
import { randomId, write } from "./api.js";
import { html } from "./dom.js";
import { hostingCard, isCancelled, rematchOf } from "./hosting.js";
import { createAndOpen } from "./new-game.js";
import { actionButton, rest, setButton } from "./presses.js";
import { guestSeat } from "./seat.js";
import { steering } from "./steering.js";

/** A snake's player may go on tapping for a while after it has died. */
const REST_AFTER_DEATH_MS = 1200;

export function controls(history, { isHost, picture, redraw, failed }, page) {
  const { gameId, spec } = history.live;
  if (!isHost && !invitation()?.seat) return undefined;
  const problem = html("p", { class: "bad", role: "alert" });
  /** As the viewer sees it, which is what a press is about. */
  let game = history.live;
  let layout;

  /** Shows the reply at once, since the stream may be broken. */
  async function call(method, request) {
    try {
      const { event } = await write(method, { gameId, ...request }, page.signal);
      if (!history.take(event)) history.catchUp().catch(failed);
    } catch (error) {
      if (error.reason === "VERSION_MISMATCH") history.catchUp().catch(failed);
      throw error;
    }
  }

  async function attempt(work) {
    problem.textContent = "";
    await work().catch((error) => {
      if (error.reason !== "NOT_A_TURN") problem.textContent = error.message;
    });
  }
  const send = (method, request) => attempt(() => call(method, request));
  const sendIfUnchanged = (method, request) => send(method, { ...request, expectedVersion: game.version });
  const togglePause = () => send(game.phase === "PHASE_PAUSED" ? "ResumeGame" : "PauseGame");

  const guest = isHost ? undefined : guestSeat(game, (player) => call("JoinGame", { player }), redraw);
  const hosting = isHost ? hostingCard(send) : undefined;
  const primary = { class: "primary" };
  const roll = actionButton("Roll", () => sendIfUnchanged("Roll", { playerId: invitation()?.seat }), primary);
  const start = actionButton("Start the game", () => sendIfUnchanged("StartGame", { entropy: randomId() }), primary);
  const addBot = actionButton("Add a bot", () => {
    const name = `Bot ${game.ladders.players.filter((player) => player.bot).length + 1}`;
    return send("JoinGame", { player: { id: `bot-${randomId()}`, name, bot: true } });
  });
  // The server's own moves are taken back too, so a snake's ticks and a bot's rolls are no reason to refuse.
  const movesByItself = () => Boolean(game.snake?.stepDeadline || game.ladders?.players.some((player) => player.bot));
  const undo = actionButton("Undo", () => (movesByItself() ? send("Undo") : sendIfUnchanged("Undo")));
  const pause = actionButton("Pause", togglePause);
  const again = actionButton("Play again", () => attempt(() => createAndOpen(rematchOf(game), page.signal)), primary);
  const leave = actionButton("Leave", () => confirm("Leave this game?") && send("LeaveGame", { playerId: guest.id() }));
  const buttons = html("div", { class: "buttons" }, roll, start, again, addBot, undo, pause, leave);

  const refusePause = () => Promise.reject(new Error("Only the host can pause."));
  const snake =
    spec.snake &&
    steering({
      picture,
      move: (path) => send("SnakeMove", { path }),
      pause: isHost ? togglePause : () => attempt(refusePause),
      // Otherwise a host who only watches would steer somebody's snake by scrolling.
      isOn: !isHost || page.query.has("play"),
      redraw,
      signal: page.signal,
    });

  function showButtons(isLive) {
    const [inLobby, isPlaying, isPaused, isOver] = ["LOBBY", "PLAYING", "PAUSED", "FINISHED"].map(
      (name) => game.phase === `PHASE_${name}`,
    );
    const players = game.ladders?.players ?? [];
    const me = players.find((player) => player.id === guest?.id());
    const current = players.find((player) => player.id === game.ladders.currentPlayerId);
    const hasPeople = !game.ladders || players.some((player) => !player.bot);
    const hasMoved = (game.ladders ?? game.snake).moveCount > 0;
    setButton(roll, {
      isShown: game.ladders && hasPeople && (isPlaying || isPaused) && (isHost || me?.left === false),
      isOn: isLive && isPlaying && (isHost ? !current?.bot : current === me),
    });
    setButton(start, { isShown: isHost && inLobby, isOn: players.length > 0 });
    setButton(addBot, { isShown: isHost && inLobby });
    setButton(undo, {
      isShown: isHost && hasPeople && !inLobby && !spec.ranked && !isCancelled(game),
      isOn: isLive && hasMoved,
    });
    setButton(pause, { isShown: isHost && (isPlaying || isPaused) });
    setButton(again, { isShown: isHost && isOver });
    setButton(leave, { isShown: me && !me.left && !me.rank && !isOver });
    const pauseLabel = isPaused ? "Resume" : "Pause";
    if (pause.textContent !== pauseLabel) pause.textContent = pauseLabel;
    const shown = [...buttons.children].map((element) => element.hidden).join();
    if (shown !== layout) rest(layout && snake && isOver ? REST_AFTER_DEATH_MS : undefined);
    layout = shown;
  }

  return {
    element: html("div", { class: "controls" }, snake?.takeOver, buttons, guest?.elements ?? [], problem),
    pad: snake?.pad,
    hosting: hosting?.element,
    seat: () => guest?.id(),
    /** The turns that have been sent, or wait to be. */
    unanswered: () => snake?.unanswered() ?? "",
    /** While the page shows an earlier version, `isLive` is false. */
    show(live, isLive) {
      game = live;
      showButtons(isLive);
      guest?.show(game);
      hosting?.show(game);
      snake?.show(game, isLive);
    },
  };
}
