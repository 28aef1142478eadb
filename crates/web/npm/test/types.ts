// Compiles only if the generated types are complete and say what the package does.

import { calculate, check, deal, hint, rate, solve } from "make24";
import * as explicit from "make24/init";

await explicit.init(new Uint8Array());
export const picture: string = explicit.cardSvg(explicit.deal()[0].cards[0]);

const reply = solve([3, "3/4", 8n], { target: "1/2", anySubset: true, all: true, timeLimit: 1 });
const calculation = calculate("1/3", { maxPeriod: 10 });

export const facts: [string, string?, boolean?, boolean?, (number | null)?, string[]?, (string | null)?] = [
  reply.solutions[0].steps[0],
  reply.reason,
  check("3 8", "3*8", { extract: true }).correct,
  hint([3, 8], { level: 1 }).needsFraction ?? undefined,
  rate([3, 8]).dots,
  deal({ rules: "countdown", count: 2 })[0].faces,
  "holds" in calculation ? undefined : calculation.fraction,
];

// @ts-expect-error: options are in camel case
solve([3, 8], { any_subset: true });
// @ts-expect-error: there is no such game
rate([3, 8], { rules: "chess" });
