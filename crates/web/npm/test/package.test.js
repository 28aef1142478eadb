// Runs in a fresh project that has installed the packed tarball. See `.ci/npm`.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Make24Error, calculate, cardSvg, check, deal, hint, rate, solve, targets } from "make24";

test("the examples in the README show what happens", async () => {
  const page = readFileSync("node_modules/make24/README.md", "utf8");
  const examples = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, example]) => example);
  assert.ok(examples.length > 0);
  for (const [index, example] of examples.entries()) {
    const asserting = example.replace(/^(.+); \/\/ (.+)$/gm, "assert.deepEqual($1, $2);");
    writeFileSync(`example-${index}.js`, `import assert from "node:assert/strict";\n${asserting}`);
    await import(`./example-${index}.js`);
  }
});

test("cards and targets are exact", () => {
  const huge = 10n ** 30n;
  const reply = solve([huge, "1 1/2", "K"], { target: huge * 39n / 2n });
  assert.deepEqual([reply.cards, reply.solvable], [[String(huge), "3/2", "13"], true]);
  assert.equal(solve([3, 8], { target: "2.4e1" }).solvable, true);
});

test("options and keys are in camel case", () => {
  assert.equal(solve([3, 8, 11], { anySubset: true, timeLimit: Infinity }).solutions[0].expression, "3 * 8");
  assert.equal(hint([3, 3, 8, 8]).needsFraction, true);
  assert.equal(hint([3, 3, 8, 8], { after: ["8*3"] }).takeBack, "8 * 3 = 24");
  assert.deepEqual(deal({ unsolvablePercent: 100 }).map((it) => it.solvable), [false]);
});

test("courts may count ten", () => {
  const courtsAsTen = true;
  assert.deepEqual(solve(["K", 13, "j"], { courtsAsTen }).cards, ["10", "13", "10"]);
  assert.deepEqual(rate("K Q 4", { courtsAsTen }).cards, ["10", "10", "4"]);
  assert.deepEqual(hint("K Q 4", { courtsAsTen, after: ["K+Q"] }).table, ["20", "4"]);
  assert.equal(check("K Q 4", "K+Q+4", { courtsAsTen }).correct, true);
  assert.ok(deal({ courtsAsTen, count: 20, seed: 1 }).every((it) => it.cards.every((card) => card <= 10)));
});

test("check reads searches, rounded working and thinking", () => {
  const search = check([4, 7, 8, 8], "4+7=11, 8/8=1, 7-1=6, 6*4=24", { trace: true });
  assert.deepEqual([search.path, search.backtracks, search.steps[2].parent], [[1, 2, 3], 1, 1]);
  assert.equal(check([3, 3, 8, 8], "8/3=2.67, 3-2.67=0.33, 8/0.33=24", { steps: true, allowRounded: true }).correct, true);
  assert.equal(check([4, 6], "4*6", { extract: true, thinkingEnd: "DONE" }).correct, false);
});

test("targets says when its search was bounded", () => {
  assert.deepEqual(targets([4, 4]), { targets: ["0", "1", "8", "16"] });
  const bounded = targets([4, 4], { targets: [250, 260], allow: ["powers"] });
  assert.deepEqual([bounded.targets, bounded.undecided.reason], [["256"], "search_bounds"]);
});

test("a seed deals what the command deals", () => {
  const [first] = deal({ count: 6, seed: 2024 });
  assert.deepEqual(first.faces, ["Q♦", "K♥", "3♥", "9♣"]);
  assert.notDeepEqual(deal({ count: 9 }), deal({ count: 9 }));
});

test("a card is drawn with its suit, or as a number", () => {
  assert.match(cardSvg(deal({ seed: 2024 })[0].faces[0]), /^<svg.*<\/svg>\s*$/s);
  assert.equal(cardSvg("12♦"), cardSvg("q♦"));
  assert.equal(new Set(["Q♦", "Q♣", 12, "3/4"].map(cardSvg)).size, 4);
});

test("a span counts as slice does", () => {
  const answer = "８×３＋７－８";
  assert.equal(answer.slice(...check([3, 3, 8, 8], answer).span), "７");
});

test("details hold what a translation and a drawing need", () => {
  const [step] = solve([3, 8], { details: true }).solutions[0].detail.steps;
  assert.deepEqual(step, { left: "3", op: "*", right: "8", result: "24" });
  const [{ detail }] = rate([3, 3, 8, 8], { details: true }).reasons;
  assert.deepEqual([detail.code, detail.args], ["reason.solutions", { count: "1" }]);
});

test("a limit gives an undecided reply that names its option", () => {
  const reply = solve("1 2 3 4 5 6 7 8 9 10 J Q K", { count: true, memoryLimit: 1 });
  assert.deepEqual([reply.solvable, reply.reason], [null, "memory_limit"]);
  assert.match(reply.message, /memoryLimit/);
});

test("bad input throws an error that names the cause", () => {
  const cases = [
    [() => solve([]), Make24Error, /at least one card/],
    [() => solve(), Make24Error, /^cards: give an array/],
    [() => solve([1 / 3, 72]), Make24Error, /0\.3+ may be rounded/],
    [() => solve([NaN, 3]), RangeError, /NaN/],
    [() => solve([2 ** 60, 3]), RangeError, /bigint/],
    [() => solve([3, 8], 24), TypeError, /as an object/],
    [() => solve([3, 8], { target: 0.1 }), Make24Error, /^target: /],
    [() => solve([3, 8], { taget: 11 }), Make24Error, /^taget: there is no such option/],
    [() => solve([3, 8], { anySubset: "yes" }), Make24Error, /^anySubset: .*boolean/],
    [() => solve([3, 8], { timeLimit: -1 }), Make24Error, /^timeLimit: /],
    [() => solve([3, 8], { rules: "krypto" }), Make24Error, /no fixed target/],
    [() => check([3, 8]), TypeError, /as a string/],
    [() => hint([4, 7, 8, 8], { after: ["8/8=1, 7-1=5"] }), Make24Error, /7 - 1 makes 6, not 5/],
    [() => cardSvg("joker"), Make24Error, /joker/],
    [() => cardSvg(1 / 3), RangeError, /exact/],
    [() => calculate("1/(2-2)"), Make24Error, /division by zero/],
  ];
  for (const [call, type, message] of cases) {
    assert.throws(call, (error) => error instanceof type && message.test(error.message), String(call));
  }
});

test("advice spells an option as JavaScript does", () => {
  assert.match(check([1, 1, 2, 5], "5^2-1*1").message, /add allow: \["powers"\]$/);
});
