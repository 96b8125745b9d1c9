/** Tiles, buildings and tokens, for the board and for running text. */

import { h, kept } from "../../js/lib/dom.js";
import { emblem, icon, seatColours, spriteAt, unseen } from "../../js/ui/art.js";
import { CLASSES, inWords, oneByOne, partsOf, STRUCTURES } from "./names.js";

/** @import { Child, Counts } from "../../js/types.js" */

/** The side of a cell of a Colonia, in its own units. Everything is drawn round 0,0. */
export const CELL = 60;
const PLATE = CELL - 5;

/** Where one, two or three tokens stand on a tile, and their size. */
const SPREADS = [
  [[0, 0, 44]],
  [
    [-11, -10, 31],
    [11, 9, 31],
  ],
  [
    [-13, -12, 27],
    [13, -12, 27],
    [0, 11, 29],
  ],
];

/** @param {string} classes @param {number} [side] @param {number} [corner] */
export function square(classes, side = PLATE, corner = 6) {
  return h(`rect.${classes}`, {
    x: -side / 2,
    y: -side / 2,
    width: side,
    height: side,
    rx: corner,
  });
}

export const faceDown = kept(() =>
  h("g.tile-back", null, square("edge"), square("plate"), spriteAt("forum-tile", 0, 0, 46)),
);

export const faceUp = kept(
  /** @param {string} face */
  (face) => {
    const parts = partsOf(face);
    const kind = CLASSES.includes(face) ? "citizen" : "token";
    return h(
      "g.tile-face",
      null,
      square("edge"),
      square("plate"),
      SPREADS[parts.length - 1].map(([x, y, size], at) =>
        spriteAt(`${kind}-${parts[at]}`, x, y, size),
      ),
    );
  },
);

export const building = kept(
  /** @param {string} name */
  (name) =>
    h(
      `g.building.ground-${STRUCTURES[name] ?? (name === "temple" ? "temple" : "gray")}`,
      null,
      square("plate"),
      spriteAt(`building-${name}`, 0, 0, 50),
    ),
);

/** A seat's envoy in the Forum. @param {number} seat @param {number} radius */
export function counter(seat, radius) {
  return h(
    "g.counter",
    { class: seatColours(seat) },
    h("circle.rim", { r: radius }),
    h("circle.disc", { r: radius * 0.8 }),
    emblem(seat, 0, 0, radius * 1.05),
  );
}

/** Board art as an inline picture. @param {Child} art */
export function inline(art) {
  return h("svg.icon", { viewBox: "-30 -30 60 60", "aria-hidden": true }, art);
}

/** A face, or the back of a tile. @param {string | null} face */
export function faceIcon(face) {
  return inline(face ? faceUp(face) : faceDown());
}

/** @param {string} tile */
export function tileIcons(tile) {
  return h(
    "span.tile-icons",
    null,
    partsOf(tile).map((name) => inline(building(name))),
  );
}

/** A picture for each token, and the same in words for screen readers. @param {Counts} tokens */
export function inPictures(tokens) {
  return h(
    "span.token-icons",
    { title: inWords(tokens) },
    oneByOne(tokens).map((token) => icon(`token-${token}`)),
    unseen(inWords(tokens)),
  );
}

/** The mark on a cell or space that is on offer. @param {number} side @param {boolean} chosen */
export function marker(side, chosen) {
  return [
    square("hit", side),
    square("offer-edge", side - 4, side / 9),
    square(chosen ? "offer.chosen-cell" : "offer", side - 4, side / 9),
    square("focus-outer", side, side / 7),
    square("focus-inner", side, side / 7),
  ];
}
