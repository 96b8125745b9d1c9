/**
 * The sprite sheets. Art with colours of its own is drawn as images: as `use` elements its thousands
 * of shapes would be walked again for every frame, which a phone cannot keep up with.
 */

import { loadText, once } from "../lib/loading.js";

const SVG = "http://www.w3.org/2000/svg";
/** Goods, cards and tokens are small and many, so become bitmaps, sharp at 52 px on a 3× screen. */
const BITMAPS = "[id^=good-], [id^=card-], [id^=token-]";
const BITMAP_PX = 156;

/** @type {Map<string, Element>} Every sprite and part of the sheets loaded so far, by id. */
const known = new Map();
/** Holds the sprites that are drawn with `use`, from when each is first wanted. */
const inPage = document.body.appendChild(document.createElementNS(SVG, "svg"));
inPage.setAttribute("display", "none");

/** Stands for an image's address, so that a description that is kept follows when it changes. */
class Address {
  /** @param {Blob} image */
  constructor(image) {
    this.url = URL.createObjectURL(image);
  }

  toString() {
    return this.url;
  }
}

/** @type {Map<string, Address | null>} */
const images = new Map();
/** Bitmaps are made one at a time, after the drawing that first wanted them. */
let rasterising = Promise.resolve();

/** Must finish before any of the sheet's sprites is drawn. All sheets share one set of ids. */
export const loadSprites = once(async (name) => {
  const sheet = new DOMParser().parseFromString(await loadText(name), "image/svg+xml");
  for (const each of sheet.querySelectorAll("[id]")) known.set(each.id, each);
});

export function loadSharedSprites() {
  return loadSprites("art/sprites.svg");
}

/** The sprite as an image's address, or null if it takes its colour from the page. @param {string} id */
export function imageOf(id) {
  if (images.has(id)) return images.get(id);
  const image = standalone(part(id));
  images.set(id, image);
  // Where that fails, as when a canvas is barred, the drawing serves.
  if (image && part(id).matches(BITMAPS))
    rasterising = rasterising.then(() => rasterise(image)).catch(() => {});
  return image;
}

/** @param {string} id */
function part(id) {
  return /** @type {Element} */ (known.get(id));
}

/** Makes an image of the sprite if it can, and otherwise readies it for `use`. @param {Element} sprite */
function standalone(sprite) {
  // A set that grows while it is walked, and so gathers the parts of parts too.
  const parts = new Set([sprite]);
  for (const each of parts) {
    for (const use of each.querySelectorAll("use"))
      parts.add(part(use.getAttribute("href")?.slice(1) ?? ""));
  }
  const [own, ...borrowed] = [...parts].map((each) =>
    each === sprite ? each.innerHTML : each.outerHTML,
  );
  const viewBox = sprite.getAttribute("viewBox");
  const [width, height] = viewBox?.split(" ").slice(2) ?? [];
  const markup = `<svg xmlns="${SVG}" viewBox="${viewBox}" width="${width}" height="${height}"><defs>${borrowed.join("")}</defs>${own}</svg>`;
  if (viewBox && (sprite.matches(BITMAPS) || !markup.includes("currentColor"))) {
    return new Address(new Blob([markup], { type: "image/svg+xml" }));
  }
  for (const each of parts)
    if (!inPage.getElementById(each.id)) inPage.append(each.cloneNode(true));
  return null;
}

/** @param {Address} address */
async function rasterise(address) {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: BITMAP_PX,
    height: BITMAP_PX,
  });
  // The pixels are read back at once, which is slow from the graphics card.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return;
  context.drawImage(await decoded(address), 0, 0, BITMAP_PX, BITMAP_PX);
  /** @type {Blob | null} */
  const blob = await new Promise((done) => canvas.toBlob(done));
  if (!blob) return;
  const { src } = await decoded(new Address(blob)); // Or it would blink as it is put in.
  for (const name of ["src", "href"]) {
    for (const shown of document.querySelectorAll(`[${name}="${address}"]`))
      shown.setAttribute(name, src);
  }
  address.url = src;
}

/** @param {{url: string}} address */
export async function decoded({ url }) {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}
