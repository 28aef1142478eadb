// The JSON that the WebAssembly module writes. Numbers of the game are strings such as "-8/3".

/** @typedef {import("./api.js").Message} Message */
/** @typedef {import("./api.js").StepParts} Step */
/** Lines of `working` stand in for steps that are more than + − × ÷. @typedef {import("./api.js").Written & {working?: string[]}} Solution */
/** @typedef {{value: string, rank: number | null, suit: string | null}} Card */
/** @typedef {{operators: string, fractions: boolean, negatives: boolean, subset: boolean}} Rules */

/**
 * A puzzle as the solver's form holds it.
 * @typedef {{cards: string, target: string, rules: Rules, house?: {allow: string[], inOrder: boolean}, courtsAsTen?: boolean}} Query
 */

/**
 * @template T
 * @typedef {{ok: T, error?: undefined} | {ok?: undefined, error: Message}} Reply
 */

export {};
