// The server's time, which the viewer's own clock may miss by minutes.

let offset = 0;

/** A response's `Date` is cut to the second, so each one narrows down where the server's clock can be. */
export function noteDate(response, sentAt) {
  const date = Date.parse(response.headers.get("date"));
  if (date) offset = Math.min(Math.max(offset, date - Date.now()), date + 1000 - sentAt);
}

export const serverNow = () => Date.now() + offset;
