// Printing from the teacher's page. PDFs are read with poppler's pdftotext.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { sees, siteTest, until } from "./harness.js";

const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** The text of each page that the browser prints. */
async function printed(page, format) {
  const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input: await page.pdf({ format }), encoding: "utf8" });
  return text.split("\f").slice(0, -1);
}

/** Waits for the preview, and checks that it is what comes out on both sizes of paper. */
async function prints(page, count) {
  await until(async () => assert.equal(await page.locator("[aria-busy=false] .page").count(), count));
  assert.equal((await printed(page, "A4")).length, count, "on A4");
  const pages = await printed(page, "Letter");
  assert.equal(pages.length, count, "on Letter");
  return pages;
}

/** Each row of every key, and what the solver and the checker make of it. */
function keys(page, rules = "24") {
  return page.locator(".key tbody tr").evaluateAll(async (rows, preset) => {
    const { ask, teach_check } = await import(new URL("../make24.js", document.querySelector("[href$='theme.css']").href));
    return rows.map((row) => {
      const cards = row.querySelector(".hand").textContent;
      const [solution, target] = row.querySelector(".solution").firstChild.textContent.split(" = ");
      const answers = [solution, ...[...row.querySelectorAll(".others span")].map((other) => other.textContent)];
      const working = [...row.querySelectorAll(".steps span")].map((step) => step.textContent).join(", ");
      const more = Number(/\d+/.exec(row.querySelector(".others i")?.textContent) ?? 0);
      const puzzle = `${cards} -> ${target}; ${preset}`;
      const wrong = [...answers, working].filter((answer) => JSON.parse(teach_check(puzzle, answer)) !== null);
      const solved = JSON.parse(ask("solve", JSON.stringify(cards), "", JSON.stringify({ rules: preset, target, count: true })));
      return { cards, wrong, listed: new Set(answers).size + more, solutions: solved.ok.count };
    });
  }, rules);
}

async function assertKeysAreRight(page, rules) {
  const rows = await keys(page, rules);
  const hands = await page.locator(".puzzles .cards").evaluateAll((all) =>
    all.map((hand) => [...hand.children].map((card) => card.getAttribute("aria-label")).join(" ")),
  );
  assert.deepEqual(rows.map((row) => row.cards), hands);
  for (const { cards, wrong, listed, solutions } of rows) assert.deepEqual([wrong, listed], [[], solutions], cards);
  assert.equal(new Set(hands.map((hand) => String(hand.split(" ").sort()))).size, hands.length, "no hand comes twice");
  return hands;
}

for (const [locale, sheet, key] of [
  ["en-GB", /Make 24 +Name +Date[^]*Day 2 · Hard[^]*Example/, /Answers: Make 24 +Day 2 · Hard[^]*Other solutions/],
  ["zh-CN", /算 ?24 ?点 +姓名 +日期[^]*第 ?2 ?天 ?· ?困难[^]*例题/, /答案：算 ?24 ?点[^]*其他解法/],
]) {
  siteTest(
    `a pack made in ${locale} prints on A4 and Letter with right keys, and its link makes it again`,
    async ({ open }) => {
      const page = await open("teach/");
      await page.check("[name=levels][value='1']");
      await page.check("[name=levels][value='3']");
      await page.check("[name=example]");
      await page.fill("[name=days]", "2");
      const pages = await prints(page, 8);
      assert.match(pages[3], sheet);
      assert.match(pages[7], key);
      if (locale === "zh-CN") assert.doesNotMatch(pages.join(), /[a-z]{2}/i);
      assert.equal((await assertKeysAreRight(page)).length, 48);

      const again = await open(`teach/${new URL(page.url()).hash}`);
      await again.locator(".page").first().waitFor();
      assert.equal(await again.textContent("#pages body"), await page.textContent("#pages body"));
      assert.equal(await again.inputValue("[name=days]"), "2");
    },
    { ...DESKTOP, locale },
  );
}

