import assert from "node:assert/strict";
import { reload, sees, siteTest, table } from "./harness.js";

siteTest("the solver lists every solution of picked cards, with steps and a rating", async ({ open }) => {
  const page = await open("#solve");
  for (const rank of ["A", "2", "3", "K"]) await page.locator("#picker").getByText(rank, { exact: true }).click();
  await page.click("#unpick");
  await page.locator("#picker").getByText("4").click();
  assert.equal(await page.locator("#preview img").count(), 4);
  await page.click("#solve");
  await sees(page, "#solve-status", "3 solutions");
  assert.equal(await page.locator("#findings .solutions > li").count(), 3);
  assert.equal(await page.locator("#findings .step").count(), 9);
  await sees(page, ".rating", /^Easy/);

  await page.getByText("Play this hand").click();
  await sees(page, "#terms", "A shared hand · Use every card once");
  assert.equal(await table(page), "1 2 3 4");
});

siteTest("the solver keeps to the target and the rules", async ({ open }) => {
  const page = await open("#solve");
  await page.fill("#solve-cards", "3 3 8 8");
  await page.click("#solve");
  await sees(page, "#findings .step", "8 ÷ 3 = 8/3 | 3 − 8/3 = 1/3 | 8 ÷ 1/3 = 24");
  await sees(page, ".rating", /^Hard.*fraction/);

  await page.click("summary");
  await page.uncheck("#solve-fractions");
  await sees(page, "#findings .step", "");
  await page.click("#solve");
  await sees(page, "#solve-status", "No solution");
  await sees(page, "#findings .expression", /= 2[35]$/);

  await page.fill("#solve-target", "22");
  await page.click("#solve");
  await sees(page, "#findings .expression", /^[38]( \+ [38]){3} = 22/);
});

siteTest("the solver names a bad card or target", async ({ open }) => {
  const page = await open("#solve");
  await page.fill("#solve-cards", "3 <b>3</b> 8");
  await page.click("#solve");
  await sees(page, "#solve-error mark", "<b>3</b>");
  await page.fill("#solve-cards", "3 3");
  await page.fill("#solve-target", "1/0");
  await page.click("#solve");
  await sees(page, "#solve-error samp", "1/0");
  assert.equal(await page.getAttribute("#solve-target", "aria-invalid"), "true");
});

siteTest("the solver offers spaces for a hand that lacks them", async ({ open }) => {
  const page = await open("#solve");
  for (const typed of ["1,5,5,5", "1，5，5，5", "1555"]) {
    await page.fill("#solve-cards", typed);
    await page.click("#solve");
    await sees(page, "#solve-error p", /put spaces between/);
    await page.click("#solve-error button");
    assert.equal(await page.inputValue("#solve-cards"), "1 5 5 5");
  }
});

siteTest("a long search can be cancelled, and the next one works", async ({ open, context }) => {
  // Held before it starts, so that no machine is fast enough to finish first.
  await context.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      const [cards, options] = message.input;
      if (!options.all || !cards.includes("13")) postMessage.call(this, message);
    };
  });
  const page = await open("#solve?cards=1,2,3,4,5,6,7,8,9,10,11,13&target=24&v=1");
  await sees(page, "#findings .expression", /= 24$/);
  await sees(page, "#solve-status", /Finding every solution/);
  const ended = page.workers()[0].waitForEvent("close");
  await page.click("#cancel");
  await ended;
  await sees(page, "#solve-status", "Search cancelled");
  await sees(page, "#findings .expression", /= 24$/);

  await page.fill("#solve-cards", "3 3 8 8");
  await page.click("#solve");
  await sees(page, "#solve-status", "One solution");
});

siteTest("a long list of solutions comes a page at a time", async ({ open }) => {
  const page = await open("#solve?cards=2,3,5,7,11,13&target=24&v=1");
  await page.click("#findings .more");
  assert.equal(await page.locator("#findings .solutions > li").count(), 100);
});

siteTest("the solver counts J, Q and K as 10 if the settings do, and keeps its puzzle in the address", async ({ open }) => {
  const page = await open("#solve");
  await page.click("#open-settings");
  await page.check("#setting-courtsAsTen");
  await page.keyboard.press("Escape");
  await page.fill("#solve-cards", "K q 11 7");
  await sees(page, "#preview .worth", "10 | 10 | 11");
  await page.click("#solve");
  assert.equal(new URL(page.url()).hash, "#solve?cards=10,10,11,7&target=24&v=1");
  await reload(page);
  await sees(page, "#findings .solutions > li:first-child .expression", /^(?=.*10.*10)(?=.*11).* = 24$/);
});

siteTest("changed rules show while their section is shut", async ({ open }) => {
  const page = await open("#solve?cards=3,3,8,8&target=24&ops=add,div&fractions=no&v=1");
  await sees(page, "summary", "Rules · only + ÷ · no fractions");
});

siteTest("the picker stays under the finger however many cards are picked", async ({ open }) => {
  const page = await open("#solve");
  const seven = page.locator("#picker").getByText("7");
  const place = await seven.boundingBox();
  for (let cards = 0; cards < 12; cards++) {
    await seven.click();
    assert.deepEqual(await seven.boundingBox(), place);
  }
});

siteTest("a proof that there is no solution stands when the nearest value runs out of memory", async ({ open, context }) => {
  await context.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.input[1].nearest) message.input[1].memoryLimit = 0;
      postMessage.call(this, message);
    };
  });
  const page = await open("#solve?cards=1,2,3,4,5,6,7&target=99991&v=1");
  await sees(page, "#findings > p", /^That is certain/);
  await sees(page, "#solve-status", "No solution");
  assert.equal(await page.locator("#findings .problem").count(), 0);
});

siteTest("the solver takes house rules, and says so when its bounded search finds nothing", async ({ open, host }) => {
  const page = await open("#solve");
  await page.fill("#solve-cards", "1 1 1 1");
  await page.click("summary");
  await page.check("#solve-house [value=factorials]");
  await page.click("#solve");
  await reload(page);
  await sees(page, "summary", "Rules · also 4!");
  await sees(page, "#solve-status", "It can be done");
  await sees(page, "#findings .steps li:last-child", "4! = 24");
  await page.getByText("Play this hand").click();
  await sees(page, "#terms", /also 4!$/);

  await page.goto(`${host.url}#solve?cards=1,2,3,4,5,6,7,8,9&target=100&ops=add,sub&allow=joining&order=yes&v=1`);
  await sees(page, "#solve-status", "11 solutions");
  await page.goto(`${host.url}#solve?cards=1,1&target=23&allow=factorials,roots&v=1`);
  await sees(page, "#solve-status", "None found");
});

siteTest("solutions go when J, Q and K change their worth, and a preset keeps the house rules", async ({ open }) => {
  const page = await open("#solve");
  await page.fill("#solve-cards", "Q Q");
  await page.click("summary");
  await page.click("#solve");
  await sees(page, "#findings .expression", "12 + 12 = 24");
  await page.click("#open-settings");
  await page.check("#setting-courtsAsTen");
  await page.keyboard.press("Escape");
  await sees(page, "#findings .expression", "");
  assert.equal(new URL(page.url()).hash, "#solve");

  await page.click("#solve");
  await sees(page, "#findings .expression", "10 + 10 = 20");
  await page.uncheck("#solve-courts");
  await sees(page, "#findings .expression", "");

  await page.check("#solve-order");
  await page.check("#solve-house [value=powers]");
  await page.locator("#presets").getByText("Countdown").click();
  await sees(page, "#solve-terms", /no fractions.* · also 2³ · keep the order$/);
});
