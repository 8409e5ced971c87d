// A list that grows by a page at each press of "Show more". After Back it is as long as it was.

import { button, html } from "./dom.js";
import { remember, remembered } from "./place.js";

/** `addPage(pageToken)` adds a page to the list, and returns the next one's token. This returns the button. */
export async function paged(page, name, addPage) {
  let [pages, pageToken] = [0, undefined];
  async function next() {
    more.ariaDisabled = "true";
    pageToken = await addPage(pageToken);
    pages++;
    [more.ariaDisabled, more.parentNode.hidden] = [null, !pageToken];
  }
  async function press() {
    if (more.ariaDisabled) return;
    await next();
    remember({ [name]: pages });
  }
  const more = button("Show more", () => press().catch(page.fail));
  const element = html("p", { class: "more" }, more);
  do await next();
  while (pageToken && pages < (remembered()[name] ?? 1));
  return element;
}
