import assert from "node:assert/strict";
import { hand, mode, reload, sees, siteTest, submit, until } from "./harness.js";

const WITH_WORKERS = { serviceWorkers: "allow" };

function installed(page) {
  return until(async () => assert.equal(await page.evaluate(() => navigator.serviceWorker.controller?.state), "activated"));
}

siteTest(
  "after one visit everything works with the host gone",
  async ({ open, host, faults }) => {
    await installed(await open());
    host.stop();
    const page = await open(hand("3 3 8 8"));
    await submit(page, "8/(3-8/3)");
    await sees(page, "#score", "300");
    await page.goto(`${host.url}#solve?cards=1,2,3,4&target=24&v=1`);
    await sees(page, "#solve-status", "3 solutions");
    await page.goto(`${host.url}teach?from=mail#print`);
    assert.ok(page.url().startsWith(`${host.url}teach/?from=mail#print`), page.url());
    await sees(page, "h1", /./);
    // Chromium itself reports that it could not look for a newer service worker.
    faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes("when fetching the script")));
  },
  WITH_WORKERS,
);

siteTest(
  "a new build replaces the stored one, and progress outlives it",
  async ({ open, host }) => {
    const page = await open(hand("3 3 8 8"));
    await submit(page, "8/(3-8/3)");
    await installed(page);

    const { read } = host;
    const [build] = /build-\w+/.exec(await read("index.html"));
    host.read = async (path) => {
      if (path.startsWith(build)) throw new Error("the old build is gone");
      const contents = await read(path.replace("build-next", build));
      return /\.(wasm|png)$/.test(path) ? contents : String(contents).replaceAll(build, "build-next");
    };
    await reload(page);
    await sees(page, "#notices p", "A new version is ready.");
    await page.click("nav [href='#calculator']");
    await page.fill("#expression", "6*4");
    await sees(page, "[data-form=integer] dd", "24");

    await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
    assert.equal(await page.getAttribute("script", "src"), "build-next/app/module.js");
    await page.click("nav [href='#play']");
    await sees(page, "#score", "300");
  },
  WITH_WORKERS,
);

siteTest("a worker that cannot be fetched blames the connection, and works once that is back", async ({ open, host, faults }) => {
  host.headers = { "Cache-Control": "no-store" };
  const page = await open("#calculator");
  const { read } = host;
  for (const [lost, sum] of [["worker.js", "1+1"], [".wasm", "1+2"]]) {
    host.read = (path) => (path.endsWith(lost) ? Promise.reject(new Error("lost")) : read(path));
    await page.fill("#expression", "");
    await sees(page, "#calculator-error", "");
    await page.fill("#expression", sum);
    await sees(page, "#calculator-error", /check your connection/);
  }
  await page.goto(host.url + mode("krypto"));
  await sees(page, "main, #notices", /check your connection and try again/);

  host.read = read;
  await page.click("nav [href='#calculator']");
  await page.fill("#expression", "6*4");
  await sees(page, "[data-form=integer] dd", "24");
  faults.splice(0, Infinity, ...faults.filter((fault) => !/404|WebAssembly/.test(fault)));
});
