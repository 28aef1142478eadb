// The package as a page imports it, with no bundler.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { chromium } from "playwright-core";

test("a browser loads the package and solves with it", async (context) => {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(pathname === "/" ? { contentType: "text/html", body: "" } : { path: `node_modules/make24${pathname}` });
  });
  await page.goto("http://localhost/");
  const found = await page.evaluate(async () => (await import("/browser.js")).solve([3, 3, 8, 8]));
  assert.equal(found.solutions[0].expression, "8 / (3 - 8 / 3)");
});
