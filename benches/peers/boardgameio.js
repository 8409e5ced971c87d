// Snakes & Ladders on boardgame.io: the game, its server and its two players.

const { GOAL, advance } = require("./board");

const game = {
  name: "snakes",
  disableUndo: true,
  setup: () => ({ squares: [0, 0], die: 0, moves: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll: {
      client: false,
      move({ G, playerID, random }) {
        G.die = random.D6();
        G.squares[playerID] = advance(G.squares[playerID], G.die);
        G.moves += 1;
      },
    },
  },
  endIf: ({ G, ctx }) => (G.squares.includes(GOAL) ? { winner: ctx.currentPlayer } : undefined),
};

async function serve({ host, dir }) {
  const { Server, FlatFile } = require("boardgame.io/server");
  const db = dir ? new FlatFile({ dir, logging: false }) : undefined;
  // run() takes no host, but hands `port` to net.Server.listen unchanged.
  const { appServer } = await Server({ games: [game], db, origins: false }).run({ port: { host, port: 0 } });
  return appServer.address().port;
}

function connect(address) {
  const { Client, LobbyClient } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const server = `http://${address}`;
  const lobby = new LobbyClient({ server });
  const socketOpts = { transports: ["websocket"], forceNew: true, reconnection: false };

  return async function open(onState) {
    const { matchID } = await lobby.createMatch(game.name, { numPlayers: 2 });
    const clients = [];
    for (const playerID of ["0", "1"]) {
      const { playerCredentials: credentials } = await lobby.joinMatch(game.name, matchID, {
        playerID,
        playerName: `player${playerID}`,
      });
      const multiplayer = SocketIO({ server, socketOpts });
      clients.push(Client({ game, matchID, playerID, credentials, multiplayer, debug: false }));
    }
    clients.forEach((client, seat) => {
      client.subscribe((state) => state && onState(seat, state.G));
      client.start();
    });
    return {
      id: matchID,
      roll: (seat) => clients[seat].moves.roll(),
      close: () => clients.map((client) => client.stop()),
    };
  };
}

// Opens a stopped server's files. The result maps a game to its stored number of
// moves, and rejects if the read made for a reconnecting player fails.
async function openStorage(dir) {
  const { FlatFile } = require("boardgame.io/server");
  const db = new FlatFile({ dir, logging: false });
  await db.connect();
  return async (id) => {
    const { state } = await db.fetch(id, { state: true, metadata: true, log: true, initialState: true });
    return state.G.moves;
  };
}

module.exports = { serve, connect, openStorage };
