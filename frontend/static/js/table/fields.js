/** Controls for the fields that are not answered on the board, whatever the game. */

import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { _, ngettext } from "../lib/language.js";
import { focusNext, redraw } from "../lib/screen.js";
import { icon, unseen } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { sheet } from "../ui/dialog.js";
import { adviceButton, adviceNotice } from "./advice.js";
import { pageOf } from "./facade.js";
import { suggestButton } from "./suggestion.js";

/** @import { Child, Choice, CountsField, Field, Id, Item, Labelled, OneField, SomeField, Table } from "../types.js" */

/** A sheet that fills in whichever choice is in hand. @param {Table} table */
export function choiceSheet(table) {
  const { choice, forced } = table.selection;
  if (!choice) return null;
  const page = pageOf(table);
  return sheet(
    titleOf(table, choice),
    forced ? null : () => table.cancel(),
    forced && (adviceNotice(page) ?? adviceButton(page)),
    controls(table, choice),
    suggestButton(page),
    page.interaction.preview.draw(),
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
    { key: choice.verb, "aria-label": title },
    h("h2", { tabindex: -1, class: { unseen: forced } }, title),
    body,
    pageOf(table).interaction.preview.draw(),
    h(
      "div.row.choice-foot",
      null,
      note && h("p.grow", null, note),
      !forced && button("", { key: "cancel", onclick: () => table.cancel() }, _("Cancel")),
      suggestButton(pageOf(table)),
      confirmButton(table, choice, ""),
    ),
  );
}

/** @param {Table} table @param {Choice} choice */
function titleOf({ selection, decision }, choice) {
  return (selection.forced && decision?.prompt) || choice.label;
}

/** @param {Table} table @param {Choice} choice @returns {Child} */
function controls(table, choice) {
  return choice.fields.map((field) =>
    field.kind === "counts" ? steppers(table, field) : options(table, field),
  );
}

/** @param {Table} table @param {Choice} choice @param {string} size */
function confirmButton(table, choice, size) {
  const { interaction } = pageOf(table);
  return button(
    `.main${size}.confirm`,
    { key: "confirm", off: !table.selection.isComplete, onclick: () => interaction.confirm() },
    icon("mark-tick"),
    choice.label,
  );
}

/** As in "3 of 4 chosen". @param {Table} table @param {CountsField | SomeField} field */
function progress({ selection }, field) {
  const count = selection.size(field);
  return field.min === field.max
    ? ngettext("{count} of {most} chosen", "{count} of {most} chosen", count, { most: field.max })
    : ngettext("{count} chosen", "{count} chosen", count);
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

/** @param {Table} table @param {OneField | SomeField} field @param {(id: Id) => void} [onpick] */
export function options(table, field, onpick) {
  const { selection } = table;
  const { ui, interaction } = pageOf(table);
  const buttons = field.options.map((option) => {
    const { id } = option;
    const onclick = () => {
      selection.pick(field, id);
      onpick?.(id);
      if (field.kind === "one" && selection.isComplete) focusNext(".confirm");
      redraw();
    };
    const props = {
      key: id,
      "data-option": id,
      class: { advised: interaction.advice.names(field, id) },
      off: selection.isBarred(field, id),
      "aria-pressed": selection.has(field, id),
      onclick,
    };
    return button(".option", props, ui.moves?.picture?.(field, id, table), caption(option));
  });
  return group(
    field,
    field.kind === "some" && progress(table, field),
    h("div.options", null, buttons),
  );
}

/** @param {Labelled} option */
function caption({ label, short, detail }) {
  if (!detail) return h("bdi", null, label);
  return h("span.caption", null, h("bdi", null, short, unseen(":")), " ", h("small", null, detail));
}

/**
 * A plus and a minus for each item. The plus is the item's whole card, so both fit a thumb.
 * @param {Table} table @param {CountsField} field
 */
function steppers(table, field) {
  const { selection } = table;
  /** @param {Item} item @param {number} step */
  const change = (item, step) => {
    selection.add(field, item.id, step);
    const count = selection.counts(field)[item.id] ?? 0;
    announce(`${_("{count} {item}", { count, item: item.label })}. ${progress(table, field)}.`);
    redraw();
  };
  const columns = field.items.map((item) => {
    const count = selection.counts(field)[item.id] ?? 0;
    return h(
      "div.stepper",
      {
        key: item.id,
        "data-item": item.id,
        class: { chosen: count },
        vars: { ground: `var(--${item.id})` },
      },
      button(
        ".more",
        {
          key: "more",
          "data-quick": "",
          off: !selection.canAdd(field, item.id),
          "aria-label": _("More {item}", { item: item.label }),
          onclick: () => change(item, 1),
        },
        pageOf(table).ui.moves?.picture?.(field, item.id, table),
        item.label,
        h("span.plus", null, icon("mark-plus")),
      ),
      count > 0 && h("span.count", null, count, unseen(` ${item.label}`)),
      button(
        ".fewer",
        {
          key: "fewer",
          "data-quick": "",
          off: !count,
          "aria-label": _("Fewer {item}", { item: item.label }),
          onclick: () => change(item, -1),
        },
        icon("mark-minus"),
      ),
    );
  });
  return group(field, progress(table, field), h("div.steppers", null, columns));
}
