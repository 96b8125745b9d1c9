/** Beside the board while a site is chosen: the preview, Confirm, and the same sites as a list. */

import { h } from "../lib/dom.js";
import { _, ngettext, pgettext } from "../lib/language.js";
import { prefer, preferences } from "../lib/preferences.js";
import { redraw } from "../lib/screen.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { moveButton } from "./moves.js";
import { suggestButton } from "./suggestion.js";

/** @import { Choice, Field, Labelled, OneField, Page } from "../types.js" */

/** @param {Page} page @param {OneField} field */
export function picker(page, field) {
  const { selection, preview } = page.interaction;
  const chosen = field.options.find(({ id }) => selection.has(field, id));
  const shown = chosen ?? field.options.find(({ id }) => id === page.interaction.pointed);
  return h(
    "section.picker.paper",
    { "aria-label": field.label },
    alternatives(page),
    selection.choice?.fields.map((other) => other !== field && detail(page, other)),
    preview.draw(),
    h(
      "div.row",
      null,
      h(
        "div.preview.grow",
        null,
        shown
          ? (page.ui.board.describeSite?.(page.table, shown) ?? h("span.small", null, shown.label))
          : h("span.soft", null, _("Choose a marked place on the board.")),
      ),
      !chosen && suggestButton(page),
      ((!selection.forced && !page.interaction.alternatives.length) || chosen) &&
        button(
          "",
          { key: "cancel", onclick: () => page.interaction.putDown() },
          pgettext("beside a site", "Cancel"),
        ),
      button(
        ".main.confirm",
        {
          key: "confirm",
          off: !selection.isComplete,
          "aria-label": chosen && _("Confirm {site}", { site: chosen.label }),
          onclick: () => page.interaction.confirm(),
        },
        icon("mark-tick"),
        _("Confirm"),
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
        _("Or pick from a list"),
        h("span.soft", null, ` ${ngettext("{count} site", "{count} sites", field.options.length)}`),
      ),
    ),
    preferences.listOpen && siteList(page, field),
  );
}

/** @param {Page} page */
function alternatives(page) {
  const { alternatives: choices, selection, exits } = page.interaction;
  return (
    choices.length + exits.length > 0 &&
    h(
      "div.alternatives",
      null,
      choices.map((choice) =>
        button(
          ".small",
          {
            key: nameOf(choice),
            "data-verb": choice.verb,
            "aria-pressed": !!selection.choice && nameOf(choice) === nameOf(selection.choice),
            onclick: () =>
              page.interaction.begin(choice, { ...choice.preset, ...selection.sharedWith(choice) }),
          },
          choice.label,
        ),
      ),
      exits.map((exit) => moveButton(page.table, exit, ".small", { key: exit.verb }, exit.label)),
    )
  );
}

/** @param {Choice} choice */
function nameOf({ verb, args }) {
  return JSON.stringify([verb, args]);
}

/** A further argument of the move, of which one option is taken. @param {Page} page @param {Field} field */
function detail(page, field) {
  const { selection } = page.interaction;
  return h(
    "div.alternatives",
    { key: field.name, role: "group", "aria-label": field.label, "data-field": field.name },
    /** @type {OneField} */ (field).options.map(({ id, label }) => {
      const onclick = () => {
        selection.pick(field, id);
        redraw();
      };
      const props = {
        key: id,
        "data-option": id,
        "aria-pressed": selection.has(field, id),
        onclick,
      };
      return button(".small", props, page.ui.moves?.picture?.(field, id, page.table), label);
    }),
  );
}

/** Regions stand in the order of their best sites. @param {Page} page @param {OneField} field */
function siteList(page, field) {
  const props = { key: page.table.decision?.id + field.name, "aria-label": field.label };
  const { region } = page.interaction.largeBoard;
  /** @param {Labelled[]} options */
  const items = (options) => options.map((option) => siteItem(page, field, option));
  if (!region) return h("ul.site-list", props, items(field.options));
  const regions = field.options.map(({ id }) => region(page.table, id));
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
          items(field.options.filter((_option, at) => regions[at] === name)),
        ),
      ),
    ),
  );
}

/** @param {Page} page @param {OneField} field @param {Labelled} option */
function siteItem(page, field, { id, label }) {
  const advised = page.interaction.advice.names(field, id);
  return h(
    "li",
    { key: id },
    h(
      "button",
      {
        type: "button",
        class: { advised },
        "data-site": id,
        "aria-pressed": page.interaction.selection.has(field, id),
        onclick: () => page.interaction.pickSite(id),
        onfocus: () => {
          page.interaction.point(id);
          page.interaction.camera.reveal(document.querySelector(`.site[data-site="${id}"]`));
        },
        onpointerenter: () => page.interaction.point(id),
      },
      label,
      advised && h("b", null, " ", _("(the expert's choice)")),
    ),
  );
}
