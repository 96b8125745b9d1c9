/** The moves of a finished match with which an expert most disagrees. */

import { announce } from "../lib/announce.js";
import { call, messageOf } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { _, N_, ngettext, onLanguageChange } from "../lib/language.js";
import { focusNext, redraw } from "../lib/screen.js";
import { icon } from "../ui/art.js";
import { button, dropdown, problem } from "../ui/controls.js";
import { closeDialog, isDialogOpen, openDialog } from "../ui/dialog.js";

/** @import { Move, Sentence, Page } from "../types.js" */

/**
 * @typedef {{move: number, seat: number, played: Move, advised: Move, reason: Sentence, margin: number}} Disagreement
 * @typedef {{ready: boolean, progress: number, compared: number, disagreements: Disagreement[]}} Report
 */

const TITLE = N_("Expert's review");

export class Review {
  /** @type {Map<number, Report>} By seat. */
  #reports = new Map();
  #problem = "";
  #isLoading = false;
  #seat;
  #page;
  #jump;

  /** @param {Page} page @param {(move: number) => void} jump Takes the replay to a move. */
  constructor(page, jump) {
    const { you, seats } = page.client.live;
    const person = seats.findIndex(({ kind }) => kind === "human");
    this.#seat = you ?? Math.max(0, person);
    this.#page = page;
    this.#jump = jump;
    onLanguageChange(() => this.#reword());
  }

  /** What the expert said of this move, if it is among those listed so far. @param {number} move */
  of(move) {
    return [...this.#reports.values()]
      .flatMap(({ disagreements }) => disagreements)
      .find((each) => each.move === move);
  }

  open() {
    openDialog(_(TITLE), () => this.#draw(), "review");
    this.#load();
  }

  button() {
    const onclick = () => this.open();
    return button(".review", { "aria-label": _(TITLE), onclick }, icon("mark-idea"), _("Review"));
  }

  /** Fetches the finished reports again, in the page's new language. One that fails is dropped. */
  #reword() {
    const finished = [...this.#reports].filter(([, { ready }]) => ready);
    this.#reports.clear();
    for (const [seat] of finished) this.#fetch(seat).then(redraw, messageOf);
  }

  /** @param {number} seat */
  async #fetch(seat) {
    /** @type {Report} */
    const report = await call("GET", `/tables/${this.#page.client.id}/review?seat=${seat}`);
    this.#reports.set(seat, report);
    return report;
  }

  /** The host works only while it is asked, so closing the dialog stops it. */
  async #load() {
    this.#problem = "";
    redraw();
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      while (isDialogOpen("review") && !this.#reports.get(this.#seat)?.ready) {
        const seat = this.#seat;
        const report = await this.#fetch(seat);
        if (report.ready && seat === this.#seat) announce(summary(report));
        redraw();
      }
    } catch (error) {
      this.#problem = messageOf(error);
      announce(this.#problem);
    }
    this.#isLoading = false;
    redraw();
  }

  #draw() {
    const { live } = this.#page.client;
    const seats = [...live.seats.keys()].map((id) => ({
      id,
      label: id === live.you ? _("You") : this.#page.table.nameOf(id),
    }));
    /** @param {number} seat */
    const choose = (seat) => {
      this.#seat = seat;
      this.#load();
    };
    return h(
      "div.review-body",
      null,
      h(
        "div.setting",
        { key: "seat" },
        h("b", { "aria-hidden": true }, _("Moves made by")),
        dropdown(_("Moves made by"), seats, this.#seat, choose),
      ),
      this.#findings(),
    );
  }

  #findings() {
    const report = this.#reports.get(this.#seat);
    if (this.#problem) {
      const retry = button("", { key: "retry", onclick: () => this.#load() }, _("Try again"));
      return [problem(this.#problem), retry];
    }
    if (!report?.ready) {
      const label = _("The expert is going through the match…");
      const value = String(report?.progress ?? 0);
      return [h("p", null, label), h("progress", { "aria-label": label, value })];
    }
    return [
      h("p.soft", null, summary(report)),
      report.disagreements.length > 0 &&
        h(
          "ol.disagreements",
          null,
          report.disagreements.map((each) => this.#entry(each)),
        ),
    ];
  }

  /** @param {Disagreement} disagreement */
  #entry({ move, played, advised, reason, margin }) {
    const onclick = () => {
      closeDialog();
      this.#jump(move);
      queueMicrotask(() => focusNext(".scrubber input")); // After the dialog has handed it back.
    };
    return h(
      "li",
      { key: move },
      h(
        "button",
        { type: "button", onclick },
        h(
          "span.row",
          null,
          h("b.grow", null, `${_("Move {number}", { number: move })} `),
          h("span.soft.small", null, `${worth(margin)} `),
          icon("mark-chevron"),
        ),
        h("span", null, h("b", null, `${_("Played:")} `), `${played.label}. `),
        h("span", null, h("b", null, `${_("Expert:")} `), `${advised.label}. `),
        h("span.soft", null, reason.text),
      ),
    );
  }
}

/** @param {Report} report */
function summary({ compared, disagreements: { length } }) {
  if (!compared) return _("This seat had no choices to review.");
  const weighed = ngettext(
    "The expert weighed {count} move, seeing only what the seat saw.",
    "The expert weighed {count} moves, seeing only what the seat saw.",
    compared,
  );
  const found = length
    ? ngettext("It disagreed most with this one.", "It disagreed most with these {count}.", length)
    : _("It found nothing better.");
  return `${weighed} ${found}`;
}

/** @param {number} margin */
function worth(margin) {
  const points = Math.round(margin * 10) / 10;
  if (!points) return _("a close call");
  return ngettext("cost about {count} point", "cost about {count} points", points);
}
