// The class view.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { fixture, onScreen, preload, reload, sees, siteTest, table, until } from "./harness.js";

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const TWO_HANDS = "teach/#show?mode=classic&own=3+3+8+8%0A1+2+3+4&seconds=60&teams=Owls%0AFoxes&v=1";

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

async function show(open, address) {
  const page = await open(address);
  await page.locator("#stage").waitFor();
  return page;
}

function tiles(page) {
  return page.locator("#tiles > *").evaluateAll((all) => all.map((tile) => tile.dataset.value).join(" "));
}

/** What a phone's camera would read from the screen. */
async function scan(page) {
  const picture = (await page.locator("#qr").screenshot()).toString("base64");
  const [pixels, width, height] = await page.evaluate(async (data) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
    await image.decode();
    const pen = new OffscreenCanvas(300, 300).getContext("2d");
    pen.drawImage(image, 0, 0, 300, 300);
    return [[...pen.getImageData(0, 0, 300, 300).data], 300, 300];
  }, picture);
  return createRequire(import.meta.url)("jsqr")(Uint8ClampedArray.from(pixels), width, height).data;
}

siteTest(
  "a class round is run from the keyboard, and leaves the teacher's progress alone",
  async ({ open }) => {
    const page = await open("teach/#class");
    const stored = () => page.evaluate(() => JSON.stringify(localStorage));
    const before = await stored();
    await page.check("[name=source][value=own]");
    await page.fill("[name=own]", "3 3 8 8\n1 2 3 4");
    await page.fill("[name=teams]", "<b>Owls</b>\nFoxes");
    await sees(page, "#summary", "2 hands are ready");
    await page.press("#go", "Enter");
    await sees(page, "#begin", "Press → to begin");

    await press(page, "ArrowRight");
    assert.equal(await tiles(page), "3 3 8 8");
    await sees(page, "#revealed", /^Use every card once/);
    await press(page, "ArrowRight ArrowRight");
    await sees(page, "#revealed p", "Keep the 8, and make 1/3 from the rest, because 8 ÷ (1/3) is 24. | Aim for 8 ÷ (1/3).");

    await press(page, "a");
    await page.keyboard.type("8*3+8-3\n");
    await sees(page, "#verdict", /^✗ .*29/);
    await page.fill("#proposed", "8/3=8/3, 3-8/3=1/3, 8/(1/3)=24");
    await press(page, "Enter");
    await sees(page, "#verdict", "✓ That’s right!");
    await press(page, "Enter 1 1 2 Shift+Digit1 1");
    await sees(page, "#teams b", "2 | 1");

    await press(page, "Escape Space");
    await sees(page, "#revealed li", "8 ÷ 3 = 8/3");
    await press(page, "Space Space Space");
    await sees(page, "#revealed .whole", "8 ÷ (3 − 8 ÷ 3) = 24");
    await press(page, "ArrowLeft ArrowLeft");
    await sees(page, "#revealed li", "8 ÷ 3 = 8/3 | 3 − 8/3 = 1/3");

    await reload(page);
    await sees(page, "#teams b", "2 | 1");
    await press(page, "n");
    assert.equal(await tiles(page), "1 2 3 4");
    await press(page, "n");
    await sees(page, "#ranking li", "<b>Owls</b>2 | Foxes1");
    await press(page, "x Tab Enter");
    await sees(page, "#summary", "2 hands are ready");
    assert.equal(await stored(), before);
  },
  PROJECTOR,
);

siteTest("a clicker's three keys run the countdown, the answers and the scores", async ({ open, context }) => {
  await context.clock.install();
  const page = await show(open, TWO_HANDS);
  await context.clock.pauseAt(Date.now() + 3_600_000);
  const after = async (seconds, expected) => {
    await context.clock.fastForward(seconds * 1000);
    await sees(page, "#countdown", expected);
  };
  await press(page, "PageDown");
  await after(15, "0:45");
  await press(page, ".");
  await after(100, "0:45");
  await press(page, "b");
  await after(5, "0:40");
  await press(page, "q");
  await after(100, "0:40");
  await press(page, "PageDown");
  await after(41, "Time’s up");
  await sees(page, "#revealed", /^Use every card/);

  await press(page, "PageDown PageDown PageDown");
  for (const scores of ["1 | 0", "0 | 1", "0 | 0", "1 | 0"]) {
    await press(page, "b");
    await sees(page, "#teams b", scores);
  }
  await press(page, "PageDown PageDown PageDown PageDown");
  await after(1, "0:59");
  await press(page, Array(7).fill("PageDown").join(" "));
  await after(10, "0:59");
  assert.equal(await page.locator("#revealed li").count(), 2, "the other two solutions");
});

