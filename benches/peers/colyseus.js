// Snakes & Ladders on Colyseus: the room, its server and its two players.

const { GOAL, advance } = require("./board");

async function serve({ host, keepEmptyRooms }) {
  const { Room, Server } = require("@colyseus/core");
  const { schema } = require("@colyseus/schema");
  const { WebSocketTransport } = require("@colyseus/ws-transport");

  const State = schema({ square0: "uint8", square1: "uint8", die: "uint8", moves: "uint16" });
  const START = { square0: 0, square1: 0, die: 0, moves: 0 };
  const SQUARE = ["square0", "square1"];
  const isOver = (state) => state.square0 === GOAL || state.square1 === GOAL;

  class SnakesRoom extends Room {
    seats = [];

    onCreate() {
      this.maxClients = 2;
      this.autoDispose = !keepEmptyRooms;
      this.patchRate = null; // No 50 ms tick: each handler sends its patch at once.
      this.state = new State().assign(START);
      this.onMessage("roll", (client) => this.roll(client));
      this.onMessage("rematch", () => this.rematch());
    }

    onJoin(client) {
      this.seats.push(client.sessionId);
    }

    roll(client) {
      const { state } = this;
      const seat = state.moves % 2;
      if (isOver(state) || client.sessionId !== this.seats[seat]) return;
      state.die = 1 + Math.floor(Math.random() * 6);
      state[SQUARE[seat]] = advance(state[SQUARE[seat]], state.die);
      state.moves += 1;
      this.broadcastPatch();
    }

    rematch() {
      if (!isOver(this.state)) return;
      this.state.assign(START);
      this.broadcastPatch();
    }
  }

  const transport = new WebSocketTransport();
  const server = new Server({ transport, greet: false, gracefullyShutdown: false });
  server.define("snakes", SnakesRoom);
  await server.listen(0, host);
  return transport.server.address().port;
}

function connect(address) {
  const { Client } = require("colyseus.js");
  const client = new Client(`ws://${address}`);

  return async function open(onState) {
    const watch = (seat, room) => {
      room.onStateChange(({ square0, square1, die, moves }) =>
        onState(seat, { squares: [square0, square1], die, moves }),
      );
      return room;
    };
    const first = watch(0, await client.create("snakes"));
    const rooms = [first, watch(1, await client.joinById(first.roomId))];
    return {
      id: first.roomId,
      roll: (seat) => rooms[seat].send("roll"),
      rematch: () => first.send("rematch"),
      close: () => Promise.all(rooms.map((room) => room.leave())),
    };
  };
}

module.exports = { serve, connect };
