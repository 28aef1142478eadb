import assert from "node:assert/strict";
import { hand, onScreen, reload, sees, siteTest, submit, table, tap, until } from "./harness.js";

siteTest("the table is drawn before the module has loaded, and then gets four cards", async ({ context, host }) => {
  const { read } = host;
  let release;
  const held = new Promise((resolve) => (release = resolve));
  host.read = (path) => (path.endsWith(".wasm") ? held.then(() => read(path)) : read(path));
  const page = await context.newPage();
  await page.goto(`${host.url}#play`, { waitUntil: "commit" });
  await sees(page, "#loading p", "Shuffling…");
  await onScreen(page, "#loading .slot");
  release();
  await sees(page, "#goal", "Make 24");
  assert.match(await table(page), /^\d+ \d+ \d+ \d+$/);
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
});

siteTest("a hand is won by tapping, through stacked fractions", async ({ open }) => {
  const page = await open(hand("3 3 8 8"));
  await tap(page, "8 / 3");
  await sees(page, "#slots .tile text", "8 | 3");
  await tap(page, "3 - 8/3");
  assert.equal(await table(page), "1/3 8");
  await tap(page, "8 / 1/3");
  await sees(page, "#banner", "Solved! +300");
  await sees(page, "#ending-details .expression", "8 ÷ (3 − 8 ÷ 3) = 24");
  await sees(page, "#ending-details h2", "Your answer | That is the only solution.");
  await sees(page, "#streak", "1");

  await page.click("#next");
  await sees(page, "#terms", "Use every card once");
  await sees(page, "#score", "300");
});

siteTest("a wrong result can be undone to the start", async ({ open }) => {
  const page = await open(hand("1 2 3 4"));
  await tap(page, "1 + 2 + 3 + 4");
  await sees(page, "#coach", /^That makes 10, not 24/);
  for (const numbers of ["6 4", "3 3 4", "1 2 3 4"]) {
    await page.click("#undo");
    assert.equal(await table(page), numbers);
  }
});

siteTest("a step that the rules forbid is refused", async ({ open }) => {
  const page = await open(hand("3 3 8 1", "target=24&ops=sub,mul,div&fractions=no"));
  await sees(page, "#terms", "A shared hand · Use every card once · only − × ÷ · no fractions");
  await tap(page, "8 / 3");
  await sees(page, "#coach", /must make a whole number, but 8 \/ 3 = 8\/3/);
  assert.equal(await table(page), "3 3 8 1");
});

siteTest("a hand is won by typing, and the log and the other solutions follow", async ({ open }) => {
  const page = await open(hand("1 2 3 4"));
  await submit(page, "1x2x3x4");
  await sees(page, "#banner", /^Solved!/);
  await sees(page, "#ending-details h2", "Your answer | 2 other solutions");
  await page.click("nav [href='#log']");
  await sees(page, ".entry .expression", "1 × 2 × 3 × 4 = 24");
  await sees(page, "#log-won", "1/1");
});

siteTest("each class of error is shown at its place, and the round goes on", async ({ open }) => {
  const page = await open(hand("3 3 8 8"));
  const cases = [
    ["8*(3+3-8", "(", "A “(” is never closed"],
    ["８×３＋７－８", "７", "7 is not one of the cards"],
    ["8", "", "Use every card: 3, 3 and 8 are left over"],
    ["8+8+3+3", "", "This makes 22, not 24"],
    ["<img src=x>", /./, /./],
  ];
  for (const [answer, place, message] of cases) {
    await submit(page, answer);
    await sees(page, "#answer-error p", message);
    if (place) await sees(page, "#answer-error mark", place);
    assert.equal(await page.getAttribute("#answer", "aria-invalid"), "true");
  }
  assert.equal(await page.locator("#answer-error img").count(), 0);
  await submit(page, "8/(3-8/3)");
  await sees(page, "#banner", "Solved! +300");
});

siteTest("“no solution” wins when it is right and ends the streak when it is wrong", async ({ open }) => {
  const page = await open(hand("1 1 1 1"));
  await page.click("#no-solution");
  await sees(page, "#banner", /^Right: no solution! \+\d+$/);
  await sees(page, "#streak", "1");

  await page.goto(page.url().split("#")[0] + hand("3 3 8 8"));
  await page.click("#no-solution");
  await sees(page, "#banner", "It can be done");
  await sees(page, "#streak", "0");
  await sees(page, "#ending-details .expression", "8 ÷ (3 − 8 ÷ 3) = 24");
});

