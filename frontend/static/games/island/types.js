/** What the shared code needs of a game on an island. Each game's own types must fit these. */

/** @import * as Shared from "../../js/types.js" */

/**
 * @typedef {Shared.Table<View, Shared.Event, {cards: Record<string, {name: string}>}>} Table
 *
 * @typedef {object} View
 * @property {number} target
 * @property {number} turn
 * @property {number} turns
 * @property {string} phase
 * @property {string | null} step
 * @property {number[] | null} dice
 * @property {Record<string, number | null>} bank Null is plenty.
 * @property {number} deck
 * @property {Shared.Counts | null} hand
 * @property {string[] | null} cards
 *
 * @typedef {Shared.Event & {kind: "roll", dice: number[]}} Roll
 * @typedef {{kind: "earn", earned: Shared.Counts[], tiles?: string[]}} Earn
 * @typedef {{kind: "discard", goods?: Shared.Counts}} Discard
 * @typedef {{kind: "buy_card", card?: string}} BuyCard
 * @typedef {{kind: "award", award: string, previous: number | null}} Award
 * @typedef {Shared.Event & (Roll | Earn | Discard | BuyCard | Award | {kind: "offer" | "raider"})} Event
 */

export {};
