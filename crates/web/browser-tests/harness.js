// Serves the built site on loopback and drives it in headless Chromium.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const SITE = new URL("../../../target/site/", import.meta.url);
/** Not the root, to show that the site works from anywhere on a host. */
const BASE = "/games/24/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

const PHONE = { width: 360, height: 640 };
/** Milliseconds to wait for anything: so long that only a test that has failed runs out of them. */
const PATIENCE = 60_000;

let launching;
after(async () => (await launching)?.close());

/**
 * A test with its own server and browser profile. It fails on any console error, uncaught exception
 * or request to another host. `options` are Playwright's, for the browser context.
 */
export function siteTest(name, body, options = {}) {
  test(name, { timeout: 180_000 }, async (t) => {
    launching ??= chromium.launch({ executablePath: findChromium(), args: QUIET });
    const host = await serve();
    const defaults = { viewport: PHONE, locale: "en-GB", reducedMotion: "reduce", serviceWorkers: "block" };
    const context = await (await launching).newContext({ ...defaults, ...options });
    context.setDefaultTimeout(PATIENCE);
    t.after(() => context.close().finally(host.stop));

    const faults = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(host.url)) faults.push(request.url());
    });

    async function open(hash = "") {
      const page = await context.newPage();
      await page.goto(host.url + hash);
      await page.locator("#loading").waitFor({ state: "hidden" });
      return page;
    }
    try {
      await body({ open, context, host, faults });
    } finally {
      assert.deepEqual(faults, []);
    }
  });
}

/** The address of a hand to play, with the target and any rules in `rest`. */
export function hand(cards, rest = "target=24") {
  return `#play?cards=${cards.replaceAll(" ", ",")}&${rest}&v=1`;
}

/** Taps numbers by value and operators by sign, as in "8 / 3". */
export async function tap(page, keys) {
  const pending = page.locator("#operators [aria-pressed=true]");
  for (const key of keys.split(" ")) {
    const other = (await pending.count()) > 0 ? "[aria-pressed=false]" : "";
    const chosen = page.locator(`#slots [data-value="${key}"][aria-pressed=true]`);
    if (/^[-+*/]$/.test(key)) await page.click(`#operators [value="${key}"]`);
    else if (!other && (await chosen.count()) > 0) await chosen.click();
    else await page.locator(`#slots [data-value="${key}"]${other}:visible`).first().click();
  }
}

export async function submit(page, answer) {
  await page.fill("#answer", answer);
  await page.press("#answer", "Enter");
}

export function table(page) {
  return page.locator("#slots button:visible").evaluateAll((cards) => cards.map((card) => card.dataset.value).join(" "));
}

/** Waits until the visible element has exactly this text, or matches this pattern. */
export async function sees(page, selector, expected) {
  await until(async () => {
    const shown = await page.locator(`${selector}:visible`).allTextContents();
    const text = shown.join(" | ").trim();
    if (expected instanceof RegExp) assert.match(text, expected, `${selector} shows "${text}", not ${expected}`);
    else assert.equal(text, expected);
  });
}

/** Repeats `check` until it stops throwing. */
export async function until(check) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
  }
}

export async function reload(page) {
  await page.reload();
  await page.locator("#loading").waitFor({ state: "hidden" });
}

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail("put chromium on the PATH, or set CHROMIUM");
}

/** A plain file host. A test may replace `host.read` to change what it serves. */
async function serve() {
  assert.ok(existsSync(SITE), "run `cargo xtask site` first");
  const host = { read: (path) => readFile(new URL(path, SITE)) };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, host.url).pathname.slice(BASE.length) || "index.html";
    try {
      const contents = await host.read(path);
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/json" }).end(contents);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}
