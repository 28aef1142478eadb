import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { onScreen, reload, sees, siteTest } from "./harness.js";
import { write } from "./writing.js";

const square = (value) => `.hundred [data-value="${value}"]`;

siteTest("any expression fills its square, and a star needs par", async ({ open }) => {
  const page = await open("#board?cards=4,4,4,4&v=1");
  await onScreen(page, ".hundred, .writer button");
  await write(page, "4 4 / 4 4");
  await page.getByText("Fill 1").click();
  await sees(page, "#board-note", "Filled! 44 ÷ 44 = 1. It has 2 extras, and par is 0.");

  await page.keyboard.type("4/4+4-4\n");
  await sees(page, "#board-note, #board-count", "1/100 ★1 | Filled! 4 ÷ 4 + 4 − 4 = 1. ★ That is par.");
  await page.keyboard.type("4444");
  await sees(page, "#board-note", /^That makes 4444, but the board has/);
  await write(page, "clear 4 4 + 4 / . 4 repeat");
  await page.click("#fill");
  await sees(page, ".hundred .filled b", "1 | 53");
  await onScreen(page, ".hundred, .writer button");
});

siteTest("a square has hints, and one that the search did not fill says so and can be won", async ({ open }) => {
  const page = await open("#board?cards=4,4&v=1");
  await page.click(square(6));
  await sees(page, "#board-note", /^Make 6. Par is one extra/);
  for (const hint of [/^Try it with/, /^Aim for/, /^Start with/, /^One way is .* = 6\.$/]) {
    await page.click("#board-hint");
    await sees(page, "#board-note", hint);
  }
  await page.focus(square(87));
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await sees(page, "#board-note", "The search found no way to make 97, but there may be one.");
  assert.equal(await page.getAttribute(square(97), "aria-label"), "97, empty, no answer found yet");
});

siteTest("boards belong to the player, and last through a reload, an export and an import", async ({ open, context, host }) => {
  await context.clock.setFixedTime(new Date(2030, 0, 5, 12));
  const page = await open("#board");
  await sees(page, "#board-name", "The year 2030");
  await page.keyboard.type("20+30\n");
  await page.click("#open-digits");
  for (const [digits, problem] of [["1x", /1 to 6 digits/], ["1 2", ""]]) {
    await page.fill("#digits input", digits);
    await page.press("#digits input", "Enter");
    await sees(page, "#digits .problem", problem);
  }
  await write(page, "2 1");
  await page.click("#fill");
  await reload(page);
  await sees(page, "#board-name, .hundred .filled b", "1 2 | 21");
  assert.equal(await page.getAttribute("#board-print", "href"), "teach/#board?cards=1,2&language=en&v=1");
  await page.click("#board-share");
  assert.equal(await page.inputValue("#share-link"), `${host.url}#board?cards=1,2&v=1`);

  await page.goto(`${host.url}#log`);
  await page.click("#open-players");
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#export")]);
  await page.evaluate(() => localStorage.clear());
  await reload(page);
  await page.click("#open-players");
  await page.setInputFiles("#import-file", { name: "progress.json", mimeType: "application/json", buffer: await readFile(await file.path()) });
  await sees(page, "#players-status", "Imported one player.");
  await page.goto(`${host.url}#board`);
  await page.click("#open-digits");
  await page.click("#digits [data-digits='2030']");
  await sees(page, ".hundred .filled b", "50");
});
