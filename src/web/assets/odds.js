// The players of a game of Snakes & Ladders, each with their chance of winning from the version that is shown.

import { gamePath } from "./address.js";
import { get, pause } from "./api.js";
import { card, html, latest, named, put } from "./dom.js";
import { badge, seatClass } from "./tokens.js";
import { percent } from "./words.js";

/** Where the odds are too much work, asking after every roll would only keep the server busy. */
const [FIRST_REST_MS, LONGEST_REST_MS] = [1000, 30_000];

export function oddsCard(gameId, signal) {
  const [list, note] = [html("ol", { class: "players" }), html("p", { class: "muted" })];
  let [shown, odds, rest] = [undefined, { version: 0, chances: new Map() }, FIRST_REST_MS];

  function row(player) {
    const [chance, bar] = [player.left ? undefined : odds.chances.get(player.id), html("i")];
    // Until the next odds come, the bar stays as it was so as not to flicker, but it is pale and has no figure.
    const isCurrent = odds.version === shown.version;
    bar.style.width = `${(chance ?? 0) * 100}%`;
    const where = player.left ? "left" : player.cell === 0 ? "at the start" : `on ${player.cell}`;
    const facts = [player.rank && `rank ${player.rank}`, where, player.bot && "bot"].filter(Boolean).join(" · ");
    return html(
      "li",
      {
        class: `${seatClass(player.seat)}${player.left ? " out" : ""}`,
        "aria-current": player.id === shown.ladders.currentPlayerId && "true",
      },
      badge(player.seat),
      html("span", { class: "who" }, named(player.name), html("small", {}, facts)),
      html("b", { title: "Chance of winning" }, isCurrent && chance !== undefined && percent(chance)),
      html("span", { class: isCurrent ? "bar" : "bar stale" }, bar),
    );
  }

  const draw = () => put(list, shown.ladders.players.map(row));
  const fetchOdds = latest(async () => {
    const { version, phase } = shown;
    if (odds.version === version) return;
    const reply = await get(gamePath(gameId, "/odds"), { version }, signal).catch((error) => ({ error }));
    const isTooComplex = reply.error?.reason === "TOO_COMPLEX";
    odds = { version, chances: new Map(Object.entries(reply.winChances ?? {})) };
    note.textContent = reply.ignoresCaptures ? "The odds leave captures out." : "";
    if (isTooComplex) note.textContent = "No odds: from here they are too much work.";
    else if (reply.error && !signal.aborted && phase === "PHASE_PLAYING")
      note.textContent = `No odds: ${reply.error.message}`;
    draw();
    if (isTooComplex) await pause(rest);
    rest = isTooComplex ? Math.min(2 * rest, LONGEST_REST_MS) : FIRST_REST_MS;
  });

  return {
    element: card("Players and odds", list, note),
    show(state) {
      shown = state;
      draw();
      fetchOdds();
    },
  };
}
