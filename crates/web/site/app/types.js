// The JSON that the WebAssembly module writes. Numbers of the game are strings such as "-8/3".

/**
 * Anything worded by Rust: `text` is the English, and `code` with `args` selects a translation.
 * @typedef {object} Message
 * @property {string} code
 * @property {string} text
 * @property {Record<string, string>} args
 * @property {[number, number] | null} span where in the input, in UTF-16 units
 * @property {string[]} suggestions what the whole input may have been meant to say
 */

/** @typedef {{left: string, op: string, right: string, result: string}} Step */
/** @typedef {{expression: string, value: string, steps: Step[]}} Solution */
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

/** @typedef {{dots: number, percentile: number | null, reasons: Message[]}} Rating */

/**
 * @typedef {object} Calculation
 * @property {string} value
 * @property {{whole: string, fraction: string} | null} mixed
 * @property {{head: string, period: string} | null} decimal
 * @property {{code: string, spellings: string[]}[]} forms
 * @property {Message[]} notes how ambiguous input was read
 * @property {Step[]} steps
 */

/**
 * @template T
 * @typedef {{ok: T, error?: undefined} | {ok?: undefined, error: Message}} Reply
 */

export {};
