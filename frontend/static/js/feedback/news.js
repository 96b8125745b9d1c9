/** Shows what has just happened. After a break it says what was missed, and replays nothing. */

import { h } from "../lib/dom.js";
import { redraw } from "../lib/screen.js";
import { vibrate } from "./attention.js";
import { confetti, jolt } from "./motion.js";
import { summaries, TABLE_KINDS } from "./narrator.js";
import { play } from "./sound.js";

/** @import { Child, Entry, News, Table } from "../types.js" */

const TOAST_MS = 3500;
/** With more than this at once, only the last are acted out. */
const MOST_EFFECTS = 6;
const MISSED_TURNS = 2;

/** @type {{key: number, content: Child} | null} */
let current = null;

/** A passing line over the board. The live region and the log say the same. @param {Child} content */
export function showToast(content) {
  const key = setTimeout(() => {
    if (current?.key === key) current = null;
    redraw();
  }, TOAST_MS);
  current = { key, content };
  redraw();
}

/** The tap that says what a thing is. While a site is chosen, it is only a miss. @param {Table} table @param {() => string} words */
export function explaining(table, words) {
  return () => !table.siteField && showToast(words());
}

export function toast() {
  return current && h("p.toast.paper", { key: current.key, "aria-hidden": true }, current.content);
}

/** @param {Table} table @param {News} news */
export function showNews(table, { before, entries, resumed }) {
  if (resumed) {
    const missed = table.live.result ? [] : summaries(table, entries);
    const more = missed.length > MISSED_TURNS ? " The log has the rest." : "";
    if (missed.length)
      table.tell(`While you were away: ${missed.slice(-MISSED_TURNS).join(" ")}${more}`, false);
  } else if (document.hidden) {
    // A hidden tab draws no frames, and it is the very one that a nudge is for.
    for (const entry of entries) if (entry.kind === "nudge") actOut(table, entry);
  } else {
    if (entries.some(({ seat }) => seat === table.live.you)) current = null;
    // Queued behind the drawing of the new snapshot, whose elements they act on.
    queueMicrotask(() => {
      for (const entry of entries.slice(-MOST_EFFECTS)) actOut(table, entry);
      if (table.live.result && !before?.result) celebrate();
    });
  }
}

function celebrate() {
  current = null;
  redraw();
  confetti();
  play("win");
}

/** @param {Table} table @param {Entry} entry */
function actOut(table, entry) {
  if (!TABLE_KINDS.includes(entry.kind)) table.ui.effect?.(table, entry);
  else if (entry.nudged?.includes(table.live.you)) {
    table.tell(entry.text, false);
    jolt(".prompt h1");
    play("nudge");
    vibrate([120, 80, 120]);
  } else showToast(entry.text);
}
