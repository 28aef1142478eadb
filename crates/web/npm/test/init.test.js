// The entry point that loads nothing by itself. Each case has a process of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

function run(script) {
  const start = `
    import { readFileSync } from "node:fs";
    import { init, solve } from "make24/init";
    const bytes = readFileSync(new URL(import.meta.resolve("make24/make24_bg.wasm")));`;
  return execFileSync(process.execPath, ["--input-type=module"], { input: start + script, encoding: "utf8", stdio: "pipe" });
}

const SOURCES = {
  bytes: "bytes",
  "a module": "new WebAssembly.Module(bytes)",
  "a URL": "new URL(`data:application/wasm;base64,${bytes.toString('base64')}`)",
};
for (const [name, source] of Object.entries(SOURCES)) {
  test(`init takes ${name}`, () => {
    assert.equal(run(`await init(${source}); console.log(solve([3, 8]).solutions[0].expression)`), "3 * 8\n");
  });
}

test("a call before init says what is missing", () => {
  assert.throws(() => run("solve([3, 8])"), { stderr: /Error: make24 is not loaded yet; await init\(\) first/ });
});

test("init says why it failed, and can be tried again", () => {
  const script = "await init(bytes.subarray(1)).catch((error) => console.log(error.message)); await init(bytes); solve([3, 8])";
  assert.match(run(script), /^make24 could not load its WebAssembly \(.*magic/);
});

test("both entry points export the same", async () => {
  assert.deepEqual(Object.keys(await import("make24/init")), Object.keys(await import("make24")));
});
