import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { PROGRESS, SETTINGS, fixture, hand, mode, onScreen, preload, reload, sees, siteTest, table, tap, until, win } from "./harness.js";

const NAV = "nav a";

function hasStars(page, selector, label) {
  return until(async () => assert.equal(await page.getAttribute(`${selector} .stars`, "aria-label"), label));
}

/** Wins so many hands, and goes on after each but the last. */
async function winHands(page, count) {
  for (let left = count; left > 0; left--) {
    await win(page);
    if (left > 1) await page.click("#next");
  }
}

async function followPointer(page) {
  while (await page.locator("#ending").isHidden()) await page.click(".pointed");
}

/** Counts the tones that the page plays. */
function listen(context) {
  return context.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
}

siteTest("a new player is led through a whole chapter", async ({ open, context }) => {
  await listen(context);
  const page = await open("");
  await sees(page, `${NAV}[aria-current]`, "Learn");
  await onScreen(page, "#learn-go, #learn-play");
  await page.click("#learn-go");

  await sees(page, "#coach p", /Which sign does it\?$/);
  assert.equal(await page.locator(".pointed, #time").count(), 0);
  await page.click('[data-choice="-"]');
  await sees(page, "#coach p", /Try another\.$/);
  await page.keyboard.press("Enter");
  await sees(page, "#coach p", /^Yes! .* Tap the \d\.$/);
  await followPointer(page);
  await hasStars(page, "#banner", "3 stars");
  await sees(page, "#ending-details h2", /How to win stars/);

  await page.click("#next");
  await page.click("#hint");
  await reload(page);
  await hasStars(page, "#stars", "2 stars");
  await winHands(page, 6);
  await sees(page, "#summary h2, #next", "Well practised! | Take test 1");
  await page.click("#next");
  await sees(page, "#terms", /win 2 of 3 without a hint/);
  await winHands(page, 3);
  await sees(page, ".cheer, #announcer", /^Chapter 1 finished!.* \| Chapter 1 finished!$/);
  assert.deepEqual([await page.locator(".cheer i").count(), await page.evaluate(() => window.tones)], [0, 0]);

  await page.click("#leave");
  await hasStars(page, "#learn-stars", "29 of 360 stars");
  await sees(page, "#learn-go, .passed b, .next b", "Go on to chapter 2 | Two cards | Three cards");
});

siteTest("a child's slips are met: the big sign answers the question, and a refused step starts again", async ({ open }) => {
  const page = await open(mode("classic&chapter=1"));
  await tap(page, "+");
  await sees(page, "#coach p", /^Yes! .* Tap the \d\.$/);
  await followPointer(page);
  await page.click("#next");
  await tap(page, "7 - 8");
  await sees(page, "#coach", /below zero.* Tap the bigger card first\.$/);
  await tap(page, "8 + 7");
  await page.click("#undo.pointed");
  await tap(page, "8 - 7");
  await hasStars(page, "#banner", "3 stars");
});

