// Drives the built site in headless Chromium.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "./host.js";

const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

export const PROGRESS = "make24.progress";
export const SETTINGS = "make24.settings";

const PHONE = { width: 360, height: 640 };
/** Milliseconds to wait for anything: so long that only a test that has failed runs out of them. */
const PATIENCE = Number(process.env.PATIENCE ?? 60_000);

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

    async function open(hash = "#play") {
      const page = await context.newPage();
      await page.goto(host.url + hash);
      await loaded(page);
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

/** The address of a mode, such as `starter` or `classic&count=5`. */
export function mode(fields) {
  return `#play?mode=${fields}&v=1`;
}

/** Picks a game or a race in the dialog of modes, with any of its options, and plays it. */
export async function pick(page, ...selectors) {
  await page.click("#open-modes");
  for (const selector of selectors) await page.click(`#modes ${selector}`);
  if (await page.isVisible("#mode-play")) await page.click("#mode-play");
}

/** Types the solution of the hand in play, which the stored progress holds. */
export async function win(page) {
  await page.locator("#play-view[aria-busy=false] #answer").waitFor();
  const { players, seated } = JSON.parse(await stored(page, PROGRESS));
  await submit(page, [...players[seated].progress.matchAll(/^solution (.*)$/gm)].pop()[1]);
}

export function stored(page, key) {
  return page.evaluate((name) => localStorage.getItem(name), key);
}

/** Stores `text` before the first page runs. */
export function preload(context, key, text) {
  const script = ([name, value]) => {
    if (location.protocol !== "http:" || localStorage.getItem(`preloaded ${name}`)) return;
    localStorage.setItem(`preloaded ${name}`, "yes");
    localStorage.setItem(name, value);
  };
  return context.addInitScript(script, [key, text]);
}

export function fixture(name) {
  return readFileSync(new URL(`../tests/fixtures/${name}`, import.meta.url), "utf8");
}

/** Waits until all that the selector finds can be seen without scrolling, and nothing sticks out sideways. */
export function onScreen(page, selector) {
  const strays = (nodes) =>
    nodes.length === 0 ||
    document.documentElement.scrollWidth > innerWidth ||
    nodes.map((node) => node.getBoundingClientRect()).some((box) => box.top < -1 || box.left < -1 || box.bottom > innerHeight + 1 || box.right > innerWidth + 1);
  return until(async () => assert.ok(!(await page.locator(selector).locator("visible=true").evaluateAll(strays)), `${selector} is off the screen`));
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
  await loaded(page);
}

function loaded(page) {
  return page.locator("#loading[hidden]").waitFor({ state: "attached" });
}

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail("put chromium on the PATH, or set CHROMIUM");
}
