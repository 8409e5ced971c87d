// The entry for browsers: the Connect protocol, over `fetch`.

import { Code, ConnectError, type Transport } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { authorization, baseUrl, type Client, clientOver, type Options } from "./client.js";

export * from "./common.js";

/** The server is the page's own by default. Another must allow the page's origin, with `--allow-origin`. */
export function connect(options: Options = {}): Client {
  const transport = createConnectTransport({
    baseUrl: baseUrl(options.server ?? location.origin),
    interceptors: authorization(options),
    useBinaryFormat: true,
  });
  const stream: Transport["stream"] = (method, ...rest) =>
    method.methodKind === "server_streaming"
      ? transport.stream(method, ...rest)
      : Promise.reject(new ConnectError(`a browser cannot call ${method.name}`, Code.Unimplemented));
  return clientOver({ unary: transport.unary, stream }, options);
}