siteTest("an able player skips ahead by a test", async ({ open }) => {
  const page = await open("#learn");
  await page.click("[data-chapter='5'] summary");
  await sees(page, "[data-chapter='5'] a", "Skip to the test | Worksheet");
  await page.click("[data-chapter='5'] [data-action=test]");
  for (let misses = 0; misses < 2; misses++) {
    await page.click("#give-up");
    await page.click("#next");
  }
  await winHands(page, 3);
  await sees(page, "#summary h2, #summary p", /^Not yet \| You won 3 without a hint, and the test needs 4/);
  await page.click("[data-action=again]");
  await winHands(page, 5);
  await sees(page, "#next", "Go on to chapter 6");
  await page.click("#leave");
  await sees(page, "#chapters li:not(.ahead) small", "Open | Open | Open | Open | ✓ Finished | You are here");
  await page.click("[data-chapter='6'] [data-action=sheet]");
  assert.match(page.url(), /teach\/#print\?chapter=6&/);
});

siteTest("a miss is explained, and comes back", async ({ open }) => {
  const page = await open(mode("classic&chapter=3"));
  await sees(page, "#coach p", /What times \d makes \d+\?$/);
  while (await page.locator("#show-me").isHidden()) await page.locator("[data-choice]:enabled").first().click();
  await sees(page, "#coach p", /^Yes! Keep the \d, and make \d+ from the rest\.$/);
  await page.click("#show-me");
  await followPointer(page);
  await page.click("#next");

  const missed = await table(page);
  await page.click("#give-up");
  await sees(page, "#ending-details :is(h2, .idea)", /^Here’s how \| Keep the \d/);
  await onScreen(page, "#ending-details :is(.idea, .steps)");
  await page.click("#next");
  await winHands(page, 5);
  await page.click("#next");
  await sees(page, "#hand, #coach", "8/8 | Here is one that you missed. Have another go!");
  assert.equal(await table(page), missed);
  await win(page);
  await hasStars(page, "#summary", "19 of 30 stars");
});

siteTest("stars belong to the named player, and go through a file", async ({ open }) => {
  const page = await open(mode("classic&test=1"));
  await winHands(page, 3);
  await page.click(`${NAV}[href="#log"]`);
  await page.click("#open-players");
  await page.fill("#new-name", "Mei");
  await page.click("#rename");
  await page.fill("#new-name", "Tom");
  await page.press("#new-name", "Enter");
  await page.evaluate(() => (location.hash = "learn"));
  await sees(page, "#learn-stars, #learn-go", "Tom0/360 | Start");

  await page.click(`${NAV}[href="#log"]`);
  await page.click("#open-players");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export")]);
  const buffer = await readFile(await download.path());
  await page.evaluate(() => localStorage.clear());
  await reload(page);
  await page.click("#open-players");
  await page.setInputFiles("#import-file", { name: "progress.json", mimeType: "application/json", buffer });
  await page.getByRole("button", { name: "Mei", exact: true }).click();
  await hasStars(page, "#log-journey", "9 of 360 stars");
  await page.click("#log-journey");
  await sees(page, "#learn-stars, #learn-go", "Mei9/360 | Go on to chapter 2");
});

for (const version of [1, 2]) {
  siteTest(`a player stored in version ${version} lands at their table, and finds it again after a chapter`, async ({ open, context }) => {
    await preload(context, PROGRESS, fixture(`progress-v${version}.json`));
    await preload(context, SETTINGS, JSON.stringify({ ...JSON.parse(fixture("settings-v1.json")), language: "en" }));
    const page = await open("");
    await sees(page, `${NAV}[aria-current]`, "Play");
    const before = [await table(page), await page.textContent("#score")];
    await page.click(`${NAV}[href="#learn"]`);
    await page.click("#learn-go");
    await sees(page, "#chapter", "1");
    await page.click(`${NAV}[href="#play"]`);
    await until(async () => assert.deepEqual([await table(page), await page.textContent("#score")], before));
  });
}

siteTest(
  "a new level and a streak are cheered, with sound once it is switched on",
  async ({ open, context }) => {
    await listen(context);
    await preload(context, SETTINGS, JSON.stringify({ version: 1, unsolvable: false }));
    const page = await open(mode("classic"));
    await page.click("#open-settings");
    await page.check("#setting-sound");
    await page.keyboard.press("Escape");
    await winHands(page, 4);
    await sees(page, ".cheer", "You have reached level 2!");
    assert.ok((await page.locator(".cheer i").count()) > 0);
    await page.click("#next");
    await win(page);
    await sees(page, ".cheer", "5 in a row!");
    assert.equal(await page.evaluate(() => window.tones), 8);
    await reload(page);
    assert.equal(await page.locator(".cheer").count(), 0);
  },
  { reducedMotion: "no-preference" },
);

siteTest("Progress names a missed technique, and one tap practises it", async ({ open }) => {
  const page = await open(hand("1 5 5 5"));
  await page.click("#give-up");
  await page.click(`${NAV}[href="#log"]`);
  await sees(page, "#misses :is(b, small)", "Through a fraction | Missed 1 of the last 1");
  await page.click("#misses a");
  await sees(page, "#terms", /Through a fraction/);
  await page.click("#hint");
  await sees(page, "#coach", /fraction/);
});

for (const locale of ["en-GB", "zh-CN", "zh-TW"]) {
  siteTest(
    `the sections and every guided hand fit a phone in ${locale}`,
    async ({ open, host }) => {
      const page = await open("");
      const rows = await page.locator(NAV).evaluateAll((tabs) => new Set(tabs.map((tab) => tab.offsetTop)).size);
      assert.equal(rows, 1);
      for (let chapter = 1; chapter <= 12; chapter++) {
        await page.goto(host.url + mode(`classic&chapter=${chapter}`));
        await sees(page, "#chapter", String(chapter));
        await onScreen(page, "#slots button, #coach");
      }
    },
    { locale },
  );
}
