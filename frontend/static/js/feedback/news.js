/** Shows what has just happened. After a break it says what was missed, and replays nothing. */

import { _ } from "../lib/language.js";
import { vibrate } from "./attention.js";
import { confetti, jolt } from "./motion.js";
import { summaries, TABLE_KINDS } from "./narrator.js";
import { play } from "./sound.js";
import { clearToasts, showToast } from "./toasts.js";

/** @import { Entry, News, Page } from "../types.js" */

/** With more than this at once, only the last are acted out. */
const MOST_EFFECTS = 6;

/** @param {Page} page @param {News} news */
export function showNews(page, { before, entries, resumed, isSwitch }) {
  const { you, result } = page.client.live;
  if (result) page.notices.dropLosses();
  else reportLosses(page, entries);
  if (resumed) {
    // Behind a curtain they have had the table in sight.
    if (!result && !isSwitch) reportMissed(page, entries);
  } else if (document.hidden) {
    // A hidden tab draws no frames, and it is the very one that a nudge is for.
    for (const entry of entries) if (entry.kind === "nudge") actOut(page, entry);
  } else {
    if (entries.some(({ seat }) => seat === you)) clearToasts();
    // Queued behind the drawing of the new snapshot, whose elements they act on.
    queueMicrotask(() => {
      for (const entry of entries.slice(-MOST_EFFECTS)) actOut(page, entry);
      if (result && !before?.result) celebrate();
    });
  }
}

/** @param {Page} page @param {Entry[]} entries */
function reportMissed(page, entries) {
  const missed = summaries(page, entries);
  const news = missed.at(-1);
  if (!news) return;
  const latest = _("While you were away: {news}", { news });
  page.notices.report(missed.length > 1 ? `${latest} ${_("The log has the rest.")}` : latest);
}

/** Unlike effects, none is skipped: not in a rush, a hidden tab or a break. @param {Page} page @param {Entry[]} entries */
function reportLosses({ ui, table, notices }, entries) {
  if (table.you === null) return;
  for (const entry of entries) {
    const loss = !TABLE_KINDS.includes(entry.kind) && ui.log.loss?.(table, entry);
    if (loss) notices.report(loss, "loss");
    if (isTimeOutOf(table.you, entry)) notices.report(entry.text, "loss");
  }
}

/** @param {number | null} you @param {Entry} entry */
function isTimeOutOf(you, { kind, seat }) {
  return kind === "timed_out" && seat === you;
}

function celebrate() {
  clearToasts();
  confetti();
  play("win");
}

/** @param {Page} page @param {Entry} entry */
function actOut({ ui, table, notices }, entry) {
  const { nudged } = /** @type {{nudged?: (number | null)[]}} */ (entry);
  if (!TABLE_KINDS.includes(entry.kind)) ui.log.effect?.(table, entry);
  else if (nudged?.includes(table.you)) {
    notices.tell(entry.text, false);
    jolt(".prompt h1");
    play("nudge");
    vibrate([120, 80, 120]);
  } else if (!isTimeOutOf(table.you, entry)) showToast(entry.text);
}
