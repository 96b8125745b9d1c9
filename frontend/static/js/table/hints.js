/** Hints for a first game. Each shows until it is dismissed, or its move has been made twice. */

import { prefer, preferences } from "../lib/preferences.js";

/** @import { Table } from "../types.js" */

/** @type {string[]} The hints that have been on screen, once for each time. */
const shown = [];
let current = "";

/** @param {Table} table */
export function hint(table) {
  const tip = preferences.hints && !table.replay ? table.ui.hint?.(table) : null;
  if (!tip) return null;
  const id = `${table.live.game}.${tip.id}`;
  const dismiss = () => prefer({ hintsRead: [...preferences.hintsRead, id] });
  return preferences.hintsRead.includes(id) ? null : { id, text: tip.text, dismiss };
}

/** @param {Table} table */
export function retireHints(table) {
  const tip = table.view && hint(table);
  if (tip?.id === current) return;
  if (current && shown.filter((id) => id === current).length >= 2) {
    prefer({ hintsRead: [...new Set([...preferences.hintsRead, current])] });
  }
  current = tip?.id ?? "";
  shown.push(current);
}
