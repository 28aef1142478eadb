// The JSON that the WebAssembly module writes. Numbers of the game are strings such as "-8/3".

/** @typedef {import("./api.js").Message} Message */
/** @typedef {import("./api.js").StepParts} Step */
/** @typedef {import("./api.js").Written} Solution */
/** @typedef {{value: string, rank: number | null, suit: string | null}} Card */
/** @typedef {{operators: string, fractions: boolean, negatives: boolean, subset: boolean}} Rules */

/**
 * A puzzle as the solver's form holds it.
 * @typedef {{cards: string, target: string, rules: Rules}} Query
 */

/**
 * A number on the table: a dealt card, or what `expression` has made of several.
 * @typedef {{slot: number, value: string, expression: string | null}} Pile
 */

/**
 * @typedef {object} Round
 * @property {Card[]} cards
 * @property {string} target
 * @property {Rules} rules
 * @property {string} link the query that spells out the puzzle
 * @property {Pile[]} piles
 * @property {Step[]} steps
 * @property {boolean} stuck whether one number is left and it is not the target
 * @property {Message | null} hint
 * @property {number} hintsUsed
 * @property {number} millis
 * @property {{code: string, won: boolean, points: number, answer: Solution | null} | null} ending
 */

/**
 * @typedef {object} GameView
 * @property {number} score
 * @property {number} won
 * @property {number} streak
 * @property {number} bestStreak
 * @property {number} level
 * @property {number} hintsLeft
 * @property {"dealt" | "daily" | "link"} source
 * @property {string | null} lastDaily the date of the latest hand of the day that was finished
 * @property {Round | null} round
 */

/**
 * @typedef {{move: "combine", left: number, op: string, right: number}
 *   | {move: "submit", answer: string}
 *   | {move: "undo" | "hint" | "no_solution" | "give_up"}} Move
 */

/**
 * @template T
 * @typedef {{ok: T, error?: undefined} | {ok?: undefined, error: Message}} Reply
 */

export {};
