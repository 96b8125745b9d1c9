/** A finished match, move by move, with every hand open. */

import { announce } from "../lib/announce.js";
import { call, messageOf } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { _, onLanguageChange, pgettext } from "../lib/language.js";
import { focusNext, redraw } from "../lib/screen.js";
import { badge, icon, playerName } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { playOnButton } from "./play-on.js";
import { Review } from "./review.js";

/** @import { Entry, Page, Snapshot, Standing } from "../types.js" */

/** @typedef {{move: number, last: number, names: string[], last_round: Snapshot["last_round"], view: unknown, views: unknown[], standings: Standing[], log: Entry[], recent: Entry[]}} Frame */

const PLAY_MS = 600;

/** @type {Review | undefined} The final screen and the replay share one. */
let review;

/** @param {Page} page */
export function reviewOf(page) {
  review ??= new Review(page, (move) => openReplay(page, move));
  return review;
}

/** @param {Page} page @param {number} [move] */
export function openReplay(page, move = 0) {
  if (page.interaction.replay) return void page.interaction.replay.step(move);
  page.client.task.attempt(async () => {
    page.interaction.replay = new Replay(page, await fetchFrame(page, move));
    if (move) page.interaction.replay.step(move);
    page.interaction.openSheet("");
    focusNext(".scrubber input");
  });
}

/** @param {Page} page @param {number} move @returns {Promise<Frame>} */
function fetchFrame(page, move) {
  return call("GET", `/tables/${page.client.id}/replay?move=${move}`);
}

export class Replay {
  /** Where the scrubber stands, which the frame on screen may still be catching up with. */
  #wanted = 0;
  #loading = false;
  #isInOldWords = false;
  #player = 0;
  #page;
  #stopListening = onLanguageChange(() => {
    this.#isInOldWords = true;
    this.#seek(this.#wanted);
  });

  /** @param {Page} page @param {Frame} frame */
  constructor(page, frame) {
    this.#page = page;
    this.frame = frame;
    this.review = page.info.has_expert ? reviewOf(page) : null;
  }

  /** The frame, dressed as a spectator's snapshot. @returns {Snapshot} */
  get snapshot() {
    const { move, last, names, last_round, view, standings, recent: log } = this.frame;
    const { live } = this.#page.client;
    const seats = live.seats.map((seat, at) => ({ ...seat, name: names[at], connected: true }));
    const headline = move
      ? _("Replay: move {move} of {last}", { move, last })
      : _("Replay: the start");
    return { ...live, seats, view, standings, log, headline, last_round, you: null, result: null };
  }

  get #story() {
    const { log, move } = this.frame;
    if (log.length) return log.map(({ text }) => text).join(" ");
    const played = this.review?.of(move)?.played;
    if (played) return `${_("Played:")} ${played.label}.`;
    return move ? _("A choice was made in secret.") : _("The table is set.");
  }

  get #secondOpinion() {
    const { advised, reason } = this.review?.of(this.frame.move) ?? {};
    if (!advised || !reason) return "";
    return `${_("An expert's move: {move}.", { move: advised.label })} ${reason.text}`;
  }

  /** Takes the place of the shelf. */
  hands() {
    const page = this.#page;
    const { openHand } = page.ui.shelf;
    if (!openHand) return null;
    const rows = this.frame.views.map((view, seat) =>
      h(
        "li.row",
        null,
        badge(seat),
        playerName(page.table.nameOf(seat)),
        h("span.grow", null, openHand(page.table, view, seat)),
      ),
    );
    return h("ul.open-hands.paper", { "aria-label": _("Hands"), tabindex: 0 }, rows);
  }

  scrubber() {
    const { last } = this.frame;
    /** @param {string} mark @param {string} label @param {() => void} onclick @param {boolean} [off] */
    const control = (mark, label, onclick, off) =>
      button(
        ".tool",
        { "aria-label": label, title: label, "data-quick": "", onclick, off },
        icon(mark),
      );
    /** @param {InputEvent & {target: HTMLInputElement}} event */
    const oninput = (event) => this.step(Number(event.target.value));
    return h(
      "section.scrubber.paper",
      { "aria-label": _("Replay") },
      h("p.story", null, this.#story),
      this.#secondOpinion && h("p.second-opinion", { key: "opinion" }, this.#secondOpinion),
      h(
        "div.replay-controls",
        { key: "controls" },
        h(
          "div.row",
          null,
          h("input", {
            key: "move",
            type: "range",
            min: 0,
            max: last,
            value: String(this.#wanted),
            "aria-label": pgettext("replay", "Move"),
            oninput,
          }),
          playOnButton(
            this.#page,
            () => {
              this.#pause();
              return this.#wanted;
            },
            last,
          ),
        ),
        h(
          "div.row",
          null,
          control(
            "mark-back",
            _("Previous move"),
            () => this.step(this.#wanted - 1),
            this.#wanted === 0,
          ),
          this.#player
            ? control("mark-pause", _("Pause"), () => this.#pause())
            : control("mark-play", pgettext("replay", "Play"), () => this.#play()),
          control(
            "mark-chevron",
            _("Next move"),
            () => this.step(this.#wanted + 1),
            this.#wanted === last,
          ),
          this.review?.button(),
          button(
            ".leave",
            { "aria-label": _("Leave replay"), onclick: () => this.close() },
            this.review ? pgettext("replay", "Leave") : _("Leave replay"),
          ),
        ),
      ),
    );
  }

  /** @param {number} move */
  async step(move) {
    this.#pause();
    const isShown = (await this.#seek(move)) && this.#page.interaction.replay === this;
    if (isShown) announce(`${this.#story} ${this.#secondOpinion}`.trim());
  }

  #play() {
    if (this.#wanted === this.frame.last) this.#seek(0);
    this.#player = setInterval(
      () => (this.#wanted < this.frame.last ? this.#seek(this.#wanted + 1) : this.#pause()),
      PLAY_MS,
    );
    redraw();
  }

  #pause() {
    clearInterval(this.#player);
    this.#player = 0;
    redraw();
  }

  close() {
    this.#stopListening();
    this.#pause();
    this.#page.interaction.replay = null;
    focusNext("[data-opens=replay]");
  }

  /** One request at a time, however fast the scrubber moves. @param {number} move */
  async #seek(move) {
    this.#wanted = move;
    if (this.#loading) return false;
    this.#loading = true;
    try {
      while (this.frame.move !== this.#wanted || this.#isInOldWords) {
        this.frame = await fetchFrame(this.#page, this.#wanted);
        this.#isInOldWords = false;
        redraw();
      }
    } catch (error) {
      this.#pause();
      this.#wanted = this.frame.move;
      this.#page.notices.tell(messageOf(error));
    }
    this.#loading = false;
    return true;
  }
}
