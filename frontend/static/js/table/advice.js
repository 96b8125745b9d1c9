/** "What would an expert do?": asks, marks the move without making it, and says why. */

import { announce } from "../lib/announce.js";
import { ApiError, messageOf } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { _, N_ } from "../lib/language.js";
import { focusNext, redraw } from "../lib/screen.js";
import { icon } from "../ui/art.js";
import { button, iconButton } from "../ui/controls.js";
import { choiceOf, valuesOf } from "./selection.js";

/** @import { Args, Choice, Id, Move, Sentence, Snapshot, Page } from "../types.js" */

export const QUESTION = N_("What would an expert do?");

export class Advice {
  /** @type {{advised: Move, reason: Sentence} | null} */
  answer = null;
  isThinking = false;
  /** What the table showed when the answer was asked for. */
  #about = "";
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /** Whether this seat may ask at all: it has the bulb or plays alone, and no guide is running. */
  get isOffered() {
    const { client, info, isGuided } = this.#page;
    const { live } = client;
    const people = live.seats.filter(({ kind }) => kind === "human");
    if (!info.has_expert || isGuided || live.you === null || live.result) return false;
    return people.length === 1 || live.seats[live.you].has_bulb;
  }

  /** The host's choice that the advised move belongs to. */
  get choice() {
    return this.answer ? choiceOf(this.#page.client.live.decision, this.answer.advised) : undefined;
  }

  /** The advised values, if this is the advised choice. @param {Choice} choice @returns {Args | undefined} */
  valuesFor(choice) {
    return this.answer && choice === this.choice
      ? valuesOf(choice, this.answer.advised)
      : undefined;
  }

  /** Whether it advises this option for the choice in hand. @param {{name: string}} field @param {Id} id */
  names({ name }, id) {
    const { advised } = this.answer ?? {};
    return (
      !!advised &&
      this.#page.interaction.selection.choice === this.choice &&
      advised.args[name] === id
    );
  }

  /** Drops an answer that the table has moved on from. @param {Snapshot} snapshot */
  follow(snapshot) {
    if (this.answer && (!this.isOffered || situation(snapshot) !== this.#about)) this.answer = null;
  }

  async ask() {
    const { client, notices } = this.#page;
    if (this.isThinking) return;
    if (!client.live.decision) return notices.tell(_("Ask the expert when it is your move."));
    client.task.dismiss();
    if (await this.#think()) this.#mark();
  }

  /** Asks again in the page's new language, and leaves the move in hand alone. */
  reword() {
    if (!this.answer) return;
    this.answer = null;
    if (!this.isThinking) this.#think();
  }

  /** @returns {Promise<boolean>} Whether an answer came. */
  async #think() {
    const { client, notices } = this.#page;
    this.isThinking = true;
    try {
      return await this.#fetch(client.live.decision?.id ?? "");
    } catch (error) {
      const isLate = error instanceof ApiError && error.code === "not_asked";
      if (!isLate) notices.tell(messageOf(error));
      return false;
    } finally {
      this.isThinking = false;
      redraw();
    }
  }

  /** Bots may answer an offer meanwhile, which changes the question. @param {string} decision */
  async #fetch(decision) {
    const page = this.#page;
    while (page.client.live.decision?.id === decision) {
      const about = situation(page.client.live);
      const answer = await page.client.ask("advice");
      if (about !== situation(page.client.live)) continue;
      if (answer.decision !== decision) break;
      [this.answer, this.#about] = [answer, about];
      const advised = _("An expert's move: {move}.", { move: answer.advised.label });
      announce(`${advised} ${answer.reason.text}`);
      return true;
    }
    return false;
  }

  /** A site or a forced choice is filled in. Any other move is marked by its button. */
  #mark() {
    const [page, choice] = [this.#page, this.choice];
    page.notices.dropAnswers();
    const draft = this.answer && page.ui.moves?.drafted?.(page.table, this.answer.advised);
    const isFilledIn =
      choice &&
      (choice === page.interaction.selection.lead || page.interaction.siteFieldOf(choice));
    const [held, values] = draft ?? (isFilledIn ? [choice] : []);
    if (held) {
      page.interaction.begin(held, values);
      const site =
        page.interaction.siteField &&
        page.interaction.selection.values[page.interaction.siteField.name];
      if (site) page.interaction.point(site);
    } else {
      // Not `putDown`, which may undo the moves that led to the draft, and so change the question.
      page.interaction.openSheet("");
      page.interaction.selection.begin(page.interaction.selection.lead);
    }
    focusNext(".advice .play");
    queueMicrotask(() =>
      document.querySelector(".site-list .advised")?.scrollIntoView({ block: "nearest" }),
    );
  }

  play() {
    if (this.choice) this.#page.interaction.act(this.choice, this.answer?.advised.args);
  }

  dismiss() {
    this.answer = null;
    focusNext(".ask-expert");
  }
}

/** A decision keeps its id while offers and answers come and go. @param {Snapshot} snapshot */
function situation({ decision, view }) {
  return JSON.stringify([decision?.id, view]);
}

/** @param {Page} page */
export function adviceButton({ interaction: { advice }, client: { live } }) {
  const ask = () => advice.ask();
  return (
    advice.isOffered &&
    button(
      ".tool.ask-expert",
      {
        key: "advice",
        off: !live.decision,
        "aria-label": _(QUESTION),
        "aria-busy": advice.isThinking,
        title: _(QUESTION),
        onclick: ask,
        explain: ask,
      },
      icon("mark-idea"),
      h("span.question", null, _(QUESTION)),
    )
  );
}

/** @param {Page} page */
export function adviceNotice({ interaction: { advice } }) {
  if (!advice.answer) return null;
  const { advised, reason } = advice.answer;
  return h(
    "section.notice.advice",
    { key: "advice", "aria-label": _("An expert's move") },
    h("p", null, h("b", null, icon("mark-idea"), ` ${advised.label}.`), ` ${reason.text}`),
    button(
      ".main.small.play",
      { "aria-label": _("Play it: {move}", { move: advised.label }), onclick: () => advice.play() },
      _("Play it"),
    ),
    iconButton("mark-close", _("Dismiss advice"), { onclick: () => advice.dismiss() }),
  );
}
