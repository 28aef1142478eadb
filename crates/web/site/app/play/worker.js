// Makes one call on a copy of the game, off the page's thread. See `changeInBackground`.

import { Session } from "../make24.js";
import { moduleLoaded } from "../module.js";

/** A method of `Session` and its arguments. @typedef {["deal" | "open" | "play" | "other_solutions", ...unknown[]]} Call */

addEventListener("message", async (/** @type {MessageEvent<{task: Call, input: {stored: string, today: string, clock: boolean}}>} */ { data }) => {
  let isLoaded = false;
  try {
    await moduleLoaded;
    isLoaded = true;
    const { task: [method, ...args], input } = data;
    const session = Session.restore(input.stored);
    session.set_day(input.today, input.clock);
    const reply = Reflect.apply(session[method], session, args);
    postMessage(JSON.stringify({ ok: { stored: session.save(), reply } }));
    session.free();
  } catch {
    postMessage({ isLoaded });
  }
});
