/** Tells screen readers what is wanted and what has happened: a rival's turn in one go. */

import { announce } from "../lib/announce.js";
import { _ } from "../lib/language.js";
import { onViewerSwitch } from "../lib/viewer.js";
import { asSentence } from "../lib/words.js";
import { CLOCK_KINDS } from "../table/clock/time.js";
import { hint } from "../table/hints.js";
import { isMuted, isOffered } from "../table/muting.js";

/** @import { Entry, News, Page } from "../types.js" */

/** Entries that the host adds to any game's log. */
export const TABLE_KINDS = [
  "undo",
  "nudge",
  "seat_reclaimed",
  "stand_in",
  "handed_over",
  "handed_back",
  "took_over",
  "last_round",
  "played_on",
  "guide_ended",
  "bulb_given",
  "bulb_taken",
  ...CLOCK_KINDS,
];

export function narrator() {
  /** @type {Entry[]} The rival's turn so far. */
  let untold = [];
  let lastHint = "";
  onViewerSwitch(() => {
    untold = [];
  });

  /** @param {Page} page @param {News} news */
  return (page, { before, entries, resumed }) => {
    const { decision, you, result, view } = page.client.live;
    if (!view) return narrateLobby(page, before);

    // First, because an assertive message can cut off polite ones that are queued.
    const isNewlyAsked = !before?.decision?.required || decision?.prompt !== before.decision.prompt;
    if (decision?.required && isNewlyAsked) {
      const prompt = asSentence(decision.prompt);
      announce(before?.decision?.required ? prompt : `${_("Your move.")} ${prompt}`, "assertive");
    }
    if (resumed) {
      untold = [];
      const missed = summaries(page, entries).join(" ");
      if (missed) announce(_("While you were away: {news}", { news: missed }));
    } else {
      const active = page.ui.activeSeat(view);
      const haggling = entries.filter((entry) => page.ui.log.isHaggling?.(entry));
      const turns = inTurns(page, [
        ...untold,
        ...entries.filter((entry) => !haggling.includes(entry)),
      ]);
      const last = turns.at(-1) ?? [];
      const isOver =
        result ||
        decision?.required ||
        actorOf(page, last) !== active ||
        last.some(({ kind }) => TABLE_KINDS.includes(kind));
      untold = isOver || active === you ? [] : (turns.pop() ?? []);
      // Haggling cannot wait for the turn's end.
      const due = [
        ...turns,
        ...haggling
          .filter(({ seat, poster }) => !isMuted(page.table, poster ?? seat))
          .map((entry) => [entry]),
      ];
      for (const line of due.map((turn) => told(page, turn))) if (line) announce(line);
    }
    if (isOffered(page.table) && decision?.prompt !== before?.decision?.prompt)
      announce(`${decision?.prompt}.`);

    const tip = hint(page);
    if (tip && tip.id !== lastHint) announce(_("Hint: {hint}", { hint: tip.text }));
    lastHint = tip?.id ?? "";
  };
}

/** @param {Page} page @param {News["before"]} before */
function narrateLobby({ client: { live } }, before) {
  const known = (before ?? live).seats.map(({ name }) => name);
  for (const { name, kind } of live.seats) {
    if (name && kind === "human" && !known.includes(name))
      announce(_("{name} has taken a seat.", { name }));
  }
}

/** A few sentences for each turn that these entries cover. @param {Page} page @param {Entry[]} entries */
export function summaries(page, entries) {
  return inTurns(page, entries)
    .map((turn) => told(page, turn))
    .filter(Boolean);
}

/** @param {Page} page @param {Entry[]} entries */
function inTurns(page, entries) {
  /** @type {Entry[][]} */
  const turns = [[]];
  for (const entry of entries) {
    const [actor, next] = [actorOf(page, turns[turns.length - 1]), actorOf(page, [entry])];
    if (actor !== null && next !== null && next !== actor) turns.push([]);
    turns[turns.length - 1].push(entry);
  }
  return turns;
}

/** Whose turn these entries belong to, if any of them shows it. @param {Page} page @param {Entry[]} entries */
function actorOf({ ui }, entries) {
  return (
    entries.find((entry) => !TABLE_KINDS.includes(entry.kind) && !ui.log.isAside?.(entry))?.seat ??
    null
  );
}

/** As in "Agnes rolled 8. You got 2 Ore. Agnes built a road." @param {Page} page @param {Entry[]} turn */
function told({ ui, client: { live } }, turn) {
  /** @param {Entry} entry */
  const gist = (entry) => ui.log.gist?.(entry, live.you, live.view) ?? entry.text;
  return turn.map(gist).filter(Boolean).join(" ");
}
