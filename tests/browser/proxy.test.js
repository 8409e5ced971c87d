// The dashboard behind the real nginx, and another site's page that tries the same calls.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { launch, open, scratch, sees, serve } from "./harness.js";

const browser = await launch(["--host-resolver-rules=MAP *.example 127.0.0.1", "--no-proxy-server"]);
after(() => browser.close());

async function emptySite() {
  const site = createServer((_, response) => response.setHeader("content-type", "text/html").end());
  await once(site.listen(0, "127.0.0.1"), "listening");
  return site;
}

/** Returns the port of an nginx that serves `server` at / and at /pit/. */
async function nginx(t, server) {
  const placeholder = await emptySite();
  const { port } = placeholder.address();
  await once(placeholder.close(), "close");
  const directory = scratch(t);
  const tempPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  const config = `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; ${tempPaths.join(" ")}
      server {
        listen 127.0.0.1:${port};
        location / { proxy_pass http://${server.address}; }
        location /pit/ { proxy_pass http://${server.address}/; }
      }
    }`;
  writeFileSync(join(directory, "nginx.conf"), config);
  const child = spawn("nginx", ["-p", directory, "-c", "nginx.conf", "-e", "stderr"], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ["ignore", "ignore", "inherit"],
  });
  t.after(() => child.kill("SIGKILL"));
  while (!existsSync(join(directory, "nginx.pid"))) {
    assert.equal(child.exitCode, null, "nginx did not start");
    await pause(20);
  }
  return port;
}

/** Rolls from within the page. Returns the HTTP status, or "blocked" if the browser tells none. */
const roll = (page, base, options = {}) =>
  page.evaluate(
    ([url, options]) => {
      const headers = { "content-type": "application/json", "connect-protocol-version": "1" };
      return fetch(url, { method: "POST", headers, body: '{"gameId": "g"}', ...options }).then(
        (response) => response.status || "blocked",
        () => "blocked",
      );
    },
    [`${base}snakepit.v1.GameService/Roll`, options],
  );

const game = { ladders: { dice: { script: [1, 1] } } };

// A browser sends Sec-Fetch-Site to localhost as it does over HTTPS, and not to the other name.
for (const name of ["localhost", "games.example"]) {
  for (const path of ["", "pit/"]) {
    test(`the dashboard is live at http://${name}/${path}`, async (t) => {
      const server = await serve(t);
      await server.create("g", game);
      const page = await open(t, browser, { address: `${name}:${await nginx(t, server)}` }, path);
      await sees(page, ".tile", "p1 to roll");
      await server.call("Roll", { gameId: "g" });
      await sees(page, ".tile", "p2 to roll");
      assert.equal(await roll(page, ""), name === "localhost" ? 200 : 403);
    });
  }

  test(`a page at ${name} may write, and another site's page may not`, async (t) => {
    const server = await serve(t, "--allow-host", "games.example", "--allow-host", "other.example");
    await server.create("g", game);
    const address = `${name}:${await nginx(t, server)}`;
    const site = await emptySite();
    t.after(() => site.close());
    const foreign = await browser.newPage();
    t.after(() => foreign.close());
    for (const host of ["other.example", name]) {
      await foreign.goto(`http://${host}:${site.address().port}/`);
      for (const options of [{}, { mode: "no-cors" }, { headers: {} }]) {
        assert.equal(await roll(foreign, `http://${address}/pit/`, options), "blocked");
      }
    }
    assert.equal(Number((await server.call("GetGame", { gameId: "g" })).game.version), 1);
    assert.equal(await roll(await open(t, browser, { address }, "pit/"), ""), 200);
  });
}
