/** The trade sheet: one pair of "You give" and "You get" serves the bank, offers and counters. */

import { h } from "../../js/lib/dom.js";
import { capital, total } from "../../js/lib/words.js";
import { steppers } from "../../js/table/fields.js";
import { sheet } from "../../js/ui/dialog.js";
import { inWords } from "../island/goods.js";
import { dealButton } from "../island/trading.js";

/** @import { Child, Choice, Counts, CountsField, Table } from "../../js/types.js" */
/** @import { View } from "./types.js" */

/** @param {Table} table @param {Choice} choice An offer or a counter. */
export function tradeSheet(table, choice) {
  /** @type {View} */
  const view = table.view;
  const { selection } = table;
  const [give, get] = /** @type {CountsField[]} */ (choice.fields);
  const isOffer = choice.verb === "offer";
  const { rates } = view.founders[view.turn];
  /** @param {...Child} words */
  const note = (...words) => isOffer && h("span.soft.small", null, words);
  const terms = selection.isComplete
    ? `${inWords(selection.counts(give))} for ${inWords(selection.counts(get))}`
    : "Choose both sides";
  const post = async () => {
    if (await table.act(choice, selection.args)) table.cancel();
  };
  return sheet(
    isOffer ? "Trade" : "Counter the offer",
    () => table.cancel(),
    steppers(table, give, isOffer && "Your rates with the bank", ({ id }) =>
      note(h("b", null, `${rates[id]}:1`)),
    ),
    steppers(table, get, isOffer && "What the bank holds", ({ id }) =>
      note(`${view.bank[id]} left`),
    ),
    h(
      "div.deals",
      null,
      isOffer && bankButton(table, selection.counts(give), selection.counts(get)),
      dealButton(
        ".main",
        isOffer ? "Post offer" : "Send counter",
        terms,
        selection.isComplete ? post : null,
      ),
    ),
  );
}

/** Names the bank's own price, so nobody has to count up to it. @param {Table} table @param {Counts} give @param {Counts} get */
function bankButton(table, give, get) {
  const [good] = Object.keys(give);
  const price = table.view.founders[table.view.turn].rates[good] * total(get);
  const snag = bankSnag(table, give, get, price);
  const trade = async () => {
    for (const wanted of Object.keys(get).flatMap((name) => Array(get[name]).fill(name))) {
      const choice = table.choice("bank_trade", { give: good });
      if (!choice || !(await table.act(choice, { get: wanted }))) return;
    }
  };
  const detail = snag || `${inWords({ [good]: price })} for ${inWords(get)}`;
  return dealButton(".teal", "Trade with bank", detail, snag ? null : trade);
}

/** @param {Table} table @param {Counts} give @param {Counts} get @param {number} price */
function bankSnag(table, give, get, price) {
  const { hand, bank } = table.view;
  const [good, another] = Object.keys(give);
  const scarce = Object.keys(get).find((name) => get[name] > bank[name]);
  if (!good || !total(get)) return "Choose both sides";
  if (another) return "Give one kind only";
  if (hand[good] < price) return `Need ${price - hand[good]} more ${capital(good)}`;
  return scarce ? `The bank lacks ${capital(scarce)}` : "";
}
