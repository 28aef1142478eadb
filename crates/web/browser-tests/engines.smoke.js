// Plays the built site in WebKit, the engine of every iPhone. It needs WebKitWebDriver and a display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { until } from "./harness.js";
import { serve } from "./host.js";

test("WebKit plays the lesson, deals Krypto in a worker, and solves a hand", { timeout: 300_000 }, async (t) => {
  const host = await serve();
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });
  let session = "session";
  t.after(async () => {
    await send("", undefined, "DELETE").catch(() => {});
    driver.kill();
    host.stop();
  });

  async function send(command, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}/${session}${command}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  }
  const run = (script, selector) => send("/execute/sync", { script: `return document.querySelector(arguments[0])${script}`, args: [selector] });
  const click = (selector) => until(() => run(".click()", selector));
  const sees = (selector, expected) => until(async () => assert.equal(await run(".textContent", selector), expected));

  session += `/${(await until(() => send("", { capabilities: {} }))).sessionId}`;
  await send("/url", { url: host.url });
  await sees("#goal", "Make 24");
  assert.ok((await run(".offsetWidth", "#slots button")) > 50);
  while (await run(".hidden", "#summary")) await click(".pointed");

  await click("#open-modes");
  await click("[data-mode=krypto]");
  await sees("#mode-name", "Krypto");
  await send("/url", { url: `${host.url}#solve?cards=1,2,3,4&target=24&v=1` });
  await sees("#solve-status", "3 solutions");
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
