/** Beside the board while a site is chosen: the preview, Confirm, and the same sites as a list. */

import { h } from "../lib/dom.js";
import { prefer, preferences } from "../lib/preferences.js";
import { redraw } from "../lib/screen.js";
import { counted } from "../lib/words.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { moveButton } from "./moves.js";

/** @import { Field, Labelled, OneField, Table } from "../types.js" */

/** @param {Table} table @param {OneField} field */
export function picker(table, field) {
  const { selection } = table;
  const chosen = field.options.find(({ id }) => selection.has(field, id));
  const shown = chosen ?? field.options.find(({ id }) => id === table.pointed);
  return h(
    "section.picker.paper",
    { "aria-label": field.label },
    alternatives(table),
    selection.choice?.fields.map((other) => other !== field && detail(table, other)),
    h(
      "div.row",
      null,
      h(
        "div.preview.grow",
        null,
        shown
          ? table.ui.preview?.(table, shown)
          : h("span.soft", null, "Choose a marked place on the board."),
      ),
      ((!selection.forced && !table.alternatives.length) || chosen) &&
        button("", { key: "cancel", onclick: () => table.cancel() }, "Cancel"),
      button(
        ".main.confirm",
        {
          key: "confirm",
          off: !selection.isComplete,
          "aria-label": chosen && `Confirm ${chosen.label}`,
          onclick: () => table.confirm(),
        },
        icon("mark-tick"),
        "Confirm",
      ),
    ),
    h(
      "h2",
      null,
      h(
        "button.list-toggle",
        {
          type: "button",
          "aria-expanded": preferences.listOpen,
          onclick: () => prefer({ listOpen: !preferences.listOpen }),
        },
        icon("mark-chevron"),
        "Or pick from a list",
        h("span.soft", null, ` ${counted(field.options.length, "site")}`),
      ),
    ),
    preferences.listOpen && siteList(table, field),
  );
}

/** @param {Table} table */
function alternatives(table) {
  const { alternatives: choices, selection, ui } = table;
  const exits = ui.exits?.(table) ?? [];
  return (
    choices.length + exits.length > 0 &&
    h(
      "div.alternatives",
      null,
      choices.map((choice) =>
        button(
          ".small",
          {
            key: choice.label,
            "aria-pressed": choice.label === selection.choice?.label,
            onclick: () => table.begin(choice),
          },
          choice.label,
        ),
      ),
      exits.map((exit) =>
        moveButton(table, exit, ".small", { key: exit.verb, wary: true }, exit.label),
      ),
    )
  );
}

/** A further argument of the move, of which one option is taken. @param {Table} table @param {Field} field */
function detail(table, field) {
  const { selection, ui } = table;
  return h(
    "div.alternatives",
    { key: field.name, role: "group", "aria-label": field.label },
    /** @type {OneField} */ (field).options.map(({ id, label }) => {
      const onclick = () => {
        selection.pick(field, id);
        redraw();
      };
      const props = { key: id, "aria-pressed": selection.has(field, id), onclick };
      return button(".small", props, ui.picture?.(field, id, table), label);
    }),
  );
}

/** Regions stand in the order of their best sites. @param {Table} table @param {OneField} field */
function siteList(table, field) {
  const props = { key: table.snapshot.decision?.id + field.label, "aria-label": field.label };
  const { region } = table.ui;
  /** @param {Labelled[]} options */
  const items = (options) => options.map((option) => siteItem(table, field, option));
  if (!region) return h("ul.site-list", props, items(field.options));
  const regions = field.options.map(({ id }) => region(table, id));
  return h(
    "ul.site-list",
    props,
    [...new Set(regions)].map((name) =>
      h(
        "li.region",
        { key: name },
        h("h3", null, name),
        h(
          "ul",
          { "aria-label": name },
          items(field.options.filter((_, at) => regions[at] === name)),
        ),
      ),
    ),
  );
}

/** @param {Table} table @param {OneField} field @param {Labelled} option */
function siteItem(table, field, { id, label }) {
  const advised = table.advice.names(field, id);
  return h(
    "li",
    { key: id },
    h(
      "button",
      {
        type: "button",
        class: { advised },
        "data-site": id,
        "aria-pressed": table.selection.has(field, id),
        onclick: () => table.pickSite(id),
        onfocus: () => {
          table.point(id);
          table.camera.reveal(document.querySelector(`.site[data-site="${id}"]`));
        },
        onpointerenter: () => table.point(id),
      },
      label,
      advised && h("b", null, " (the expert's choice)"),
    ),
  );
}
