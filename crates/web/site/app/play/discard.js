// The question before a game is thrown away.

import { closeDialog, openDialog } from "../dialog.js";
import { byId, fill } from "../dom.js";
import { t } from "../text/text.js";

/** @import { Discarded } from "../make24.js" */

/**
 * @param {Discarded} discarded
 * @param {() => void} goOn called only if the player agrees
 */
export function askToDiscard({ mode, race }, goOn) {
  fill(byId("discard-title"), t(race ? "discard.race" : "discard.hand"));
  fill(byId("discard-text"), race ? t("discard.race.about") : t("discard.hand.about", { mode: t(`mode.${mode}`) }));
  byId("discard-yes").onclick = () => {
    closeDialog();
    goOn();
  };
  openDialog(byId("discard"));
}
