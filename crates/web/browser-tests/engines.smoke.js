// Plays the built site in the other two engines. WebKit, which every iPhone has, needs
// WebKitWebDriver and a display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { until } from "./harness.js";
import { serve } from "./host.js";

for (const [name, start] of Object.entries({ WebKit: startWebKit, Firefox: startFirefox })) {
  test(`${name} plays the lesson, deals Krypto in a worker, solves a hand and works a sum`, { timeout: 300_000 }, async (t) => {
    const host = await serve();
    t.after(host.stop);
    const { visit, evaluate } = await start(t);
    const run = (script, selector) => evaluate(`document.querySelector(${JSON.stringify(selector)})${script}`);
    const click = (selector) => until(() => run(".click()", selector));
    const sees = (selector, expected) => until(async () => assert.equal(await run(".textContent", selector), expected));

    await visit(`${host.url}#play`);
    await sees("#goal", "Make 24");
    assert.ok((await run(".offsetWidth", "#slots button")) > 50);
    while (await run(".hidden", "#summary")) await click(".pointed");

    await click("#open-modes");
    await click("[data-mode=krypto]");
    await sees("#mode-name", "Krypto");
    await visit(`${host.url}#solve?cards=1,2,3,4&target=24&v=1`);
    await sees("#solve-status", "3 solutions");

    await click("nav [href='#calculator']");
    await click("#examples button");
    await sees(".working li:last-child .unseen", "1 2/15");
  });
}

/** An ordinary Firefox. Puppeteer drives it, because Playwright sends commands that Firefox ESR lacks. */
async function startFirefox(t) {
  const onPath = ["firefox-esr", "firefox"].flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const executablePath = process.env.FIREFOX ?? onPath.find(existsSync) ?? assert.fail("put firefox on the PATH, or set FIREFOX");
  const browser = await launch({ browser: "firefox", executablePath });
  t.after(() => browser.close());
  const page = await browser.newPage();
  return { visit: (url) => page.goto(url), evaluate: (script) => page.evaluate(script) };
}

async function startWebKit(t) {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });
  let session = "session";
  t.after(async () => {
    await send("", undefined, "DELETE").catch(() => {});
    driver.kill();
  });

  async function send(command, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}/${session}${command}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  }

  session += `/${(await until(() => send("", { capabilities: {} }))).sessionId}`;
  return { visit: (url) => send("/url", { url }), evaluate: (script) => send("/execute/sync", { script: `return ${script}`, args: [] }) };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
