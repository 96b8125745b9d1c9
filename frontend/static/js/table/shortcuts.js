/** Single keys that read something out or go somewhere. They can be turned off in the menu. */

import { showAnswer } from "../feedback/toasts.js";
import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { isMeant } from "../lib/guard.js";
import { _, N_ } from "../lib/language.js";
import { preferences } from "../lib/preferences.js";
import { focusNext } from "../lib/screen.js";
import { pointsInWords } from "../lib/words.js";
import { isDialogOpen, openDialog } from "../ui/dialog.js";
import { QUESTION } from "./advice.js";

/** @import { Page, Table } from "../types.js" */

/** @param {Page} page */
export function openDescription(page) {
  openDialog(_("Board in words"), () => h("div.prose", null, page.ui.speech.describe(page.table)));
}

/** @param {Page} page @returns {Record<string, {label: string, run: (event: KeyboardEvent) => unknown}>} */
function shortcuts(page) {
  const { table } = page;
  const readouts = { s: { label: N_("Scores"), read: scores }, ...page.ui.speech.readouts };
  const reading = Object.entries(readouts).map(([key, { label, read }]) => {
    const run = () => {
      announce(read(table));
      showAnswer(read(table));
    };
    return [key, { label: _(label), run }];
  });
  return {
    ...Object.fromEntries(reading),
    b: { label: _("Board in words"), run: () => openDescription(page) },
    m: {
      label: _("Go to your move"),
      run: () =>
        focusNext(...page.interaction.wanted.slice(0, 3), ".dock .main", ".shelf .next", "h1"),
    },
    ...(page.isGuided && { g: { label: _("Go to the guide"), run: () => focusNext(".guide p") } }),
    u: { label: _("Undo"), run: (event) => undo(page, event) },
    ...(page.interaction.advice.isOffered && {
      e: { label: _(QUESTION), run: () => page.interaction.advice.ask() },
    }),
  };
}

/** @param {Page} page @param {KeyboardEvent} event */
function undo({ client, interaction }, event) {
  if (!client.live.undo) announce(_("There is nothing to undo."));
  else if (isMeant(event)) interaction.undo();
}

/** @param {Table} table */
function scores(table) {
  const standings = table.standings.map(({ points, awards }, seat) => {
    const values = { name: table.nameOf(seat), points: pointsInWords(points) };
    const score = seat === table.you ? _("You {points}", values) : _("{name} {points}", values);
    return [score, ...awards.map(({ label }) => label)].join(", ");
  });
  return `${standings.join(". ")}.`;
}

/** @param {Page} page */
export function shortcutList(page) {
  const rows = Object.entries(shortcuts(page));
  return h(
    "ul.keys",
    null,
    rows.map(([key, { label }]) => h("li", null, h("kbd", null, key.toUpperCase()), ` ${label}`)),
  );
}

/** @param {Page} page */
export function listenForKeys(page) {
  addEventListener("keydown", (event) => {
    if (!page.table.view || isDialogOpen()) return;
    if (event.key === "Escape") page.interaction.cancel();
    if (!preferences.shortcuts || event.ctrlKey || event.metaKey || event.altKey || event.repeat)
      return;
    // A dropdown takes letters to find its options.
    if (event.target instanceof HTMLSelectElement) return;
    shortcuts(page)[event.key.toLowerCase()]?.run(event);
  });
}
