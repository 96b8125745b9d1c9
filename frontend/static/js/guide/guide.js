/** Where a learner is in a game's steps. The host is told, so that a reload finds the place. */

import { announce } from "../lib/announce.js";
import { messageOf, untilAnswered } from "../lib/api.js";
import { _, language } from "../lib/language.js";
import { focusNext, redraw } from "../lib/screen.js";
import { isDialogOpen } from "../ui/dialog.js";
import { guideCard, NEXT } from "./card.js";

/** @import { News, Page, Shown } from "../types.js" */
/** @import { Step } from "./steps.js" */

export class Guide {
  at = 0;
  /** Whether the learner has come back to a step that has nothing left to do. */
  #isRereading = false;
  /** The furthest step so far. */
  #reached = 0;
  /** @type {boolean[]} Which steps were done at the last snapshot. */
  #done = [];
  #spoken = { text: "", task: "" };
  /** @type {Shown | null} */
  #shown = null;
  #isLeft = false;
  #isTelling = false;
  #page;
  #point;

  /** @param {Page} page @param {Step[]} steps @param {(selector: string) => void} point */
  constructor(page, steps, point) {
    this.#page = page;
    this.steps = steps;
    this.#point = point;
    if (!page.isGuided) return;
    this.#goOnTo(Math.min(page.client.live.practice?.step ?? 0, steps.length - 1));
    focusNext(".guide p");
    this.#spoken = { text: this.text, task: this.task }; // The focus reads it out.
  }

  get step() {
    return this.steps[this.at];
  }

  get isActive() {
    return this.#page.isGuided && !this.#isLeft;
  }

  get isLast() {
    return this.at === this.steps.length - 1;
  }

  /** Whether the step waits for Next, and not for a move. */
  get isReading() {
    return !this.step.done || this.#isRereading;
  }

  /** Whether there is something else to do than press Next. */
  get isUnderWay() {
    const { table } = this.#page;
    return !this.isReading && (!!this.step.task?.(table) || !table.decision?.required);
  }

  get text() {
    return this.step.text(this.#page.table);
  }

  /** What to do now. Whatever the learner has done meanwhile, it can be done. */
  get task() {
    const { table } = this.#page;
    const isAsked = table.decision?.required;
    if (this.isReading && isAsked) return "";
    if (this.isLast) return _("The bots wait until you press Play on.");
    if (this.isReading) return _("The bots wait until you press Next.");
    const task = this.step.task?.(table);
    if (task) return task;
    if (isAsked) return _("You cannot try this just now, so press Next.");
    return this.step.task ? _("Wait for your turn.") : "";
  }

  /** The same object while the sites are, since a board may turn to whatever is newly shown. */
  get shown() {
    const sites = this.isActive && this.step.sites?.(this.#page.table);
    if (!sites) this.#shown = null;
    else if (JSON.stringify(sites) !== JSON.stringify(this.#shown?.sites)) this.#shown = { sites };
    return this.#shown;
  }

  /** What the rings show, for someone who cannot see them. */
  get ringsInWords() {
    const sites = this.shown?.sites ?? [];
    const { siteField, selection } = this.#page.table;
    const offered = siteField?.options.filter(({ id }) => sites.includes(id)) ?? [];
    if (!offered.length || selection.isComplete) return "";
    return _("Ringed: {sites}.", { sites: offered.map(({ label }) => label).join("; ") });
  }

  next() {
    if (this.isLast) this.leave();
    else if (this.at + 1 < this.#reached) this.#show(this.at + 1);
    else this.#goOnTo(this.at + 1);
  }

  back() {
    if (this.at > 0) this.#show(this.at - 1);
  }

  /** The match goes on as an ordinary one, and the host's log says so. */
  leave() {
    this.#isLeft = true;
    this.#tellHost();
    focusNext(...this.#page.interaction.wanted);
  }

  /** @param {News} news */
  follow({ before, entries }) {
    if (this.#isLeft) this.#tellHost(); // It may have been out of reach until now.
    if (!this.isActive) return;
    const { client } = this.#page;
    const [was, from] = [this.#done, this.at];
    this.#noteDone();
    const undone = was.findIndex((done, at) => done && !this.#done[at] && at < this.at);
    const told = client.live.practice?.step ?? 0;
    const isFromOtherWindow =
      !this.#isTelling && told !== before?.practice?.step && told !== this.#reached;
    if (isFromOtherWindow) this.#goOnTo(Math.min(told, this.steps.length - 1));
    else if (undone >= 0 && entries.some(({ kind }) => kind === "undo")) this.#goOnTo(undone);
    else if (this.#done[this.#reached]) this.#goOnTo(this.#reached + 1);
    else if (!this.isReading && !this.#isNeeded(this.at)) this.next();
    if (this.at !== from && this.isReading && !isDialogOpen()) focusNext(NEXT);
    // Two windows that each put the other right would never stop.
    if (client.live.practice?.bots_wait === before?.practice?.bots_wait) this.#tellHost();
  }

  /** Also says what has changed, since a task may follow any press. */
  draw() {
    const { table } = this.#page;
    const listed = this.shown?.sites.map((id) => `.site-list [data-site="${id}"]`) ?? [];
    this.#point([this.isActive && this.step.points?.(table), ...listed].filter(Boolean).join(", "));
    if (!this.isActive) return null;
    const [{ text, task }, spoken] = [this, this.#spoken];
    const news = [
      text !== spoken.text && text,
      (text !== spoken.text || task !== spoken.task) && task,
    ];
    if (news.some(Boolean)) announce([...news, this.ringsInWords].filter(Boolean).join(" "));
    this.#spoken = { text, task };
    return guideCard(this.#page, this);
  }

  #noteDone() {
    this.#done = this.steps.map((step) => !!step.done?.(this.#page.table));
  }

  /** @param {number} at */
  #isNeeded(at) {
    return !this.#done[at] && !this.steps[at].skip?.(this.#page.table);
  }

  /** Goes to that step, or past it if it is not needed. @param {number} first */
  #goOnTo(first) {
    this.#noteDone();
    const needed = this.steps.findIndex((_step, at) => at >= first && this.#isNeeded(at));
    this.#reached = needed < 0 ? this.steps.length - 1 : needed;
    this.#show(this.#reached);
  }

  /** @param {number} at */
  #show(at) {
    const { table } = this.#page;
    this.at = at;
    this.#isRereading = at < this.#reached && !this.#isNeeded(at);
    this.step.enter?.(table);
    if (this.shown?.sites.length) this.#page.interaction.frame(".shown-site");
    this.#tellHost();
    redraw();
  }

  /** One request at a time, until the host has what is on screen. */
  async #tellHost() {
    const { client, notices } = this.#page;
    if (this.#isTelling) return;
    this.#isTelling = true;
    try {
      for (let body = this.#untold(); body; body = this.#untold()) {
        const asked = language();
        const request = { token: client.token, body };
        const snapshot = await untilAnswered("PUT", `/tables/${client.id}/guide`, request);
        if (asked === language()) client.receive(snapshot);
      }
    } catch (error) {
      notices.refuse(messageOf(error));
      announce(messageOf(error), "assertive");
    } finally {
      this.#isTelling = false;
    }
  }

  #untold() {
    const told = this.#page.client.live.practice;
    const step = this.#isLeft ? null : this.#reached;
    const bots_wait = !this.#isLeft && this.isReading;
    const isKnown = told?.step === step && told.bots_wait === bots_wait;
    return this.#page.isGuided && !isKnown ? { step, bots_wait } : null;
  }
}