siteTest("hints grow more telling, cost points and run out", async ({ open }) => {
  const page = await open(hand("3 3 8 8"));
  for (const hint of [/need a fraction/, /^Keep the 8, .* Aim for 8 ÷ \(?1\/3/, /^Start with 8 ÷ 3/, /8 ÷ \(3 − 8 ÷ 3\)/]) {
    await page.click("#hint");
    await sees(page, "#coach", hint);
  }
  await tap(page, "8 * 3");
  await page.click("#hint");
  await sees(page, "#coach", /dead end.*8 × 3 = 24/);
  await sees(page, "#hints-left", "0");
  await page.click("#undo");
  await page.click("#hint");
  await sees(page, "#coach", /No hints are left/);
  await page.click("#give-up");
  await sees(page, "#banner", "You gave up");
});

siteTest("the keyboard alone plays a hand and deals the next", async ({ open }) => {
  const page = await open(hand("1 2 3 4"));
  for (const key of ["1", "+", "2", "Backspace", "1", "*", "2", "*", "3", "*", "4"]) await page.keyboard.press(key);
  await sees(page, "#banner", /^Solved!/);
  await page.keyboard.press("Enter");
  await sees(page, "#terms", "Use every card once");
  for (const key of ["Tab", "Tab", "Space"]) await page.keyboard.press(key);
  assert.equal(await page.getAttribute("#slots button", "aria-pressed"), "true");
});

siteTest("cards and controls have names for a screen reader", async ({ open }) => {
  const page = await open(hand("1 5 12 13"));
  for (const name of ["ace of spades, worth 1", "5 of hearts", "king of clubs, worth 13", "Divided by", "Hint, 5 left"]) {
    assert.equal(await page.getByRole("button", { name, exact: true }).count(), 1, name);
  }
  for (const view of ["play", "log", "solve", "calculator"]) {
    await page.click(`nav [href='#${view}']`);
    await page.locator(`#${view}-view`).waitFor();
    assert.doesNotMatch(await page.locator("body").ariaSnapshot(), /- (button|textbox|checkbox|link|img)(:|$| \[)/m);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, view);
  }
});

siteTest(
  "input during the deal does no harm",
  async ({ open, context }) => {
    // Slowed, so that even a loaded machine acts while the cards are in the air.
    await context.addInitScript(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (frames, timing) {
        return animate.call(this, frames, { ...timing, duration: 1e6 });
      };
    });
    const page = await open(hand("1 2 3 4"));
    assert.equal(await page.locator(".dealt-back").count(), 4);
    await page.click("#give-up", { force: true });
    for (const key of ["1", "*", "2"]) await page.keyboard.press(key);
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    await until(async () => assert.equal(await page.locator(".dealt-back").count(), 0));
    assert.equal(await table(page), "2 3 4");
    await page.click("#give-up");
    await sees(page, "#banner", "You gave up");
  },
  { reducedMotion: "no-preference" },
);

siteTest("a double click on the next hand spends nothing on it", async ({ open }) => {
  const page = await open(hand("1 2 3 4"));
  await page.click("#give-up");
  await page.click("#next");
  await page.locator("#give-up").dispatchEvent("click", { detail: 2 });
  assert.ok(await page.isHidden("#banner"));
});

siteTest("the timer counts only while the cards are on show, and outlasts a reload", async ({ open, context }) => {
  await context.clock.install();
  const page = await open(hand("1 2 3 4"));
  await context.clock.fastForward("10:00");
  await sees(page, "#timer", /^1\d:\d\d$/);
  await page.click("nav [href='#log']");
  await page.locator("#log-view").waitFor();
  await context.clock.fastForward("30:00");
  await page.click("nav [href='#play']");
  await sees(page, "#timer", /^1\d:\d\d$/);
  await context.clock.fastForward("10:00");
  await reload(page);
  await sees(page, "#timer", /^2\d:\d\d$/);
});

siteTest("the timer stops under a dialog", async ({ open, context }) => {
  await context.clock.install();
  const page = await open(hand("1 2 3 4"));
  for (const opener of ["#open-settings", "#open-modes", "#share"]) {
    await page.click(opener);
    await context.clock.fastForward("10:00");
    await page.keyboard.press("Escape");
  }
  await context.clock.fastForward("02:00");
  await sees(page, "#timer", /^2:\d\d$/);
});

siteTest("what is typed goes on from the numbers on the table", async ({ open }) => {
  const page = await open(hand("1 2 3 4"));
  await tap(page, "1 + 2");
  await submit(page, "3+3");
  assert.equal(await table(page), "6 4");
  await submit(page, "6*4");
  await sees(page, "#banner", /^Solved!/);
});

siteTest("a double tap spends one hint, and the whole solution stays while it is followed", async ({ open }) => {
  const page = await open(hand("3 3 8 8"));
  await page.locator("#hint").evaluate((button) => [button.click(), button.click()]);
  await sees(page, "#hints-left", "4");
  for (let hint = 0; hint < 3; hint++) await page.click("#hint");
  await tap(page, "8 / 3");
  await tap(page, "3 - 8/3");
  await sees(page, "#coach", /8 ÷ \(3 − 8 ÷ 3\)/);
  await onScreen(page, "#coach");
});

siteTest("a link pays once, even after giving up, and with a full stop on its end", async ({ open, host }) => {
  const page = await open(hand("3 3 8 8"));
  await submit(page, "8/(3-8/3)");
  await page.goto(host.url + hand("1 5 5 5"));
  await page.click("#give-up");
  for (const [cards, answer] of [["8 8 3 3", "8/(3-8/3)"], ["1 5 5 5", "(5-1/5)*5"]]) {
    await page.goto(`${host.url}${hand(cards)}.`);
    await sees(page, "#coach", /practice and scores nothing/);
    await submit(page, answer);
    await sees(page, "#banner", "Solved! practice");
    await sees(page, "#score", "300");
  }
});
