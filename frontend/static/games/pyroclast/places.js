/** Where things lie on the Big Island and in its ring of sea. */

import { Geometry, rounded } from "../island/geometry.js";
import { VESSELS } from "./lore.js";

/** @import { Point } from "../island/geometry.js" */
/** @import { Piece, View } from "./types.js" */

export const CRATER = "0,0";
/** By the die's face, from 1. */
const WAYS = [
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
];
const SPAN = [-3, -2, -1, 0, 1, 2, 3];
export const TILES = SPAN.flatMap((r) =>
  SPAN.filter((q) => Math.abs(q + r) <= 3).map((q) => `${q},${r}`),
);
export const ISLAND = new Geometry(TILES);

/** The sea cells, S0 to S23, with their axial places. */
export const SEA = Object.fromEntries(
  WAYS.flatMap(([q, r], side) => {
    const [dq, dr] = WAYS[(side + 2) % 6];
    return [0, 1, 2, 3].map((step) => [
      `S${4 * side + step}`,
      [4 * q + step * dq, 4 * r + step * dr],
    ]);
  }),
);

/** @param {string} cell */
function axial(cell) {
  return SEA[cell] ?? cell.split(",").map(Number);
}

/** @param {string} cell @param {number} direction @param {number} [steps] */
export function toward(cell, direction, steps = 1) {
  const [[q, r], [dq, dr]] = [axial(cell), WAYS[direction - 1]];
  const place = `${q + steps * dq},${r + steps * dr}`;
  return Object.keys(SEA).find((sea) => SEA[sea].join() === place) ?? place;
}

/** In cells. @param {string} from @param {string} to */
export function distance(from, to) {
  const [[q, r], [toQ, toR]] = [axial(from), axial(to)];
  return Math.max(Math.abs(q - toQ), Math.abs(r - toR), Math.abs(q + r - toQ - toR));
}

/** @param {string} site */
export function isCell(site) {
  return site in SEA || TILES.includes(site);
}

/** The good that a tile pays. @param {View} view @param {string} tile */
export function yieldOf({ tiles, lava }, tile) {
  return tile === CRATER || lava.includes(tile) ? "gold" : tiles[tile].kind;
}

/** @param {string} site */
export function slopeOf(site) {
  return /^[A-H]\d+-/.test(site) ? ISLAND.slope(site) : 0;
}

/** @param {View} view @param {unknown} id */
export function pieceWith({ pieces }, id) {
  return pieces.find((each) => each.id === id);
}

/** The centre of a cell, a corner or an edge. @param {string} site @returns {Point} */
export function locate(site) {
  if (!(site in SEA)) return ISLAND.locate(site);
  const [q, r] = SEA[site];
  return { x: rounded((2 * q + r) * 30 * Math.sqrt(3)), y: 90 * r };
}

/** @param {Point} point @param {number} right @param {number} down */
export function shifted({ x, y }, right, down) {
  return { x: rounded(x + right), y: rounded(y + down) };
}

/** A harbour's dock is its edge with the tile that touches two sea cells. @param {string} harbour */
export function dockOf(harbour) {
  const at = locate(harbour);
  /** @param {Point} point @param {Point} other */
  const away = (point, other) => Math.hypot(point.x - other.x, point.y - other.y);
  // Of its two neighbours on land, that is the one nearer the crater.
  const [quay] = TILES.filter((tile) => away(locate(tile), at) < 110).sort(
    (a, b) => away(locate(a), locate(CRATER)) - away(locate(b), locate(CRATER)),
  );
  const corners = (ISLAND.cornersOf.get(quay) ?? []).filter(
    (corner) => away(locate(corner), at) < 65,
  );
  const land = locate(quay);
  return { corners, sign: shifted(at, (land.x - at.x) * 0.2, (land.y - at.y) * 0.2) };
}

/** Vessels lie in rows of two, seaward of any harbour's sign. @param {View} view @param {Piece} piece @returns {Point} */
function berthOf({ pieces, harbours }, piece) {
  const at = locate(piece.site);
  const together = pieces.filter((other) => other.site === piece.site);
  if (!(piece.site in SEA)) return shifted(at, together.length > 1 ? -22 : 0, -26);
  const fleet = together.filter(({ kind }) => VESSELS.includes(kind));
  const index = fleet.indexOf(piece);
  const isAlone = index === fleet.length - 1 && index % 2 === 0;
  const aside = isAlone ? 0 : index % 2 ? 22 : -22;
  const out = (piece.site in harbours ? 30 : fleet.length > 2 ? -12 : 6) + 40 * (index >> 1);
  const [dx, dy] = [at.x, at.y].map((part) => part / Math.hypot(at.x, at.y));
  return shifted(at, dx * out - dy * aside, dy * out + dx * aside);
}

/** @param {View} view @param {Piece} piece @returns {Point} */
export function placeOf(view, piece) {
  if (VESSELS.includes(piece.kind)) return berthOf(view, piece);
  if (piece.site in SEA) return shifted(dockOf(piece.site).sign, 20, -12);
  if (!ISLAND.cornersOf.has(piece.site)) return locate(piece.site);
  const isShared = view.pieces.some((other) => other !== piece && other.site === piece.site);
  return shifted(locate(piece.site), isShared ? 20 : 0, -26);
}

/** @param {string} site */
export function regionOf(site) {
  const { x, y } = locate(site);
  if (Math.hypot(x, y) < 135) return "Round the crater";
  return `${y < 0 ? "North" : "South"}-${x < 0 ? "west" : "east"}`;
}
