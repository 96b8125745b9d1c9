/** What this screen is looking at: whose Colonia, and on a small screen which panel. */

import { h } from "../../../js/lib/dom.js";
import { _ } from "../../../js/lib/language.js";
import { redraw } from "../../../js/lib/screen.js";
import { onViewerSwitch } from "../../../js/lib/viewer.js";
import { shownSites } from "../../../js/table/sites.js";
import { siteIn } from "./geometry.js";

/** @import { Point } from "../../../js/table/sites.js" */
/** @import { Id, Shown } from "../../../js/types.js" */
/** @import { Table } from "../types.js" */

export const looking = {
  panel: "colonia",
  /** @type {number | null} A seat that was asked for. */
  seat: null,
  /** @type {number | null} The cycle whose Trajan card was asked for, from 0. */
  cycle: null,
};
let lastCue = "";
let lastDecision = "";
let lastReplayed = -1;
/** @type {Shown | null} */
let lastShown = null;

onViewerSwitch(() => {
  Object.assign(looking, { panel: "colonia", seat: null, cycle: null });
  [lastCue, lastDecision] = ["", ""];
});

/** @param {Partial<typeof looking>} change */
export function look(change) {
  Object.assign(looking, change);
  redraw();
}

/**
 * A player's own. A spectator follows the turn, and a replay whoever made its move.
 * @param {Table} table @returns {number}
 */
export function shownSeat({ you, view, replayedMove, log }) {
  const asked = looking.seat !== null && looking.seat < view.colonias.length ? looking.seat : null;
  const mover = replayedMove ? log[0]?.seat : null;
  return asked ?? you ?? mover ?? view.turn ?? view.start;
}

/** Every seat, with the viewer's own first. @param {Table} table @returns {number[]} */
export function ownFirst({ seats, you }) {
  return [...seats.keys()].sort((a, b) => Number(b === you) - Number(a === you));
}

/** @param {Table} table @param {number} seat */
export function coloniaTitle(table, seat) {
  return seat === table.you
    ? _("Your Colonia")
    : _("{name}'s Colonia", { name: table.nameOf(seat) });
}

/** When the player is asked for something new, turns to where the answer lies. @param {Table} table */
export function followDecision({ camera, decision, selection, sheet, siteField, view }) {
  const isBuilding = sheet === "buildings";
  const cue = JSON.stringify([decision?.id, selection.choice?.args, selection.values, isBuilding]);
  if (cue !== lastCue && decision) {
    Object.assign(looking, { seat: null, cycle: null });
    // An upkeep is weighed against Trajan's tasks, so ticking a row leaves the panel alone.
    const isAnew = decision.id !== lastDecision;
    if (siteField || isBuilding || (view.phase !== "turn" && (isAnew || view.phase !== "upkeep")))
      looking.panel = siteField?.name === "space" ? "forum" : "colonia";
    // The close-up was for placing an envoy, and the rest of the turn needs the whole Forum.
    if (isAnew && siteField?.name !== "space") queueMicrotask(() => camera.stepBack());
  }
  [lastCue, lastDecision] = [cue, decision?.id ?? ""];
}

/** In a replay, turns to where each move happened. @param {Table} table */
export function followReplay({ replayedMove, log }) {
  if (replayedMove === null || replayedMove === lastReplayed) return;
  lastReplayed = replayedMove;
  if (!["colonia", "forum"].includes(looking.panel)) return;
  const isInForum = log.some(({ kind }) => kind === "envoy" || kind === "area_bonus");
  looking.panel = isInForum ? "forum" : "colonia";
}

/** Turns to the panel and the Colonia of a place that the player has asked to see. @param {Table} table */
export function followShown({ shown, you }) {
  if (shown === lastShown) return;
  lastShown = shown;
  if (!shown?.sites.length) return;
  const { seat } = siteIn(shown.sites[0]);
  if (seat === null) looking.panel = "forum";
  else Object.assign(looking, { panel: "colonia", seat: seat === you ? null : seat });
}

/**
 * Rings what is being shown on one seat's Colonia, or with null on the Forum.
 * @param {Table} table @param {number | null} seat
 * @param {(cell: string) => Point} locate @param {number} radius
 */
export function rings(table, seat, locate, radius) {
  // A site has one cell or two.
  return [0, 1].map((at) => {
    /** @param {Id} site */
    const where = (site) => {
      const { seat: owner, cells } = siteIn(site);
      return owner === seat && cells[at] ? locate(cells[at]) : null;
    };
    return h("g", null, shownSites(table, where, radius));
  });
}
