// Where the viewer was on a page, so that Back returns there. It is kept with the entry in the browser's history.

const main = document.querySelector("main");
history.scrollRestoration = "manual";

export const remember = (facts) => history.replaceState({ ...history.state, ...facts }, "");
export const remembered = () => history.state ?? {};

/** Games come and go meanwhile, so the link that was followed says more than the distance from the top. */
main.addEventListener("click", ({ target }) => {
  const link = target.closest("a");
  if (link) remember({ scrollY, link: link.getAttribute("href"), linkTop: link.getBoundingClientRect().top });
});
addEventListener("pagehide", () => remember({ scrollY, link: undefined }));

export function returnToPlace() {
  const { scrollY: top = 0, link, linkTop } = remembered();
  scrollTo(0, top);
  const distance = (element) => Math.abs(element.getBoundingClientRect().top - linkTop);
  const links = [...main.querySelectorAll("a")].filter((element) => element.getAttribute("href") === link);
  const [nearest] = links.sort((a, b) => distance(a) - distance(b));
  if (!nearest) return;
  scrollBy(0, nearest.getBoundingClientRect().top - linkTop);
  nearest.focus({ preventScroll: true });
}
