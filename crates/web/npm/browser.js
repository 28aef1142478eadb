// A browser fetches the module from beside this file while the import is pending.

import loadModule from "./make24.js";

await loadModule();

export * from "./api.js";
