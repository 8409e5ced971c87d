// The header's word on the connection. It says "Live" only while the page is being kept current and shows the present.

const element = document.getElementById("link");
/** By the request that each is about. */
const [troubles, streams] = [new Map(), new Set()];
let replaying = false;

function show() {
  const [trouble] = troubles.values();
  let [className, textContent] = streams.size > 0 ? ["online", "Live"] : ["", ""];
  if (replaying) [className, textContent] = ["replay", "Replay"];
  if (trouble) [className, textContent] = ["offline", trouble];
  if (element.textContent !== textContent) Object.assign(element, { className, textContent });
}

export const status = {
  heard(request, isLive) {
    troubles.delete(request);
    if (isLive) streams.add(request);
    show();
  },
  failed(request, words) {
    streams.delete(request);
    if (words) troubles.set(request, words);
    show();
  },
  ended(request) {
    troubles.delete(request);
    streams.delete(request);
    show();
  },
  isLive: () => streams.size > 0 && troubles.size === 0,
  replay(isOn) {
    replaying = isOn;
    show();
  },
};
