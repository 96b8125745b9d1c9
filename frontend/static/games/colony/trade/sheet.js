/** Colony's part of the trade sheet: an offer, a counter to one, or the bank alone. */

import { _ } from "../../../js/lib/language.js";
import { isMuted } from "../../../js/table/muting.js";
import { termsInWords } from "../../island/goods.js";
import { bankRates } from "../../island/trade/bank.js";
import { tradeSheet } from "../../island/trade/sheet.js";
import { tradeFields } from "../../island/trade/sides.js";
import { isPaired } from "../paired.js";

/** @import { Choice } from "../../../js/types.js" */
/** @import { Table } from "../types.js" */

/** What the Trade button begins. @param {Table} table */
export function tradeDraft(table) {
  return isPaired(table.view) ? bankDraft(table) : table.choice("offer");
}

/** A paired turn has no offer to lend the sheet its two sides. @param {Table} table @returns {Choice | undefined} */
function bankDraft(table) {
  if (!bankRates(table)) return undefined;
  const { bank } = table.view;
  return {
    verb: "offer",
    label: _("Trade with bank"),
    args: {},
    fields: tradeFields(table, Object.keys(bank), 1, (good) => bank[good]),
    remake: () => bankDraft(table),
  };
}

/** What a tap on a good in the hand begins. @param {Table} table @returns {Choice | undefined} */
export function handDraft(table) {
  const { offer } = table.view;
  const counter = table.choice("counter");
  if (!offer || !counter || isMuted(table, offer.seat)) return tradeDraft(table);
  return { ...counter, preset: { get: offer.give } };
}

/** @param {Table} table @param {Choice} choice An offer or a counter. */
export function offerSheet(table, choice) {
  if (isPaired(table.view)) return tradeSheet(table, choice.label, bankDraft(table) ?? choice, {});
  const { isComplete, args } = table.selection;
  const isOffer = choice.verb === "offer";
  return tradeSheet(table, isOffer ? _("Trade") : _("Counter the offer"), choice, {
    about: !isOffer && table.decision?.prompt,
    offer: {
      verb: choice.verb,
      label: isOffer ? _("Post offer") : _("Send counter"),
      detail: isComplete ? termsInWords(args.give, args.get) : _("Choose both sides"),
      make: isComplete ? () => table.act(choice, args) : null,
    },
  });
}
