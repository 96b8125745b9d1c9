/** Tells screen readers what is wanted and what has happened: a rival's turn in one sentence. */

import { announce } from "../lib/announce.js";
import { asSentence, listed } from "../lib/words.js";
import { hint } from "../table/hints.js";
import { isMuted, isOffered } from "../table/muting.js";

/** @import { Entry, News, Table } from "../types.js" */

/** Entries that the host adds to any game's log. */
export const TABLE_KINDS = ["undo", "nudge", "seat_reclaimed", "stand_in", "handed_back"];

export function narrator() {
  /** @type {Entry[]} The rival's turn so far. */
  let untold = [];
  let lastHint = "";

  /** @param {Table} table @param {News} news */
  return (table, { before, entries, resumed }) => {
    const { decision, you, result, view } = table.live;
    if (!view) return narrateLobby(table, before);

    // First, because an assertive message can cut off polite ones that are queued.
    const isNewlyAsked = !before?.decision?.required || decision?.prompt !== before.decision.prompt;
    if (decision?.required && isNewlyAsked) {
      announce(
        `${before?.decision?.required ? "" : "Your move. "}${asSentence(decision.prompt)}`,
        "assertive",
      );
    }
    if (resumed) {
      untold = [];
      const missed = summaries(table, entries).join(" ");
      if (missed) announce(`While you were away: ${missed}`);
    } else {
      const active = table.ui.activeSeat(view);
      const haggling = entries.filter((entry) => table.ui.isHaggling?.(entry));
      const turns = inTurns(table, [
        ...untold,
        ...entries.filter((entry) => !haggling.includes(entry)),
      ]);
      const last = turns.at(-1) ?? [];
      const isOver =
        result ||
        decision?.required ||
        actorOf(table, last) !== active ||
        last.some(({ kind }) => TABLE_KINDS.includes(kind));
      untold = isOver || active === you ? [] : (turns.pop() ?? []);
      // Haggling cannot wait for the turn's end.
      const told = [
        ...turns,
        ...haggling
          .filter(({ seat, poster }) => !isMuted(table, poster ?? seat))
          .map((entry) => [entry]),
      ];
      for (const line of told.map((turn) => sentence(table, turn))) if (line) announce(line);
    }
    if (isOffered(table) && decision?.prompt !== before?.decision?.prompt)
      announce(`${decision?.prompt}.`);

    const tip = hint(table);
    if (tip && tip.id !== lastHint) announce(`Hint: ${tip.text}`);
    lastHint = tip?.id ?? "";
  };
}

/** @param {Table} table @param {News["before"]} before */
function narrateLobby({ live }, before) {
  const known = (before ?? live).seats.map(({ name }) => name);
  for (const { name, kind } of live.seats) {
    if (name && kind === "human" && !known.includes(name)) announce(`${name} has taken a seat.`);
  }
}

/** A sentence for each turn that these entries cover. @param {Table} table @param {Entry[]} entries */
export function summaries(table, entries) {
  return inTurns(table, entries)
    .map((turn) => sentence(table, turn))
    .filter(Boolean);
}

/** @param {Table} table @param {Entry[]} entries */
function inTurns(table, entries) {
  /** @type {Entry[][]} */
  const turns = [[]];
  for (const entry of entries) {
    const [actor, next] = [actorOf(table, turns[turns.length - 1]), actorOf(table, [entry])];
    if (actor !== null && next !== null && next !== actor) turns.push([]);
    turns[turns.length - 1].push(entry);
  }
  return turns;
}

/** Whose turn these entries belong to, if any of them shows it. @param {Table} table @param {Entry[]} entries */
function actorOf({ ui }, entries) {
  return (
    entries.find((entry) => !TABLE_KINDS.includes(entry.kind) && !ui.isAside?.(entry))?.seat ?? null
  );
}

/** As in "Agnes rolled 8 and built a road; you got 2 Ore." @param {Table} table @param {Entry[]} turn */
function sentence(table, turn) {
  const actor = actorOf(table, turn);
  let subject = "";
  const deeds = [];
  const asides = [];
  for (const entry of turn) {
    const said = table.ui.gist?.(entry, table.live.you, table.live.view) ?? entry.text;
    const gist = said.replace(/\.$/, "");
    const [first] = entry.parts;
    if (gist && first.seat === actor && actorOf(table, [entry]) === actor) {
      subject = first.text;
      deeds.push(gist.slice(subject.length + 1));
    } else if (gist) asides.push(gist);
  }
  const clauses = [deeds.length ? `${subject} ${listed(deeds)}` : "", ...asides].filter(Boolean);
  return clauses.length ? `${clauses.join("; ").replace(/; You\b/g, "; you")}.` : "";
}
