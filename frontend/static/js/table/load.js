/** Fetches all that a table needs, side by side. It imports little, so that it can start early. */

import { ApiError, call } from "../lib/api.js";
import { listGames, loadCatalogue, loadGame } from "../lib/games.js";
import { language } from "../lib/language.js";
import { loadLanguage } from "../lib/languages.js";
import { loadPageStyles, refusalOf } from "../lib/loading.js";
import {
  companyPrefix,
  forgetSeatToken,
  hasCompany,
  recallAll,
  remember,
  seatToken,
  stayAt,
} from "../lib/storage.js";
import { findSeats, isFinal, takeSeat, unansweredJoin } from "../lobby/seating.js";

/** @import { GameInfo, Snapshot } from "../types.js" */

/**
 * Opens the table, as its seat if this browser holds one.
 * @param {string} code @param {string | null} [game] If known, it need not wait for the snapshot.
 * @returns {Promise<void>}
 */
export async function loadTable(code, game) {
  const tag = language();
  const isShared = new URLSearchParams(location.search).has("screen");
  const [first, games, { openTable, showRefusal }] = await Promise.all([
    firstSnapshot(code, isShared).catch(refusalOf),
    listGames(),
    import("./open.js"),
    loadLanguage(),
    loadPageStyles(),
    game && partsOf(game),
  ]);
  if (typeof first === "string") return showRefusal(code, first);
  const { snapshot, token } = first;
  if (isShared) remember(`screen.${snapshot.table}`, true);
  stayAt(`/j/${snapshot.table}${location.search}`);
  const [[catalogue, ui], waitingRoom, fitForPractice] = await Promise.all([
    partsOf(snapshot.game),
    snapshot.status === "lobby" ? import("../lobby/lobby.js") : null,
    snapshot.practice &&
      import("../guide/load.js").then((guide) => guide.loadPractice(snapshot.game)),
  ]);
  if (tag !== language()) return loadTable(code, game);
  const device = hasCompany(snapshot.table, isShared)
    ? await (await import("../device/device.js")).loadDevice(snapshot.table, isShared)
    : null;
  const page = openTable(
    {
      device,
      snapshot,
      isShared,
      token,
      info: /** @type {GameInfo} */ (games.find(({ id }) => id === snapshot.game)),
      ui,
      catalogue,
    },
    waitingRoom,
  );
  fitForPractice?.(page);
}

/** @param {string} game */
function partsOf(game) {
  return Promise.all([loadCatalogue(game), loadGame(game)]);
}

/**
 * @param {string} code As typed, so perhaps not yet the id that tokens are kept under.
 * @param {boolean} shared
 * @returns {Promise<{snapshot: Snapshot, token: string | null}>}
 */
async function firstSnapshot(code, shared) {
  const isPublic = shared || hasCompany(code, shared);
  const token = isPublic ? null : seatToken(code);
  try {
    const snapshot = await call("GET", `/tables/${code}`, { token });
    if (snapshot.table !== code) return firstSnapshot(snapshot.table, shared);
    if (shared) await recoverCompany(snapshot);
    if (token || isPublic || !(await recoverSeat(snapshot))) return { snapshot, token };
  } catch (error) {
    if (!(token && error instanceof ApiError && error.status === 401)) throw error;
    forgetSeatToken(code, token);
  }
  return firstSnapshot(code, shared);
}

/** Looks for a seat that this browser has without knowing, and says if it found one. @param {Snapshot} snapshot */
async function recoverSeat({ table, status }) {
  const join = unansweredJoin(table);
  try {
    if (join) await takeSeat(table, join.name);
    else if (status !== "lobby") await findSeats();
  } catch (error) {
    if (!isFinal(error)) throw error;
  }
  return !!seatToken(table);
}

/** The shared screen's people may have gone on to a rematch while it was shut. @param {Snapshot} snapshot */
async function recoverCompany({ table, status }) {
  const hadAny = recallAll(companyPrefix(true)).length > 0;
  if (hadAny && status !== "lobby" && !hasCompany(table, true)) await findSeats();
}
