/** What a game's guide.js is made of. Its default export is a list of steps. */

import { _ } from "../lib/language.js";

/** @import { Id, Table } from "../types.js" */

/**
 * @template {Table} [T=Table]
 * @typedef {object} Step One idea. Without `done` it only explains, and the bots wait for Next.
 * @property {string} id
 * @property {(table: T) => string} text True at any time, since a learner may go back to it.
 * @property {(table: T) => boolean} [done] Whether the move that it asks for has been made.
 * @property {(table: T) => string | false | null | undefined} [task] What to press, if that can be
 *   done now. A step with `done` and no `task` is for watching the bots.
 * @property {(table: T) => boolean} [skip] Whether to leave it out, on coming to it.
 * @property {(table: T) => string | false | null | undefined} [points] A selector for what to outline.
 * @property {(table: T) => Id[]} [sites] What to ring on the board.
 * @property {(table: T) => void} [enter] Shows what it is about, on coming to it.
 */

/** The learner's seat in a lesson's position. */
export const YOU = 0;

/**
 * Whether the log has this of the learner. It keeps only the latest entries, undone ones too.
 * @template {Table} T
 * @param {T} table @param {string} kind @param {(entry: any) => boolean} [test]
 */
export function happened({ log, you }, kind, test = () => true) {
  return log.some((entry) => entry.kind === kind && entry.seat === you && test(entry));
}

/** What to do while a site is being chosen, if one is. @param {Table} table */
export function pickTask({ siteField, selection }) {
  if (!siteField) return null;
  return selection.isComplete
    ? _("Now press Confirm.")
    : _("Choose a marked place, then press Confirm.");
}
