/**
 * What Reunion's view has beyond Colony's (docs/api/reunion.md).
 *
 * @typedef {object} Seafarer
 * @property {number} team
 * @property {string} home
 * @property {string[]} ships
 * @property {boolean} island_point
 *
 * @typedef {object} Sea
 * @property {number} team_target
 * @property {{seats: number[], union: string | null}[]} teams
 * @property {Record<string, string[]>} homes
 * @property {string | null} pirate
 * @property {string[]} closed_harbours
 * @property {{tiles: Record<string, number>, numbers: number[]}} undiscovered
 * @property {(import("../colony/types.js").Founder & Seafarer)[]} founders
 *
 * @typedef {Omit<import("../colony/types.js").View, "founders"> & Sea} View
 */

export {};
