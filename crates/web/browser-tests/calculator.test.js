import assert from "node:assert/strict";
import { onScreen, reload, sees, siteTest } from "./harness.js";

siteTest("the calculator shows every form as it is typed", async ({ open }) => {
  const page = await open("#calculator");
  await page.locator("#expression").pressSequentially("-1/3 - 4/5");
  await sees(page, "[data-form=fraction] dd span", "-17/15 | -17|15");
  await sees(page, "[data-form=mixed] dd span", "-1 2/15 | -1&2|15");
  await sees(page, "[data-form=decimal] dd span", "-1.1(3) | -1.13#1");
  await sees(page, "[data-form=rounded] dd", "≈-1.1333333333");

  await page.fill("#expression", "0.5(4)");
  await sees(page, "#calculation .muted", /repeating decimal, 49\/90/);
  await page.fill("#expression", "1/1000003");
  await sees(page, "[data-form=decimal] dd", /too long/);
  await page.fill("#expression", "1/(2-2)");
  await sees(page, "#calculator-error mark", "/");
  await page.fill("#expression", "6/2(1+2)");
  await page.locator("#calculator-error button").first().click();
  await sees(page, "[data-form=integer] dd", /^[19]$/);
});

siteTest("the calculator offers both readings of a division by a fraction, the school one first", async ({ open }) => {
  const page = await open("#calculator");
  for (const text of ["2/3 ÷ 4/5", "2/3 / 4/5"]) {
    await page.fill("#expression", text);
    await sees(page, "#calculation .value .number", "5/6");
    await sees(page, "#readings .number", "5/6 | 1/30");
    await page.click("#reading-1");
    await sees(page, "#calculation .value .number", "1/30");
  }
  await page.fill("#expression", "2/3 ÷");
  await sees(page, "#calculator-error p", /./);
  await sees(page, "#calculation .value, #readings", "");
});

siteTest("the calculator has keys for powers, roots and factorials, and keeps a root exact", async ({ open }) => {
  const page = await open("#calculator");
  await page.locator("#signs").getByText("√").click();
  await page.keyboard.type("8");
  await sees(page, "#calculation .value span", "2 × √2 | ≈ 2.8284271247");
  await sees(page, "[data-form=decimal]", "");
});

siteTest("the calculator judges a whole statement under each reading, whatever the numerator", async ({ open }) => {
  const page = await open("#calculator");
  await page.fill("#expression", "2/3 ÷ 4/5 = 5/6");
  await sees(page, "#readings .holds", "✓ True | ✗ False");
  await sees(page, "#calculation .holds", "✓ True");
  await page.fill("#expression", "2/3 ÷ 4/5 = 1/30");
  await sees(page, "#readings .holds", "✗ False | ✓ True");
  await sees(page, "#calculation .holds", "✗ False");
  await page.fill("#expression", "1/2 ÷ 3²/4");
  await sees(page, "#readings .number", "2/9 | 1/72");
});

siteTest("the calculator shows school working in stacked fractions, in any language, and after a reload", async ({ open }) => {
  const page = await open("#calculator");
  await page.fill("#expression", "2/3 ÷ 4/5");
  await sees(page, "[data-reason=invert] .fraction > *", "2 | 3 | 5 | 4");
  const [above, below] = await page.locator("[data-reason=invert] .fraction > *").evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect()));
  assert.ok(above.bottom <= below.top + 1);
  await sees(page, "[data-reason=cancel] s", "2 | 4");
  await page.fill("#expression", "1/2 + 1/3");
  await reload(page);
  assert.equal(await page.inputValue("#expression"), "1/2 + 1/3");
  await sees(page, ".working .unseen", "1/2 + 1/3 | (1 × 3)/(2 × 3) + (1 × 2)/(3 × 2) | 3/6 + 2/6 | (3 + 2)/6 | 5/6");
  await sees(page, "[data-reason=common_denominator] small", "use the lowest common denominator, 6");

  await page.click("#open-settings");
  await page.check("[name=language][value=zh-Hant]");
  await page.keyboard.press("Escape");
  await sees(page, "[data-reason=common_denominator] small", "通分，公分母是 6");
  await page.fill("#expression", `1/${"7".repeat(40)} + 1/3`);
  await sees(page, "[data-reason=common_denominator] small", /2(3){39}1$/);
  await onScreen(page, "#expression");
});

siteTest("a slow sum shows that it is being worked on, and gives way to the next", async ({ open, context }) => {
  // Held before it starts, so that no machine is fast enough to finish first.
  await context.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.input[0] !== "40000!") postMessage.call(this, message);
    };
  });
  const page = await open("#calculator");
  await page.fill("#expression", "4!");
  await sees(page, "#calculation .value", "24");
  await page.fill("#expression", "40000!");
  await sees(page, "#calculation", "Working it out…");
  await page.fill("#expression", "400!");
  await sees(page, "#calculation .muted", "The working is too long to show.");
});
