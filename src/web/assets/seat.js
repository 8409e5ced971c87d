// A guest's seat. A link for an empty one may reach two people, so only the device that joins by it plays it.

import { invitation } from "./address.js";
import { html, named, put } from "./dom.js";
import { showProblems } from "./fields.js";
import { actionButton, once, setButton } from "./presses.js";

/** `join(player)` makes the call. */
export function guestSeat({ gameUid, spec }, join, redraw) {
  const { seat, vacant } = invitation();
  const key = `seat ${gameUid} ${seat}`;
  const note = html("p", { class: "muted" });
  const problem = html("p", { class: "bad", role: "alert" });
  const name = html("input", { type: "text", maxlength: 64, placeholder: "Your name", "aria-label": "Your name" });
  let isJoining = false;

  function claim() {
    localStorage.setItem(key, "mine");
    redraw();
  }

  async function submit() {
    isJoining = true;
    const error = await join({ id: seat, name: name.value.trim() || "Guest" }).then(claim, (refusal) => refusal);
    isJoining = false;
    problem.textContent = showProblems(form, error, (path) => path === "player.name" && name);
    redraw();
  }

  const onSubmit = (event) => {
    event.preventDefault();
    once(submit);
  };
  const joinButton = html("button", { type: "submit", class: "primary", "data-action": "on" }, "Join");
  const form = html("form", { class: "buttons", submit: onSubmit }, name, joinButton);
  const itIsMe = actionButton("That is me, on another device", claim);
  const isMine = () => !vacant || isJoining || localStorage.getItem(key) !== null;

  function noteFor(game, seated) {
    if (!seated) return [game.phase === "PHASE_FINISHED" ? "" : "A seat is kept for you."];
    if (!isMine())
      return [named(seated.name), " has taken this seat, so you only watch. Ask the host for a link of your own."];
    const waits = game.phase === "PHASE_LOBBY" && !spec.ladders.autoStart;
    return [
      "You are ",
      named(seated.name),
      seated.left ? ", and have left." : ".",
      waits && " The host will start the game.",
    ];
  }

  return {
    elements: spec.ladders ? [form, note, itIsMe, problem] : [],
    /** `undefined` if the seat is somebody else's. */
    id: () => (isMine() ? seat : undefined),
    show(game) {
      if (!game.ladders) return;
      const seated = game.ladders.players.find((player) => player.id === seat);
      form.hidden = Boolean(seated) || game.phase === "PHASE_FINISHED";
      setButton(itIsMe, { isShown: seated && !isMine() });
      put(note, noteFor(game, seated));
    },
  };
}
