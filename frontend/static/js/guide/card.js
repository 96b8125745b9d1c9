/** The guide's step, in the row under the prompt, where it covers nothing. */

import { h } from "../lib/dom.js";
import { _, pgettext } from "../lib/language.js";
import { unseen } from "../ui/art.js";
import { button, iconButton } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";

/** @import { Page } from "../types.js" */
/** @import { Guide } from "./guide.js" */

export const NEXT = ".guide-next";

/** @param {Page} page @param {Guide} guide */
export function guideCard(page, guide) {
  const { at, steps, step, isLast, isUnderWay, text, task } = guide;
  const place = { number: at + 1, count: steps.length };
  const onward = isLast ? pgettext("guide", "Play on") : pgettext("guide", "Next");
  return h(
    "section.guide",
    { "aria-label": _("Guide, step {number} of {count}", place), "data-step": step.id },
    h(
      "p",
      { tabindex: -1 },
      h("span.guide-place", { "aria-hidden": true }, `${place.number}/${place.count}`),
      ` ${text} `,
      task && h("b", null, task),
      guide.ringsInWords && unseen(" ", guide.ringsInWords),
    ),
    button(
      `${NEXT}.small`,
      // To the guard, each step's button is a new one.
      { class: { main: !isUnderWay }, "data-terms": step.id, onclick: () => guide.next() },
      isUnderWay ? pgettext("guide", "Skip") : onward,
    ),
    iconButton("mark-back", _("Previous step"), {
      class: { "guide-back": true },
      "aria-disabled": at === 0 || null,
      onclick: () => guide.back(),
    }),
    iconButton("mark-close", _("Leave the guide"), {
      class: { "guide-leave": true },
      onclick: () => askToLeave(page, guide),
    }),
  );
}

/** @param {Page} page @param {Guide} guide */
function askToLeave(page, guide) {
  const playOn = () => {
    closeDialog();
    guide.leave();
  };
  openDialog(_("Leave the guide?"), () =>
    h(
      "div.menu",
      null,
      button(".main", { onclick: closeDialog }, _("Keep learning")),
      button("", { onclick: playOn }, _("Play on without it")),
      page.lobbyWatch?.link() || h("a.btn", { href: "/" }, _("Home page")),
    ),
  );
}
