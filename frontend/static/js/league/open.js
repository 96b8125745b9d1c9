/** Opens the league. Its screens are fetched only now, so that no first page waits for them. */

import { untilAnswered } from "../lib/api.js";
import { onDemand } from "../lib/loading.js";

/**
 * @typedef {{id: string, name: string, rank: number, rating: number}} Ranked
 * @typedef {{id: string, ahead: number, level: number, behind: number}} HeadToHead
 * @typedef {Ranked & {played: number, wins: number, history: {at: number, rating: number}[], head_to_head: HeadToHead[]}} Row
 * @typedef {{game: string, matches: number, standings: Row[]}} League
 *
 * @typedef {object} Source Where leagues are read: at the host's home page, or at a table.
 * @property {string | null} token
 * @property {{id: string, title: string}[]} games
 * @property {(game: string) => string} pathOf
 * @property {(league: any) => void} [onread]
 */

/** @param {Source} source @param {string} game @returns {Promise<League>} */
export async function readLeague({ token, pathOf, onread }, game) {
  const league = await untilAnswered("GET", pathOf(game), { token });
  onread?.(league);
  return league;
}

const withDialog = onDemand(() => import("./dialog.js"));

/** @param {import("../lib/task.js").Task} task @param {Source} source @param {string} game */
export function openLeague(task, source, game) {
  withDialog(task, ({ showLeague }) =>
    task.attempt(async () => showLeague(source, await readLeague(source, game))),
  );
}
