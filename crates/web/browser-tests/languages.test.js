import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import english from "../site/app/text/en.js";
import messages from "../site/app/text/zh-messages.js";
import chinese from "../site/app/text/zh.js";
import { hand, sees, siteTest, submit, tap } from "./harness.js";

/** What the site's own Rust words. */
const OWN_CODES = ["name_taken", "no_operators"];

function sources(folder, extension) {
  const root = new URL(folder, import.meta.url);
  const paths = readdirSync(root, { recursive: true }).filter((path) => path.endsWith(extension));
  return paths.map((path) => readFileSync(new URL(path, root), "utf8"));
}

test("every code has its Chinese, and nothing else has", async () => {
  const bindings = new URL("../../../target/wasm/bindings/", import.meta.url);
  const source = readFileSync(new URL("make24.js", bindings), "base64");
  const { initSync, message_codes } = await import(`data:text/javascript;base64,${source}`);
  initSync({ module: readFileSync(new URL("make24_bg.wasm", bindings)) });
  const codes = new Set([...JSON.parse(message_codes()), ...OWN_CODES.map((code) => `error.${code}`)]);
  assert.deepEqual(Object.keys(messages).sort(), [...codes].sort());
});

test("both languages have the same phrases with the same blanks", () => {
  const blanks = (phrases) =>
    Object.entries(phrases)
      .filter(([key]) => !key.endsWith(".one"))
      .map(([key, phrase]) => [key, phrase.match(/\{\w+\}/g)?.sort()]);
  assert.deepEqual(blanks(chinese), blanks(english));
});

test("every phrase that the site names exists", () => {
  const source = [...sources("../site/app/", ".js"), readFileSync(new URL("../site/index.html", import.meta.url), "utf8")].join("\n");
  const named = [...source.matchAll(/(?:\bt\(|data-(?:text|label|placeholder)=)"([^"]+)"/g)].map(([, key]) => key);
  assert.ok(named.length > 100);
  assert.deepEqual(named.filter((key) => !(key in english)), []);
});

siteTest(
  "a Chinese browser gets errors, hints and ratings in Chinese",
  async ({ open, host }) => {
    const page = await open(hand("3 3 8 8"));
    assert.equal(await page.getAttribute("html", "lang"), "zh-Hans");
    const mistakes = [
      ["8*(3+3-8", "“(”缺少对应的右括号"],
      ["8*3+3-8)", "“)”缺少对应的左括号"],
      ["8*(3+3-8]", "“(”和“]”不配对"],
      ["8 @ 3", "这里不能出现“@”"],
      ["1.2.3", "这里不能出现“.”"],
      ["eight", "“eight”既不是数也不是运算符"],
      ["(".repeat(300), "括号最多只能嵌套 256 层"],
      ["8^3+3+8", "不能使用乘方，只能用加、减、乘、除"],
      ["8~3+3+8", "不能使用“~”，只能用加、减、乘、除"],
      ["8*3+7-8", "这手牌里没有 7"],
      ["33-8-8", "不能把牌拼成 33，牌与牌之间要有运算符"],
      ["8+8+8", "8 只能用 2 次"],
      ["8", "每张牌都要用上：还剩 3、3、8"],
      ["8/(3-3)+8", "0 不能作除数"],
      ["8+8+3+3", "结果是 22，不是 24"],
      ["8/(3-8/3)=25", "等号两边不相等：一边是 24，另一边是 25"],
    ];
    for (const [answer, message] of mistakes) {
      await submit(page, answer);
      await sees(page, "#answer-error p", message);
    }
    for (const hint of ["有解，但需要用到分数。", /^试着凑出 8 ÷/, "先算 8 ÷ 3 = 8/3。", /，再算 .*：8 ÷ \(3 − 8 ÷ 3\)。$/]) {
      await page.click("#hint");
      await sees(page, "#coach", hint);
    }
    await tap(page, "8 * 3 + 3");
    await page.click("#hint");
    await sees(page, "#coach", "这条路走不通。请撤销 8 × 3 = 24 以及之后的 1 步。");

    await page.goto(`${host.url}#solve?cards=3,3,8,8&target=24&v=1`);
    await sees(page, ".rating", /^困难.*每种解法都会出现分数/);
  },
  { locale: "zh-CN" },
);
