/** A board is drawn in layers that change at different times, so that a move repaints little. */

import { h, unlessSame } from "../lib/dom.js";

/** @import { Child, Props } from "../lib/dom.js" */

/** @typedef {(name: string, shown: unknown, draw: () => Child) => Child} Layer */

/** Makes layers that are drawn afresh only when what they show has changed. @param {string} viewBox @returns {Layer} */
export function layersIn(viewBox) {
  return (name, shown, draw) =>
    unlessSame(name, shown, () => h(`svg.${name}.layer`, { viewBox, "aria-hidden": true }, draw()));
}

/** Moves art that is drawn round 0,0. @param {{x: number, y: number}} point @param {Props | null} props @param {...Child} children */
export function placed({ x, y }, props, ...children) {
  return h("g", { transform: `translate(${x} ${y})`, ...props }, children);
}
