/** One seat's Colonia: the grid with its lit streets, and the citizens beside their rows. */

import { showAnswer } from "../../../js/feedback/toasts.js";
import { h } from "../../../js/lib/dom.js";
import { _ } from "../../../js/lib/language.js";
import { siteButtons } from "../../../js/table/sites.js";
import { spriteAt } from "../../../js/ui/art.js";
import { layersIn, placed } from "../../../js/ui/layers.js";
import { prospects } from "../forecast.js";
import { variantIn } from "../moves/drafts.js";
import { cellInWords, rowInWords } from "../speech.js";
import { cellAt, partsOf, placeOf, rowLetter } from "./geometry.js";
import { building, CELL, faceDown, faceUp, marker, square, temple } from "./pieces.js";
import { rings } from "./viewpoint.js";

/** @import { Child, Id, OneField } from "../../../js/types.js" */
/** @import { Colonia, Table } from "../types.js" */

const SIDE = 6;
const SPAN = SIDE * CELL;
const PLAQUE = 92;
const VIEW_BOX = `${-PLAQUE - 10} -26 ${PLAQUE + SPAN + 38} ${SPAN + 34}`;
/** Holds the longest names to their plaques, whatever font is installed. */
const SQUEEZED = { textLength: PLAQUE - 10, lengthAdjust: "spacingAndGlyphs" };
/** Wide enough to leave a corner's crane badge in sight. */
const RING = 44;
const layer = layersIn(VIEW_BOX);
const LINES = [...Array(SIDE).keys()];
const CELLS = LINES.flatMap((row) => LINES.map((column) => cellAt(row, column)));

/** @param {Id} cell */
function locate(cell) {
  const { row, column } = placeOf(cell);
  return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
}

/** A cell, or the plaque of a citizen row. @param {Table} table @param {string} site */
function ringAt({ catalogue: { rows } }, site) {
  return site in rows ? { ...locate(rows[site].cells[0]), x: -PLAQUE / 2 - 16 } : locate(site);
}

/** @param {Table} table @param {number} seat */
export function drawColonia(table, seat) {
  const { view } = table;
  const isOwn = seat === table.you;
  const colonia = isOwn ? withChoice(table, view.colonias[seat]) : view.colonias[seat];
  const { tiles, buildings, cranes, spent_cranes, citizens, active } = colonia;
  const isPicking = view.phase === "pick";
  const lit = isPicking && isOwn ? view.own?.open_streets : isPicking && view.streets;
  const builds = table.log.filter((entry) => entry.kind === "build");
  const newest = builds.findLast((entry) => entry.seat === seat)?.cells ?? [];
  const field = isOwn && table.siteField?.name === "cell" ? table.siteField : null;
  const offered = field?.options.map(({ id }) => id);
  const matched = prospects(table, seat).tasks[view.cycle - 1]?.matches.flat() ?? [];
  /** @param {string} cell */
  const meaning = (cell) => {
    const thing = cellInWords(table, colonia, cell);
    return matched.includes(cell)
      ? _("{cell}: {thing}, part of Trajan's pattern.", { cell, thing })
      : `${cell}: ${thing}.`;
  };
  return h(
    "div.town",
    null,
    layer("streets", lit, () => streets(lit || [])),
    layer("plots", [tiles, buildings, cranes, spent_cranes, newest, matched, offered], () =>
      CELLS.map((cell) =>
        placed(
          locate(cell),
          {
            key: cell,
            "data-cell": cell,
            class: {
              newest: newest.includes(cell),
              aside: offered && cell in tiles && !offered.includes(cell),
            },
            onclick: () => showAnswer(meaning(cell)),
          },
          contents(table, colonia, cell),
          matched.includes(cell) &&
            placed(
              { x: 19, y: -19 },
              { class: { matched: true } },
              h("circle", { r: 9.5 }),
              spriteAt("token-vp", 0, 0, 16),
            ),
        ),
      ),
    ),
    layer("citizens", [citizens, active], () =>
      Object.keys(citizens).map((row) => plaque(table, colonia, row)),
    ),
    h(
      "svg.offered.layer",
      { viewBox: VIEW_BOX, role: "group", "aria-label": _("Colonia") },
      field && [sites(table), ghost(table)],
    ),
    layer("showing", [table.shown, seat], () =>
      rings(table, seat, (site) => ringAt(table, site), RING),
    ),
  );
}

/** The Colonia as it would stand after the setup or upkeep choice in hand. @param {Table} table @param {Colonia} colonia @returns {Colonia} */
function withChoice({ selection: { choice, values } }, colonia) {
  if (choice?.verb === "place_cranes") return { ...colonia, cranes: { ...values } };
  if (choice?.verb === "upkeep") return { ...colonia, active: values.rows };
  if (choice?.verb !== "place_starters") return colonia;
  const { options } = /** @type {OneField} */ (choice.fields.find(({ name }) => name === "corner"));
  return {
    ...colonia,
    tiles: options.find(({ id }) => id === values.corner)?.preview?.tiles,
    citizens: { ...colonia.citizens, ...(values.row && { [values.row]: [0] }) },
    active: [values.row],
  };
}

