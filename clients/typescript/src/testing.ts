// Starts `snakepit serve --test`: the real server, with a clock and dice that tests set.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { type Client, connect, type NodeOptions } from "./node.js";

export interface TestServer {
  address: string;
  client(options?: NodeOptions): Client;
  stop(): Promise<void>;
}

/** Starts one on a free port. The program is SNAKEPIT_BINARY, or else `snakepit` on the PATH. */
export async function startTestServer(...flags: string[]): Promise<TestServer> {
  const binary = process.env.SNAKEPIT_BINARY || "snakepit";
  // A developer's own store and keys are not for tests.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("SNAKEPIT_")));
  const child = spawn(binary, ["serve", "--test", "--listen", "127.0.0.1:0", ...flags], {
    env: { ...env, SNAKEPIT_LOG_LEVEL: "error" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(child, "spawn").catch((cause: unknown) => {
    throw new Error(`${binary} is not installed; put it on the PATH, or set SNAKEPIT_BINARY`, { cause });
  });
  const exited = once(child, "exit");
  for await (const greeting of createInterface(child.stdout)) {
    const address = greeting.slice(greeting.lastIndexOf(" ") + 1);
    return {
      address,
      client: (options) => connect({ server: address, env: {}, ...options }),
      async stop() {
        child.kill("SIGKILL");
        await exited;
      },
    };
  }
  throw new Error(`${binary} did not start; its standard error says why`);
}
