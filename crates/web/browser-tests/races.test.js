import assert from "node:assert/strict";
import { mode, pick, reload, sees, siteTest, table, win } from "./harness.js";

siteTest("a sprint deals hand after hand until its time is up", async ({ open, context }) => {
  await context.clock.install();
  const page = await open(mode("starter"));
  await pick(page, "[data-race^=sprint]");
  await context.clock.fastForward("10:00");
  await sees(page, "#timer", "2:00");
  await page.click("#start");
  await win(page);
  await page.click("#give-up");
  await win(page);
  await sees(page, "#solved", "2");
  await context.clock.fastForward("02:01");
  await sees(page, "#summary p", "2 | 2 is your best yet!");

  await page.getByRole("button", { name: "Play again" }).click();
  await sees(page, "#scoreboard dd", "0 | 2 | 2:00");
});

siteTest("a set of hands becomes a link that carries its times to a friend", async ({ open, context }) => {
  await context.clock.install();
  const page = await open("#log");
  await page.click("#open-players");
  await page.fill("#new-name", "<i>Al & 小明</i>");
  await page.click("#rename");
  await page.goto(page.url().split("#")[0] + mode("classic"));
  await pick(page, "[data-race='count=5']");

  async function race(racer, seconds) {
    const hands = [];
    await racer.click("#start");
    for (let at = 1; at <= 5; at++) {
      await sees(racer, "#hand", `${at}/5`);
      hands.push(await table(racer));
      await context.clock.fastForward(seconds * 1000);
      await (at === 3 ? racer.click("#give-up") : win(racer));
      if (at < 5) await racer.click("#next");
    }
    return hands;
  }
  const hands = await race(page, 120);
  await sees(page, "#summary h2", "You solved 4 of 5");
  await page.getByRole("button", { name: "Challenge a friend" }).click();
  const { hash } = new URL(await page.inputValue("#share-link"));
  await page.evaluate(() => localStorage.clear());
  await page.close();

  const friend = await open(hash);
  await sees(friend, "#cover-title", "<i>Al & 小明</i> challenges you");
  assert.deepEqual(await race(friend, 1), hands);
  await sees(friend, "#summary h2", "You win!");
  await sees(friend, "#summary tbody tr:first-child td", /^\d+\.\d s \| 2:\d\d\.\d$/);
  assert.equal(await friend.locator("#summary i").count(), 0);
});

siteTest("two players buzz for each hand, and leave the owner's progress alone", async ({ open, context }) => {
  await context.clock.install();
  const page = await open(mode("classic"));
  await pick(page, "[data-race^=duel]");
  await page.click("#start");
  assert.ok(await page.isDisabled("#slots button"));
  await page.click("#buzz-0");
  await context.clock.fastForward("00:21");
  await sees(page, "#banner", "A point for Player 2");
  for (const key of "allll") {
    await page.click("#next");
    await page.keyboard.press(key);
    await win(page);
  }
  await reload(page);
  await sees(page, "#summary :is(h2, p)", "Player 2 wins! | 1 : 5");
  await page.click("#next");
  await sees(page, "#score", "0");
});
