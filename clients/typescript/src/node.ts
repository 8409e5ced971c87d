// The entry for Node: gRPC, with defaults from the variables that the commands use.

import { readFileSync } from "node:fs";
import { createGrpcTransport } from "@connectrpc/connect-node";
import { ATTEMPT_TIMEOUT_MS, authorization, baseUrl, type Client, clientOver, type Options } from "./client.js";

export * from "./common.js";

type Variables = Record<string, string | undefined>;

export interface NodeOptions extends Options {
  /** A file whose first key is sent. */
  keyFile?: string;
  /** Use TLS, and trust this PEM file. */
  tlsCa?: string;
  /** Where the defaults come from. Default: `process.env`. */
  env?: Variables;
}

/**
 * It connects at the first call, and an idle connection does not keep the process alive.
 *
 * The defaults are SNAKEPIT_SERVER or else 127.0.0.1:50051, and SNAKEPIT_TLS_CA. With no credential given, they are
 * SNAKEPIT_TOKEN or else SNAKEPIT_KEY_FILE.
 */
export function connect(options: NodeOptions = {}): Client {
  const { env = process.env, attemptTimeoutMs = ATTEMPT_TIMEOUT_MS } = options;
  const tlsCa = options.tlsCa ?? variable(env, "SNAKEPIT_TLS_CA");
  const transport = createGrpcTransport({
    baseUrl: baseUrl(options.server || env.SNAKEPIT_SERVER || "127.0.0.1:50051", tlsCa !== undefined),
    interceptors: authorization(credential(options, env)),
    nodeOptions: tlsCa === undefined ? {} : { ca: certificates(tlsCa) },
    // Only a ping can tell that a connection has died, so that the next attempt gets a new one.
    pingIntervalMs: attemptTimeoutMs,
    pingTimeoutMs: attemptTimeoutMs,
  });
  return clientOver(transport, options);
}

function variable(env: Variables, name: string): string | undefined {
  if (env[name] === "") throw new TypeError(`${name} is empty; give it a value, or unset it`);
  return env[name];
}

function credential({ key, keyFile, token }: NodeOptions, env: Variables): Options {
  if (key === undefined && keyFile === undefined && token === undefined) {
    keyFile = variable(env, "SNAKEPIT_KEY_FILE");
    token = variable(env, "SNAKEPIT_TOKEN");
  }
  if (token !== undefined || key !== undefined || keyFile === undefined) return { key, token };
  key = lines(keyFile).find((line) => !line.startsWith("#"));
  if (key === undefined) throw new TypeError(`${keyFile} holds no key`);
  return { key };
}

function certificates(path: string): string {
  const text = lines(path).join("\n");
  if (!text.includes("BEGIN CERTIFICATE")) throw new TypeError(`${path} holds no PEM certificate`);
  return text;
}

/** Trimming takes a BOM off too. */
function lines(path: string): string[] {
  const all = readFileSync(path, "utf8").split(/[\r\n]/);
  return all.map((line) => line.trim()).filter((line) => line !== "");
}
