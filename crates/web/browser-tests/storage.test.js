import assert from "node:assert/strict";
import { PROGRESS, SETTINGS, fixture, hand, preload, reload, sees, siteTest, stored, submit, table, tap, until } from "./harness.js";

siteTest("a reload keeps the score, the log, the hints and the half-played hand", async ({ open, host }) => {
  const page = await open(hand("3 3 8 8"));
  await submit(page, "8/(3-8/3)");
  await page.goto(host.url + hand("1 5 5 5"));
  await sees(page, "#hints-left", "5");
  await tap(page, "1 / 5");
  await page.click("#hint");

  await reload(page);
  assert.equal(await table(page), "1/5 5 5");
  await sees(page, "#score", "300");
  await sees(page, "#hints-left", "4");
  await sees(page, "#coach", /^It can be done/);
  await page.click("#undo");
  assert.equal(await table(page), "1 5 5 5");
  await page.click("nav [href='#log']");
  await sees(page, ".entry .expression", "8 ÷ (3 − 8 ÷ 3) = 24");
});

siteTest("two tabs play one game", async ({ open }) => {
  const first = await open(hand("3 3 8 8"));
  const second = await open();
  await submit(first, "8/(3-8/3)");
  await sees(second, "#score", "300");
  await second.click("#next");
  await second.click("#give-up");
  await sees(first, "#banner", "You gave up");
  await first.close({ runBeforeUnload: true });

  await reload(second);
  await second.click("nav [href='#log']");
  await sees(second, ".entry .points", "0 | +300");
});

siteTest("a tab that has missed the news neither overwrites it nor moves on it", async ({ open, context }) => {
  await context.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  const stale = await open(hand("3 3 8 8"));
  const other = await open();
  await submit(other, "8/(3-8/3)");
  await other.click("#next");

  await stale.click("#give-up");
  await sees(stale, "#score", "300");
  await sees(stale, "#streak", "1");
  assert.equal(await table(stale), await table(other));
});

const UNREADABLE = [
  ["damaged progress", PROGRESS, fixture("progress-v1.json").slice(0, 200), /progress cannot be read/],
  ["newer progress", PROGRESS, '{"version":3,"games":[]}', /newer version of make24 saved your progress/],
  ["damaged settings", SETTINGS, '{"version":1,"back":7}', /settings cannot be read/],
  ["newer settings", SETTINGS, '{"version":2}', /newer version of make24 saved your settings/],
];

for (const [name, key, text, notice] of UNREADABLE) {
  siteTest(`${name}: the game goes on, and only the player can erase what was stored`, async ({ open, context }) => {
    await preload(context, key, text);
    const page = await open(hand("3 3 8 8"));
    await sees(page, "#notices p", notice);
    await submit(page, "8/(3-8/3)");
    await sees(page, "#score", "300");
    await page.click("#open-settings");
    await page.check("[name=theme][value=dark]");
    await reload(page);
    assert.equal(await stored(page, key), text);

    page.once("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", { name: "Erase and save again" }).click();
    await until(async () => assert.equal(JSON.parse(await stored(page, key)).version, key === PROGRESS ? 2 : 1));
    await sees(page, "#notices p", "");
  });
}

const UNAVAILABLE = {
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("denied") }),
  full: () => (Storage.prototype.setItem = () => JSON.parse("no room")),
};

for (const [name, breakStorage] of Object.entries(UNAVAILABLE)) {
  siteTest(`the game goes on when storage is ${name}`, async ({ open, context }) => {
    await context.addInitScript(breakStorage);
    const page = await open(hand("3 3 8 8"));
    await sees(page, "#notices p", /^This browser is not letting the game save[^|]*$/);
    await submit(page, "8/(3-8/3)");
    await page.click("#next");
    await sees(page, "#score", "300");
  });
}

siteTest("settings of version 1 are read, and changes to them are kept", async ({ open, context }) => {
  await preload(context, SETTINGS, fixture("settings-v1.json"));
  const page = await open();
  const look = () => page.evaluate(() => ({ ...document.documentElement.dataset }));
  assert.deepEqual(await look(), { theme: "dark", table: "wine" });
  await sees(page, "#goal", "算出 24");

  await page.click("#open-settings");
  assert.ok(await page.isChecked("[name=back][value=red]"));
  await page.check("[name=table][value=blue]");
  await page.check("[name=back][value=violet]");
  await page.check("[name=language][value=en]");
  await sees(page, "#goal", "Make 24");
  await reload(page);
  assert.deepEqual(await look(), { theme: "dark", table: "blue" });
  assert.match(await page.locator("#deck").evaluate((deck) => getComputedStyle(deck).backgroundImage), /violet/);
});

siteTest("progress of version 1 opens whole, and is stored again as version 2", async ({ open, context }) => {
  await context.clock.setFixedTime(new Date(2030, 4, 17, 12));
  await preload(context, PROGRESS, fixture("progress-v1.json"));
  const page = await open();
  assert.equal(await table(page), "1/5 5 5");
  await sees(page, "#scoreboard dd:not(#time)", "300 | 1/3 | 1");
  await sees(page, "#hints-left", "4");
  await sees(page, "#coach", /^It can be done/);
  await submit(page, "(5 - 1/5) * 5");
  await sees(page, "#banner", "Solved! +240");
  assert.equal(JSON.parse(await stored(page, PROGRESS)).version, 2);

  await reload(page);
  await page.click("nav [href='#log']");
  await sees(page, ".entry .expression", "(5 − 1 ÷ 5) × 5 = 24 | 8 ÷ (3 − 8 ÷ 3) = 24");
  await sees(page, "#log-score, #log-best", "42.0 s | 540");
});
