/** The advice bulb at a table of friends: the mark that everyone sees, and the host's way to give it. */

import { h } from "../lib/dom.js";
import { _, N_ } from "../lib/language.js";
import { onDemand } from "../lib/loading.js";
import { hostKey } from "../lib/storage.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";

/** @import { Page } from "../types.js" */

export const HAS_BULB = N_("Has the advice bulb");
export const BULB_TITLE = N_("Advice for a beginner");

const withDialog = onDemand(() => import("./bulb-dialog.js"));

export function bulbMark() {
  return h("span.bulb-mark", { title: _(HAS_BULB) }, icon("mark-idea", _(HAS_BULB)));
}

/** A lone guest has advice anyway, so it waits for a second. @param {Page} page */
export function bulbButton(page, classes = "") {
  const { live, task } = page.client;
  const guests = live.seats.filter(({ kind, name }) => kind === "human" && name !== null);
  const isWanted = guests.length > 1 || guests.some(({ has_bulb }) => has_bulb);
  if (!hostKey() || !page.info.has_expert || live.result || !isWanted) return null;
  const onclick = () => withDialog(task, ({ openBulbs }) => openBulbs(page));
  return button(classes, { key: "bulb", onclick }, _(BULB_TITLE));
}
