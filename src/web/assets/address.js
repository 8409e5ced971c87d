// The part of the address after `#`, which picks the view. A browser never sends it, so a link can hold a token there.

function split() {
  const [path, ...query] = location.hash.replace(/^#\/?/, "").split("?");
  return { path, query: new URLSearchParams(query.join("?")) };
}

/** The path's parts and the query. It throws if the address is garbled. */
export function address() {
  const { path, query } = split();
  return { parts: path.split("/").map(decodeURIComponent), query };
}

const parameter = (name) => split().query.get(name) ?? undefined;

/**
 * What a guest's link holds: a token, the seat or the group that it is for, and whether that seat was `vacant` when the
 * link was made. `undefined` for anyone else.
 */
export function invitation() {
  const token = parameter("token");
  const seat = parameter("seat");
  // A link that has lost its token is a guest's too, and the server is left to refuse it.
  if (token === undefined && seat === undefined) return undefined;
  return { token: token || "spt_", seat, vacant: parameter("vacant"), group: parameter("group") };
}

/** A guest of one game has no wall to go to. */
export const hasWall = () => !invitation() || Boolean(invitation().group);

export const withoutBlanks = (query) =>
  new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined && value !== ""));

/** A link to a view. A guest's token goes with it. */
export function to(path, query = {}) {
  const text = withoutBlanks({ ...query, ...invitation() }).toString();
  return `#/${path}${text && `?${text}`}`;
}

export const gamePath = (id, rest = "") => `games/${encodeURIComponent(id)}${rest}`;
