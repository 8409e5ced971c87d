// What a host can do to a table: remove a player, cancel the game, and have it played again.

import { arrange, card, html, isolated, named, reusing } from "./dom.js";
import { actionButton } from "./presses.js";

export const isCancelled = (game) => ["END_REASON_CANCELLED", "END_REASON_ABANDONED"].includes(game.endReason);

/** The same game for those who stayed to its end, as CreateGame takes it. */
export function rematchOf({ spec, ladders }) {
  if (!ladders) return spec;
  const stayed = ladders.players.filter((player) => !player.left);
  // Whoever gives up a duel is still one of the table.
  const players = (stayed.length < 2 ? ladders.players : stayed).map(({ id, name, bot }) => ({ id, name, bot }));
  const { autoStart, lobby } = spec.ladders;
  const hasRoom = players.length < autoStart?.seats;
  const seating = { players, autoStart: hasRoom ? autoStart : undefined, lobby: lobby || Boolean(autoStart) };
  return { ...spec, ladders: { ...spec.ladders, ...seating } };
}

/** `send(method, request)` makes a call, and says beside the controls if it fails. */
export function hostingCard(send) {
  let game;
  const seats = html("ul", { class: "seated" });
  const remove = ({ id, name }) =>
    confirm(`Remove ${isolated(name)} from this game?`) && send("LeaveGame", { playerId: id });
  const rows = reusing((player) => {
    const label = `Remove ${isolated(player.name)}`;
    return html(
      "li",
      {},
      named(player.name),
      actionButton("Remove", () => remove(player), { "aria-label": label }),
    );
  });
  const cancel = actionButton("Cancel the game", () => {
    const isOver = game.phase === "PHASE_FINISHED";
    const question = isOver ? "Withdraw this game's result?" : "End this game with no winner?";
    return confirm(`${question} That cannot be undone.`) && send("CancelGame");
  });
  const element = card("The table", seats, cancel);
  return {
    element,
    show(live) {
      game = live;
      const isOver = game.phase === "PHASE_FINISHED";
      const stillIn = (game.ladders?.players ?? []).filter((player) => !player.left && !player.rank && !isOver);
      arrange(seats, rows(stillIn.map(({ id, name }) => ({ id, name }))));
      element.hidden = isCancelled(game) || (isOver && !game.spec.ranked);
    },
  };
}
