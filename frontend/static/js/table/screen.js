/** The table during and after a match. The game fills in the board, the shelf and its sheets. */

import { playedOnNotice } from "../afterwards/rematch.js";
import { afterwards, resultSheet, verdict } from "../afterwards/result.js";
import { toast } from "../feedback/toasts.js";
import { h } from "../lib/dom.js";
import { _, listed } from "../lib/language.js";
import { preferences } from "../lib/preferences.js";
import { icon } from "../ui/art.js";
import { button, iconButton } from "../ui/controls.js";
import { isSideSheet } from "../ui/dialog.js";
import { adviceButton, adviceNotice } from "./advice.js";
import { claimNotice } from "./approvals.js";
import { chatButton } from "./chat.js";
import { addedClaimNotice, spectatorShelf, standInNotice } from "./claims.js";
import { clockBadge } from "./clock/badge.js";
import { pauseTool } from "./clock/controls.js";
import { choiceSheet } from "./fields.js";
import { hint } from "./hints.js";
import { lastRoundTag } from "./last-round.js";
import { logPanel } from "./log.js";
import { openMenu } from "./menu.js";
import { isMuted, isOffered } from "./muting.js";
import { noticeRow } from "./notices.js";
import { picker } from "./picker.js";
import { seatCards } from "./seats.js";

/** @import { Child, Page } from "../types.js" */

/** @param {Page} page */
export function tableScreen(page) {
  const { snapshot, client, interaction, ui, table } = page;
  const { siteField, selection } = interaction;
  interaction.preview.follow(selection.move);
  const dock = dockFor(page);
  const sheet = sheetFor(page);
  const isForced = !!sheet && selection.forced;
  const shownNotice = notice(page, isForced) || (isForced && page.device?.hideNotice());
  const guide = page.guide?.draw();
  const isBeside = !!sheet && isSideSheet(sheet);
  return h(
    "main.table",
    {
      // No element is used again for another viewer, with whatever state it has.
      key: String(client.live.you),
      class: {
        picking: siteField,
        "only-picking": siteField && isAllInPicker(page),
        listing: siteField && preferences.listOpen,
        docked: dock,
        guided: guide,
        noticed: guide || shownNotice,
        "under-sheet": sheet && !isBeside,
        "beside-sheet": isBeside,
        shared: page.isShared && client.live.you === null,
      },
      "aria-busy": client.task.busy,
      "data-game": snapshot.game,
      "data-decision": snapshot.decision?.id,
    },
    h(
      "div.stage",
      null,
      promptBar(page),
      guide ? h("div.guide-row", null, guide, shownNotice) : shownNotice,
      h("div.board", null, tools(page), ui.board.draw(table)),
    ),
    dock && h("div.dock", null, dock),
    sheet,
    h("div.shelf", null, shelfFor(page)),
    seatCards(page),
    logPanel(page),
    h("div.prompt-edge", null, lastRoundTag(page), clockBadge(page)),
    toast(),
  );
}

/** Whether the picker has a way to every move that is on offer, or to put this one down. @param {Page} page */
function isAllInPicker({ interaction: { selection, alternatives, exits }, table }) {
  const verbs = [selection.choice, ...alternatives, ...exits].map((choice) => choice?.verb);
  return !selection.forced || !!table.decision?.choices.every(({ verb }) => verbs.includes(verb));
}

/** @param {Page} page */
function dockFor(page) {
  const { replay, siteField } = page.interaction;
  if (replay) return replay.scrubber();
  if (siteField) return picker(page, siteField);
  const watchLink =
    page.isShared &&
    page.client.live.you === null &&
    h("section.watch-link.paper", { "aria-label": _("Invitation") }, page.invitation.draw());
  return page.ui.moves?.dock?.(page.table) || watchLink;
}

/** @param {Page} page */
function sheetFor(page) {
  const { ui, table } = page;
  const { question, sheet, siteField, selection } = page.interaction;
  if (question) return question.draw();
  if (sheet === "result") return resultSheet(page);
  const isElsewhere = siteField || (selection.choice && ui.moves?.isDocked?.(selection.choice));
  return ui.moves?.sheet?.(table) || (!isElsewhere && choiceSheet(table));
}

/** @param {Page} page */
function shelfFor(page) {
  const { you, result } = page.client.live;
  if (page.interaction.replay) return page.interaction.replay.hands();
  if (result) return afterwards(page);
  if (you !== null) return page.ui.shelf.draw(page.table);
  const curtain = page.device?.curtain();
  if (curtain) return curtain;
  if (!page.isShared) return spectatorShelf(page);
  return h("p.watching", null, _("Hands and cards stay on the players' own screens."));
}

/** @param {Page} page */
function promptBar(page) {
  const { link } = page.client;
  const online = link !== "offline";
  return h(
    "div.prompt",
    {
      class: {
        yours: online && (page.snapshot.decision?.required || isOffered(page.table)),
        offline: !online,
      },
    },
    !online && icon("mark-offline"),
    h("h1", { tabindex: -1 }, online ? prompt(page) : page.client.outage),
    link === "polling" &&
      h(
        "span.tag",
        { title: _("Sockets are blocked here, so the table is fetched every second.") },
        _("Slow link"),
      ),
    page.ui.board.banner?.(page.table),
    page.device?.hideButton(),
    iconButton("mark-menu", _("Menu"), { onclick: () => openMenu(page) }),
  );
}

/** @param {Page} page */
function prompt(page) {
  const { decision, headline, result, view } = page.snapshot;
  const { siteField, selection } = page.interaction;
  if (result) return verdict(page.table, result.winners);
  if (siteField && !selection.forced) return siteField.label;
  return decision && (decision.required || !isMuted(page.table, page.ui.activeSeat(view)))
    ? decision.prompt
    : headline;
}

/** The row has room for one, so the most pressing has it. @param {Page} page @param {boolean} isAdviceInSheet */
function notice(page, isAdviceInSheet) {
  const { notices, interaction } = page;
  const asking =
    claimNotice(page) ?? addedClaimNotice(page) ?? standInNotice(page) ?? playedOnNotice(page);
  if (asking && notices.current?.kind !== "refusal") return asking;
  if (interaction.advice.answer && !isAdviceInSheet && !notices.isAnswering)
    return adviceNotice(page);
  const tip = !interaction.advice.answer && hint(page);
  return notices.draw() ?? (tip && noticeRow("hint", tip.text, _("Dismiss hint"), tip.dismiss));
}

/** Buttons in the board's upper corners, which a game keeps clear. @param {Page} page @returns {Child} */
function tools(page) {
  const { client, interaction, table } = page;
  const { undo, waiting, seats, you } = page.snapshot;
  const slow = you === null ? [] : waiting.filter((seat) => seat !== you && !seats[seat].level);
  /** @param {string} mark @param {string} label @param {() => unknown} onclick */
  const tool = (mark, label, onclick) =>
    button(
      ".tool",
      {
        key: mark,
        "aria-label": label,
        "aria-disabled": client.task.busy || null,
        title: label,
        onclick,
      },
      icon(mark),
    );
  const names = listed(slow.map((seat) => table.nameOf(seat)));
  const nudge = () => client.task.attempt(() => client.asSeat("nudge"));
  return [
    h(
      "div.tools",
      null,
      undo && tool("mark-undo", undo.label, () => interaction.undo()),
      slow.length > 0 && tool("mark-bell", _("Nudge {names}", { names }), nudge),
      pauseTool(page),
    ),
    h("div.tools.far", null, adviceButton(page), chatButton(page)),
  ];
}