siteTest(
  "the QR code opens the same hands in the game",
  async ({ open, host }) => {
    const page = await show(open, "teach/#show?mode=krypto&count=5&seed=7&v=1");
    const address = await scan(page);
    assert.equal(address, await page.getAttribute("#join-link", "href"));
    const hands = [];
    for (let hand = 0; hand < 5; hand++) {
      await press(page, "n");
      hands.push(`${(await tiles(page)).replaceAll(" ", ",")}:${await page.textContent("#goal b")}`);
    }
    assert.ok(address.includes(`&hands=${hands.join(";")}&`), address);
    const pupil = await open(address.slice(host.url.length));
    await pupil.click("#start");
    await until(async () => assert.equal(await table(pupil), hands[0].split(":")[0].replaceAll(",", " ")));
  },
  PROJECTOR,
);

siteTest("everything fits the screen, and the numbers are large", async ({ open }) => {
  const own = ["13 12 10 9", "100 75 50 25 6 3 = 952", "1/2 -3 6 1000 = 991", "1 1 1 1"].join("%0A");
  const page = await show(open, `teach/#show?own=${own}&teams=${"The Incredible Calculators%0A".repeat(6)}&v=1`);
  const faults = () =>
    page.evaluate(() => {
      const box = (node) => node.getBoundingClientRect();
      const holds = (outer, inner) =>
        inner.left >= outer.left - 1 && inner.right <= outer.right + 1 && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
      const parts = "#stage > *, .stage-head > *, #tiles > *, #tiles .number, #revealed > *, #join > *, #ranking > *";
      const shown = [...document.querySelectorAll(parts)].filter((node) => box(node).height > 0);
      return shown.filter((node) => !holds(box(node.parentElement), box(node))).map((node) => node.textContent);
    });
  for (const [width, height] of [[1920, 1080], [1024, 768]]) {
    await page.setViewportSize({ width, height });
    await press(page, "ArrowRight");
    const size = await page.locator("#tiles .number").first().evaluate((node) => parseFloat(getComputedStyle(node).fontSize));
    assert.ok(size > height / 6, `numerals of ${size} px`);
    while (await page.isHidden("#ranking")) {
      assert.deepEqual(await faults(), [], `${width} × ${height}`);
      await press(page, "ArrowRight");
    }
    assert.deepEqual(await faults(), []);
    while (await page.isHidden("#join")) await press(page, "ArrowLeft");
    assert.deepEqual(await faults(), []);
  }
});

siteTest(
  "the class view speaks Chinese, and keeps dots back if a hand has no solution",
  async ({ open }) => {
    const page = await show(open, "teach/#show?own=1+1+1+1%0A1+2+3+4&seconds=0&v=1");
    await press(page, "ArrowRight");
    await sees(page, "#revealed", /^每张牌都要用/);
    assert.equal(await page.locator("#place .dots").count(), 0);
    await press(page, "ArrowRight");
    await sees(page, "#revealed", "这手牌无解。");
    await press(page, "ArrowRight a");
    await page.keyboard.type("1+2+3+4\n");
    await sees(page, "#verdict", /结果是 10/);
    assert.doesNotMatch((await page.innerText("#stage")).replace("Enter", ""), /[a-z]{2}/i);

    await page.evaluate(() => (location.hash = "show?seed=1&count=51&v=1"));
    await sees(page, "#problem", /最多 50 道/);
  },
  { locale: "zh-CN" },
);

siteTest("a hand's point moves, and a reload or leaving loses nothing", async ({ open, context }) => {
  await context.clock.install();
  const page = await show(open, TWO_HANDS);
  await context.clock.pauseAt(Date.now() + 3_600_000);
  await press(page, "n n PageUp b PageDown PageUp b");
  await sees(page, "#teams b", "0 | 1");

  await press(page, "PageDown");
  await context.clock.fastForward(20_000);
  await reload(page);
  await sees(page, "#countdown", "0:40");
  await context.clock.fastForward(5_000);
  await sees(page, "#countdown", "0:35");

  await press(page, "x 1 x");
  await sees(page, "#leave-question", "Leave the class view?");
  await press(page, "Enter");
  await sees(page, "#teams b", "0 | 1");
  await press(page, "x");
  await page.click("#leave-now");
  await sees(page, "#so-far", "At hand 2 · Owls: 0 · Foxes: 1");
  await context.clock.fastForward(60_000);
  await page.click("#go");
  await sees(page, "#teams b", "0 | 1");
  await sees(page, "#countdown", "0:35");

  await page.goBack();
  page.once("dialog", (question) => question.accept());
  await page.click("#afresh");
  await sees(page, "#go", "Start the class");
  await page.click("#go");
  await sees(page, "#teams b", "0 | 0");
});

