// Starts the real server and a real browser: Chromium, or Firefox if BROWSER_KIND is "firefox".
// SNAKEPIT, CHROMIUM and FIREFOX name the programs.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import grpc from "@grpc/grpc-js";
import loader from "@grpc/proto-loader";
import { chromium } from "playwright-core";
// Later versions send a command that Debian's Firefox does not know.
import { firefox } from "playwright-for-firefox";

const root = fileURLToPath(new URL("../..", import.meta.url));
export const BINARY = process.env.SNAKEPIT ?? join(root, "target/debug/snakepit");
const definition = loader.loadSync("snakepit/v1/game_service.proto", {
  includeDirs: [join(root, "proto")],
  enums: String,
});
const { GameService } = grpc.loadPackageDefinition(definition).snakepit.v1;

export const isFirefox = process.env.BROWSER_KIND === "firefox";

export const launch = (args = []) =>
  isFirefox
    ? firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr" })
    : chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args });

/** Firefox is driven through WebDriver BiDi, which cannot emulate these. */
const NO_EMULATION = { colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null, isMobile: false };
export const newContext = (browser, options) => browser.newContext({ ...options, ...(isFirefox && NO_EMULATION) });

export function scratch(t) {
  const directory = mkdtempSync(join(tmpdir(), "snakepit-"));
  t.after(() => rmSync(directory, { recursive: true, force: true, maxRetries: 5 }));
  return directory;
}

export const [WRITE_KEY, READ_KEY] = ["writer", "reader"];

export function serveWithKeys(t) {
  const file = (key) => {
    const path = join(scratch(t), "keys");
    writeFileSync(path, key);
    return path;
  };
  return serve(t, "--key-file", file(WRITE_KEY), "--read-key-file", file(READ_KEY));
}

export async function serve(t, ...flags) {
  const env = { SNAKEPIT_LISTEN: "127.0.0.1:0", SNAKEPIT_STORE: "memory" };
  const child = spawn(BINARY, flags, {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const [greeting] = await once(createInterface(child.stdout), "line");
  const address = greeting.split(" ").at(-1);
  const client = new GameService(address, grpc.credentials.createInsecure(), { "grpc.use_local_subchannel_pool": 1 });
  const stop = async () => {
    client.close();
    child.kill("SIGKILL");
    await exited;
  };
  t.after(stop);
  const metadata = new grpc.Metadata();
  if (flags.includes("--key-file")) metadata.set("authorization", `Bearer ${WRITE_KEY}`);
  const call = (method, request) => promisify(client[method]).call(client, request, metadata);
  return { address, stop, call, create: (gameId, spec) => call("CreateGame", { gameId, spec }) };
}

/** A page that fails its test on any script error, breach of the policy, or request to another host. */
export async function open(t, browser, server, hash = "", options = {}) {
  const page = await (await newContext(browser, options)).newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("console", (line) => /Content Security Policy|Trusted/.test(line.text()) && problems.push(line.text()));
  page.on("request", (request) => new URL(request.url()).host !== server.address && problems.push(request.url()));
  t.after(async () => {
    await page.context().close();
    assert.deepEqual(problems, []);
  });
  await page.goto(`http://${server.address}/${hash}`);
  return page;
}

export const sees = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

export const scripted = (...script) => ({ ladders: { dice: { script } } });
export const players = (...ids) => ids.map((id) => ({ id }));

export async function finish(server, gameId, method = "Roll", request = {}) {
  while ((await server.call(method, { gameId, ...request })).event.phase !== "PHASE_FINISHED");
}

/** Holds back the requests that match, until the function that it returns is called. */
export async function hold(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

export async function openWithKey(t, browser, server, key, hash) {
  const page = await open(t, browser, server, hash);
  await page.getByLabel("Read key or write key").fill(key);
  await page.keyboard.press("Enter");
  return page;
}

/** The part after `#` of one of the host's links. */
export async function linkFor(host, label) {
  return new URL(await host.locator(".links li", { hasText: label }).first().locator("a[href]").getAttribute("href"))
    .hash;
}

export const versionOf = async (server, gameId) => Number((await server.call("GetGame", { gameId })).game.version);

/** Goes to another view. Firefox's driver waits for a load that such a change of address does not bring. */
export const go = (page, hash) => page.evaluate((hash) => location.assign(hash), hash);
