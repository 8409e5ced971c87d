import { get, pause } from "./api.js";
import { card, html, latest, named, put } from "./dom.js";

const KINDS = [
  { kind: "GAME_KIND_LADDERS", title: "Snakes & Ladders", column: "Wins", merit: "winCount" },
  { kind: "GAME_KIND_SNAKE", title: "Snake", column: "Best", merit: "bestScore" },
];

function table({ title, column, merit }, standings) {
  const cells = (tag, values) =>
    html(
      "tr",
      {},
      values.map((value) => html(tag, {}, value)),
    );
  const rows = standings.map((row) => cells("td", [row.rank, named(row.playerId), row.gameCount, row[merit]]));
  return html(
    "table",
    {},
    html("caption", {}, title),
    html("thead", {}, cells("th", ["#", "Player", "Games", column])),
    html("tbody", {}, rows),
  );
}

/** `refresh(group)` may be called as often as games finish: it asks twice a second at most. */
export function leaderboard(signal) {
  const [title, tables] = [html("span", {}, "Leaderboard"), html("div", { id: "leaderboard" })];
  const refresh = latest(async (group) => {
    const pages = await Promise.all(KINDS.map(({ kind }) => get("leaderboard", { group, kind, pageSize: 10 }, signal)));
    const filled = KINDS.flatMap((kind, index) =>
      pages[index].standings.length ? table(kind, pages[index].standings) : [],
    );
    put(title, "Leaderboard · ", named(group));
    put(tables, filled.length ? filled : html("p", { class: "muted" }, "No ranked game has finished in this group."));
    await pause(500);
  });
  return { element: card(title, tables), refresh };
}
