/** What the guides of Colony and its scenarios share. */

import { happened } from "../../js/guide/steps.js";
import { _ } from "../../js/lib/language.js";
import { inWords } from "../island/goods.js";
import { moveTask } from "../island/lessons.js";

/** @import { Table } from "./types.js" */

/** @param {Table} table @param {string} thing */
export function costOf({ catalogue }, thing) {
  return inWords(catalogue.purchases.find(({ id }) => id === thing)?.cost ?? {});
}

/** Whether a piece that the log says the learner built still stands. @param {Table} table @param {string} piece @param {string[]} sites Where they have such pieces. */
export function hasBuilt(table, piece, sites) {
  return happened(table, "build", (entry) => entry.piece === piece && sites.includes(entry.site));
}

/** @param {Table} table @param {string} thing */
export function buildTask(table, thing) {
  const name = table.catalogue.purchases.find(({ id }) => id === thing)?.name ?? thing;
  return moveTask(table, `build_${thing}`, _("Press the {name} button.", { name }));
}
