import assert from "node:assert/strict";
import { hand, mode, sees, siteTest, table } from "./harness.js";

siteTest("a shared link opens the same puzzle for someone else", async ({ open, host }) => {
  const page = await open(mode("classic"));
  const cards = await table(page);
  await page.click("#share");
  const link = await page.inputValue("#share-link");
  assert.equal(link, host.url + hand(cards));

  await page.evaluate(() => localStorage.clear());
  const friend = await open(new URL(link).hash);
  await sees(friend, "#terms", "A shared hand · Use every card once");
  assert.equal(await table(friend), cards);
});

siteTest("a link carries any cards, target and rules", async ({ open }) => {
  const page = await open(hand("100 -3 3/4 0 25", "target=1/2&negatives=no&subset=yes"));
  assert.equal(await table(page), "100 -3 3/4 0 25");
  await sees(page, "#goal", "Make 1/2");
  await sees(page, "#terms", "A shared hand · Use any of the cards · no negatives");
});

siteTest("a damaged link says why, stays text, and leaves the game as it was", async ({ open, host }) => {
  const page = await open(hand("1 2 3 4"));
  const cases = [
    ["#play?cards=3,3,8", /Part of it is missing/],
    ["#play?cards=3,3,8,8&target=24&v=2", /newer version/],
    ["#play?cards=3,<img src=x>&target=24&v=1", /“<img src=x>” is not a card/],
    ["#solve?cards=3,%E0%A4%A&target=24&v=1", /is not a card/],
  ];
  for (const [hash, cause] of cases) {
    await page.goto(host.url + hash);
    await sees(page, "#notices p", cause);
    assert.equal(await page.locator("#notices img").count(), 0);
  }
  await page.click("nav [href='#play']");
  await sees(page, "#goal", "Make 24");
  assert.equal(await table(page), "1 2 3 4");
});

siteTest("a puzzle that does not fit the table opens in the solver", async ({ open }) => {
  const page = await open(hand("1 1 1 1 1 1 1"));
  await sees(page, "#notices p", /in the solver/);
  await sees(page, "#solve-status", "No solution");
});