siteTest(
  "every game prints with every aid, under a long title",
  async ({ open }) => {
    const title = "Year 6 Friday challenge, for the second half of the autumn term, to do in pairs";
    const page = await open("teach/");
    for (const [mode, rules, steps, count] of [
      ["starter", null, "yes", 3],
      ["ten", "ten", "yes", 3],
      ["krypto", "krypto", "yes", 4],
      ["countdown", "countdown", "no", 2],
    ]) {
      await page.goto(page.url().replace(/#.*|$/, `#print?mode=${mode}&seed=7&title=${title}&numerals=yes&steps=${steps}&example=yes&v=1`));
      await until(async () => assert.equal(await page.inputValue("[name=mode]"), mode));
      await prints(page, count);
      if (rules) await assertKeysAreRight(page, rules);
    }
  },
  DESKTOP,
);

siteTest(
  "puzzle cards and the deck fit between quarter-inch margins",
  async ({ open }) => {
    const page = await open("teach/");
    await page.addStyleTag({ content: "@page { margin: .25in !important; }" });
    await page.check("[name=make][value=cards]");
    const pages = await prints(page, 5);
    assert.match(pages[2], /Answers: Make 24/);
    assert.match(pages[4], /Score sheet: Make 24/);
    assert.deepEqual((await keys(page)).map((row) => row.wrong), Array(18).fill([]));

    await page.check("[name=make][value=deck]");
    await page.selectOption("[name=back]", "red");
    await prints(page, 12);
  },
  DESKTOP,
);

siteTest("a teacher's own hands are printed, and the unsolvable and the unreadable pointed out", async ({ open }) => {
  const page = await open("teach/");
  await page.check("[name=source][value=own]");
  await sees(page, "#problem", /Type your hands/);
  await page.fill("[name=own]", `\n3 3 8 8\n1555\n4. A 2 3 ${"x".repeat(90)}`);
  await sees(page, "#problem", /^Line 3, “1555”: .*1 5 5 5\nLine 4, “4. A 2 3 x+”: .*not a card/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.ok(await page.isDisabled("#go"));
  assert.equal(await page.locator(".page").count(), 0);

  await page.fill("[name=title]", "<img src=x> & co");
  await page.fill("[name=own]", "Week 3\n1. 3 3 8 8\n2) A,A,A,A\n2 5 7 = 10");
  await sees(page, "#warnings li", /^Line 1, “Week 3”: .*title.* \| Line 4, “2 5 7 = 10”: .*4 cards to a hand, not 3\. \| 1 1 1 1 has no solution/);
  await sees(page, ".hand", "3 3 8 8 | 1 1 1 1 | 2 5 7");
  await sees(page, ".page h1", "<img src=x> & co | Answers: <img src=x> & co");

  await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
  await page.click("#go");
  assert.ok(await page.evaluate(() => window.hasPrinted));
});

siteTest("a custom game's link fills in the form", async ({ open }) => {
  const link = "make=worksheets&mode=custom&size=3&values=2..9&targets=12&ops=add,mul&fractions=yes&negatives=no&subset=no&count=6&days=1&seed=5&language=en&v=1";
  const page = await open(`teach/#print?${link.replace(/&(fractions=yes|subset=no)/g, "")}`);
  await sees(page, ".rules", /with \+ × and brackets. No step may go below zero/);
  await page.fill("[name=seed]", "6");
  await until(() => assert.equal(new URL(page.url()).hash, `#print?${link.replace("seed=5", "seed=6")}`));
});

siteTest("what cannot be made is refused with the cause, in either language", async ({ open }) => {
  const page = await open("teach/");
  const cases = [
    ["mode=classic&seed=7&days=5", /cannot be opened.*missing/, /无法打开.*不完整/],
    ["seed=7&v=2", /newer version/, /更新版本/],
    ["seed=7&dais=5&v=1", /dais=5/, /dais=5/],
    ["seed=7&seed=8&v=1", /seed=8/, /seed=8/],
    ["seed=7&levels=4&v=1", /levels=4/, /levels=4/],
    ["seed=7&count=100&days=60&v=1", /1 to 2000 hands/, /1 到 2000 道/],
    ["seed=7&count=100&days=5&levels=3&v=1", /too few different hands/, /不重复/],
    ["mode=krypto&own=1+2+3+4+5&v=1", /Line 1, .*no fixed target/, /第 1 行.*目标数/],
    ["own=1346&v=1", /Line 1, .*1 3 4 6/, /第 1 行.*一张牌/],
    ["own=3+3+8+8&example=yes&v=1", /worked example/, /例题/],
  ];
  for (const language of [1, 2]) {
    for (const row of cases) {
      await page.evaluate((link) => (location.hash = `print?${link}`), row[0]);
      await sees(page, "#problem", row[language]);
    }
    await page.selectOption("#page-language", language === 1 ? "zh-Hans" : "en");
    // Once the phrases have arrived, the form is sent again and rewrites the address.
    await until(() => assert.match(page.url(), /language=/));
  }
  await page.check("[name=source][value=dealt]");
  await page.fill("[name=count]", "0");
  await sees(page, "#problem", "How many: write a whole number from 1 to 100.");
});

siteTest(
  "after one visit to the game, the teacher's page works with the host gone",
  async ({ open, host, faults }) => {
    const game = await open();
    await until(async () => assert.equal(await game.evaluate(() => navigator.serviceWorker.controller?.state), "activated"));
    host.stop();
    await sees(await open("teach/"), "#summary", /^2 pages/);
    // Chromium itself reports that it could not look for a newer service worker.
    faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes("when fetching the script")));
  },
  { serviceWorkers: "allow" },
);
