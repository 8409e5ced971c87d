// How long a board plays: the chance of finishing on each turn, as a chart and as a table.

import { card, clamp, foldedCard, html, pointIn, range, row, svg } from "./dom.js";
import { figure, percent } from "./words.js";

/** The chart leaves out the longest games, beyond this share. */
const SHARE_DRAWN = 0.995;
/** With more turns than this, there is no room for gaps between their bars. */
const MAX_SEPARATE_BARS = 120;
const [LEFT, RIGHT, TOP, BOTTOM] = [50, 390, 24, 176];

function roundStep(rough) {
  const unit = 10 ** Math.floor(Math.log10(rough));
  return [1, 2, 5, 10].find((factor) => factor * unit >= rough) * unit;
}

const ticks = (most, step) => range(Math.floor(most / step) + 1).map((tick) => tick * step);

function chart(chances, meanTurns) {
  const turns = chances.length;
  const tallest = Math.max(...chances) || 1;
  const x = (turn) => LEFT + (turn / turns) * (RIGHT - LEFT);
  const y = (chance) => BOTTOM - (chance / tallest) * (BOTTOM - TOP);
  const barWidth = turns > MAX_SEPARATE_BARS ? 1 : 0.86;
  const bars = chances.map((chance, index) => `M${x(index)} ${BOTTOM}V${y(chance)}H${x(index + barWidth)}V${BOTTOM}z`);
  const level = (chance) => [
    svg("path", { class: "rule", d: `M${LEFT} ${y(chance)}H${RIGHT}` }),
    svg("text", { class: "end", x: LEFT - 6, y: y(chance) + 4 }, `${Number((chance * 100).toPrecision(2))}%`),
  ];
  const mean = x(meanTurns - 0.5);
  return svg(
    "svg",
    { class: "chart", viewBox: "0 0 400 212", role: "img", "aria-label": "The chance of finishing on each turn" },
    ticks(tallest, roundStep(tallest / 4)).flatMap(level),
    svg("path", { d: bars.join("") }),
    ticks(turns, Math.max(1, roundStep(turns / 7)))
      .slice(1)
      .map((turn) => svg("text", { x: x(turn - 0.5), y: BOTTOM + 15 }, String(turn))),
    svg("text", { x: (LEFT + RIGHT) / 2, y: BOTTOM + 32 }, "turns"),
    meanTurns < turns && [
      svg("path", { class: "mean", d: `M${mean} 18V${BOTTOM}` }),
      svg("text", { x: mean, y: 12 }, `mean ${figure(meanTurns)}`),
    ],
  );
}

export function lengthCards({ turnDistribution, meanTurns, modeTurns }) {
  const finishedBy = [];
  for (const chance of turnDistribution) {
    if (finishedBy.at(-1) >= SHARE_DRAWN) break;
    finishedBy.push((finishedBy.at(-1) ?? 0) + chance);
  }
  const chances = turnDistribution.slice(0, finishedBy.length);
  const peak = modeTurns ? ` It peaks at ${percent(turnDistribution[modeTurns - 1], 2)}, on turn ${modeTurns}.` : "";
  const longer = `${percent(Math.max(0, 1 - finishedBy.at(-1)))} of games last longer than the chart.`;
  const caption = html("p", { class: "muted" }, `The chance that one player finishes on each turn.${peak} ${longer}`);
  const line = (chance, index) =>
    chance > 0 ? row("td", [index + 1, percent(chance, 2), percent(finishedBy[index], 2)]) : [];
  const head = html("thead", {}, row("th", ["Turn", "Finishes on it", "Has finished"]));
  const table = () =>
    html("div", { class: "scrolls", tabindex: 0 }, html("table", {}, head, html("tbody", {}, chances.flatMap(line))));
  const picture = chart(chances, meanTurns);
  const readout = html("p", { class: "readout", role: "status" });
  const tell = (event) => {
    const share = (pointIn(picture, event).x - LEFT) / (RIGHT - LEFT);
    const index = clamp(Math.floor(share * chances.length), 0, chances.length - 1);
    readout.textContent = `Turn ${index + 1}: ${percent(chances[index], 2)} finish on it, and ${percent(finishedBy[index])} by then.`;
  };
  for (const type of ["click", "pointermove"]) picture.addEventListener(type, tell);
  return [card("Length of a game", picture, readout, caption), foldedCard("The chart as a table", table)];
}
