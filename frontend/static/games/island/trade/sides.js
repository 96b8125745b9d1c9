/**
 * The goods on the two sides of a trade, as two rows of buttons. No good is on both sides, so its
 * button in the other row is free to be its minus, and a short phone has room for the board.
 */

import { announce } from "../../../js/lib/announce.js";
import { h } from "../../../js/lib/dom.js";
import { _, ngettext, pgettext } from "../../../js/lib/language.js";
import { redraw } from "../../../js/lib/screen.js";
import { icon, unseen } from "../../../js/ui/art.js";
import { button } from "../../../js/ui/controls.js";
import { amountOf, goodName, heldOf, stockInWords } from "../goods.js";
import { bankRates } from "./bank.js";

/** @import { CountsField, Item } from "../../../js/types.js" */
/** @import { Table } from "../types.js" */

/**
 * The fields of a draft for the trade sheet, where the host's choice has none to lend it.
 * @param {Table} table @param {string[]} goods @param {number} min Of each side.
 * @param {(good: string) => number} mostToGet @returns {CountsField[]}
 */
export function tradeFields(table, goods, min, mostToGet) {
  /** @param {string} name @param {string} label @param {typeof mostToGet} most @returns {CountsField} */
  const field = (name, label, most) => ({
    kind: "counts",
    name,
    label,
    items: goods.map((id) => ({ id, label: goodName(id), max: most(id) })),
    min,
    max: Infinity,
  });
  return [
    field("give", _("You give"), (good) => heldOf(table, good)),
    { ...field("get", _("You get"), mostToGet), apart_from: "give" },
  ];
}

/** @param {Table} table @param {CountsField} give @param {CountsField} get */
export function sides(table, give, get) {
  const rates = bankRates(table);
  const paying = Object.keys(table.selection.counts(give)).at(0);
  /** What the bank asks, where that is not what stands under the good given. @param {string} good */
  const exception = (good) => {
    const rate = paying && rates && (rates[paying]?.[good]?.join(":") ?? _("no rate"));
    return rate && rate !== usual(rates[paying]) && rate;
  };
  /** @param {string} good */
  const stock = (good) => {
    const count = table.view.bank[good];
    return count !== null && stockInWords(count);
  };
  return h(
    "div.sides",
    null,
    side(table, give, get, (good) => rates && usual(rates[good])),
    side(table, get, give, (good) => rates && (exception(good) || stock(good))),
  );
}

/** It is as wide as the other side's, so that the goods line up. @param {CountsField} field */
export function sideHeading({ name }) {
  const [give, get] = [pgettext("narrow", "You give"), pgettext("narrow", "You get")];
  const [own, other] = name === "give" ? [give, get] : [get, give];
  return h("h3", { "data-other": other }, own);
}

/** The rate at which a good buys most others. @param {Record<string, number[]>} [rates] */
function usual(rates = {}) {
  const all = Object.values(rates).map((rate) => rate.join(":"));
  /** @param {string} rate */
  const times = (rate) => all.filter((other) => other === rate).length;
  return all.toSorted((a, b) => times(b) - times(a)).at(0);
}

/**
 * @param {Table} table @param {CountsField} field @param {CountsField} other
 * @param {(good: string) => string | false | undefined} note
 */
function side(table, field, other, note) {
  const { selection } = table;
  return h(
    "div.side",
    { key: field.name, role: "group", "aria-label": field.label, "data-field": field.name },
    sideHeading(field),
    field.items.map((item) =>
      selection.has(other, item.id)
        ? fewer(table, other, item)
        : more(table, field, item, note(item.id)),
    ),
  );
}

/** @param {Table} table @param {CountsField} field @param {Item} item @param {string | false} [note] */
function more(table, field, item, note) {
  const count = table.selection.counts(field)[item.id];
  const chosen = count && ngettext("{count} chosen", "{count} chosen", count);
  return button(
    ".more",
    {
      ...stepping(table, field, item, 1),
      class: { chosen: count },
      off: !table.selection.canAdd(field, item.id),
      "aria-label": _("More {good}", { good: item.label }),
      "aria-description": [chosen, note].filter(Boolean).join(", ") || null,
      title: item.label,
    },
    icon(`good-${item.id}`),
    count ? h("span.count", null, count) : h("span.plus", null, icon("mark-plus")),
    h("span.good-name", null, item.label),
    note && h("span.note", null, note),
  );
}

/** @param {Table} table @param {CountsField} field @param {Item} item */
function fewer(table, field, item) {
  const props = stepping(table, field, item, -1);
  const good = item.label;
  return button(
    ".fewer",
    props,
    h("span.minus-of", null, icon(`good-${item.id}`)),
    icon("mark-minus"),
    unseen(
      field.name === "give"
        ? _("Fewer {good} to give", { good })
        : _("Fewer {good} to get", { good }),
    ),
  );
}

/** Plus and minus share a key, so that the focus stays. @param {Table} table @param {CountsField} field @param {Item} item @param {number} step */
function stepping({ selection }, field, item, step) {
  return {
    key: item.id,
    "data-quick": "",
    "data-item": item.id,
    vars: { ground: `var(--${item.id})` },
    onclick() {
      selection.add(field, item.id, step);
      announce(`${field.label}: ${amountOf(item.id, selection.counts(field)[item.id] ?? 0)}.`);
      redraw();
    },
  };
}
