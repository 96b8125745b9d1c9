/**
 * Makes a PNG of part of a page. The browser lays it out off screen, and its boxes, art and words
 * are traced onto a canvas, so wrapping and the order of mixed scripts are the browser's own.
 * HTML inside an SVG image would be shorter, but Safari then refuses to read the canvas back.
 * It knows plain fills, even borders, one corner radius, and SVG coloured by `currentColor`.
 */

import { render } from "../lib/dom.js";
import { isolated } from "../lib/words.js";
import { decoded } from "../ui/sprites.js";

/** @import { Child } from "../types.js" */

const SCALE = 2;

/** @param {Child} drawn @returns {Promise<Blob | null>} */
export async function pictureOf(drawn) {
  const easel = Object.assign(document.createElement("div"), { className: "easel", inert: true });
  render(document.body.appendChild(easel), drawn);
  try {
    const { x, y, width, height } = easel.getBoundingClientRect();
    const size = { width: width * SCALE, height: Math.floor(height * SCALE) };
    const canvas = Object.assign(document.createElement("canvas"), size);
    const pen = canvas.getContext("2d");
    if (!pen) return null;
    pen.scale(SCALE, SCALE);
    pen.translate(-x, -y);
    await trace(pen, easel);
    return await new Promise((done) => canvas.toBlob(done));
  } finally {
    easel.remove();
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Element} element */
async function trace(pen, element) {
  const box = element.getBoundingClientRect();
  if (element instanceof SVGSVGElement) {
    pen.drawImage(await imageOf(element, box), box.x, box.y, box.width, box.height);
    return;
  }
  const style = getComputedStyle(element);
  const border = parseFloat(style.borderTopWidth);
  const radius = parseFloat(style.borderTopLeftRadius);
  pen.save();
  outline(pen, box, radius, 0);
  pen.fillStyle = style.backgroundColor;
  pen.fill();
  if (border) {
    outline(pen, box, radius, border / 2);
    Object.assign(pen, { strokeStyle: style.borderTopColor, lineWidth: border }).stroke();
  }
  if (style.overflow === "hidden") {
    outline(pen, box, radius, border);
    pen.clip();
  }
  for (const child of element.childNodes) {
    if (child instanceof Element) await trace(pen, child);
    else if (child instanceof Text) write(pen, child, style);
  }
  pen.restore();
}

/** @param {CanvasRenderingContext2D} pen @param {DOMRect} box @param {number} radius @param {number} inset */
function outline(pen, { x, y, width, height }, radius, inset) {
  pen.beginPath();
  pen.roundRect(
    x + inset,
    y + inset,
    width - 2 * inset,
    height - 2 * inset,
    Math.max(0, radius - inset),
  );
}

/** @param {CanvasRenderingContext2D} pen @param {Text} node @param {CSSStyleDeclaration} style */
function write(pen, node, { color, fontStyle, fontWeight, fontSize, fontFamily }) {
  pen.fillStyle = color;
  pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
  const { fontBoundingBoxAscent: ascent = parseFloat(fontSize) } = pen.measureText("x");
  pen.textAlign = "left";
  for (const { text, box } of runsOf(node)) {
    pen.direction = isolated(text) === text ? "ltr" : "rtl";
    pen.fillText(text, box.x, box.y + ascent, box.width + 1);
  }
}

/** Each word, in pieces where a line's end or a change of direction parts it. @param {Text} node */
function* runsOf(node) {
  const range = document.createRange();
  /** @param {number} start @param {number} end */
  const boxes = (start, end) => {
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  };
  for (const { 0: word, index = 0 } of node.data.matchAll(/[^\s\u2068\u2069]+/gu)) {
    let [start, end] = [index, index];
    for (const letter of [...word, ""]) {
      if (!letter || boxes(start, end + letter.length).length > 1) {
        const [box] = boxes(start, end);
        if (box) yield { text: node.data.slice(start, end), box };
        start = end;
      }
      end += letter.length;
    }
  }
}

/** The art on its own, with the sprites and colours that it takes from the page. @param {SVGSVGElement} art @param {DOMRect} box */
function imageOf(art, { width, height }) {
  const copy = /** @type {SVGSVGElement} */ (art.cloneNode(true));
  const copies = [copy, ...copy.querySelectorAll("*")];
  for (const [at, each] of [art, ...art.querySelectorAll("*")].entries()) {
    copies[at].setAttribute("color", getComputedStyle(each).color);
    const sprite = each.matches("use") && document.querySelector(each.getAttribute("href") ?? "");
    if (sprite) copy.append(sprite.cloneNode(true));
  }
  copy.setAttribute("width", String(width * SCALE));
  copy.setAttribute("height", String(height * SCALE));
  const markup = new XMLSerializer().serializeToString(copy);
  const url = URL.createObjectURL(new Blob([markup], { type: "image/svg+xml" }));
  return decoded({ url }).finally(() => URL.revokeObjectURL(url));
}
