// A browser fetches the module from beside this file while the import is pending.

import { init } from "./loading.js";

await init();

export * from "./api.js";
