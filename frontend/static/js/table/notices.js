/** The row under the prompt: one thing to read at a time, and never over the board. */

import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { Queue } from "../lib/queue.js";
import { iconButton } from "../ui/controls.js";

const LEAST_MS = 6000;
const LETTER_MS = 70;
const CLASSES = { answer: "news", refusal: "refusal", news: "news", loss: "news.loss" };

/** @typedef {"answer" | "refusal" | "news" | "loss"} Kind */

export class Notices {
  /** @type {Queue<{kind: Kind, text: string, ms: number}>} */
  #queue = new Queue();

  /** Answers a press, at once and in place of any earlier answer. @param {string} text @param {boolean} [spoken] False if the narrator says it anyway. */
  tell(text, spoken = true) {
    this.#answer("answer", text);
    if (spoken) announce(text);
  }

  /** Its `Task` has announced it. @param {string} text */
  refuse(text) {
    this.#answer("refusal", text);
  }

  /**
   * Waits its turn, and no other notice erases it. The narrator speaks it, from the log.
   * @param {string} text @param {"news" | "loss"} [kind]
   */
  report(text, kind = "news") {
    this.#queue.add({ kind, text, ms: timeToRead(text) * (kind === "loss" ? 2 : 1) });
  }

  /** Reports news that is not in the log, and so speaks it too. @param {string} text */
  announce(text) {
    this.report(text);
    announce(text);
  }

  /** An answer is about one moment, and may be untrue of the next. */
  dropAnswers() {
    this.#queue.drop(isAnswer);
  }

  dropLosses() {
    this.#queue.drop(({ kind }) => kind === "loss");
  }

  /** Takes back news that is no longer true. @param {(text: string) => boolean} isStale */
  withdraw(isStale) {
    this.#queue.drop(({ text }) => isStale(text));
  }

  /** @param {Kind} kind @param {string} text */
  #answer(kind, text) {
    this.dropAnswers();
    this.#queue.interrupt({ kind, text, ms: timeToRead(text) });
  }

  get current() {
    return this.#queue.items.at(0);
  }

  get isAnswering() {
    return !!this.current && isAnswer(this.current);
  }

  draw() {
    const [notice, ...more] = this.#queue.items;
    if (!notice) return null;
    const rest = more.length > 0 && h("span.tag", null, _("{count} more", { count: more.length }));
    const kind = CLASSES[notice.kind];
    return noticeRow(kind, notice.text, _("Dismiss notice"), () => this.#queue.next(), rest);
  }
}

/** @param {{kind: Kind}} notice */
function isAnswer({ kind }) {
  return kind === "answer" || kind === "refusal";
}

/** @param {string} text */
function timeToRead(text) {
  return Math.max(LEAST_MS, text.length * LETTER_MS);
}

/**
 * @param {string} kind Its class. @param {import("../types.js").Child} words
 * @param {string} label Of its button. @param {() => void} dismiss
 * @param {import("../types.js").Child} [aside]
 */
export function noticeRow(kind, words, label, dismiss, aside) {
  return h(
    `div.notice.${kind}`,
    null,
    h("p", null, words),
    aside,
    iconButton("mark-close", label, { onclick: dismiss }),
  );
}
