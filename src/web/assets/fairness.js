// Recomputes every draw of a finished ranked game from its seed, as docs/rules.md lays down.

const bytes = (text) => new TextEncoder().encode(text);
const hex = (buffer) => [...new Uint8Array(buffer)].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** The function `below(n)` over one label's stream. */
function draws(key, label, entropy) {
  let block;
  let read = 0;
  return async (n) => {
    for (;;) {
      if (read % 8 === 0)
        block = new DataView(await crypto.subtle.sign("HMAC", key, bytes(`${label}:${read / 8}:${entropy}`)));
      const word = block.getUint32((read++ % 8) * 4);
      if (word < 2 ** 32 - (2 ** 32 % n)) return word % n;
    }
  };
}

/** Each checker says whether one event's draws are right, and counts them. */
function laddersChecker({ dice, rules }, stream, tally) {
  const rolls = new Map();
  let started = false;
  return async ({ phase, ladders, rolled }) => {
    if (!started && phase === "PHASE_PLAYING") {
      started = true;
      const first = rules.randomFirstPlayer ? await stream("first")(ladders.players.length) : 0;
      return ladders.players[first].id === ladders.currentPlayerId;
    }
    if (!rolled) return true;
    const { seat } = ladders.players.find((player) => player.id === rolled.playerId);
    rolls.set(seat, (rolls.get(seat) ?? 0) + 1);
    const below = stream(`roll:${seat}:${rolls.get(seat)}`);
    for (const face of rolled.faces) if (face !== (await below(dice.sides)) + 1) return false;
    tally.draws++;
    return rolled.faces.length > 0 && rolled.total === rolled.faces.reduce((sum, face) => sum + face, 0);
  };
}

function snakeChecker({ width, height }, stream, tally) {
  const index = ({ row, col }) => row * width + col;
  // A set keeps its order, so its first cell is the tail.
  const body = new Set([0]);
  let food;
  async function drawFood() {
    food = undefined;
    if (body.size === width * height) return;
    const below = stream(`food:${++tally.draws}`);
    do food = await below(width * height);
    while (body.has(food));
  }
  return async ({ created, snakeMoved, snake }) => {
    if (created) await drawFood();
    for (const head of snakeMoved?.heads.map(index).reverse() ?? []) {
      if (head !== food) body.delete(body.values().next().value);
      body.add(head);
      if (head === food) await drawFood();
    }
    return (snake.food && index(snake.food)) === food && snake.length === body.size;
  };
}

/** All that an event shows of the draws. */
export const drawnIn = ({ rolled, snake }) => JSON.stringify([rolled, snake?.food, snake?.score]);

/**
 * Checks the game's `fairness`, as the page shows it, against its history. Resolves to the number of `draws`, what was
 * `seen` of them at each version, and a `problem` unless all is well.
 */
export async function checkDraws(history) {
  const { spec, fairness, version } = history.live;
  const commitment = hex(await crypto.subtle.digest("SHA-256", bytes(fairness.seed)));
  const key = await crypto.subtle.importKey("raw", bytes(fairness.seed), { name: "HMAC", hash: "SHA-256" }, false, [
    "sign",
  ]);
  const tally = { draws: 0, seen: new Map(), problem: "the history is not whole" };
  const stream = (label) => draws(key, label, fairness.entropy);
  const check = spec.ladders ? laddersChecker(spec.ladders, stream, tally) : snakeChecker(spec.snake, stream, tally);
  let entropy = "";

  async function problemIn(event) {
    entropy = event.started?.entropy ?? entropy;
    if (event.created && [event.fairness?.commitment, fairness.commitment].some((shown) => shown !== commitment))
      return "the seed is not the one committed to";
    if ((event.started || event.version === version) && entropy !== fairness.entropy)
      return "the entropy is not the one given at the start";
    return (await check(event)) ? undefined : `move ${event.version} does not follow from the seed`;
  }

  await history.read(0, async (event) => {
    if (event.version !== tally.seen.size + 1) return false;
    tally.seen.set(event.version, drawnIn(event));
    const problem = await problemIn(event);
    if (!problem && event.version < version) return true;
    tally.problem = problem;
    return false;
  });
  return tally;
}
