import assert from "node:assert/strict";
import { fixture, hand, onScreen, preload, reload, sees, siteTest, stored, table, tap } from "./harness.js";
import { write } from "./writing.js";

const EXERCISE = "make24.exercise";

siteTest("a line is tapped, shows its value, is mended and wins, and the next hand is written too", async ({ open }) => {
  const page = await open(hand("3 3 8 8"));
  await tap(page, "3 + 3");
  await page.click("#write");
  await write(page, "8 / ( 3");
  await sees(page, ".line, .line-value", "8÷(3) | = 8/3");
  await write(page, "+ 8 / 3 )");
  await sees(page, "#coach", /24\/17/);
  await onScreen(page, ".writer button, #controls button");

  const plus = await page.locator(".line [data-key='+']").boundingBox();
  await page.mouse.click(plus.x + plus.width, plus.y + 5);
  await write(page, "back");
  await sees(page, ".line .faulty", "8");
  await write(page, "-");
  await sees(page, "#banner", /^Solved!/);

  await page.click("#next");
  await reload(page);
  await sees(page, "#coach", /^Tap the cards and signs/);
  await page.click("#write");
  assert.equal((await table(page)).split(" ").length, 4);
});

siteTest("a keyboard writes a line, which is read aloud", async ({ open }) => {
  const page = await open(hand("18 3/4 -2 2"));
  await page.click("#write");
  await page.keyboard.type("1/2-(3+4");
  await sees(page, ".writer [role=status]", "18 Divided by 3/4 Minus Open bracket -2 Plus 2, which makes 24");
  await sees(page, "#coach", "Now close the bracket.");
  await page.keyboard.press("ArrowLeft");
  await sees(page, ".writer [role=status]", /^After 18 .* Plus$/);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type(")");
  await sees(page, "#banner", /^Solved!/);
});

siteTest("house rules bring their keys, and a line that comes close can be settled for", async ({ open, host }) => {
  const page = await open(hand("1 1 1 1", "target=24&allow=factorials"));
  await page.click("#write");
  await write(page, "( 1 + 1 + 1 + 1 ) !");
  await sees(page, "#banner", /^Solved!/);

  await page.goto(host.url + hand("100 25 4 3 2 1", "target=403&mode=countdown&clock=off"));
  await write(page, "100 * 4");
  await onScreen(page, ".writer button, #controls button");
  await page.click("#keep");
  await sees(page, "#give-up", "Settle for 400");
});

/** The keys of the first answer, which must be on show. */
function answer(page) {
  return page.locator(".written").first().locator("[data-key]").evaluateAll((marks) => marks.map((mark) => mark.dataset.key));
}

siteTest("putting in the operators wins, and a reload keeps the place", async ({ open }) => {
  const page = await open("#exercise?exercise=operators&mode=times&v=1");
  await page.click("#exercise-reveal");
  const [first, last] = (await answer(page)).filter((key) => "*/".includes(key));
  await write(page, first);
  const line = await page.textContent(".line");
  await reload(page);
  await sees(page, ".line, .line-value", `${line} | = ?`);
  await write(page, last);
  await sees(page, "#exercise-won", "Solved!");
  await page.click("#exercise-next");
  await sees(page, ".line-value, #exercise-answers", "= ?");
});

siteTest("putting in the brackets wins, in the edition and at the level that were chosen", async ({ open }) => {
  const page = await open("#exercise");
  await page.click("#exercise-kinds [value=brackets]");
  await page.click("#exercise-levels [value='2']");
  await page.click("#open-editions");
  await page.click("#editions [data-mode=integers]");
  assert.equal(JSON.parse(await stored(page, EXERCISE)).link, "exercise=brackets&level=2&mode=integers&v=1");
  await onScreen(page, "#exercise-view button");

  await page.click("#exercise-reveal");
  let numbers = 0;
  for (const key of await answer(page)) {
    if (/\d/.test(key)) numbers++;
    if (!"()".includes(key)) continue;
    await page.locator(".line .place").nth(key === "(" ? numbers : numbers - 1).click();
    await write(page, key);
  }
  await sees(page, "#exercise-won", "Solved!");
});

siteTest("a wrong card says what it makes, and the missing one wins", async ({ open }) => {
  const page = await open("#exercise?exercise=missing-card&mode=decimals&v=1");
  await onScreen(page, "#exercise-view button");
  await page.click("#exercise-reveal");
  const given = await page.locator(".line [data-key]").evaluateAll((marks) => marks.map((mark) => mark.dataset.key));
  const missing = (await answer(page))[given.indexOf("gap")];
  await sees(page, ".written", /\d\.\d/);
  await page.click(`.keypad [data-key="${missing === "0" ? 1 : 0}"]`);
  await sees(page, "#exercise-note", /makes|zero/);
  await page.click(`.keypad [data-key="${missing}"]`);
  await sees(page, "#exercise-won", "Solved!");
});

siteTest("a stored place opens, and a link that is no exercise leaves it", async ({ open, context }) => {
  await preload(context, EXERCISE, fixture("exercise-v1.json"));
  const page = await open("#exercise?exercise=sums&v=1");
  await sees(page, ".notice p", /“exercise=sums” does not belong/);
  await sees(page, "#exercise-game, .line .place:not(:empty)", "Classic | +");
  await sees(page, "#exercise-answers h2", /answer/);
});

siteTest("a place that cannot be read is left as it is", async ({ open, context }) => {
  await preload(context, EXERCISE, '{"version":2}');
  const page = await open("#exercise");
  await write(page, "+");
  await sees(page, ".notice p", /^A newer version of make24 saved your place in the exercises/);
  assert.equal(await stored(page, EXERCISE), '{"version":2}');
});
