// Node reads the module from disk, so importing the package waits for nothing.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { initNow } from "./loading.js";

// Not `new URL(…, import.meta.url)`, which Next.js replaces with an address for browsers.
initNow(readFileSync(join(dirname(fileURLToPath(import.meta.url)), "make24_bg.wasm")));

export * from "./api.js";
