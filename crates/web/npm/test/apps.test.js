// Builds the apps in the README with the real tools, and opens each in Chromium.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { dirname } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import next from "next";
import { chromium } from "playwright-core";
import * as vite from "vite";

const SOLUTION = "8 / (3 - 8 / 3)";
const PAGE = '<!doctype html><body><script type="module" src="main.js"></script>';
const LOOPBACK = { host: "127.0.0.1", port: 0 };

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking", "--disable-component-update"] });
after(() => browser.close());

/** Makes a folder of the files that a section of the README names in their first lines, and `others`. */
function app(section, others) {
  const text = readFileSync("node_modules/make24/README.md", "utf8").split(/^#+ /m).find((it) => it.startsWith(section));
  const files = [...text.matchAll(/```\w+\n\/\/ (\S+)\n(.*?)```/gs)].map(([, name, source]) => [name, source]);
  for (const [name, source] of [...files, ...Object.entries(others)]) {
    mkdirSync(dirname(`apps/${section}/${name}`), { recursive: true });
    writeFileSync(`apps/${section}/${name}`, source);
  }
  return `apps/${section}`;
}

/** Waits for the solution on a page from `server`, or straight from the folder of that name. */
async function solves(server, action = async () => {}) {
  const page = await browser.newPage();
  page.on("pageerror", console.error);
  if (typeof server === "string") {
    await page.route("**/*", (route) => route.fulfill({ path: server + new URL(route.request().url()).pathname.replace(/\/$/, "/index.html") }));
  }
  await page.goto(`http://127.0.0.1:${server.address?.().port ?? 80}/`);
  await action(page);
  await page.getByText(SOLUTION).waitFor({ timeout: 60_000 });
}

test("a page with no bundler", async () => {
  const main = 'import { solve } from "./node_modules/make24/browser.js"; document.body.append(solve("3 3 8 8").solutions[0].expression)';
  writeFileSync("index.html", PAGE.replace(' src="main.js">', `>${main}`));
  await solves(".");
});

test("esbuild", async () => {
  const root = app("esbuild", { "dist/index.html": PAGE });
  await esbuild.build({ entryPoints: [`${root}/main.js`], bundle: true, format: "esm", loader: { ".wasm": "file" }, outdir: `${root}/dist` });
  await solves(`${root}/dist`);
});

test("a worker that Vite has built", async () => {
  const root = app("Vite", { "index.html": PAGE });
  await vite.build({ root, logLevel: "warn" });
  await solves(`${root}/dist`);
});

test("a worker on Vite's dev server", async (t) => {
  const server = await vite.createServer({ root: app("Vite", { "index.html": PAGE }), logLevel: "warn", server: LOOPBACK });
  t.after(() => server.close());
  await solves((await server.listen()).httpServer);
});

test("Next.js, on the server and in the browser", async (t) => {
  const dir = app("Next.js", { "app/layout.js": "export default ({ children }) => <html><body>{children}</body></html>;" });
  await promisify(execFile)("node_modules/.bin/next", ["build", dir]);
  const site = next({ dir });
  await site.prepare();
  const server = createHttpServer(site.getRequestHandler()).listen(LOOPBACK);
  t.after(() => site.close().then(() => server.close().closeAllConnections()));
  await once(server, "listening");
  const reply = await fetch(`http://127.0.0.1:${server.address().port}/solve?cards=3+3+8+8`);
  assert.equal((await reply.json()).solutions[0].expression, SOLUTION);
  await solves(server, (page) => page.waitForLoadState("networkidle").then(() => page.click("button")));
});
