// One game's page: the picture, where it stands, its moves, and a slider over its versions.

import { gamePath, get, Refusal } from "./api.js";
import { card, html, latest, named, perFrame, put } from "./dom.js";
import { checkDraws } from "./fairness.js";
import { History } from "./history.js";
import { laddersView } from "./ladders.js";
import { snakeView } from "./snake.js";
import { count, narrate, standing, timeLeft } from "./words.js";

function heading({ gameId, spec, imported }) {
  return html(
    "div",
    { class: "title" },
    html("h1", {}, gameId),
    html("a", { class: "chip", href: `#/?${new URLSearchParams({ group: spec.group })}` }, named(spec.group)),
    spec.ranked && html("span", { class: "muted" }, "ranked"),
    imported && html("span", { class: "muted" }, "imported"),
    spec.ladders && html("a", { class: "aside", href: `#/games/${gameId}/board` }, "About this board"),
  );
}

function fairnessCard(history) {
  const verdict = html("p", { id: "verdict", role: "status" });
  const proof = html("dl", { class: "proof" });
  const noun = history.live.ladders ? "roll" : "food draw";
  let begun = false;
  const say = (className, textContent) => Object.assign(verdict, { className, textContent });
  async function update() {
    if (begun) return;
    const { commitment, seed } = history.live.fairness;
    put(
      proof,
      html("dt", {}, "Commitment"),
      html("dd", {}, commitment),
      seed && [html("dt", {}, "Seed"), html("dd", {}, seed)],
    );
    if (!seed) return say("muted", "The seed is shown at the finish, and checked here.");
    begun = true;
    if (!crypto.subtle) return say("muted", "A browser can check this only over HTTPS or on localhost.");
    say("muted", "Checking…");
    const { draws, problem, failed } = await checkDraws(history).catch(() => ({ failed: true }));
    if (failed) say("muted", "The game's history could not be read.");
    else if (problem) say("bad", `✗ The draws do not check out: ${problem}.`);
    else say("good", `✓ The draws check out: ${count(draws, noun)} recomputed in this browser.`);
  }
  return { element: card("Fair play", verdict, proof), update };
}

async function play(main, gameId, signal) {
  const { game } = await get(gamePath(gameId), {}, signal);
  const history = new History({ ...game, version: Number(game.version) }, signal);
  const view = game.ladders ? laddersView(history.live, signal) : snakeView(history.live);
  const fairness = game.fairness && fairnessCard(history);
  const [status, clock, moves] = [
    html("p", { id: "standing" }),
    html("span", { id: "clock" }),
    html("ol", { class: "moves", tabindex: 0, "aria-label": "Moves, newest first" }),
  ];
  const slider = html("input", {
    type: "range",
    min: 1,
    "aria-label": "Replay a version",
    input: () => seek(slider.valueAsNumber),
  });
  const [position, toLive] = [
    html("output"),
    html("button", { type: "button", click: () => seek(history.live.version) }, "Latest"),
  ];
  let [shown, shownRoll, replayed] = [];
  let [deleted, seeking] = [false, false];
  const rows = new WeakMap();

  function row(event) {
    if (!rows.has(event))
      rows.set(
        event,
        html("li", {}, html("span", { class: "muted" }, event.version), html("span", {}, narrate(event))),
      );
    return rows.get(event);
  }

  function render() {
    const state = replayed ?? history.live;
    const events = history.upTo(state.version);
    const step = state.version === shown?.version + 1 ? events[0] : undefined;
    const lastRoll = events.find((event) => event.rolled || event.undone)?.rolled;
    if (state !== shown || lastRoll !== shownRoll) view.show(state, { step, lastRoll });
    [shown, shownRoll] = [state, lastRoll];
    put(status, deleted && !replayed ? "This game has been deleted" : standing(state));
    put(moves, events.map(row));
    slider.max = history.live.version;
    if (!replayed && !seeking) slider.value = state.version;
    position.textContent = `${state.version} / ${history.live.version}`;
    toLive.ariaPressed = String(!replayed);
    fairness?.update();
    tick();
  }

  function tick() {
    const deadline = !replayed && !deleted && history.live.ladders?.turnDeadline;
    clock.textContent = deadline ? `${timeLeft(Date.parse(deadline) - Date.now())} left` : "";
  }

  const seek = latest(async (version) => {
    seeking = true;
    try {
      replayed = version < history.live.version ? await history.at(version) : undefined;
    } finally {
      seeking = false;
    }
    render();
  });

  document.title = `${gameId} · snakepit`;
  const stage = html(
    "section",
    { class: "card stage" },
    view.picture,
    html("div", { class: "replay" }, slider, position, toLive),
  );
  const now = html("section", { class: "card now" }, html("div", {}, status, clock), view.dice);
  put(
    main,
    heading(game),
    html(
      "div",
      { class: "columns" },
      stage,
      html("div", { class: "side" }, now, view.panel, fairness?.element, card("Moves", moves)),
    ),
  );
  render();
  const timer = setInterval(tick, 100);
  const redraw = perFrame(render);
  try {
    await history.follow((event) => {
      deleted ||= Boolean(event.deleted);
      redraw();
    });
  } finally {
    clearInterval(timer);
  }
}

export async function showGame(main, gameId, signal) {
  try {
    await play(main, gameId, signal);
  } catch (error) {
    // After a break, the id may name another game, or the store may be an older one.
    if (!(error instanceof Refusal)) throw error;
    await play(main, gameId, signal);
  }
}
