/** Pan and zoom for any game's board: by drag, pinch, wheel or buttons. */

import { h } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";

/** @import { Child } from "../types.js" */
/** @import { Point } from "./sites.js" */

const CLOSEST = 3.375;
const STEP = 1.5;
/** A finger wobbles this many pixels in a tap. */
const SLOP = 8;
/** How much of the frame a close-up fills, which keeps it clear of the buttons in the corners. */
const FILL = 0.7;
const MIDDLE = { x: 0.5, y: 0.5 };

/** Points here are fractions of the frame round the scene, so the view survives a resize. */
export class Camera {
  zoom = 1;
  /** Where the scene's top left corner is. */
  at = { x: 0, y: 0 };
  /** @type {Map<number, Point>} In pixels. */
  #fingers = new Map();
  #travelled = 0;
  /** Whether the present view is the page's doing, not the player's. */
  #automatic = false;

  /** Wraps the layers that move. @param {...Child} layers */
  scene(...layers) {
    const { zoom, at } = this;
    return h(
      "div.scene",
      {
        class: { zoomed: zoom > 1 },
        vars: { zoom, left: at.x / zoom, top: at.y / zoom },
        onpointerdown: this.#press,
        onpointermove: this.#drag,
        onpointerup: this.#lift,
        onpointercancel: this.#lift,
        onwheel: this.#wheel,
        onclick: this.#centre,
      },
      layers,
    );
  }

  buttons() {
    /** @param {string} label @param {string} mark @param {number} factor @param {boolean} off */
    const zoomer = (label, mark, factor, off) =>
      button(
        ".tool",
        {
          key: label,
          "data-quick": "",
          "aria-label": label,
          title: label,
          off,
          onclick: () => this.#move(MIDDLE, MIDDLE, factor),
        },
        icon(mark),
      );
    return h(
      "div.zoom",
      null,
      zoomer(_("Zoom out"), "mark-minus", 1 / STEP, this.zoom === 1),
      zoomer(_("Zoom in"), "mark-plus", STEP, this.zoom === CLOSEST),
    );
  }

  /** Brings an element of the scene into view. @param {Element | null} element */
  reveal(element) {
    if (element && this.#hides(element)) this.#move(this.#centreOf(element), MIDDLE, 1);
  }

  /** Shows the whole board, unless all of these are in view as it is. @param {Iterable<Element>} elements */
  frame(elements) {
    if ([...elements].some((element) => this.#hides(element))) this.#move(MIDDLE, MIDDLE, 0);
  }

  /**
   * Goes as close to these as shows them all.
   * @param {Element[]} elements @param {number} width Of the scene in pixels, at its closest.
   */
  closeIn(elements, width) {
    const points = elements.map((element) => this.#centreOf(element));
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [left, right, top, bottom] = [xs, ys].flatMap((all) => [
      Math.min(...all),
      Math.max(...all),
    ]);
    const fitting = FILL / Math.max(right - left, bottom - top);
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    const drawn = drawnWidth();
    const closest = drawn >= FILL * width ? 1 : Math.max(1, width / drawn / this.zoom);
    this.#move(middle, MIDDLE, Math.min(fitting, closest));
    this.#automatic = true;
  }

  /** Whether the scene is nearly that many pixels wide. @param {number} width */
  isClose(width) {
    return this.zoom * drawnWidth() >= FILL * width;
  }

  /** Shows the whole board again, unless the player has chosen the view. */
  stepBack() {
    if (this.#automatic) this.#move(MIDDLE, MIDDLE, 0);
  }

  /** @param {Element} element */
  #hides(element) {
    if (this.zoom === 1 || !element.closest(".scene")) return false;
    const { x, y } = this.#centreOf(element);
    return Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) > 0.4;
  }

  /** By way of the scene, whose drawing may be a move behind the camera. @param {Element} element */
  #centreOf(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const scene = /** @type {Element} */ (element.closest(".scene")).getBoundingClientRect();
    return {
      x: this.at.x + (this.zoom * (x + width / 2 - scene.x)) / scene.width,
      y: this.at.y + (this.zoom * (y + height / 2 - scene.y)) / scene.height,
    };
  }

  /** Zooms by `factor`, and brings what lay at `from` to `to`. @param {Point} from @param {Point} to @param {number} factor */
  #move(from, to, factor) {
    const zoom = Math.min(CLOSEST, this.zoom * factor < 1.02 ? 1 : this.zoom * factor);
    /** @param {"x" | "y"} axis */
    const place = (axis) =>
      Math.min(0, Math.max(1 - zoom, to[axis] - ((from[axis] - this.at[axis]) * zoom) / this.zoom));
    // A long, low board stays in the middle for as long as its whole height fits.
    const fits = zoom > 1 && zoom * filledHeight() <= 1;
    this.at = { x: place("x"), y: fits ? (1 - zoom) / 2 : place("y") };
    this.zoom = zoom;
    this.#automatic = false;
    redraw();
  }

  /** @param {PointerEvent} event */
  #press = (event) => {
    if (event.isPrimary) {
      this.#fingers.clear();
      this.#travelled = 0;
    }
    this.#fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  };

  /** @param {PointerEvent} event */
  #drag = (event) => {
    const last = this.#fingers.get(event.pointerId);
    if (!last || !event.buttons) return;
    const before = this.#grip();
    this.#fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    this.#travelled += Math.hypot(event.clientX - last.x, event.clientY - last.y);
    if (this.#travelled < SLOP || (this.zoom === 1 && this.#fingers.size === 1)) return;
    // Capturing sends the click that ends a drag here, and not to a site.
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    const after = this.#grip();
    this.#move(inFrame(before), inFrame(after), before.spread ? after.spread / before.spread : 1);
  };

  /** @param {PointerEvent} event */
  #lift = (event) => this.#fingers.delete(event.pointerId);

  /** @param {WheelEvent} event */
  #wheel = (event) => {
    event.preventDefault();
    const point = inFrame({ x: event.clientX, y: event.clientY });
    this.#move(point, point, Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 400)));
  };

  /** A tap on open ground pans too, for those who cannot drag. @param {PointerEvent} event */
  #centre = (event) => {
    // By the path, since a site that was chosen has been redrawn and its target is gone by now.
    const isOnSite = event
      .composedPath()
      .some((at) => at instanceof Element && at.matches(".sites"));
    if (this.#travelled >= SLOP || isOnSite) return;
    this.#move(inFrame({ x: event.clientX, y: event.clientY }), MIDDLE, 1);
  };

  /** The point between the first two fingers, and how far apart they are. */
  #grip() {
    const [a, b = a] = this.#fingers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
  }
}

function frameBox() {
  return /** @type {Element} */ (document.querySelector(":has(> .scene)")).getBoundingClientRect();
}

/** How much of the frame's height the whole board takes up. */
function filledHeight() {
  const frame = frameBox();
  const layer = /** @type {SVGSVGElement} */ (document.querySelector(".scene > .layer"));
  const { width, height } = layer.viewBox.baseVal;
  return (frame.width * height) / (frame.height * width);
}

/** How wide the whole board is drawn, which in a low frame is less than the frame. */
function drawnWidth() {
  return frameBox().width / Math.max(1, filledHeight());
}

/** @param {Point} pixel */
function inFrame(pixel) {
  const frame = frameBox();
  return { x: (pixel.x - frame.x) / frame.width, y: (pixel.y - frame.y) / frame.height };
}
