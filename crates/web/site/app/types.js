// Short names for some of the types that Rust generates in `make24.d.ts`.

/** @typedef {import("./make24.js").Message} Message */
/** @typedef {import("./make24.js").StepParts} Step */
/** Lines of `working` stand in for steps that are more than + − × ÷. @typedef {import("./make24.js").Written & {working?: string[]}} Solution */

/**
 * @template T
 * @typedef {{ok: T, error?: undefined} | {ok?: undefined, error: Message}} Reply
 */

export {};
