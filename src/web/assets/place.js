// The viewer's place on a page, which is kept while the page changes and returned to by Back.
// Games come and go, so a link that was in view says more than the distance from the top.

const main = document.querySelector("main");
/** Some browsers limit how often the history may be written. */
const NOTE_AFTER_MS = 350;
/** How many links are tried, in case the first have gone. */
const ANCHORS = 24;
history.scrollRestoration = "manual";

export const remember = (facts) => history.replaceState({ ...history.state, ...facts }, "");
export const remembered = () => history.state ?? {};

const topOf = (element) => element.getBoundingClientRect().top;
const links = () => [...main.querySelectorAll("a[href]")];
const sectionOf = (link) => link.closest("section")?.id ?? "";
const describe = (link) => ({ href: link.getAttribute("href"), section: sectionOf(link), top: topOf(link) });

function find({ href, top }, section) {
  const matches = (link) =>
    link.getAttribute("href") === href && (section === undefined || sectionOf(link) === section);
  const distance = (link) => Math.abs(topOf(link) - top);
  return links()
    .filter(matches)
    .sort((a, b) => distance(a) - distance(b))[0];
}

function currentPlace(focused = document.activeElement.closest("main a")) {
  const isInView = (link) => link.offsetParent !== null && topOf(link) > 0 && topOf(link) < innerHeight;
  // Whoever is at the top wants to see what is new there.
  const anchors = scrollY > 0 || focused ? [focused ?? [], links()].flat().filter(isInView).slice(0, ANCHORS) : [];
  return { scrollY, anchors: anchors.map(describe), focused: focused && describe(focused) };
}

function goTo({ scrollY: top, anchors, focused }) {
  // A link that has moved to another section would take the page with it.
  const anchor = anchors.find((candidate) => find(candidate, candidate.section));
  const element = anchor && find(anchor, anchor.section);
  const wanted = element && top > 0 ? scrollY + topOf(element) - anchor.top : top;
  if (Math.abs(wanted - scrollY) >= 1) scrollTo(0, wanted);
  if (focused) (find(focused) ?? element)?.focus({ preventScroll: true });
}

/** Changes the page, and keeps the viewer's scroll and focus where they were. */
export function inPlace(change) {
  const place = currentPlace();
  change();
  goTo(place);
}

let noting;
/** The address of the view that is laid out. The history's entry changes before the page hears of it. */
let shownHash;

export function leavePlace() {
  shownHash = undefined;
}

export function notePlace(followed) {
  clearTimeout(noting);
  if (shownHash === location.hash) remember({ place: currentPlace(followed) });
}

export function returnToPlace() {
  shownHash = location.hash;
  if (remembered().place) goTo(remembered().place);
}

addEventListener("scroll", () => {
  clearTimeout(noting);
  noting = setTimeout(() => notePlace(), NOTE_AFTER_MS);
});
addEventListener("click", ({ target }) => target.closest("a") && notePlace(target.closest("main a")));
addEventListener("submit", () => notePlace(), { capture: true });
addEventListener("pagehide", () => notePlace());
