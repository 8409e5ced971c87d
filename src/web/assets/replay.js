// Going back through a game: a slider, a button for each step, and the list of moves.

import { arrange, betweenClicks, button, card, clamp, html, latest } from "./dom.js";
import { LISTED } from "./history.js";
import { narrate } from "./words.js";

/** `changed` is called when there is another version to show, and `failed` if one cannot be read. */
export function replay(history, { signal, changed, failed }) {
  /** Both are `undefined` while the page follows the game. The state lags behind the version while it loads. */
  let [wanted, state] = [undefined, undefined];
  /** The newest move that is listed. */
  let top = history.live.version;

  const load = latest(async () => {
    const version = wanted;
    if (version === undefined) return;
    const loaded = await history.at(version).catch(failed);
    if (wanted === undefined) return;
    if (loaded) state = loaded;
    else wanted = state?.version;
    changed();
  });

  function seek(version) {
    wanted = version < history.live.version ? Math.max(1, version) : undefined;
    if (wanted === undefined) state = undefined;
    else load();
    changed();
  }

  const position = () => wanted ?? history.live.version;
  // The end of the slider means the present, though the game may have moved on since it was drawn.
  const slide = () => seek(slider.value === slider.max ? Infinity : slider.valueAsNumber);
  const slider = html("input", { type: "range", min: 1, "aria-label": "Replay a version", input: slide });
  const back = button("‹", () => seek(position() - 1), { "aria-label": "One step back" });
  const forward = button("›", () => seek(position() + 1), { "aria-label": "One step forward" });
  const [output, toLatest] = [html("output"), button("Latest", () => seek(Infinity))];
  const list = html("ol", { class: "moves", "aria-label": "Moves, newest first" });
  const rows = new WeakMap();
  let marked;

  function row(event) {
    if (!rows.has(event)) {
      const words = [
        html("span", { class: "muted" }, event.version),
        html("span", {}, narrate(event, history.live.spec, history.names)),
      ];
      rows.set(
        event,
        html(
          "li",
          {},
          button(words, () => seek(event.version)),
        ),
      );
    }
    return rows.get(event);
  }

  const listMoves = betweenClicks(list, signal, () => {
    const [version, newest] = [state?.version ?? history.live.version, history.live.version];
    if (version > newest - LISTED) top = newest;
    else if (version > top || version <= top - LISTED) top = version + LISTED / 2;
    const events = history.upTo(top);
    arrange(list, events.map(row));
    const current = state && rows.get(events.find((event) => event.version === version));
    if (current === marked) return;
    marked?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "true");
    marked = current;
    // Only the list scrolls, and not the page with it.
    const [lowest, highest] = current
      ? [current.offsetTop + current.offsetHeight - list.clientHeight, current.offsetTop]
      : [0, 0];
    list.scrollTop = clamp(list.scrollTop, lowest, highest);
  });

  return {
    bar: html("div", { class: "replay" }, slider, output, back, forward, toLatest),
    moves: card("Moves", list),
    /** The earlier version that is shown, if one is. */
    state: () => state,
    draw() {
      const newest = history.live.version;
      [slider.max, slider.value] = [newest, position()];
      output.textContent = `${state?.version ?? newest} / ${newest}`;
      back.ariaDisabled = position() === 1 ? "true" : null;
      for (const element of [forward, toLatest]) element.ariaDisabled = wanted === undefined ? "true" : null;
      listMoves();
    },
  };
}
