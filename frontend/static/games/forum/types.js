/**
 * Forum's view, as the host sends it (docs/api/forum.md).
 *
 * @typedef {import("../../js/types.js").Counts} Counts
 * @typedef {import("../../js/types.js").Args} Args
 *
 * @typedef {object} Line One line of a score sheet.
 * @property {string} kind
 * @property {string} part
 * @property {string | null} of
 * @property {number} count
 * @property {number} each
 * @property {number} bonus
 * @property {number} points
 *
 * @typedef {object} TrajanCard
 * @property {string} id
 * @property {number} most_times
 * @property {{text: string, cells: {at: number[], is: string}[], rule: string}} pattern
 * @property {{text: string, needs: Counts}} set
 *
 * @typedef {{matches: string[][], sets: number, held: Counts}} Progress
 *
 * @typedef {object} Colonia
 * @property {number} points
 * @property {Counts} stock
 * @property {Record<string, string | null>} tiles
 * @property {Record<string, string>} buildings
 * @property {Record<string, string>} cranes
 * @property {string[]} spent_cranes
 * @property {Record<string, number[]>} citizens
 * @property {string[]} active
 * @property {Counts} tracks
 * @property {number} prestige
 * @property {string} slider
 * @property {number} ship
 * @property {string[]} envoys
 * @property {string[]} reserve
 * @property {Record<string, string> | null} hand
 * @property {number} hand_count
 * @property {(Progress | null)[]} tasks
 * @property {{rows: string[], points: number, lines: Line[]} | null} forecast
 *
 * @typedef {{verb: string, args: Args, give: Counts, get: Counts}} Exchange
 * @typedef {{exchanges: Exchange[], spends: Counts}} Payment
 *
 * @typedef {object} Plan A building tile, and how it could be paid for.
 * @property {string} tile
 * @property {string} colour
 * @property {string} size
 * @property {Counts} cost
 * @property {"supply" | "site" | "cost" | null} obstacle
 * @property {Payment[]} payments
 *
 * @typedef {object} Own
 * @property {string | null} river
 * @property {{street: string, cell: string | null, face: string | null}[]} picks
 * @property {string | null} passed
 * @property {string[]} open_streets
 * @property {Plan[] | null} plans
 * @property {{rows: string[], points: number}[] | null} upkeeps
 *
 * @typedef {object} View
 * @property {string} phase
 * @property {string | null} step
 * @property {Args} about
 * @property {number} round
 * @property {number} rounds
 * @property {number} cycle
 * @property {number} column_value
 * @property {number} crane_value
 * @property {number} start
 * @property {number | null} turn
 * @property {string[]} streets
 * @property {string[]} temples
 * @property {string[]} mosaic
 * @property {{trajan_value: number, group_bonus: number, cypress: boolean}[]} prestige
 * @property {(TrajanCard | null)[]} trajan
 * @property {Record<string, Counts>} supply
 * @property {Colonia[]} colonias
 * @property {Own | null} own
 * @property {Line[][][]} scorings
 * @property {number[]} places
 */

export {};
