import assert from "node:assert/strict";
import { fixture, onScreen, preload, reload, sees, siteTest } from "./harness.js";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

siteTest(
  "a class fills its board with pupils' names, and finds it again in the next lesson",
  async ({ open }) => {
    const page = await open("teach/#board?cards=4,4,4,4&class=5B&v=1");
    await sees(page, ".page h1", /^1 to 100 from 4 4 4 4/);
    await page.click("#project");
    for (const [pupil, expression, verdict] of [["<b>Mei</b>", "44/44", /That fills 1!/], ["Tom", "4+4+4", /^✗/], ["Tom", "4/.(4)+44", /That fills 53!/]]) {
      await page.fill("#pupil", pupil);
      await page.fill("#expression", expression);
      await page.press("#expression", "Enter");
      await sees(page, "#wall-verdict", verdict);
    }
    await onScreen(page, ".hundred button, #wall-form, #wall-leave");
    await page.close();

    const next = await open("teach/#wall?cards=4,4,4,4&class=5B&v=1");
    await sees(next, ".hundred .filled span", "<b>Mei</b> | Tom");
    const other = await open("teach/#wall?cards=4,4,4,4&class=6A&v=1");
    await sees(other, "#wall-count", /^0 of 100/);
  },
  PROJECTOR,
);

siteTest("a board that was stored opens whole", async ({ open, context }) => {
  await preload(context, "make24.walls", fixture("walls-v1.json"));
  const page = await open("teach/#wall?cards=2,0,2,7&class=5B&v=1");
  await reload(page);
  await sees(page, ".hundred .filled :is(b, span)", "7 | 47 | 美 & Sam");
});

siteTest("a chapter, an exercise and house rules each print and go to the class", async ({ open, host }) => {
  const page = await open("teach/#print?chapter=5&language=en&v=1");
  await sees(page, ".page h1", /^Chapter 5: Make a 1/);
  assert.equal(await page.inputValue("[name=chapter]"), "5");
  await page.selectOption("[name=exercise]", "operators");
  await sees(page, ".page .rules", /Write .* in each ring/);
  await page.goto(`${host.url}teach/#show?chapter=1&v=1`);
  await sees(page, "#goal", "10 hands");
  await page.goto(`${host.url}teach/#show?mode=advanced&count=2&seed=3&v=1`);
  await sees(page, "#join-rules", /powers/);
});
