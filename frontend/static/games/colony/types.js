/** Colony's types (docs/api/colony.md). Its page also serves Reunion. */

/** @import * as Host from "../../../types/colony.js" */
/** @import * as Shared from "../../js/types.js" */

/**
 * @typedef {Shared.Table<View, Event, Catalogue>} Table
 * @typedef {Shared.Entry<Event>} Entry
 * @typedef {Omit<Host.View, "raider">} View
 * @typedef {import("../reunion/types.js").Event} Event Colony's, and those of the sea.
 * @typedef {Host.OfferView} Offer
 * @typedef {Host.AnswerView} Answer
 *
 * @typedef {{id: string, name: string, cost: Shared.Counts, supply: number, text: string}} Purchase
 * @typedef {object} Catalogue
 * @property {Purchase[]} purchases
 * @property {Record<string, {name: string, text: string, known_as: string, passive: boolean}>} cards
 * @property {Record<string, {points: number, least: number}>} awards
 * @property {{bank: number, general: number, special: number}} rates
 * @property {Shared.Counts} points
 * @property {Shared.Counts} limits
 * @property {{seats: number[], stock: number, pair_gap: number, purchases: Purchase[]}} [large] What differs on the large island.
 */

export {};
