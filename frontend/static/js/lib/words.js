/** Small helpers for text and counts. */

import { decimal, ngettext } from "./language.js";

/** Quarters are written as fractions, as in "17¼". @param {number} count */
export function figure(count) {
  const fraction = ["", "¼", "½", "¾"][(count * 4) % 4];
  return fraction ? `${Math.floor(count) || ""}${fraction}` : decimal(count);
}

/** As in "2¼ points". @param {number} points */
export function pointsInWords(points) {
  return ngettext("{count} point", "{count} points", points, { count: figure(points) });
}

/** As in "+12". @param {number} change */
export function signed(change) {
  return `${change > 0 ? "+" : change < 0 ? "−" : "±"}${decimal(Math.abs(change))}`;
}

/** With a full stop, unless it has its own ending. @param {string} words */
export function asSentence(words) {
  return /[.?!]$/.test(words) ? words : `${words}.`;
}

/** @param {import("../types.js").Counts} counts */
export function total(counts) {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}

/** Without its zeros. @param {import("../types.js").Counts} counts */
export function nonzero(counts) {
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count));
}

/** Keeps a right-to-left name from reordering the words and numbers around it. @param {string} name */
export function isolated(name) {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}
