// Node reads the module from disk, so importing the package waits for nothing.

import { readFileSync } from "node:fs";
import { initSync } from "./make24.js";

initSync({ module: readFileSync(new URL("make24_bg.wasm", import.meta.url)) });

export * from "./api.js";
