// A player's page on another origin. It has connect-web, a token, and nothing else.

import { createFileRegistry, fromBinary } from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import { Code, createClient } from "@connectrpc/connect";
import { createConnectTransport, createGrpcWebTransport } from "@connectrpc/connect-web";

const TRANSPORTS = {
  json: (options) => createConnectTransport(options),
  binary: (options) => createConnectTransport({ ...options, useBinaryFormat: true }),
  "grpc-web": (options) => createGrpcWebTransport(options),
};

/** Plays the game to its end, and then tries what the token does not allow. */
window.play = async ({ descriptors, transport, baseUrl, token, gameId }) => {
  const registry = createFileRegistry(fromBinary(FileDescriptorSetSchema, Uint8Array.from(descriptors)));
  const client = createClient(registry.getService("snakepit.v1.GameService"), TRANSPORTS[transport]({ baseUrl }));
  const options = { headers: { authorization: `Bearer ${token}` }, timeoutMs: 60_000 };
  let last;
  for await (const { update } of client.watchGame({ gameId }, options)) {
    last = update.value;
    if (last.state?.value.currentPlayerId === "ann") await client.roll({ gameId }, options);
  }
  const refusal = (error) => `${Code[error.code]} ${error.details[0].type}`;
  const unary = await client.undo({ gameId }, options).catch(refusal);
  const stream = await Array.fromAsync(client.watchGames({}, options)).catch(refusal);
  return { winner: last.state.value.winnerId, unary, stream };
};
