/** Pyroclast's types (docs/api/pyroclast.md). */

/** @import * as Host from "../../../types/pyroclast.js" */
/** @import * as Shared from "../../js/types.js" */

/**
 * @typedef {Shared.Table<View, Event, Catalogue>} Table
 * @typedef {Shared.Entry<Event>} Entry
 * @typedef {Host.View} View
 * @typedef {Host.Event | Shared.TableEvent} Event
 * @typedef {Entry & {kind: "volley"}} Volley
 * @typedef {Host.PieceView} Piece
 * @typedef {Host.PieceFacts} PieceFacts
 * @typedef {Host.OfferView} Offer
 * @typedef {Host.FightView} Fight
 *
 * @typedef {{name: string, text: string}} Lore
 * @typedef {Lore & {site: string, cost: Shared.Counts, points: number, cannons: number}} Kind
 *
 * @typedef {object} Catalogue
 * @property {string[]} goods
 * @property {Record<string, Kind>} pieces Lowest first.
 * @property {Record<string, Lore & {cost: Shared.Counts}>} munitions Each id is also a sprite's.
 * @property {Record<string, Lore & {sprite: string, tags: string[], modes: Record<string, {text: string}>}>} cards
 * @property {Shared.Counts} card_cost
 * @property {number} leader_points
 * @property {Record<string, Lore & {sprite: string, points: number}>} achievements
 * @property {Record<string, string[]>} docks
 * @property {Record<string, string[]>} rivers
 *
 * @typedef {{view: View, catalogue: Catalogue}} Known The part of a `Table` that says what is where.
 */

export {};
