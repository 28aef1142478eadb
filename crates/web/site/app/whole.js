// Loads the whole WebAssembly module. The game's page loads only its first part, in which what the
// solver, the calculator and the teacher's page need is left out; see `xtask/src/site/module.rs`.

import loadModule from "./make24.js";

export async function loadWhole() {
  const [first, patch] = await Promise.all(["make24_bg.wasm", "make24_rest.wasm"].map(download));
  const pieces = [];
  for (let at = 0; at < patch.byteLength; ) {
    const [start, end, count] = new Uint32Array(patch.slice(at, (at += 12)));
    pieces.push(first.slice(start, end), patch.slice(at, (at += count)));
  }
  await loadModule({ module_or_path: await new Blob(pieces).arrayBuffer() });
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}
