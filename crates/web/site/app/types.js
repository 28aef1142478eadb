// Short names for some of the types that Rust generates in `make24.d.ts`.

/** @typedef {import("./make24.js").Message} Message */
/** @typedef {import("./make24.js").StepParts} Step */
/** @typedef {import("./make24.js").Written} Solution */

/**
 * @template T
 * @typedef {{ok: T, error?: undefined} | {ok?: undefined, error: Message}} Reply
 */

export {};
