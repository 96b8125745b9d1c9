/** Hints for a first game. Each shows until it is dismissed, or its move has been made twice. */

import { prefer, preferences } from "../lib/preferences.js";

/** @import { Page } from "../types.js" */

/** @type {string[]} The hints that have been on screen, once for each time. */
const shown = [];
let current = "";

/** @param {Page} page */
export function hint(page) {
  if (page.isGuided) return null;
  const tip =
    preferences.hints && !page.interaction.replay ? page.ui.teaching.hint?.(page.table) : null;
  if (!tip) return null;
  const id = `${page.client.live.game}.${tip.id}`;
  const dismiss = () => prefer({ hintsRead: [...preferences.hintsRead, id] });
  return preferences.hintsRead.includes(id) ? null : { id, text: tip.text, dismiss };
}

/** @param {Page} page */
export function retireHints(page) {
  const next = page.table.view ? (hint(page)?.id ?? "") : "";
  if (next === current) return;
  if (current && shown.filter((id) => id === current).length >= 2) {
    prefer({ hintsRead: [...new Set([...preferences.hintsRead, current])] });
  }
  current = next;
  shown.push(current);
}
