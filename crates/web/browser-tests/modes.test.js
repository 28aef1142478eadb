import assert from "node:assert/strict";
import { mode, onScreen, pick, reload, sees, siteTest, submit, table, tap, until, win } from "./harness.js";

const COUNTDOWN = mode("countdown&large=2&cards=100,5,25,3,2,1&target=528");

siteTest("a first visit teaches the game in one hand, and then the classic game begins", async ({ open }) => {
  const page = await open();
  await sees(page, "#coach", /^Make 24 from all four cards/);
  assert.ok(await page.isHidden("#timer"));
  while (await page.isHidden("#summary")) await page.click(".pointed");
  await sees(page, "#summary h2", "That is the whole game!");
  await page.click("#next");
  await sees(page, "#terms", "Use every card once");
  await reload(page);
  assert.equal(await page.locator(".pointed").count(), 0);
});

const GAMES = [
  ["classic", /^\d+( \d+){3}$/, /^Make 24$/, true],
  ["starter", /^\d \d \d$/, /^Make (\d|10)$/, false],
  ["ten", /^\d( \d){3}$/, /^Make 10$/, true],
  ["krypto", /^\d+( \d+){4}$/, /^Make \d\d?$/, true],
  ["countdown", /^\d+( \d+){5}$/, /^Make \d{3}$/, true],
];

for (const [name, cards, goal, hasClock] of GAMES) {
  siteTest(`${name} is picked, played up a level, and remembered`, async ({ open }) => {
    const page = await open();
    await pick(page, `[data-mode=${name}]`);
    if (name === "countdown") await page.click("#start");
    for (let wins = 1; wins <= 4; wins++) {
      await win(page);
      await sees(page, "#banner", "Solved! +100");
      await page.click("#next");
    }
    await sees(page, "#banner", "");
    await reload(page);
    if (name === "countdown") await page.click("#start");
    await sees(page, "#goal", goal);
    await sees(page, "#score", "400");
    assert.match(await table(page), cards);
    assert.equal(await page.getAttribute("#level .dots", "aria-label"), "Medium");
    assert.equal(await page.isVisible("#timer"), hasClock);
  });
}

