// The JSON that `Session` writes. Numbers of the game are strings such as "-8/3"; times are milliseconds.

/** @import { Card, Message, Rules, Solution, Step } from "../types.js" */

/**
 * A number on the table: a dealt card, or what `expression` has made of several.
 * @typedef {{slot: number, value: string, expression: string | null}} Pile
 */

/**
 * @typedef {object} Round
 * @property {Card[]} cards
 * @property {string} target
 * @property {Rules} rules
 * @property {string} link the query that spells out the hand and its game
 * @property {Pile[]} piles
 * @property {Step[]} steps
 * @property {boolean} stuck whether one number is left and it is not the target
 * @property {Message | null} hint
 * @property {number} hintsUsed
 * @property {number} millis
 * @property {number | null} limit when the clock runs out
 * @property {string | null} nearest the number that would score for coming close
 * @property {boolean} practice whether the hand was finished before, and so scores nothing
 * @property {boolean} quick whether its hints and solutions come at once
 * @property {{code: string, won: boolean, points: number, answer: Solution | null} | null} ending
 */

/** How one hand of a course went; `millis` is its time in a race. @typedef {{millis: number | null, hints: number}} Lap */

/**
 * A mode in play.
 * @typedef {object} Run
 * @property {string} mode
 * @property {string} link
 * @property {string} game the link of the same game with no end
 * @property {boolean} clock whether the game shows a time
 * @property {number | null} length
 * @property {Lap[]} laps
 * @property {boolean} over
 * @property {boolean} mayBeUnsolvable
 * @property {Step | null} guide in the lesson, the step to take, if the target is still in reach
 * @property {{date: string, squares: string | null} | null} daily
 * @property {{millis: number, best: number | null} | null} sprint
 * @property {{points: number[], goal: number, buzzed: number | null, allowed: number} | null} duel `allowed` is the time after a buzz
 * @property {{name: string, times: (number | null)[], lead: number} | null} rival `lead` is the player's: 1, 0 or -1
 * @property {string | null} challenge the link that races these hands and times
 */

/**
 * @typedef {object} GameView
 * @property {string[]} players
 * @property {number} player
 * @property {number} score
 * @property {number} streak
 * @property {number} bestStreak
 * @property {number} level
 * @property {number} hintsLeft
 * @property {"dealt" | "lesson" | "daily" | "set" | "link" | "sprint" | "duel" | "drill"} source
 * @property {string | null} lastDaily the latest day whose daily was finished on time
 * @property {number} dailyStreak
 * @property {Record<string, string>} games the link of each game, as it was last played
 * @property {string} home the link of the endless game to go back to
 * @property {boolean} dealsQuickly whether the next hand comes at once
 * @property {Run | null} run
 * @property {Round | null} round
 */

/**
 * @typedef {{move: "combine", left: number, op: string, right: number}
 *   | {move: "submit", answer: string}
 *   | {move: "buzz", seat: number}
 *   | {move: "undo" | "hint" | "no_solution" | "give_up" | "wait"}} Move
 */

/**
 * A finished hand.
 * @typedef {object} Entry
 * @property {Card[]} cards
 * @property {string} target
 * @property {string} link
 * @property {string} mode
 * @property {string} source
 * @property {string | null} date
 * @property {number} millis
 * @property {number} hintsUsed
 * @property {boolean} practice
 * @property {{code: string, won: boolean, points: number, answer: {expression: string, value: string} | null}} ending
 */

/**
 * @typedef {object} Stats
 * @property {number} score
 * @property {number} played
 * @property {number} won
 * @property {number} bestStreak
 * @property {number | null} median
 * @property {number | null} best
 * @property {number} bestSprint
 * @property {[time: number, median: number][]} trend
 * @property {{code: string, median: number}[]} kinds
 * @property {number} missed
 */

/** @typedef {{date: string, finished: boolean, onTime: boolean}} Day */

export {};