/** @param {string[]} lit */
function streets(lit) {
  /** @param {string} street @param {number} x @param {number} y @param {string | number} name */
  const sign = (street, x, y, name) =>
    placed(
      { x, y },
      { class: { "street-sign": true, lit: lit.includes(street) } },
      h("circle", { r: 11.5 }),
      h("text", { y: 5.5 }, name),
    );
  return [
    h("rect.town-ground", { x: -4, y: -4, width: SPAN + 8, height: SPAN + 8, rx: 9 }),
    [...new Set(lit)].map((street) => {
      const offset = Number(street.at(-1)) * CELL - 1;
      const box = street.startsWith("row")
        ? { x: -4, y: offset, width: SPAN + 8, height: CELL + 2 }
        : { x: offset, y: -4, width: CELL + 2, height: SPAN + 8 };
      return h("rect.lit-street", { key: street, rx: 7, ...box });
    }),
    LINES.map((at) => sign(`row${at}`, SPAN + 15, (at + 0.5) * CELL, rowLetter(at))),
    LINES.map((at) => sign(`col${at}`, (at + 0.5) * CELL, -14, at + 1)),
  ];
}

/** @param {Table} table @param {Colonia} colonia @param {string} cell @returns {Child} */
function contents({ view, catalogue }, { tiles, buildings, cranes, spent_cranes }, cell) {
  const [face, crane] = [tiles[cell], cranes[cell]];
  if (view.temples.includes(cell)) return temple();
  if (cell in buildings) return building(catalogue, buildings[cell]);
  if (face === null) return faceDown();
  if (face) return [faceUp(catalogue, face), crane && craneBeneath(crane, cell)];
  if (!crane) return square("plot-ground");
  return h(
    `g.crane.ground-${crane}`,
    { class: { spent: spent_cranes.includes(cell) } },
    h("circle.plate", { r: 27 }),
    spriteAt(`crane-${crane}`, 0, 0, 46),
  );
}

/** A covered crane's colour is public, so it peeps out. @param {string} colour @param {string} corner */
function craneBeneath(colour, corner) {
  return placed(
    { x: 20, y: -20 },
    { key: corner, class: { beneath: true, [`ground-${colour}`]: true } },
    h("circle.plate", { r: 10.5 }),
    spriteAt(`sign-${colour}`, 0, 0, 14),
  );
}

/** @param {Table} table @param {Colonia} colonia @param {string} row */
function plaque(table, colonia, row) {
  const { rows, multipliers } = table.catalogue;
  const { name, text, cells } = rows[row];
  const count = colonia.citizens[row].length;
  const isActive = colonia.active.includes(row);
  return placed(
    { x: -PLAQUE - 8, y: placeOf(cells[0]).row * CELL + 2.5 },
    {
      key: row,
      "data-row": row,
      class: { plaque: true, active: isActive, lapsed: count > 0 && !isActive },
      onclick: () => showAnswer(`${rowInWords(table, colonia, row)} ${text}`),
    },
    h("title", null, text),
    h("rect", { width: PLAQUE, height: CELL - 5, rx: 6 }),
    h("text.row-name", { x: PLAQUE / 2, y: 15, ...(name.length > 10 && SQUEEZED) }, name),
    [0, 1].map((space) =>
      space < count
        ? spriteAt(`citizen-${rows[row].class}`, 18 + 29 * space, 36, 33)
        : h("circle.niche", { cx: 18 + 29 * space, cy: 36, r: 11 }),
    ),
    h("text.times", { x: PLAQUE - 15, y: 43 }, `×${multipliers[isActive ? count : 0]}`),
  );
}

/** The building tile where it would go. @param {Table} table */
function ghost({ catalogue, selection: { choice, values } }) {
  const variant = choice?.verb === "build" && variantIn(choice, values);
  if (!variant) return null;
  const cells = partsOf(variant.option.id);
  return h(
    "g.ghost",
    { "aria-hidden": true },
    partsOf(choice.args.tile).map((name, at) =>
      placed(
        locate(cells[at]),
        {},
        building(catalogue, name),
        square("offer.chosen-cell", CELL - 4),
      ),
    ),
  );
}

/** @param {Table} table */
function sites(table) {
  return siteButtons(table, {
    locate,
    reach: CELL * 0.6,
    marker: (_site, chosen) => [
      marker({ width: CELL, height: CELL }, chosen),
      chosen &&
        table.selection.choice?.verb !== "build" &&
        h("g.picked", null, h("circle", { r: 14 }), spriteAt("mark-tick", 0, 0, 18)),
    ],
  });
}