siteTest("a Countdown link pays for coming close, and goes on as Countdown with its large tiles", async ({ open, context }) => {
  await context.clock.install();
  const page = await open(COUNTDOWN);
  await page.click("#start");
  await submit(page, "100*5+25");
  await sees(page, "#give-up", "Settle for 525");
  await context.clock.fastForward("00:31");
  await sees(page, "#banner", /^Close! \+(70|140|210)$/);
  await sees(page, "#ending-details h2", /^Your answer \| \d+ solutions$/);

  await page.click("#next");
  await page.click("#start");
  assert.equal((await table(page)).split(" ").filter((tile) => tile > 10).length, 2);
  await page.click("#share");
  assert.match(await page.inputValue("#share-link"), /#play\?mode=countdown&large=2&cards=/);
  await page.keyboard.press("Escape");
  await context.clock.fastForward("00:31");
  await sees(page, "#banner", "Time is up");
});

siteTest("a whole Countdown answer that comes close counts, whatever is on the table", async ({ open }) => {
  const page = await open(mode("countdown&clock=off&cards=100,25,4,7,3,2&target=513"));
  await tap(page, "25 * 4");
  await submit(page, "(100+25)*4+7+3+2");
  await sees(page, "#give-up", "Settle for 512");
});

siteTest("the first hint of a hand that is sure to have a solution names its technique, and stays through a step", async ({ open }) => {
  const page = await open(mode("single"));
  await page.click("#hint");
  await sees(page, "#coach", /\. Aim for /);
  const [first, second] = (await table(page)).split(" ");
  await tap(page, `${first} + ${second}`);
  await sees(page, "#coach", /\. Aim for /);
});

siteTest("a solution that was paid for is worked out again after an Undo", async ({ open }) => {
  const page = await open("#play?cards=1,2,3,4&v=1");
  await tap(page, "1 + 2");
  for (const hint of [/can be done/, /Aim for/, /^Start with/, /In one line: .*1 \+ 2/]) {
    await page.click("#hint");
    await sees(page, "#coach", hint);
  }
  await page.click("#undo");
  await sees(page, "#coach", /^[^,]+, then [^,]+, then [^,]+\. In one line/);
});

siteTest("the clock can be switched off", async ({ open, context }) => {
  await context.clock.install();
  const page = await open(mode("classic"));
  await page.click("#open-settings");
  await page.uncheck("#setting-clock");
  await page.keyboard.press("Escape");
  assert.ok(await page.isHidden("#timer"));
  await pick(page, "[data-mode=countdown]", "[data-large='0']");
  await sees(page, "#mode-name", "Countdown");
  await context.clock.fastForward("05:00");
  await win(page);
  await sees(page, "#banner", /^Solved!/);
});

siteTest("a custom game is set up in a form, which says when nothing fits", async ({ open }) => {
  const page = await open(mode("classic"));
  await page.click("#open-modes");
  await page.click("[data-mode=custom]");
  for (const [name, value] of Object.entries({ size: "7", highest: "6", from: "999" })) await page.fill(`[data-field=${name}]`, value);
  await page.click("#mode-play");
  await sees(page, "#mode-error", "“Cards” needs a whole number from 2 to 6");
  await page.fill("[data-field=size]", "3");
  await page.click("#mode-play");
  await sees(page, "#mode-error", /^No hand/);
  await page.fill("[data-field=from]", "12");
  await page.uncheck(".custom [value=div]");
  await page.click("#mode-play");
  await sees(page, "#terms", "Use every card once · only + − ×");
  await win(page);
  await sees(page, "#ending-details > div > .expression", /= 12$/);

  await reload(page);
  await page.click("#open-modes");
  await page.click("[data-mode=custom]");
  assert.deepEqual([await page.inputValue("[data-field=from]"), await page.isChecked(".custom [value=div]")], ["12", false]);
});

siteTest("the picker fits a phone, and shows a mode's options only once it is chosen", async ({ open }) => {
  const page = await open(mode("classic"));
  await page.click("#open-modes");
  await onScreen(page, "#modes :is(button, a)");
  await sees(page, "[data-mode=times] :is(b, small)", "Times tables | Age 7+ · × and ÷");
  assert.equal(await page.locator("#modes :is(input, [data-large]):visible").count(), 0);
  assert.deepEqual(await page.locator("a.mode").evaluateAll((links) => links.map((link) => link.hash)), ["#exercise", "#board"]);
  await page.click("[data-mode=countdown]");
  await sees(page, "[data-large]", "Any | 0 | 1 | 2 | 3 | 4");
  await page.click("[data-chosen]");
  await page.click("[data-mode=ten]");
  await sees(page, "#mode-name", "Make 10");
});

siteTest("changing Countdown's tiles asks before it throws the hand away", async ({ open }) => {
  const page = await open(mode("countdown&large=1"));
  await page.click("#start");
  const tiles = await table(page);
  await pick(page, "[data-mode=countdown]", "[data-large='4']");
  await page.getByRole("button", { name: "Keep it" }).click();
  assert.equal(await table(page), tiles);
  await pick(page, "[data-mode=countdown]", "[data-large='4']");
  await page.click("#discard-yes");
  await page.click("#start");
  assert.equal((await table(page)).split(" ").filter((tile) => tile > 10).length, 4);
});

siteTest("a slow deal shows that it is at work, and can be cancelled", async ({ open, context, host }) => {
  await context.addInitScript(() => (Worker.prototype.postMessage = () => {}));
  const page = await open(mode("starter"));
  await page.goto(host.url + mode("custom&size=6&values=1000..9999"));
  await sees(page, "#busy span", "Finding a hand…");
  await page.click("#cancel-busy");
  await win(page);
  await sees(page, "#mode-name, #busy", "Starter");
  await pick(page, "[data-mode=custom]");
  await sees(page, "#modes .busy", "Finding a hand…");
});

siteTest("large hands are dealt and hinted off the page's thread", async ({ open, context }) => {
  // The worker's answers are held back, so a page that did the work itself would give itself away.
  await context.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      window.release = () => postMessage.call(this, message);
    };
  });
  const page = await open(mode("classic"));
  for (const [act, selector, outcome] of [[() => pick(page, "[data-mode=krypto]"), "#mode-name", /Krypto/], [() => page.click("#hint"), "#coach", /Aim for/]]) {
    await act();
    await until(async () => assert.equal(await page.getAttribute("#play-view", "aria-busy"), "true"));
    assert.doesNotMatch(await page.textContent(selector), outcome);
    await page.evaluate(() => window.release());
    await sees(page, selector, outcome);
  }
});

siteTest("modes are picked by keyboard", async ({ open }) => {
  const page = await open();
  await page.focus("#open-modes");
  for (const key of ["Enter", "Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await sees(page, "#mode-name", "Starter");
  assert.equal(await page.evaluate(() => document.activeElement.id), "open-modes");
});
