import type * as types from "./make24.js";

export type * from "./make24.js";

/** A list of cards, or a string with spaces between them. `A T J Q K` are cards too. */
export type Cards = string | readonly types.Numeric[];

export interface Limits {
  /** Give up after this many seconds: 30 by default, and never with `Infinity`. */
  timeLimit?: number;
  /** Give up rather than let a search take more than this many MiB: 1024 by default. */
  memoryLimit?: number;
  /** Fill in each `detail`: what an app needs to draw a reply or to translate it. */
  details?: boolean;
  /** The language of messages: `en` by default, `zh-Hans`, `zh-Hant`, or a tag such as `zh-TW`. */
  language?: string;
}

/** What every function throws for bad input. A puzzle that a limit leaves open is a reply, not an error. */
export class Make24Error extends Error {
  constructor(detail: types.Message);
  /** The stable code, such as `bad_card`. */
  reason: string;
  /** Its arguments, place and suggestions. */
  detail: types.Message;
}

/**
 * Loads the WebAssembly: from a URL, from bytes, from a compiled module, or else from beside this script.
 * After `import … from "make24/init"` it must finish before any other call. Later calls load nothing.
 */
export function init(source?: string | URL | BufferSource | WebAssembly.Module): Promise<void>;

/** Finds a way to make the target, or proves that there is none. */
export function solve(cards: Cards, options?: types.Setup & types.SolveRequest & Limits): types.SolveReply;

/** Lists the whole numbers that a hand can make. A limit throws. */
export function targets(cards: Cards, options?: types.Setup & types.TargetsRequest & Limits): types.TargetsReply;

/** Ranks the whole targets by how many hands of a deck can make them. A limit throws. */
export function stats(options?: types.Setup & types.StatsRequest & Limits): types.StatsReply;

/** Lists every hand of a deck that cannot make the target. A limit throws. */
export function unsolvable(options?: types.Setup & types.UnsolvableRequest & Limits): types.UnsolvableReply;

/** Judges an answer. One that cannot be read is wrong, and throws nothing. */
export function check(cards: Cards, answer: string, options?: types.Setup & types.CheckRequest & Limits): types.CheckReply;

/** Gives a hint, from the start or from the middle. */
export function hint(cards: Cards, options?: types.Setup & types.HintRequest & Limits): types.HintReply;

/** Lists each legal step, what it leaves, and whether the target is still in reach. */
export function moves(cards: Cards, options?: types.Setup & types.MovesRequest & Limits): types.MovesReply;

/** Says how hard people find a puzzle. */
export function rate(cards: Cards, options?: types.Setup & Limits): types.RateReply;

/** Deals puzzles. Without a seed they are different each time. */
export function deal(options?: types.Setup & types.DealRequest & Limits): types.DealReply[];

/** Works out an expression or a comparison, exactly. */
export function calculate(text: string, options?: types.CalculateRequest & Limits): types.CalculateReply;

/** Draws a playing card such as `"Q♦"` as an SVG document. Without a suit it is a plain number card. */
export function cardSvg(card: types.Numeric): string;
