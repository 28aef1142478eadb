import assert from "node:assert/strict";
import { hand, mode, onScreen, reload, sees, siteTest, table, tap, win } from "./harness.js";

async function finish(page) {
  for (let at = 1; at <= 3; at++) {
    await sees(page, "#hand", `${at}/3`);
    await win(page);
    if (at < 3) await page.click("#next");
  }
}

siteTest("the daily is played to a result that spoils nothing, and counts once", async ({ open, context, host }) => {
  await context.clock.setFixedTime(new Date(2030, 4, 17, 0, 30));
  const page = await open("#daily");
  await sees(page, "#terms", "Daily, 17 May · Use every card once");
  assert.equal(await table(page), "1 5 9 3");
  await win(page);
  await page.click("#next");
  await page.click("#hint");
  await win(page);
  await page.click("#next");
  await page.click("#give-up");
  await sees(page, "#summary h2", "You solved 2 of 3");
  await page.getByText("Share your result").click();
  assert.match(await page.inputValue("#share-link"), /^make24 daily, 17 May 2030\n🟩🟨⬛ {2}\d:\d\d\nhttp\S+#daily$/);

  await context.clock.setFixedTime(new Date(2030, 4, 17, 23, 30));
  await page.goto(host.url + hand("1 5 9 3"));
  await sees(page, "#hints-left", "");
  await win(page);
  await page.click("#daily");
  await sees(page, "#summary h2", "You solved 2 of 3");
  await sees(page, "#score", "360");
});

siteTest("the daily and the hand in play both wait, with their steps, hints and time", async ({ open, context }) => {
  await context.clock.install({ time: new Date(2030, 4, 17, 12) });
  const page = await open(mode("starter"));
  const waiting = await table(page);
  await page.getByRole("button", { name: "Daily" }).click();
  await tap(page, "1 + 5");
  await page.click("#hint");
  await context.clock.fastForward("03:00");

  await page.getByRole("button", { name: "Back" }).click();
  assert.equal(await table(page), waiting);
  await page.click("#daily");
  assert.equal(await table(page), "6 9 3");
  await sees(page, "#timer", /^3:\d\d$/);
  await sees(page, "#hints-left", "4");
});

siteTest("days in a row make a streak, and an earlier day can be played without mending one", async ({ open, context, host }) => {
  await context.clock.setFixedTime(new Date(2030, 4, 31, 12));
  const page = await open("#daily");
  await finish(page);
  await context.clock.setFixedTime(new Date(2030, 5, 1, 12));
  await page.goto(`${host.url}#daily`);
  await finish(page);
  await sees(page, "#summary p", "2 days in a row.");

  await page.click("#open-days");
  assert.ok(await page.isDisabled("[data-day='2030-06-02']"));
  await page.click("#earlier-month");
  await sees(page, "#calendar .kept", "31");
  await page.click("[data-day='2030-05-30']");
  await sees(page, "#terms", /^Daily, 30 May/);
  await finish(page);
  await sees(page, "#days-in-a-row", "2");
});

siteTest("a daily begun before midnight keeps the streak, and the next day opens on the player's own game", async ({ open, context }) => {
  await context.clock.setFixedTime(new Date(2030, 4, 17, 23, 58));
  const page = await open(mode("starter"));
  await page.click("#daily");
  await context.clock.setFixedTime(new Date(2030, 4, 18, 0, 3));
  await reload(page);
  await sees(page, "#terms", /^Daily, 17 May/);
  await onScreen(page, "#daily, #leave");
  await finish(page);
  await reload(page);
  await sees(page, "#summary p", "Day 1 of your streak.");

  await context.clock.setFixedTime(new Date(2030, 4, 19, 8));
  await reload(page);
  await sees(page, "#mode-name, #daily", "Starter | Daily");
});
