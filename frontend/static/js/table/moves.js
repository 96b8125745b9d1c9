/** Buttons that make or begin a move. */

import { redraw } from "../lib/screen.js";
import { button } from "../ui/controls.js";

/** @import { Child, Choice, Table } from "../types.js" */

/** Long enough to swallow the second half of a double tap. */
const REST_MS = 400;

/** @type {Map<string, number>} Timers, by what is resting. */
const resting = new Map();
let lastLayout = "";

/**
 * A move that needs nothing more is sent at once, unless it is `weighty` and made by touch. Its
 * button then rests a moment, so that a fast second tap neither buys twice nor ends the turn that
 * the first one began. A `wary` one also rests when it has just appeared or changed its meaning.
 * @param {Table} table
 * @param {Choice | undefined} choice The button is off without one.
 * @param {string} classes
 * @param {import("../lib/dom.js").Props & {key: string, weighty?: boolean, wary?: boolean}} props
 * @param {...Child} children
 */
export function moveButton(table, choice, classes, { weighty, wary, ...props }, ...children) {
  const inHand = !!choice && choice === table.selection.choice && !table.selection.forced;
  const isResting = resting.has(props.key) || (wary && resting.has("layout"));
  /** @param {PointerEvent} event */
  const onclick = (event) => {
    if (!choice || isResting) return;
    if (!choice.fields.length && event.detail > 0) rest(props.key);
    if (inHand) table.cancel();
    else if (choice.fields.length || (weighty && isTouch(event)))
      table.begin(choice, table.advice.valuesFor(choice));
    else table.act(choice);
  };
  return button(
    classes,
    {
      off: !choice,
      "data-verb": choice?.verb,
      "aria-pressed": choice?.fields.length ? inHand : null,
      "aria-disabled": !choice || isResting || table.task.busy || null,
      onclick,
      ...props,
      class: { advised: !!choice && choice === table.advice.choice, ...props.class },
    },
    children,
  );
}

/** The props of a button that opens and shuts one of the game's sheets. @param {Table} table @param {string} name */
export function opens(table, name) {
  return {
    "data-sheet": name,
    "aria-expanded": table.sheet === name,
    onclick: () => table.toggleSheet(name),
  };
}

/** Safari calls a tap's click a mouse's, so the device is asked too. @param {PointerEvent} event */
export function isTouch(event) {
  return (
    event.pointerType === "touch" || (event.detail > 0 && matchMedia("(pointer: coarse)").matches)
  );
}

/**
 * To be called before each drawing. A tap that was aimed at one panel, or at one set of terms, must
 * not land on the next.
 * @param {Table} table
 */
export function watchLayout({ selection, sheet, snapshot }) {
  const terms = snapshot.decision?.choices.map(({ args }) => args.terms).filter(Boolean);
  const layout = [selection.choice?.verb, sheet, terms].join("|");
  if (layout !== lastLayout) rest("layout");
  lastLayout = layout;
}

/** Runs `action` unless this is the second half of a double tap. @param {Table} table @param {string} key @param {() => unknown} action */
export function restful(table, key, action) {
  const isResting = resting.has(key) || table.task.busy;
  /** @param {PointerEvent} event */
  const onclick = (event) => {
    if (isResting) return;
    if (event.detail > 0) rest(key);
    action();
  };
  return { key, onclick, "aria-disabled": isResting || null };
}

/** @param {string} key */
function rest(key) {
  clearTimeout(resting.get(key));
  const wake = () => {
    resting.delete(key);
    redraw();
  };
  resting.set(key, setTimeout(wake, REST_MS));
}
