/** Tells a guest who was at a practice table why they are now at this one. */

import { _ } from "../lib/language.js";
import { recall, remember } from "../lib/storage.js";

/** @import { News, Page } from "../types.js" */

/** @param {Page} page @param {News} news */
export function greetCalledBack({ client, notices }, { before }) {
  if (before || recall("called-back", "") !== client.id) return;
  remember("called-back", null);
  notices.announce(_("The host has started the real match, so you are back at your table."));
}
