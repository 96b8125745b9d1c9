/** Controls for the fields that are not answered on the board, whatever the game. */

import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { focusNext, redraw } from "../lib/screen.js";
import { icon, unseen } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { sheet } from "../ui/dialog.js";
import { adviceButton, adviceNotice } from "./advice.js";

/** @import { Child, Choice, CountsField, Field, Item, OneField, SomeField, Table } from "../types.js" */

/** A sheet that fills in whichever choice is in hand. @param {Table} table */
export function choiceSheet(table) {
  const { choice, forced } = table.selection;
  if (!choice) return null;
  return sheet(
    titleOf(table, choice),
    forced ? null : () => table.cancel(),
    forced && (adviceNotice(table) ?? adviceButton(table)),
    controls(table, choice),
    confirmButton(table, choice, ".big"),
  );
}

/**
 * The same for the dock, where it covers nothing.
 * @param {Table} table @param {Choice} choice
 * @param {{body?: Child, note?: Child}} [own] The game's own controls, and a note beside Confirm.
 */
export function choicePanel(table, choice, { body = controls(table, choice), note } = {}) {
  const { forced } = table.selection;
  const title = titleOf(table, choice);
  return h(
    "section.choice-panel.paper",
    { key: title, "aria-label": title },
    h("h2", { tabindex: -1, class: { unseen: forced } }, title),
    body,
    h(
      "div.row.choice-foot",
      null,
      note && h("p.grow", null, note),
      !forced && button("", { key: "cancel", onclick: () => table.cancel() }, "Cancel"),
      confirmButton(table, choice, ""),
    ),
  );
}

/** @param {Table} table @param {Choice} choice */
function titleOf({ selection, snapshot }, choice) {
  return (selection.forced && snapshot.decision?.prompt) || choice.label;
}

/** @param {Table} table @param {Choice} choice @returns {Child} */
function controls(table, choice) {
  if (!choice.fields.length) return h("p", null, table.ui.caution?.(table, choice));
  return choice.fields.map((field) =>
    field.kind === "counts"
      ? steppers(table, field, progress(table, field))
      : options(table, field),
  );
}

/** @param {Table} table @param {Choice} choice @param {string} size */
function confirmButton(table, choice, size) {
  return button(
    `.main${size}.confirm`,
    { key: "confirm", off: !table.selection.isComplete, onclick: () => table.confirm() },
    icon("mark-tick"),
    choice.label,
  );
}

/** As in "3 of 4 chosen". @param {Table} table @param {CountsField | SomeField} field */
function progress({ selection }, field) {
  return `${selection.size(field)}${field.min === field.max ? ` of ${field.max}` : ""} chosen`;
}

/** @param {Field} field @param {Child} aside @param {Child} buttons */
function group(field, aside, buttons) {
  return h(
    "div.field-group",
    { key: field.name, role: "group", "aria-label": field.label, "data-field": field.name },
    h("div.row", null, h("h3.grow", null, field.label), h("span.soft", null, aside)),
    buttons,
  );
}

/** @param {Table} table @param {OneField | SomeField} field */
export function options(table, field) {
  const { selection } = table;
  const buttons = field.options.map(({ id, label }) => {
    const onclick = () => {
      selection.pick(field, id);
      if (field.kind === "one" && selection.isComplete) focusNext(".confirm");
      redraw();
    };
    const props = {
      key: id,
      "data-option": id,
      class: { advised: table.advice.names(field, id) },
      off: selection.isBarred(field, id),
      "aria-pressed": selection.has(field, id),
      onclick,
    };
    return button(".option", props, table.ui.picture?.(field, id, table), caption(label));
  });
  return group(
    field,
    field.kind === "some" && progress(table, field),
    h("div.options", null, buttons),
  );
}

/** What follows a label's last colon is a detail, and is set smaller. @param {string} label */
function caption(label) {
  const [, name, detail] = label.match(/^(.*): (.*)$/) ?? [];
  if (!detail) return h("bdi", null, label);
  return h("span.caption", null, h("bdi", null, name, unseen(":")), " ", h("small", null, detail));
}

/**
 * A plus and a minus for each item. The plus is the item's whole card, so both fit a thumb.
 * @param {Table} table @param {CountsField} field @param {Child} aside
 * @param {(item: Item) => Child} [note] Shown under each item.
 */
export function steppers(table, field, aside, note) {
  const { selection } = table;
  /** @param {Item} item @param {number} step */
  const change = (item, step) => {
    selection.add(field, item.id, step);
    announce(`${selection.counts(field)[item.id] ?? 0} ${item.label}. ${progress(table, field)}.`);
    redraw();
  };
  const columns = field.items.map((item) => {
    const count = selection.counts(field)[item.id] ?? 0;
    return h(
      "div.stepper",
      { key: item.id, class: { chosen: count }, vars: { ground: `var(--${item.id})` } },
      button(
        ".more",
        {
          key: "more",
          off: !selection.canAdd(field, item.id),
          "aria-label": `More ${item.label}`,
          onclick: () => change(item, 1),
        },
        table.ui.picture?.(field, item.id, table),
        item.label,
        h("span.plus", null, icon("mark-plus")),
      ),
      count > 0 && h("span.count", null, count, h("span.unseen", null, ` ${item.label}`)),
      button(
        ".fewer",
        {
          key: "fewer",
          off: !count,
          "aria-label": `Fewer ${item.label}`,
          onclick: () => change(item, -1),
        },
        icon("mark-minus"),
      ),
      note?.(item),
    );
  });
  return group(field, aside, h("div.steppers", null, columns));
}
