/**
 * The host offers a move in several choices where a player sees one: a tile from either street, or
 * a double tile any way round. A draft joins them, and resolves to one of the host's when confirmed.
 */

import { _ } from "../../../js/lib/language.js";
import { partsOf } from "../board/geometry.js";

/** @import { Args, Choice, Id, Labelled, Move, OneField } from "../../../js/types.js" */
/** @import { Table } from "../types.js" */

/**
 * @typedef {{choice: Choice, args: Args, option: Labelled}} Variant One move that a cell stands for.
 * @typedef {Choice & {variants: Map<Id, Variant[]>}} CellDraft
 */

/** Every move that these choices allow. Each has a single field. @param {Choice[]} choices @returns {Variant[]} */
function variantsOf(choices) {
  return choices.flatMap((choice) => {
    const { name, options } = /** @type {OneField} */ (choice.fields[0]);
    return options.map((option) => ({ choice, option, args: { [name]: option.id } }));
  });
}

/**
 * Asks for a cell first. Where it stands for several moves, `values.variant` tells them apart.
 * @param {string} label @param {Choice[]} choices @returns {CellDraft}
 */
function cellDraft(label, choices) {
  /** @type {Map<Id, Variant[]>} */
  const variants = new Map();
  for (const variant of variantsOf(choices)) {
    const cells = partsOf(variant.option.id);
    // Two alike are offered one way round only, so either cell stands for the pair.
    const isAlike = new Set(partsOf(variant.choice.args.tile)).size === 1;
    for (const cell of isAlike ? cells : cells.slice(0, 1))
      variants.set(cell, [...(variants.get(cell) ?? []), variant]);
  }
  const options = [...variants.keys()].sort().map((id) => {
    const [first, ...others] = /** @type {Variant[]} */ (variants.get(id));
    if (partsOf(first.option.id).length === 1) return { ...first.option, id };
    const values = { cell: id, site: first.option.label };
    const label = others.length
      ? _("From {cell}. {site}, or turned", values)
      : _("From {cell}. {site}", values);
    return { ...first.option, id, label };
  });
  /** @type {CellDraft} */
  const draft = {
    ...choices[0],
    fields: [{ kind: "one", name: "cell", label, options }],
    variants,
    resolve(values) {
      const { choice, args } = /** @type {Variant} */ (variantIn(draft, values));
      return [choice, args];
    },
  };
  return draft;
}

/** The moves that the chosen cell stands for. @param {Choice | null} choice @param {Args} values @returns {Variant[]} */
export function variantsIn(choice, values) {
  return /** @type {CellDraft | null} */ (choice)?.variants?.get(values.cell) ?? [];
}

/** The one of them that Confirm would send. @param {Choice | null} choice @param {Args} values */
export function variantIn(choice, values) {
  const variants = variantsIn(choice, values);
  return variants.find((variant) => keyOf(variant) === values.variant) ?? variants.at(0);
}

/** @param {Variant} variant */
export function keyOf({ choice, option }) {
  return `${choice.args.street ?? ""} ${option.id}`;
}

/** @param {Table} table @param {string} tile @param {() => void} [oncancel] @returns {Choice | undefined} */
export function buildDraft(table, tile, oncancel) {
  const choice = table.choice("build", { tile });
  const remake = () => buildDraft(table, tile, oncancel);
  return choice && { ...cellDraft(choice.fields[0].label, [choice]), oncancel, remake };
}

/** A tribune is best spent on a street that has nothing, so that card is the one it ignores first. @param {Table} table @returns {Choice | null} */
export function tribuneDraft(table) {
  const choices = table.choices("pick_tile", { tribune: true });
  /** @param {Choice} choice */
  const isEmpty = ({ args }) => Number(!!table.choice("skip_street", { street: args.street }));
  choices.sort((a, b) => isEmpty(b) - isEmpty(a));
  if (!choices.length) return null;
  return { ...cellDraft(choices[0].fields[0].label, choices), remake: () => tribuneDraft(table) };
}

/**
 * One row of buttons for all the moves that these choices allow.
 * @param {string} label @param {Choice[]} choices @returns {Choice}
 */
function menuDraft(label, choices) {
  const variants = variantsOf(choices);
  const options = variants.map(({ choice, option }) => ({
    ...option,
    id: [option.id, ...Object.values(choice.args)].join(" "),
  }));
  const [field] = choices[0].fields;
  return {
    ...choices[0],
    label,
    fields: [{ ...field, kind: "one", options }],
    resolve(values) {
      const { choice, args } = variants[options.findIndex(({ id }) => id === values[field.name])];
      return [choice, args];
    },
  };
}

/** @param {Table} table @returns {Choice} */
function cranesDraft(table) {
  const [first] = table.choices("place_cranes");
  return {
    ...first,
    label: _("Place the cranes"),
    preset: first.args,
    resolve: (values) => [/** @type {Choice} */ (table.choice("place_cranes", values)), {}],
  };
}

/** @param {Table} table @returns {Choice | null} */
export function lead(table) {
  const { step, colonias } = table.view;
  const { prompt = "", choices = [] } = table.decision ?? {};
  const free = table.choices("pick_tile", { tribune: false });
  if (free.length) return cellDraft(prompt, free);
  switch (step) {
    case "place_cranes":
      return cranesDraft(table);
    case "place_starters":
      return { ...choices[0], preset: { corner: table.catalogue.corners[0].id } };
    case "handicap_citizen":
      return menuDraft(_("Take the citizen"), choices);
    case "use_tiles":
      return menuDraft(_("Use"), choices);
    case "place_envoy":
      return choices[0];
    case "upkeep":
      return { ...choices[0], preset: { rows: colonias[table.you ?? 0].outlook?.rows } };
  }
  return null;
}

/** @param {Table} table @param {Move} move @returns {[Choice, Args] | null} */
export function drafted(table, { verb, args }) {
  const { lead } = table.selection;
  if (verb === "build") {
    const draft = buildDraft(table, args.tile);
    return draft ? [draft, { cell: partsOf(args.site)[0], variant: ` ${args.site}` }] : null;
  }
  if (!lead) return null;
  if (verb === "use_tiles") return [lead, { tile: `${args.tile} ${args.both}` }];
  if (verb === "handicap_citizen") return [lead, { row: `${args.row} ${args.corner}` }];
  const isFilledInAsSent = ["place_cranes", "place_starters", "upkeep"].includes(verb);
  return isFilledInAsSent ? [lead, structuredClone(args)] : null;
}