siteTest("a lesson that the last release left in the tab opens whole", async ({ open }) => {
  const page = await show(open, TWO_HANDS);
  await page.evaluate((state) => (sessionStorage.clear(), history.replaceState(state, "")), JSON.parse(fixture("lesson-v0.json")));
  for (let visit = 0; visit < 2; visit++) {
    await reload(page);
    await sees(page, "#teams b", "2 | 1");
    await sees(page, "#countdown", "0:40");
    assert.equal(await tiles(page), "1 2 3 4");
  }
});

siteTest("running a class keeps the pack's choices, through a reload too", async ({ open }) => {
  const page = await open("teach/#print?mode=classic&count=3&days=2&seed=7&title=Week+1&language=zh-Hant&v=1");
  await page.click("#to-class");
  await page.fill("[name=teams]", "Cats");
  await sees(page, "#summary", "3 hands are ready");
  await page.click("#go");
  await page.locator("#stage").waitFor();
  await reload(page);
  await page.click("[data-action=leave]");
  await page.click("#leave-now");
  await page.click("#to-print");
  await until(() => assert.match(page.url(), /#print.*count=3&days=2&seed=7&title=Week\+1&language=zh-Hant/));
  assert.equal(await page.inputValue("[name=teams]"), "Cats");

  await page.evaluate((choices) => sessionStorage.setItem("make24.choices", choices), fixture("choices-v1.txt").trim());
  await page.evaluate(() => history.replaceState(null, "", "#print"));
  await reload(page);
  await until(() => assert.match(page.url(), /mode=ten.*count=2&days=3&seed=5&title=Friday&language=zh-Hans/));
});

siteTest("no key does what was not meant", async ({ open }) => {
  const page = await show(open, "teach/#show?own=1+2+3+4%0A1+1+1+1&teams=A%0AB%0AC%0AD%0AE%0AF&v=1");
  const send = (key, code) => page.dispatchEvent("#stage", "keydown", { key, code });
  await press(page, "ArrowRight a");
  for (const answer of ["1*2*3*4", "(1+3)x(2+4)"]) {
    await page.keyboard.type(`${answer}\n`);
    await sees(page, "#verdict", /^✓/);
    assert.equal(await page.inputValue("#proposed"), answer);
  }
  await page.click("#goal");
  await page.keyboard.type("+1");
  await press(page, "Escape");
  await sees(page, "#teams b", "0 | 0 | 0 | 0 | 0 | 0");

  await page.click(".team");
  await press(page, "Space");
  await sees(page, "#revealed .clue", /^It can be done/);
  await send("ArrowRight", "Numpad6");
  await send("ArrowDown", "Numpad2");
  await sees(page, "#revealed li", /=/);
  await sees(page, "#teams b", "1 | 0 | 0 | 0 | 0 | 0");

  // The blank key in Russian, French and Dvorak, and then a digit on the pad.
  for (const [key, code] of [["и", "KeyB"], [":", "Period"], ["x", "KeyB"], ["6", "Numpad6"]]) await send(key, code);
  await sees(page, "#teams b", "0 | 0 | 0 | 1 | 0 | 1");

  await send("т", "KeyN");
  await press(page, "a");
  await page.keyboard.type("no solution\n");
  await sees(page, "#verdict", /^✓/);
});

siteTest("pupils get the class's time, even with their clocks off", async ({ open, context, host }) => {
  await preload(context, "make24.settings", JSON.stringify({ version: 1, clock: false }));
  await context.clock.install();
  const page = await show(open, "teach/#show?mode=countdown&own=100+25+4+7+3+2+%3D+513%0A1+2+3+4+5+6+%3D+120&seconds=120&v=1");
  const pupil = await open((await page.getAttribute("#join-link", "href")).slice(host.url.length));
  await context.clock.pauseAt(Date.now() + 3_600_000);
  await pupil.click("#start");
  await sees(pupil, "#play-view", /2:00/);
});

siteTest("a class with too much for a QR code says so, and long names stay on the screen", async ({ open }) => {
  const hand = "1001/9998+1003/9998+1005/9998+1007/9998+1009/9998+%3D+1011/9998";
  const name = "W".repeat(120);
  const page = await show(open, `teach/#show?mode=custom&size=5&ops=add&own=${Array(50).fill(hand).join("%0A")}&teams=${name}%0A${name}&v=1`);
  await sees(page, "#join-lead", /too many for a QR code/);
  await press(page, "n 1");
  await onScreen(page, "#teams li");
  await press(page, "x Tab Enter");
  await sees(page, "#warnings li", /too many for a QR code/);
  await page.locator("#afresh").scrollIntoViewIfNeeded();
  await onScreen(page, "#afresh");
});
