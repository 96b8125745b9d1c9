/** The map. It draws what the view says and marks what the decision offers. */

import { explaining } from "../../../js/feedback/toasts.js";
import { h } from "../../../js/lib/dom.js";
import { _ } from "../../../js/lib/language.js";
import { shownSites, siteButtons } from "../../../js/table/sites.js";
import { seatColours, sprite, spriteAt } from "../../../js/ui/art.js";
import { layersIn, placed } from "../../../js/ui/layers.js";
import { drawing, marker } from "../../island/board/pieces.js";
import { cat, faded, paying, tokens, yields } from "../../island/board/tiles.js";
import { pieceInWords, rubbleInWords } from "../speech.js";
import {
  CRATER,
  ISLAND,
  isVessel,
  locate,
  pieceWith,
  placeOf,
  SEA,
  shifted,
  signOf,
  slopeOf,
  TILES,
} from "./geometry.js";
import { oddsBadges } from "./odds.js";
import { piece } from "./pieces.js";
import { rivers, terrain } from "./terrain.js";
import { airMarks, groundMarks, marksOf } from "./war.js";

/** @import { Id, Labelled } from "../../../js/types.js" */
/** @import { Known, Piece, Table, View } from "../types.js" */

const VIEW_BOX = "-490 -455 980 910";
const layer = layersIn(VIEW_BOX);
/** @type {Record<string, number>} By field: a marker's radius. */
export const SITE_RADIUS = {
  corner: 25,
  edge: 22,
  cell: 30,
  vessel: 22,
  piece: 22,
  target: 22,
  direction: 30,
  site: 22,
};
const PIECE_FIELDS = ["vessel", "piece", "target"];

/** @param {Table} table */
export function drawMap(table) {
  const { view } = table;
  const { lava, hotspot, raider, pieces, rubble, attack, dice } = view;
  const { corner } = table.selection.values;
  const last = table.log.findLast((entry) => "id" in entry || entry.kind === "undo");
  const newest = last?.kind === "undo" ? undefined : last?.id;
  const { vessel, piece: gun } = table.selection.choice?.args ?? {};
  const inHand = vessel ?? gun;
  const marks = marksOf(table);
  const [targets, unmarked] = targetsOf(table);
  return [
    table.camera.buttons(),
    h(
      "div.map-frame",
      null,
      table.camera.scene(
        layer("terrain", null, () => terrain(table)),
        layer("lava", lava, () => [
          lava.map((tile) =>
            placed(
              locate(tile),
              { key: tile, "data-lava": tile },
              h("g.flow", null, drawing("tile-lava")),
            ),
          ),
          rivers(table),
        ]),
        layer("ground", [corner], () => faded(corner ? landApart(corner) : [])),
        paying(layer, plotsOf(view), dice),
        layer("tokens", [raider, hotspot, attack, lava], () => [
          tokens(table, plotsOf(view)),
          vent(hotspot),
          raider && cat(raider in SEA ? signOf(table, raider) : locate(raider)),
          attack?.cell &&
            placed(locate(attack.cell), { key: "threat" }, h("circle.threat", { r: 50 })),
        ]),
        layer("pieces", [pieces, rubble, newest, inHand, marks], () => [
          h("g.marks", null, groundMarks(marks)),
          rubble.map((each) => heap(table, each)),
          lowestFirst(table).map((each) =>
            placedPiece(table, each, each.id === newest, each.id === inHand),
          ),
          h("g.marks", null, airMarks(table, marks)),
        ]),
        h(
          "svg.map.layer",
          { viewBox: VIEW_BOX, role: "group", "aria-label": _("Chart") },
          sites(table),
        ),
        layer("chances", [targets, table.shown], () =>
          h(
            "g.marks",
            null,
            oddsBadges(targets, unmarked),
            shownSites(table, (id) => ringOf(table, id)),
          ),
        ),
      ),
    ),
  ];
}

/** Those with a badge, and the places of the rest: roads lie too close for one each. @param {Table} table */
function targetsOf(table) {
  const all = (table.siteField?.options ?? []).flatMap(({ id, preview }) => {
    if (!preview?.needs) return [];
    const target = offered(table.view, id);
    const isLink = table.catalogue.pieces[target.kind].site === "edge";
    const isInHand = [table.selection.values.target, table.pointed].includes(id);
    return { at: placeOf(table, target), needs: preview.needs, hasBadge: !isLink || isInHand };
  });
  const unmarked = all.filter(({ hasBadge }) => !hasBadge).map(({ at }) => at);
  return /** @type {const} */ ([all.filter(({ hasBadge }) => hasBadge), unmarked]);
}

function fountain() {
  return sprite("hotspot", { x: -30, y: -40, width: 60, height: 60 });
}

/** It glides from tile to tile. @param {string} tile */
function vent(tile) {
  const { x, y } = shifted(locate(tile), tile === CRATER ? 0 : -24, -14);
  return h("g.roaming.hotspot", { key: "hotspot", vars: { x: `${x}px`, y: `${y}px` } }, fountain());
}

/** @param {View} view @returns {import("../../island/board/tiles.js").Plot[]} */
function plotsOf(view) {
  return Object.entries(view.tiles).map(([id, { number }]) => ({
    id,
    at: locate(id),
    good: view.yields[id],
    number,
    raided: id === view.raider,
  }));
}

