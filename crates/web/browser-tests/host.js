// Serves the built site on loopback.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const SITE = process.env.SITE ?? fileURLToPath(new URL("../../../target/site", import.meta.url));
/** Not the root, to show that the site works from anywhere on a host. */
const BASE = "/games/24/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** A plain file host. A test may replace `host.read` to change what it serves, and set `host.headers`. */
export async function serve() {
  assert.ok(existsSync(SITE), "run `cargo xtask site` first");
  const host = { read: (path) => readFile(join(SITE, path)) };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, host.url).pathname.slice(BASE.length).replace(/(^|\/)$/, "$1index.html");
    try {
      const contents = await host.read(path);
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/json", ...host.headers }).end(contents);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}
