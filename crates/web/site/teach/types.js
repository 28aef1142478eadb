// The JSON that src/teach.rs sends.

/** @import { Message, Step } from "../app/types.js" */

/** @typedef {{ unsolvable: string[] }} Made the hands that have no solution */
/** @typedef {Made & { html: string }} Pages */
/** @typedef {Made & { hands: Hand[], link: string, seconds: number, instructions: [en: string, zh: string] }} ClassSet */

/**
 * @typedef {object} Hand
 * @property {string} puzzle as `teach_check` reads it
 * @property {string[]} cards
 * @property {string} target
 * @property {number} dots 0 if they are kept back
 * @property {Message[]} hints
 * @property {Step[]} steps
 * @property {string[]} solutions the one that the steps lead to, then the simplest others
 * @property {number} more how many solutions are left out
 */

export {};
