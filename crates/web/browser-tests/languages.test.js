import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import english from "../site/app/text/en.js";
import { hand, sees, siteTest, submit, tap } from "./harness.js";

function sources(folder, extension) {
  const root = new URL(folder, import.meta.url);
  const paths = readdirSync(root, { recursive: true }).filter((path) => path.endsWith(extension));
  return paths.map((path) => readFileSync(new URL(path, root), "utf8"));
}

test("every language has the same phrases with the same blanks", async () => {
  const list = readFileSync(new URL("../../../target/wasm/bindings/languages.js", import.meta.url), "base64");
  const { default: languages } = await import(`data:text/javascript;base64,${list}`);
  const blanks = async (page, tag) =>
    Object.entries((await import(`../site/${page}/text/${tag}.js`)).default)
      .filter(([key]) => !key.endsWith(".one"))
      .map(([key, phrase]) => [key, phrase.match(/\{\w+\}/g)?.sort()]);
  assert.ok(languages.length >= 3);
  for (const page of ["app", "teach"]) {
    for (const { tag } of languages) assert.deepEqual(await blanks(page, tag), await blanks(page, "en"), `${page} in ${tag}`);
  }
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
      ["8^3+3+8", "这里不能使用乘方"],
      ["8~3+3+8", "不能使用“~”：请交换两边，再用“-”"],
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
    for (const hint of ["有解，但需要用到分数。", /^留下 8.*试着凑出 8 ÷/, "先算 8 ÷ 3 = 8/3。", /，再算 .*：8 ÷ \(3 − 8 ÷ 3\)。$/]) {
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

for (const [locale, tag] of [["zh-TW", "zh-Hant"], ["zh-HK", "zh-Hant"], ["zh-Hant", "zh-Hant"], ["zh-Hans-HK", "zh-Hans"], ["fr", "en"]]) {
  siteTest(
    `a browser in ${locale} gets ${tag}, and fetches no other translation`,
    async ({ open, context }) => {
      const fetched = [];
      context.on("request", (request) => fetched.push(...(request.url().match(/zh-\w+(?=\.js)/) ?? [])));
      const page = await open(hand("3 3 8 8"));
      assert.equal(await page.getAttribute("html", "lang"), tag);
      assert.deepEqual(fetched, tag === "en" ? [] : [tag]);
    },
    { locale },
  );
}

siteTest("Traditional Chinese rewords what is on show, is kept, and reaches the teacher's pages", async ({ open }) => {
  const page = await open(hand("4 7 8 8"));
  await submit(page, "4加7加8加8");
  await sees(page, "#answer-error p", "This makes 27, not 24");
  await page.click("#open-settings");
  await page.check("[name=language][value=zh-Hant]");
  await page.keyboard.press("Escape");
  await sees(page, "#answer-error p", "結果是 27，不是 24");

  const desk = await open("teach/");
  await sees(desk, "#to-print", "列印");
  await sees(desk, ".page h1", /^湊 24 點/);
  await desk.selectOption("#page-language", "zh-Hans");
  await sees(desk, ".page h1", /^算 24 点/);
});

siteTest("a player is never told about an option", async ({ open, context }) => {
  await context.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.task === "solve") message.input[1].memoryLimit = 0;
      postMessage.call(this, message);
    };
  });
  const page = await open("#solve?cards=1,2,3,4,5,6,7,9,11,13&target=3000017&v=1");
  await sees(page, "#findings .problem p", "The memory limit was reached");
});
