import assert from "node:assert/strict";
import { hand, mode, onScreen, sees, siteTest, submit, tap } from "./harness.js";

const COUNTDOWN = hand("100 75 50 25 9 8", "target=952&fractions=no&negatives=no&subset=yes");
const VIEWS = ["play", "log", "solve", "calculator"];

siteTest("any number that is made lies on one line within its tile, in any font", async ({ open, host }) => {
  const page = await open();
  const cases = [
    ["12 12 1 1", "12 * 12", ["144"]],
    ["2 13 1 1", "2 - 13", ["−11"]],
    ["1 2 24 1", "1 - 2 / 24", ["−", "1", "24"]],
    ["9999 9998 9997 9996 9995 -9994", "9999 * 9998 * 9997 * 9996 * 9995 / -9994", ["−", "49925042488751369940", "4997"]],
  ];
  for (const [cards, taps, lines] of cases) {
    await page.goto(host.url + hand(cards));
    await tap(page, taps);
    await sees(page, "#slots .tile text", lines.join(" | "));
    for (const font of ["monospace", "serif", "DejaVu Sans", "Noto Sans CJK SC"]) {
      const fits = (tile, family) => {
        document.body.style.fontFamily = family;
        const outer = tile.getBoundingClientRect();
        const boxes = [...tile.querySelectorAll("text")].map((line) => line.getBoundingClientRect());
        return boxes.every((box) => box.left > outer.left && box.right < outer.right && box.top > outer.top - 9 && box.bottom < outer.bottom);
      };
      assert.ok(await page.locator("#slots .tile:visible").evaluate(fits, font), `${taps} in ${font}`);
    }
  }
});

for (const [name, width, fontSize] of [["at 320 px", 320, "100%"], ["with large text", 360, "150%"], ["with huge text", 320, "200%"]]) {
  const body = async ({ open }) => {
    const page = await open(COUNTDOWN);
    await page.click("#start");
    await page.click("#give-up");
    await page.click("#next");
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
    for (const view of VIEWS) {
      await page.click(`nav [href='#${view}']`);
      await page.locator(`#${view}-view`).waitFor();
      await onScreen(page, ".masthead a, .masthead button");
    }
    await page.click("nav [href='#log']");
    assert.ok(await page.locator(".entry").evaluate((row) => row.scrollWidth <= row.clientWidth));
  };
  siteTest(`the header, every view and a six-card row fit ${name}`, body, { viewport: { width, height: 640 } });
}

for (const viewport of [{ width: 360, height: 640 }, { width: 640, height: 360 }, { width: 568, height: 320 }, { width: 844, height: 390 }]) {
  const body = async ({ open, host }) => {
    const page = await open();
    for (const game of ["classic", "starter", "krypto", "ten"]) {
      await page.goto(host.url + mode(game));
      await sees(page, "#mode-name", new RegExp(game.replace("ten", "10"), "i"));
      await onScreen(page, "#slots button, #operators button, #controls .actions button");
    }
  };
  siteTest(`the cards, the operators and the buttons are on a screen of ${viewport.width}×${viewport.height}`, body, { viewport });
}

siteTest("errors, suggestions and a shared link's solutions land on the screen", async ({ open, host }) => {
  const page = await open(hand("1 2 6 2"));
  await submit(page, "6/2(1+2)");
  await onScreen(page, "#answer-error p, #answer-error button");
  await onScreen(page, "#slots button, #answer");
  assert.equal(await page.evaluate(() => scrollY), 0);
  const [keys, error] = await Promise.all(["#operators", "#answer-error"].map((part) => page.locator(part).boundingBox()));
  assert.ok(keys.y + keys.height <= error.y);

  await page.goto(`${host.url}#solve?cards=3,3,8,8&target=24&v=1`);
  await sees(page, "#solve-status", "One solution");
  await onScreen(page, "#solve-status, #findings .expression");
  await page.click("summary");
  await page.fill("#solve-cards", "3 3 x");
  await page.press("#solve-cards", "Enter");
  await onScreen(page, "#solve-error p");
});

siteTest("a caption is cut between numbers, and a fraction in a step can be read", async ({ open, host }) => {
  const page = await open(hand("9999 9998 9997 9996 9995 9994"));
  await tap(page, "9999 * 9998 * 9997 * 9996 * 9995");
  await sees(page, "#slots small", /^9999( × 999\d)*( ×)? …$/);
  assert.ok(await page.locator("#slots small:visible").evaluate((node) => node.scrollWidth <= node.clientWidth && node.scrollHeight <= node.clientHeight + 2));

  await page.goto(host.url + hand("3 3 8 8"));
  await page.click("#give-up");
  assert.ok(await page.locator("#ending .steps .fraction").first().evaluate((node) => parseFloat(getComputedStyle(node).fontSize) >= 14));
});

siteTest("a long name scrolls nothing sideways", async ({ open }) => {
  const name = "W".repeat(40);
  const page = await open(mode(`starter&hands=1,2,3:6;1,2,4:7&times=10,x&from=${name}`));
  await onScreen(page, "#cover h2, #terms");
  await page.click("#start");
  await onScreen(page, "#coach p");
  for (const control of ["#give-up", "#next", "#give-up"]) await page.click(control);
  await onScreen(page, "#summary :is(h2, table)");
  await page.click("nav [href='#log']");
  await page.click("#open-players");
  await page.fill("#new-name", name);
  await page.click("#rename");
  await onScreen(page, "#player-list button, #open-players");
});

siteTest("the first screen leads to the page for teachers", async ({ open }) => {
  const page = await open();
  await onScreen(page, "#teachers");
  await page.click("#teachers");
  await page.locator("#desk").waitFor();
});
