// A list that stays current, and grows by a page at each press of "Show more". After Back it is as long as it was.

import { betweenClicks, button, html } from "./dom.js";
import { keepCurrent } from "./live.js";
import { inPlace, remember, remembered } from "./place.js";

/** `load(pageToken)` resolves to a page's `items` and `nextPageToken`. `draw` gets all the items. Returns the button. */
export async function liveList(page, name, load, draw) {
  let pages = remembered()[name] ?? 1;
  let items = [];
  let hasMore = false;
  let loads = 0;
  const more = button("Show more", () => showMore().catch(page.fail));
  const element = html("p", { class: "more" }, more);

  async function loadAll() {
    const nth = ++loads;
    const loaded = [await load()];
    while (loaded.length < pages && loaded.at(-1).nextPageToken) loaded.push(await load(loaded.at(-1).nextPageToken));
    if (nth !== loads) return;
    items = loaded.flatMap((part) => part.items);
    hasMore = Boolean(loaded.at(-1).nextPageToken);
  }

  function drawAll() {
    draw(items);
    element.hidden = !hasMore;
    more.ariaDisabled = null;
  }
  const redraw = betweenClicks(page.main, page.signal, () => inPlace(drawAll));

  async function refresh() {
    await loadAll().catch((error) => {
      // A store that is restored refuses the token of the page before, and the next refresh begins again.
      if (error.reason !== "INVALID_FIELD") throw error;
    });
    redraw();
  }

  async function showMore() {
    if (more.ariaDisabled) return;
    more.ariaDisabled = "true";
    remember({ [name]: ++pages });
    await refresh();
  }

  await loadAll();
  drawAll();
  keepCurrent(page, refresh);
  return element;
}
