/** An exact number, such as `"24"` or `"-8/3"`. */
export type Rational = string;
/** A number to give: a whole one, or a string in any notation, such as `"3/4"` or `"0.1(6)"`. */
export type Numeric = number | bigint | string;
export type Hand = Rational[];
/** An expression in ASCII, such as `"8 / (3 - 8 / 3)"`. */
export type Expr = string;
/** One line of working, such as `"8 / 3 = 8/3"`. */
export type Step = string;
export type Op = "+" | "-" | "*" | "/";
/** A choice among `+-*` and the slash, such as `"+-"`. */
export type Operators = string;
export type Preset = "24" | "ten" | "krypto" | "countdown";
export type Algorithm = "recursive" | "templates" | "shapes" | "meet";

/** The judgement on an answer. */
export interface Verdict {
    correct: boolean;
    class?: "syntax" | "content" | "result";
    /** The stable code of the mistake. */
    reason?: string;
    message?: string;
    value?: Rational;
    expression?: Expr;
    /** Where the mistake is in the text that was judged, as `slice` counts. */
    span?: [number, number];
    /** What the whole answer may have been meant to say. */
    suggestions?: string[];
}
