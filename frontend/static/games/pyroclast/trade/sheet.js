/** Pyroclast's part of the trade sheet: an offer to one rival or to all, perhaps with a pact. */

import { _ } from "../../../js/lib/language.js";
import { redraw } from "../../../js/lib/screen.js";
import { total } from "../../../js/lib/words.js";
import { dropdown } from "../../../js/ui/controls.js";
import { tradeSheet } from "../../island/trade/sheet.js";
import { tradeFields } from "../../island/trade/sides.js";
import { pactControls, pactSwitch, sideInWords } from "./pacts.js";

/** @import { Choice, CountsField, Id, OneField } from "../../../js/types.js" */
/** @import { Table } from "../types.js" */
/** @import { Deal } from "../../island/trade/sheet.js" */

/**
 * The goods of a trade, which may go to the bank even when no offer can be made.
 * @param {Table} table @returns {Choice | undefined}
 */
export function tradeDraft(table) {
  if (!table.choice("offer") && !table.choice("exchange")) return undefined;
  const [to, , asking] = offerFields(table);
  /** @param {string} good */
  const mostToGet = (good) => asking?.items.find(({ id }) => id === good)?.max ?? Infinity;
  return {
    verb: "offer",
    label: _("Trade"),
    args: {},
    fields: tradeFields(table, table.catalogue.goods, 0, mostToGet),
    preset: { to: to?.options[0].id },
    resolve: (values) => [/** @type {Choice} */ (table.choice("offer")), values],
    remake: () => tradeDraft(table),
  };
}

/** @param {Table} table */
function offerFields(table) {
  return /** @type {[OneField?, CountsField?, CountsField?]} */ (
    table.choice("offer")?.fields ?? []
  );
}

/** @param {Table} table @param {Choice} draft */
export function offerSheet(table, draft) {
  // A rival may take an earlier offer meanwhile, which changes the hand.
  return tradeSheet(table, _("Trade"), tradeDraft(table) ?? draft, {
    offer: offerDeal(table),
    tools: [partner(table), pactSwitch(table)],
    body: pactControls(table),
  });
}

/** @param {Table} table */
function partner(table) {
  const { values } = table.selection;
  const [to] = offerFields(table);
  /** @param {Id} id */
  const choose = (id) => {
    values.to = id;
    redraw();
  };
  return (
    to && to.options.length > 1 && dropdown(to.label, to.options.map(addressed), values.to, choose)
  );
}

/** @param {{id: Id, label: string}} option */
function addressed({ id, label }) {
  return { id, label: _("To: {name}", { name: label }) };
}

/** @param {Table} table @returns {Deal} */
function offerDeal(table) {
  const offer = table.choice("offer");
  const { to, give, get } = table.selection.args;
  const deal = { verb: "offer", label: _("Post offer"), make: null };
  if (!offer) return { ...deal, detail: table.unavailable("offer")?.reason ?? table.notNow };
  if (!total(give) && !total(get)) return { ...deal, detail: _("Choose some goods") };
  const detail = _("{give} for {get}", {
    give: sideInWords(table, give),
    get: sideInWords(table, get),
  });
  return { ...deal, detail, make: () => table.act(offer, { to, give, get }) };
}
