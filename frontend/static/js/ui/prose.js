/** The parts of a page of rules. */

import { h } from "../lib/dom.js";

/** @import { Child } from "../lib/dom.js" */

/** A heading and what stands under it. Each text becomes a paragraph. @param {string} title @param {...Child} body */
export function part(title, ...body) {
  return [h("h3", null, title), paragraphs(body)];
}

/** @param {Child[]} body */
export function paragraphs(body) {
  return body.map((each) => (typeof each === "string" ? h("p", null, each) : each));
}

/** @param {{picture: Child, name: Child, text: string}[]} entries */
export function picturedList(entries) {
  return h(
    "ul.pictured",
    null,
    entries.map(({ picture, name, text }) =>
      h("li.row", null, picture, h("div.grow", null, h("b", null, name), h("p", null, text))),
    ),
  );
}

/** @param {string[]} items */
export function lines(items) {
  return h(
    "ul",
    null,
    items.map((item) => h("li", null, item)),
  );
}
