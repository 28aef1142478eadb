// Loads the WebAssembly module, once.

import load, { initSync } from "./make24.js";

/** @type {Promise<void> | undefined} */
let loading;
let isLoaded = false;

/** @type {typeof import("./api.js").init} */
export function init(source) {
  loading ??= load({ module_or_path: source }).then(
    () => void (isLoaded = true),
    (cause) => {
      loading = undefined;
      const advice = "give init the URL of make24_bg.wasm, or its bytes where it cannot be fetched";
      throw new Error(`make24 could not load its WebAssembly (${cause.message}); ${advice}`, { cause });
    },
  );
  return loading;
}

/** @param {BufferSource} bytes */
export function initNow(bytes) {
  initSync({ module: bytes });
  isLoaded = true;
}

export function requireLoaded() {
  if (!isLoaded) throw new Error("make24 is not loaded yet; await init() first");
}
