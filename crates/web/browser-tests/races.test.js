import assert from "node:assert/strict";
import { hand, mode, onScreen, pick, reload, sees, siteTest, table, win } from "./harness.js";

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
  await pick(page, "[data-race=count]");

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

/** Plays the hands of a race in Starter, each for so many seconds. */
async function raceThrough(page, seconds, hands = 2) {
  await page.click("#start");
  for (let at = 1; at <= hands; at++) {
    await sees(page, "#hand", `${at}/${hands}`);
    await page.clock.fastForward(seconds * 1000);
    await win(page);
    if (at < hands) await page.click("#next");
  }
}

async function sent(page, label) {
  await page.getByRole("button", { name: label }).click();
  const link = await page.inputValue("#share-link");
  await page.keyboard.press("Escape");
  return link;
}

async function becomes(page, name) {
  await page.click("nav [href='#log']");
  await page.click("#open-players");
  const known = page.locator("#player-list button", { hasText: name });
  if ((await known.count()) > 0) return known.click();
  await page.fill("#new-name", name);
  await page.press("#new-name", "Enter");
}

siteTest("a race has one result, whichever of its links is opened, and Progress keeps it", async ({ open, context, host }) => {
  await context.clock.install();
  const page = await open("#log");
  await becomes(page, "Al");
  await page.goto(host.url + mode("starter&count=2"));
  await raceThrough(page, 40);
  await page.click("#next");
  await page.click("nav [href='#log']");
  await page.click(".race a");
  const challenge = await sent(page, "Challenge a friend");
  await page.goto(challenge);
  await sees(page, "#summary h2", "You solved 2 of 2");

  await becomes(page, "Bo");
  await page.goto(challenge);
  await raceThrough(page, 1);
  const reply = await sent(page, "Send your times back");
  for (const link of [challenge, reply]) {
    await page.goto(host.url + mode("starter"));
    await page.goto(link);
    await sees(page, "#summary :is(h2, thead th)", "You win! | Hand | You | Al");
  }

  await becomes(page, "Al");
  await page.goto(reply);
  await sees(page, "#summary :is(h2, thead th)", "Bo wins | Hand | You | Bo");
  await page.click("nav [href='#log']");
  await sees(page, ".race > *", /^Bo wins \| 2\/2, 1:\d\d\.\d \| Bo 2\/2, .* · Race · Starter/);
});

siteTest("a duel has its players' names and a length, through a reload", async ({ open }) => {
  const page = await open(mode("starter"));
  await page.click("#open-modes");
  await page.click("[data-race=duel]");
  await page.click("[data-duel='3']");
  await page.fill("#name-0", "Al + <Bo>");
  await page.fill("#name-1", "小明");
  await page.click("#mode-play");
  await reload(page);
  await sees(page, "#cover-text", /First to 3 wins/);
  await page.click("#start");
  await sees(page, "#buzzers span", "Al + <Bo> | 小明");
  assert.ok(await page.isHidden("#no-solution"));
});

siteTest("a link that is opened in mid-race asks before it throws the race away", async ({ open, host }) => {
  const page = await open(mode("starter&count=5"));
  await page.click("#start");
  await win(page);
  await page.goto(host.url + hand("1 2 3 4"));
  await sees(page, "#discard h2", "Leave the race?");
  await page.keyboard.press("Enter");
  await page.click("#next");
  await sees(page, "#hand", "2/5");

  const other = await open(hand("1 2 3 4"));
  await other.click("#discard-yes");
  assert.equal(await table(other), "1 2 3 4");
});

for (const game of ["starter&sprint=120", "countdown"]) {
  siteTest(`taps and keys that come as the time runs out leave the result on show, in ${game}`, async ({ open, context }) => {
    await context.clock.install();
    const page = await open(mode(game));
    await page.click("#start");
    await page.focus("#answer");
    await context.clock.pauseAt((await page.evaluate(() => Date.now())) + 200_000);
    await page.locator("#ending").waitFor();
    for (const key of ["Space", "Enter"]) await page.keyboard.press(key);
    for (const control of await page.locator(":is(#next, #summary button):visible").all()) await control.click({ force: true });
    await sees(page, "#summary h2, #banner", /^(Hands solved in 2:00|Time is up)$/);
    assert.equal(await page.getAttribute("#play-view", "aria-busy"), "false");
    await context.clock.resume();
    await page.click("#next");
    await page.locator("#controls").waitFor();
  });
}

siteTest("a race has the same clock and hints for everyone, whatever their settings and standing", async ({ open, host }) => {
  const page = await open(hand("3 3 8 8"));
  await page.click("#hint");
  await page.click("#open-settings");
  await page.uncheck("#setting-clock");
  await page.goto(host.url + mode("classic&clock=120&hands=1,5,5,5;1,2,3,4"));
  await sees(page, "#cover-text", /You have 120 seconds for each hand/);
  await sees(page, "#timer", "2:00");
  await page.click("#start");
  await sees(page, "#hints-left, #no-solution", "5");
  await page.click("#leave");
  await sees(page, "#hints-left, #timer", "4");
});

siteTest(
  "of two fingers on the buzzers the first one counts, and the second presses nothing",
  async ({ open, context }) => {
    const page = await open(mode("classic&duel=3"));
    await page.tap("#start");
    await onScreen(page, "#buzzers button");
    const [left, right] = await page.locator("#buzzers button").evaluateAll((nodes) =>
      nodes.map((node, id) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return { id, x: x + width / 2, y: y + height / 2 };
      }),
    );
    const screen = await context.newCDPSession(page);
    for (const [type, touchPoints] of [["touchStart", [right]], ["touchStart", [right, left]], ["touchEnd", []]]) {
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await sees(page, "#coach", "Player 2, show it before the time runs out.");
  },
  { hasTouch: true, isMobile: true },
);
