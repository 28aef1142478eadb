import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { fixture, hand, mode, reload, sees, siteTest, submit, table, win } from "./harness.js";

const upload = (page, text) => page.setInputFiles("#import-file", { name: "progress.json", mimeType: "application/json", buffer: Buffer.from(text) });

siteTest("times, their trend and the slow kinds of hand are shown for each game", async ({ open, context, host }) => {
  await context.clock.install();
  const page = await open();
  for (const [cards, minutes] of [["3 3 8 8", 9], ["1 5 5 5", 7], ["3 3 7 7", 8], ["6 6 6 6", 1], ["3 5 7 9", 3], ["1 5 7 11", 2], ["1 1 11 11", 4]]) {
    await page.goto(host.url + hand(cards));
    await sees(page, "#terms", /^A shared hand/);
    await sees(page, "#banner", "");
    await context.clock.fastForward(minutes * 60_000);
    await win(page);
  }
  await page.click("nav [href='#log']");
  await sees(page, "#log-median, #log-best", /^4:\d\d\.\d \| 1:\d\d\.\d$/);
  assert.equal(await page.locator(".chart circle").count(), 7);
  await sees(page, ".bars span", /Fractions.*Adding and subtracting/);
  await sees(page, "#stats-modes button", "Classic");
});

siteTest("the log says what was done, with the target, the game and the date, and misses are drilled", async ({ open, context, host }) => {
  await context.clock.setFixedTime(new Date(2030, 4, 17, 12));
  const page = await open(hand("3 3 8 8"));
  await page.click("#no-solution");
  await page.goto(host.url + hand("0 1 4 5", "target=10"));
  await page.click("#give-up");
  await page.click("nav [href='#log']");
  await sees(page, ".entry .aim", "→10 | →24");
  await sees(page, ".entry .muted", /^Gave up · .* · Make 10 · A shared hand · 17 May 2030 \| Wrongly called “no solution” · .* · Classic/);

  await page.click("#stats-modes [data-mode=classic]");
  await page.getByText("Drill your missed hand").click();
  await sees(page, "#terms", /^Drill/);
  assert.equal(await table(page), "3 3 8 8");
  await submit(page, "8/(3-8/3)");
  await page.click("nav [href='#log']");
  await sees(page, ".entry .points", "practice | 0 | 0");
  assert.ok(await page.isHidden("#drill"));
});

siteTest("each named player has their own progress, which a file brings back", async ({ open, host }) => {
  const page = await open(hand("3 3 8 8"));
  await win(page);
  await page.click("nav [href='#log']");
  await page.click("#open-players");
  for (const outcome of ["", "Choose a name that no player has yet"]) {
    await page.fill("#new-name", "<b>Mei</b>");
    await page.press("#new-name", "Enter");
    await sees(page, "#players-status", outcome);
  }
  await page.goto(host.url + mode("starter"));
  await win(page);
  await page.click("nav [href='#log']");
  await sees(page, "#player-name, #log-score", "<b>Mei</b> | 100");

  await page.click("#open-players");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export")]);
  const exported = await readFile(await download.path(), "utf8");
  await page.evaluate(() => localStorage.clear());
  await reload(page);
  await page.click("#open-players");
  await upload(page, exported.slice(0, 99));
  await sees(page, "#players-status", /Nothing has changed/);
  await upload(page, `\uFEFF${exported}\r\n`);
  await sees(page, "#players-status", "Imported 2 players.");
  await page.getByRole("button", { name: "Me", exact: true }).click();
  await sees(page, "#log-score", "300");

  await page.click("#open-players");
  page.once("dialog", (dialog) => dialog.accept());
  await upload(page, fixture("progress-v1.json"));
  await sees(page, "#log-best", "42.0 s");
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Remove <b>Mei</b>" }).click();
  await sees(page, "#player-list button", "Me | ×");

  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Remove Me" }).click();
  await sees(page, "#log-score, #log-won", "0 | 0/0");
});
