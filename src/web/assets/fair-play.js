// The card that shows what a ranked game's dice were committed to, and checks them at its finish.

import { card, html, named, put } from "./dom.js";
import { checkDraws, drawnIn } from "./fairness.js";
import { count } from "./words.js";

export function fairPlayCard(history) {
  const verdict = html("p", { id: "verdict", role: "status" });
  const proof = html("dl", { class: "proof" });
  const noun = history.live.ladders ? "roll" : "food draw";
  const say = (className, textContent) =>
    verdict.textContent === textContent || Object.assign(verdict, { className, textContent });
  let drawn;
  let drawnInLobby;
  let checked;
  let shownEvents = [];

  function draw({ commitment, entropy, seed }, inLobby) {
    const noEntropy = html("span", { class: "muted" }, inLobby ? "given at the start" : "none was given");
    const entries = [
      ["Commitment", commitment],
      ["Entropy", entropy ? named(entropy) : noEntropy],
      ["Seed", seed],
    ];
    put(
      proof,
      entries.flatMap(([name, value]) => (value ? [html("dt", {}, name), html("dd", {}, value)] : [])),
    );
  }

  async function check(fairness) {
    checked = undefined;
    if (!fairness.seed) return say("muted", "The seed is shown at the finish, and checked here.");
    if (!crypto.subtle) return say("muted", "A browser can check this only over HTTPS or on localhost.");
    say("muted", "Checking…");
    const outcome = await checkDraws(history).catch(() => undefined);
    if (drawn !== JSON.stringify(fairness)) return;
    if (!outcome) return say("muted", "The game's history could not be read.");
    checked = outcome;
    judge();
  }

  /** The moves on the page were read apart from those that were checked, so the two are compared too. */
  function judge() {
    const differs = (event) => checked.seen.has(event.version) && checked.seen.get(event.version) !== drawnIn(event);
    const forged = shownEvents.find(differs);
    checked.problem ??= forged && `move ${forged.version} is not shown as it was checked`;
    if (checked.problem) say("bad", `✗ The draws do not check out: ${checked.problem}.`);
    else say("good", `✓ The draws check out: ${count(checked.draws, noun)} recomputed here from the values below.`);
  }

  /** `events` are those that the page shows. */
  function update(events) {
    const { fairness, phase } = history.live;
    shownEvents = events;
    if (checked) judge();
    // Drawing the same again would undo a selection that someone is about to copy.
    if (drawn === JSON.stringify(fairness) && drawnInLobby === (phase === "PHASE_LOBBY")) return;
    drawn = JSON.stringify(fairness);
    drawnInLobby = phase === "PHASE_LOBBY";
    draw(fairness, drawnInLobby);
    check(fairness);
  }
  return { element: card("Fair play", verdict, proof), update };
}
