/** Single keys that read something out or go somewhere. They can be turned off in the menu. */

import { showToast } from "../feedback/news.js";
import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { preferences } from "../lib/preferences.js";
import { focusNext } from "../lib/screen.js";
import { counted } from "../lib/words.js";
import { dialogTitle, openDialog } from "../ui/dialog.js";
import { QUESTION } from "./advice.js";

/** @import { Table } from "../types.js" */

/** @param {Table} table */
export function openDescription(table) {
  openDialog("Board in words", () => h("div.prose", null, table.ui.describe(table)));
}

/** @param {Table} table @returns {Record<string, {label: string, run: () => unknown}>} */
function shortcuts(table) {
  const readouts = { s: { label: "Scores", read: scores }, ...table.ui.readouts };
  const reading = Object.entries(readouts).map(([key, { label, read }]) => {
    const run = () => {
      announce(read(table));
      showToast(read(table));
    };
    return [key, { label, run }];
  });
  return {
    ...Object.fromEntries(reading),
    b: { label: "Board in words", run: () => openDescription(table) },
    m: {
      label: "Go to your move",
      run: () => focusNext(...table.wanted.slice(0, 3), ".dock .main", ".shelf .next", "h1"),
    },
    u: { label: "Undo", run: () => table.undo() ?? announce("There is nothing to undo.") },
    ...(table.advice.isOffered && { e: { label: QUESTION, run: () => table.advice.ask() } }),
  };
}

/** @param {Table} table */
function scores(table) {
  const standings = table.snapshot.seats.map((_, seat) => {
    const { points, awards } = table.ui.standing(table, seat);
    const name = seat === table.snapshot.you ? "You" : table.nameOf(seat);
    return [
      `${name} ${counted(points, "point")}`,
      ...awards.map(({ label }) => label.toLowerCase()),
    ].join(", ");
  });
  return `${standings.join(". ")}.`;
}

/** @param {Table} table */
export function shortcutList(table) {
  const rows = Object.entries(shortcuts(table));
  return h(
    "ul.keys",
    null,
    rows.map(([key, { label }]) => h("li", null, h("kbd", null, key.toUpperCase()), ` ${label}`)),
  );
}

/** @param {Table} table */
export function listenForKeys(table) {
  addEventListener("keydown", (event) => {
    if (!table.view || dialogTitle()) return;
    if (event.key === "Escape") table.cancel();
    if (!preferences.shortcuts || event.ctrlKey || event.metaKey || event.altKey || event.repeat)
      return;
    // A dropdown takes letters to find its options.
    if (event.target instanceof HTMLSelectElement) return;
    shortcuts(table)[event.key.toLowerCase()]?.run();
  });
}
