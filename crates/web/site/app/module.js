// Starts to fetch the WebAssembly module. The pages name this script first, so that the download
// does not wait for all the others.

import loadModule from "./make24.js";

/** Nothing in `make24.js` may be called before this settles. */
export const moduleLoaded = loadModule();
