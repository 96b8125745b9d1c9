/** The story of a finished match, in a dialog from which its card is saved as a picture. */

import { readLeague } from "../league/open.js";
import { hasLeague } from "../league/table.js";
import { sourceOf } from "../league/tonight.js";
import { announce } from "../lib/announce.js";
import { untilAnswered } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { saveFile } from "../lib/download.js";
import { _, N_ } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { button, problem } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { pictureOf } from "./picture.js";
import { openReplay } from "./replay.js";
import { openStatistics } from "./statistics.js";
import { storyCard } from "./story-card.js";

/** @import { Page } from "../types.js" */
/** @import { TableLeague } from "../league/tonight.js" */
/** @import { Story } from "./story-card.js" */

/** A slow double tap, or a second one while the browser shows nothing yet, saves no second file. */
const SAME_SAVE_MS = 2000;
const HOLD = N_("Not saved? Press and hold this picture to save it.");

/** A dialog is not told when it closes, so each picture frees the one before. */
let lastPicture = "";

/** @param {Page} page */
export function openStory(page) {
  page.client.task.attempt(async () => {
    const [story, league] = await Promise.all([
      untilAnswered("GET", `/tables/${page.client.id}/story`),
      hasLeague(page) ? readLeague(sourceOf(page), page.info.id) : null,
    ]);
    const shown = new StoryDialog(page, story, /** @type {TableLeague | null} */ (league));
    openDialog(_("The story of the match"), () => shown.draw());
  });
}

class StoryDialog {
  #picture = "";
  #hasFailed = false;
  #savesAgainAt = 0;
  #page;
  #card;

  /** @param {Page} page @param {Story} story @param {TableLeague | null} league */
  constructor(page, story, league) {
    this.#page = page;
    this.#card = (/** @type {((move: number) => void) | null} */ jump) =>
      storyCard(page, story, league, jump);
  }

  draw() {
    return [
      h(
        "div.story-actions",
        null,
        button(".main", { onclick: () => this.#save() }, _("Save as a picture")),
        button(
          "",
          { "data-opens": "charts", onclick: () => openStatistics(this.#page) },
          _("Charts"),
        ),
      ),
      problem(this.#page.client.task.problem),
      this.#hasFailed && problem(_("This browser could not draw the picture.")),
      this.#picture &&
        h(
          "div.story-saved",
          null,
          h("img", { src: this.#picture, alt: _("The card below, as a picture") }),
          h("p.small", null, _(HOLD)),
        ),
      this.#card((move) => this.#jump(move)),
    ];
  }

  /** @param {number} move */
  #jump(move) {
    closeDialog();
    openReplay(this.#page, move);
  }

  /** Some phones ignore a download, so the picture is shown too, for a long press. */
  async #save() {
    if (performance.now() < this.#savesAgainAt) return;
    this.#savesAgainAt = Infinity;
    const { info, client } = this.#page;
    const picture = await pictureOf(this.#card(null)).catch(reportError);
    this.#savesAgainAt = performance.now() + SAME_SAVE_MS;
    this.#hasFailed = !picture;
    if (picture) {
      URL.revokeObjectURL(lastPicture);
      lastPicture = URL.createObjectURL(picture);
      this.#picture = lastPicture;
      saveFile(picture, `skerry-${info.id}-${client.id}.png`);
    }
    announce(picture ? _(HOLD) : _("This browser could not draw the picture."));
    redraw();
  }
}
