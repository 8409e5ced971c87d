// The card that shows what a ranked game's dice were committed to, and checks them at its finish.

import { card, html, put } from "./dom.js";
import { checkDraws } from "./fairness.js";
import { count } from "./words.js";

export function fairPlayCard(history) {
  const verdict = html("p", { id: "verdict", role: "status" });
  const proof = html("dl", { class: "proof" });
  const noun = history.live.ladders ? "roll" : "food draw";
  const say = (className, textContent) => Object.assign(verdict, { className, textContent });
  let [drawn, hasBegun] = [undefined, false];

  function draw({ commitment, entropy, seed }, inLobby) {
    const noEntropy = html("span", { class: "muted" }, inLobby ? "given at the start" : "none was given");
    const entries = [
      ["Commitment", commitment],
      ["Entropy", entropy ? html("bdi", {}, entropy) : noEntropy],
      ["Seed", seed],
    ];
    put(
      proof,
      entries.flatMap(([name, value]) => (value ? [html("dt", {}, name), html("dd", {}, value)] : [])),
    );
  }

  async function update() {
    const { fairness, phase } = history.live;
    // Drawing the same again would undo a selection that someone is about to copy.
    if (drawn === fairness) return;
    drawn = fairness;
    draw(fairness, phase === "PHASE_LOBBY");
    if (!fairness.seed) return say("muted", "The seed is shown at the finish, and checked here.");
    if (hasBegun) return;
    hasBegun = true;
    if (!crypto.subtle) return say("muted", "A browser can check this only over HTTPS or on localhost.");
    say("muted", "Checking…");
    const { draws, problem, failed } = await checkDraws(history).catch(() => ({ failed: true }));
    if (failed) say("muted", "The game's history could not be read.");
    else if (problem) say("bad", `✗ The draws do not check out: ${problem}.`);
    else say("good", `✓ The draws check out: ${count(draws, noun)} recomputed in this browser.`);
  }
  return { element: card("Fair play", verdict, proof), update };
}
