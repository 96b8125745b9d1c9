/** The bottom of the table: the hand, and the few buttons behind which the many actions stand. */

import { h } from "../../../js/lib/dom.js";
import { _, ngettext } from "../../../js/lib/language.js";
import { opens } from "../../../js/table/moves.js";
import { icon } from "../../../js/ui/art.js";
import { button } from "../../../js/ui/controls.js";
import { handList } from "../../island/moves/hand.js";
import { turnButton } from "../../island/moves/turn.js";
import { tradeButton } from "../../island/trade/sheet.js";
import { tradeDraft } from "../trade/sheet.js";
import { playing } from "./cards.js";
import { counter } from "./counter.js";
import { pieceFirst } from "./drafts.js";

/** @import { Child } from "../../../js/types.js" */
/** @import { Table } from "../types.js" */

/** What is under More and should not be overlooked. */
const PRESSING = ["rescue", "feed", "jump"];

/** @param {Table} table */
export function shelf(table) {
  const cards = table.view.cards ?? [];
  const { goods, cards: faces } = table.catalogue;
  const playable = cards.some((card) => playing(table, card));
  return [
    handList(table, goods, { sprite: faces[cards[0]]?.sprite, playable }, tradeDraft(table)),
    h("div.actions", { role: "group", "aria-label": _("Actions") }, actions(table)),
  ];
}

/** The pieces that can be built now. @param {Table} table */
function affordable(table) {
  return table.view.step === "action"
    ? Object.keys(table.catalogue.pieces).filter((kind) => table.choice(`build_${kind}`))
    : [];
}

/** @param {Table} table @returns {Child} */
function actions(table) {
  const { selection, view, you } = table;
  /** @param {string} verb */
  const explain = (verb) => () => table.tell(`${table.unavailable(verb)?.reason ?? table.notNow}.`);
  /** @param {number} count */
  const possible = (count) =>
    counter(count, ngettext("{count} possible now", "{count} possible now", count));
  /** @param {string} verb @param {string} mark @param {string} label */
  const byPiece = (verb, mark, label) => {
    const [choices, inHand] = [table.choices(verb), selection.choice?.verb === verb];
    const props = {
      key: verb,
      off: !choices.length,
      "data-verb": verb,
      "aria-pressed": inHand,
      onclick: () => (inHand ? table.cancel() : table.begin(pieceFirst(table, verb))),
      explain: explain(verb),
    };
    return button(".action", props, icon(mark), label);
  };
  const hasGun = view.pieces.some(
    ({ seat, kind }) => seat === you && table.catalogue.pieces[kind].cannons,
  );
  return [
    button(
      ".action",
      { key: "build", ...opens(table, "build") },
      icon("mark-hammer"),
      _("Build"),
      possible(affordable(table).length),
    ),
    byPiece("sail", "mark-sail", _("Sail")),
    hasGun && byPiece("open_fire", "mark-fire", _("Fire")),
    tradeButton(table, tradeDraft(table)),
    button(
      ".action",
      { key: "more", ...opens(table, "more") },
      icon("mark-more"),
      _("More"),
      possible(PRESSING.filter((verb) => table.choice(verb)).length),
    ),
    turnButton(table),
  ];
}
