import assert from "node:assert/strict";
import { hand, mode, onScreen, pick, reload, sees, siteTest, submit, table, tap, win } from "./harness.js";
import { write } from "./writing.js";

const key = (page, extra) => page.click(`#operators [value=${extra}]`);

siteTest("Advanced 24 is picked, has a key for each extra, and never offers to call no solution", async ({ open, host }) => {
  const page = await open(mode("starter"));
  await pick(page, "[data-mode=advanced]");
  await sees(page, "#terms", "Use every card once · also 2³ √9 4!");
  await onScreen(page, "#slots button, #operators button, #controls .actions button");
  assert.ok(await page.isHidden("#no-solution"));
  await win(page);
  await sees(page, "#banner", /^Solved!/);

  await page.goto(host.url + hand("9 2 1 3", "target=24&allow=powers,roots,factorials"));
  await tap(page, "9");
  await key(page, "roots");
  await tap(page, "2");
  await key(page, "powers");
  await tap(page, "1");
  await reload(page);
  assert.equal(await table(page), "3 2 3");
  await page.click("#hint");
  await sees(page, "#coach", /Aim for|not enough/);
  await page.keyboard.type("1+4-34");
  await page.keyboard.type("!");
  await sees(page, "#banner", /^Solved!/);
  await sees(page, "#ending-details .steps li", "√9 = 3 | 3 + 3 = 6 | 2^1 = 2 | 6 − 2 = 4 | 4! = 24");
});

siteTest("giving up under endless house rules shows one way", async ({ open }) => {
  const page = await open(hand("1 1 1 1", "target=24&allow=factorials"));
  await page.click("#give-up");
  await sees(page, "#ending-details :is(h2, .expression)", /^One way \| \(1 .*\)! = 24$/);
});

siteTest("the train game keeps the cards in order", async ({ open, host }) => {
  const page = await open(mode("starter"));
  await pick(page, "[data-mode=train]");
  await sees(page, "#goal, #terms", "Make 10 | Use every card once · keep the order");
  await win(page);
  await page.goto(host.url + mode("train&cards=1,1,9,9"));
  await submit(page, "9*(1+1/9)");
  await sees(page, "#answer-error p", /order/);
  await page.keyboard.press("Escape");
  await page.focus("#goal");
  await page.keyboard.type("1+4");
  await sees(page, "#coach .refusal", /order|neighbour/);
  await submit(page, "(1+1/9)*9");
  await sees(page, "#banner", /^Solved!/);
});

siteTest("a custom game takes any house rule, and its link carries them", async ({ open }) => {
  const page = await open(mode("starter"));
  await pick(page, "[data-mode=custom]", "summary", "[value=joining]", "[data-field=order]");
  await sees(page, "#terms", /also 44 · keep the order$/);
  await page.click("#share");
  assert.match(await page.inputValue("#share-link"), /allow=joining&order=yes/);
});

siteTest("a winner finds the other solutions, and is told of a rearrangement", async ({ open }) => {
  const page = await open(hand("1 2 3 4"));
  await submit(page, "1*2*3*4");
  await sees(page, "#ending-details :is(h2, .expression)", "Your answer | 1 × 2 × 3 × 4 = 24 | 2 other solutions");
  await page.click("#hunt");
  await onScreen(page, ".hunt button");
  await write(page, "4 * 3 * 2 / 1");
  await sees(page, "#hunt-note", "That is a rearrangement of 1 × 2 × 3 × 4, which you have found");
  await write(page, "4 * ( 3 + 2 + 1 )");
  await sees(page, "#hunt-note, #ending-details h2", "Your answer | Yes, that is a new one! | One more to find | You also found");
  await reload(page);
  await page.click("#hunt");
  await page.keyboard.type("(1+3)*(2+4)");
  await sees(page, "#ending-details h2, #score", /^100 \| Your answer \| You have found them all! \| You also found$/);
});

siteTest("the edition of decimals shows decimals, and cards can be large numerals", async ({ open, host }) => {
  const page = await open(mode("decimals&cards=1/4,2,3,1"));
  await tap(page, "1/4 * 3");
  await sees(page, "#slots .tile :is(text, small)", "0.75 | 0.25 × 3");
  await page.goto(host.url + hand("Q K 1 2"));
  await sees(page, "#slots .worth", "12 | 13 | 1");
  await page.click("#open-settings");
  await page.check("[name=face][value=numerals]");
  await page.keyboard.press("Escape");
  await sees(page, "#slots .worth", "");
});
