import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { mode, onScreen, pick, sees, siteTest } from "./harness.js";

/** What Safari 15 or Chrome 96 lacks. tsc keeps the scripts to their library. */
const TOO_NEW = /:has\(|\dcq[whib]\b|@container|[\s{;](?:translate|rotate|scale):|\((?:width|height) *[<>]|\d[dl]vh|color-mix|@layer/;

test("the styles use nothing that the oldest browsers lack", () => {
  const root = new URL("../site/", import.meta.url);
  for (const path of readdirSync(root, { recursive: true }).filter((name) => name.endsWith(".css"))) {
    assert.equal(TOO_NEW.exec(readFileSync(new URL(path, root), "utf8"))?.[0], undefined, path);
  }
});

siteTest("the game plays where svh, wasm-unsafe-eval, <dialog> and Array.at are unknown", async ({ open, context, host }) => {
  const { read } = host;
  host.read = async (path) =>
    /\.(css|html)$/.test(path) ? String(await read(path)).replaceAll("svh", "unknown").replaceAll("'wasm-unsafe-eval'", "") : read(path);
  await context.addInitScript(() => {
    delete HTMLDialogElement.prototype.showModal;
    delete HTMLDialogElement.prototype.close;
    delete Array.prototype.at;
  });
  const page = await open(mode("classic"));
  assert.ok((await page.locator("#slots button").first().boundingBox()).width >= 72);
  await onScreen(page, "#slots button, #operators button");
  await pick(page, "[data-mode=krypto]");
  await sees(page, "#mode-name", "Krypto");
  await page.click("#open-settings");
  await onScreen(page, "#settings");
  await page.keyboard.press("Escape");
  assert.ok(await page.isHidden("#settings"));
});

siteTest("the page and the manifest name PNG icons of the right size", async ({ open, host }) => {
  const page = await open();
  const { icons } = JSON.parse(await host.read("manifest.webmanifest"));
  const touch = { src: await page.getAttribute("[rel=apple-touch-icon]", "href"), sizes: "192x192" };
  const pictures = [touch, ...icons.filter(({ type }) => type === "image/png")];
  assert.equal(pictures.length, 3);
  for (const { src, sizes } of pictures) {
    const png = await host.read(src);
    assert.equal(`${png.subarray(1, 4)} ${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, `PNG ${sizes}`);
  }
});
