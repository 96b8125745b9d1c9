/** The table during and after a match. The game fills in the board, the shelf and its sheets. */

import { afterwards, resultSheet, verdict } from "../afterwards/result.js";
import { toast } from "../feedback/news.js";
import { h } from "../lib/dom.js";
import { preferences } from "../lib/preferences.js";
import { listed } from "../lib/words.js";
import { icon } from "../ui/art.js";
import { button, iconButton } from "../ui/controls.js";
import { adviceButton, adviceNotice } from "./advice.js";
import { chatButton } from "./chat.js";
import { claimNotice, spectatorShelf, standInNotice } from "./claims.js";
import { choiceSheet } from "./fields.js";
import { hint } from "./hints.js";
import { logPanel } from "./log.js";
import { openMenu } from "./menu.js";
import { restful, watchLayout } from "./moves.js";
import { isMuted, isOffered } from "./muting.js";
import { picker } from "./picker.js";
import { seatCards } from "./seats.js";

/** @import { Child, Table } from "../types.js" */

/** @param {Table} table */
export function tableScreen(table) {
  const { snapshot, siteField, task } = table;
  watchLayout(table);
  const dock = dockFor(table);
  const sheet = sheetFor(table);
  return h(
    "main.table",
    {
      class: {
        picking: siteField,
        listing: siteField && preferences.listOpen,
        docked: dock,
        shared: table.shared,
      },
      "aria-busy": task.busy,
      "data-game": snapshot.game,
      "data-decision": snapshot.decision?.id,
    },
    h(
      "div.stage",
      null,
      promptBar(table),
      notices(table, !!sheet && table.selection.forced),
      h("div.board", null, tools(table), table.ui.board(table), !siteField && toast()),
    ),
    dock && h("div.dock", null, dock),
    sheet,
    h("div.shelf", null, shelfFor(table)),
    seatCards(table),
    logPanel(table),
  );
}

/** @param {Table} table */
function dockFor(table) {
  if (table.replay) return table.replay.scrubber();
  if (table.siteField) return picker(table, table.siteField);
  const watchLink =
    table.shared &&
    h("section.watch-link.paper", { "aria-label": "Invitation" }, table.invitation.draw());
  return table.ui.dock?.(table) || watchLink;
}

/** @param {Table} table */
function sheetFor(table) {
  if (table.sheet === "result") return resultSheet(table);
  const { ui, siteField, selection } = table;
  const isElsewhere = siteField || (selection.choice && ui.isDocked?.(selection.choice));
  return ui.sheet?.(table) || (!isElsewhere && choiceSheet(table));
}

/** @param {Table} table */
function shelfFor(table) {
  const { live, replay, ui } = table;
  if (replay) return replay.hands();
  if (live.result) return afterwards(table);
  if (live.you !== null) return ui.shelf(table);
  if (!table.shared) return spectatorShelf(table);
  return h("p.watching", null, "Hands and cards stay on the players' own screens.");
}

/** @param {Table} table */
function promptBar(table) {
  const { link, snapshot } = table;
  const online = link !== "offline";
  return h(
    "div.prompt",
    {
      class: {
        yours: online && (snapshot.decision?.required || isOffered(table)),
        offline: !online,
      },
    },
    !online && icon("mark-offline"),
    h("h1", { tabindex: -1 }, online ? prompt(table) : "Reconnecting. Nothing is lost."),
    link === "polling" &&
      h(
        "span.tag",
        { title: "Sockets are blocked here, so the table is fetched every second." },
        "Slow link",
      ),
    table.ui.banner?.(table),
    iconButton("mark-menu", "Menu", { onclick: () => openMenu(table) }),
  );
}

/** @param {Table} table */
function prompt(table) {
  const { decision, headline, result } = table.snapshot;
  if (result) return verdict(table, result.winners);
  if (table.siteField && !table.selection.forced) return table.siteField.label;
  return decision && (decision.required || !isMuted(table, table.ui.activeSeat(table.view)))
    ? decision.prompt
    : headline;
}

/**
 * These have a row of their own, so that they never cover the board.
 * @param {Table} table @param {boolean} isAdviceInSheet
 */
function notices(table, isAdviceInSheet) {
  const { task, notice } = table;
  /** @param {string} kind @param {string} text @param {() => void} dismiss */
  const row = (kind, text, dismiss) =>
    h(
      `div.notice.${kind}`,
      null,
      h("p", null, text),
      iconButton("mark-close", `Dismiss ${kind}`, { onclick: dismiss }),
    );
  const tip = hint(table);
  if (task.problem) return row("refusal", task.problem, () => task.dismiss());
  const asking = claimNotice(table) ?? standInNotice(table);
  if (asking) return asking;
  if (notice) return row("news", notice, () => table.tell(""));
  if (table.advice.answer) return !isAdviceInSheet && adviceNotice(table);
  return tip && row("hint", tip.text, tip.dismiss);
}

/** Buttons in the board's upper corners, which a game keeps clear. @param {Table} table @returns {Child} */
function tools(table) {
  const { undo, waiting, seats, you } = table.snapshot;
  const slow = you === null ? [] : waiting.filter((seat) => seat !== you && !seats[seat].level);
  /** @param {string} mark @param {string} label @param {() => unknown} onclick */
  const tool = (mark, label, onclick) =>
    button(
      ".tool",
      { "aria-label": label, title: label, ...restful(table, mark, onclick) },
      icon(mark),
    );
  const nudge = () => table.task.attempt(() => table.asSeat("nudge"));
  return [
    h(
      "div.tools",
      null,
      undo && tool("mark-undo", undo.label, () => table.undo()),
      slow.length > 0 &&
        tool("mark-bell", `Nudge ${listed(slow.map((seat) => table.nameOf(seat)))}`, nudge),
    ),
    h("div.tools.far", null, adviceButton(table), chatButton(table)),
  ];
}