/** The land that a corner does not touch. @param {string} corner */
function landApart(corner) {
  const touched = ISLAND.tilesAt(corner);
  return TILES.filter((tile) => !touched.includes(tile)).map(locate);
}

/** @param {Known} table */
function lowestFirst({ view, catalogue }) {
  const kinds = Object.keys(catalogue.pieces);
  return view.pieces.toSorted((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
}

/** @param {Table} table @param {View["rubble"][0]} rubble */
function heap(table, rubble) {
  const onclick = explaining(table, () => rubbleInWords(table, rubble));
  return placed(
    locate(rubble.corner),
    { key: rubble.corner, class: seatColours(rubble.seat), onclick },
    spriteAt("rubble", 0, 0, 40),
    rubble.reborn && flare("mark-flame"),
  );
}

/** @param {string} mark */
function flare(mark) {
  const parts = [h("circle", { r: 11 }), spriteAt(mark, 0, 0, 16)];
  return placed({ x: 15, y: -16 }, { class: { flare: true } }, parts);
}

/** @param {Table} table @param {Piece} each @param {boolean} isNewest @param {boolean} isInHand */
function placedPiece(table, each, isNewest, isInHand) {
  const explain = explaining(
    table,
    () => `${pieceInWords(table, each)}. ${table.catalogue.pieces[each.kind].text}`,
  );
  return placed(
    placeOf(table, each),
    {
      key: each.id,
      "data-piece": each.id,
      class: { newest: isNewest, afloat: isVessel(table, each), distress: each.distress },
      onclick: explain,
    },
    (isNewest || isInHand) && h("circle.new-ring", { r: 25 }),
    h("g.mover", null, piece(each.kind, each.seat, slopeOf(each.site))),
    each.distress && flare("mark-distress"),
  );
}

/** The site that an option of the field in hand stands for. @param {Table} table @param {Id} id */
export function siteOf({ siteField, view }, id) {
  if (siteField?.name === "direction")
    return siteField.options.find((option) => option.id === id)?.preview?.sites[0];
  return typeof id === "string" ? id : offered(view, id).site;
}

/** @param {View} view @param {Id} id */
function offered(view, id) {
  return /** @type {Piece} */ (pieceWith(view, id));
}

/** @param {Table} table */
function sites(table) {
  const { siteField: field, selection, view, you } = table;
  if (!field || !selection.choice) return null;
  const { verb, args } = selection.choice;
  const isPiece = PIECE_FIELDS.includes(field.name);
  /** What would stand there. @param {Id} id */
  const ghost = (id) => {
    if (verb === "raid") return drawing("cat", { transform: "translate(-2 3) scale(.62)" });
    if (verb === "steer") return fountain();
    if (verb === "plant") return spriteAt(args.keg, 0, 0, 44);
    const moved = isPiece ? id : args.vessel;
    const kind = verb.startsWith("build_") ? verb.replace("build_", "") : offered(view, moved).kind;
    const owner = field.name === "target" ? offered(view, id).seat : you;
    return piece(kind, owner ?? 0, slopeOf(siteOf(table, id)));
  };
  return siteButtons(table, {
    locate(id) {
      if (isPiece) return placeOf(table, offered(view, id));
      // A tile's marker sits above its number, so as not to hide it.
      const site = siteOf(table, id);
      return shifted(locate(site), 0, site in view.tiles ? -26 : 0);
    },
    marker(id, chosen) {
      const { needs, pieces } = field.options.find((option) => option.id === id)?.preview ?? {};
      return h(
        `g.on-${isPiece ? "piece" : field.name}`,
        {
          class: {
            harmless: verb === "plant" && !pieces.length && !chosen,
            target: needs,
            "at-sea": field.name === "vessel",
          },
        },
        marker(SITE_RADIUS[field.name], chosen && ghost(id)),
      );
    },
    reach: field.name === "cell" || field.name === "direction" ? 70 : 48,
  });
}

/** What a corner earns, in pictures; other sites are told in words. @param {Table} table @param {Labelled} option */
export function describeSite({ siteField, selection, view, preview: outcome }, option) {
  const { id, label, short = label, detail, preview } = option;
  if (siteField?.name === "corner") {
    const touched = ISLAND.tilesAt(String(id));
    const plots = plotsOf(view).filter((plot) => touched.includes(plot.id));
    const notes = [touched.includes(CRATER) ? _("crater") : "", detail ?? ""].filter(Boolean);
    return [yields(plots), h("span.soft.small.capitalised", null, notes.join(", "))];
  }
  const isUpgrade = siteField?.name === "vessel" && selection.choice?.verb.startsWith("build_");
  // The preview of a blast or a flow says all that this would.
  const note = outcome?.sites ? "" : (detail ?? preview?.text);
  return h(
    "span.small",
    { class: { forecast: preview && note } },
    isUpgrade && `${selection.choice?.label}: `,
    h("b", null, short),
    note && `${detail ? ":" : "."} ${note}`,
  );
}

/** What is shown is a site, or a piece, which may lie well off its site's centre. @param {Table} table @param {Id} id */
function ringOf(table, id) {
  const piece = pieceWith(table.view, id);
  return piece ? placeOf(table, piece) : locate(String(id));
}
