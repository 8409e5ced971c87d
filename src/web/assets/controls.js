// The buttons that play a game. A host, who may write, plays every seat. A guest plays the one that their link names.

import { invitation } from "./address.js";
import { randomId, write } from "./api.js";
import { button, html, named, put } from "./dom.js";
import { createAndOpen } from "./new-game.js";
import { steering } from "./steering.js";

/** A button that is off keeps the focus, so that Enter rolls again when its turn comes back. */
function setButton(element, { isShown, isOn = true }) {
  [element.hidden, element.ariaDisabled] = [!isShown, isOn ? null : "true"];
}

function joinForm(join) {
  const name = html("input", {
    type: "text",
    required: true,
    maxlength: 64,
    placeholder: "Your name",
    "aria-label": "Your name",
  });
  const submit = (event) => {
    event.preventDefault();
    join(name.value.trim());
  };
  return html("form", { class: "buttons", submit }, name, html("button", { type: "submit", class: "primary" }, "Join"));
}

/** The same game again, as CreateGame takes it. The metadata was its maker's own. */
const rematchOf = ({ metadata, ...spec }) => spec;

export function controls(first, { isHost, picture, page }) {
  const { gameId, spec } = first;
  const seat = invitation()?.seat;
  if (!isHost && !seat) return undefined;
  const [note, problem] = [html("p", { class: "muted" }), html("p", { class: "bad", role: "alert" })];
  let [game, isBusy] = [first, false];

  async function attempt(work) {
    problem.textContent = "";
    try {
      await work();
    } catch (error) {
      if (error.reason !== "NOT_A_TURN") problem.textContent = error.message;
    }
  }
  const send = (method, request) => write(method, { gameId, ...request }, page.signal);
  /** A second press while the first is on its way does nothing. */
  function action(label, work, attributes) {
    const element = button(
      label,
      async () => {
        if (isBusy || element.ariaDisabled) return;
        isBusy = true;
        await attempt(work);
        isBusy = false;
      },
      attributes,
    );
    return element;
  }

  const roll = action("Roll", () => send("Roll", { playerId: seat ?? game.ladders.currentPlayerId }), {
    class: "primary",
  });
  const start = action("Start the game", () => send("StartGame", { entropy: randomId() }), { class: "primary" });
  const addBot = action("Add a bot", () => {
    const name = `Bot ${game.ladders.players.filter((player) => player.bot).length + 1}`;
    return send("JoinGame", { player: { id: `bot-${randomId()}`, name, bot: true } });
  });
  const undo = action("Undo", () => send("Undo"));
  const pause = action("Pause", () => send(game.phase === "PHASE_PAUSED" ? "ResumeGame" : "PauseGame"));
  const again = action("Play again", () => createAndOpen(rematchOf(spec), page.signal), { class: "primary" });
  const leave = action("Leave", async () => confirm("Leave this game?") && send("LeaveGame", { playerId: seat }));
  const join = joinForm((name) => attempt(() => send("JoinGame", { player: { id: seat, name } })));
  // Otherwise a host who only watches would steer somebody's snake by scrolling.
  const isPlayer = Boolean(seat) || page.query.has("play");
  const move = (path) => attempt(() => send("SnakeMove", { path }));
  const pad =
    spec.snake &&
    steering({ picture, move, isOn: isPlayer, pause: () => pause.hidden || pause.click(), signal: page.signal });

  function noteFor(me) {
    if (!seat || !game.ladders) return [];
    if (!me) return [game.phase === "PHASE_FINISHED" ? "" : "A seat is kept for you."];
    const waits = game.phase === "PHASE_LOBBY" && !spec.ladders.autoStart;
    return ["You are ", named(me.name), me.left ? ", and have left." : ".", waits && " The host will start the game."];
  }

  const buttons = html("div", { class: "buttons" }, roll, start, again, addBot, undo, pause, leave);
  return {
    element: html("div", { class: "controls" }, pad?.element, join, buttons, note, problem),
    /** While the page shows an earlier version, `isLive` is false. */
    show(live, isLive) {
      game = live;
      const [inLobby, isPlaying, isPaused, isOver] = ["LOBBY", "PLAYING", "PAUSED", "FINISHED"].map(
        (name) => game.phase === `PHASE_${name}`,
      );
      const players = game.ladders?.players ?? [];
      const [me, current] = [seat, game.ladders?.currentPlayerId].map((id) =>
        players.find((player) => player.id === id),
      );
      const isCancelled = ["END_REASON_CANCELLED", "END_REASON_ABANDONED"].includes(game.endReason);
      const hasPeople = !game.ladders || players.some((player) => !player.bot);
      const hasMoved = (game.ladders ?? game.snake).moveCount > 0;
      const mayRoll = isPlaying && (seat ? current === me : !current?.bot);
      setButton(roll, {
        isShown: game.ladders && hasPeople && (isPlaying || isPaused) && (isHost || me?.left === false),
        isOn: isLive && mayRoll,
      });
      setButton(start, { isShown: isHost && inLobby, isOn: players.length > 0 });
      setButton(addBot, { isShown: isHost && inLobby });
      setButton(undo, {
        isShown: isHost && hasPeople && !inLobby && !spec.ranked && !isCancelled,
        isOn: isLive && hasMoved,
      });
      setButton(pause, { isShown: isHost && (isPlaying || isPaused) });
      setButton(again, { isShown: isHost && isOver && isPlayer });
      setButton(leave, { isShown: me && !me.left && !me.rank && !isOver });
      const pauseLabel = isPaused ? "Resume" : "Pause";
      if (pause.textContent !== pauseLabel) pause.textContent = pauseLabel;
      join.hidden = !seat || !game.ladders || Boolean(me) || isOver;
      put(note, noteFor(me));
      pad?.show(game, isLive && isPlaying);
    },
  };
}
