/** One viewer's client on a shared device. It stays connected, whoever is looking. */

import { ApiError } from "../lib/api.js";
import { _ } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { recall, remember } from "../lib/storage.js";
import { TableClient } from "../table/client.js";
import { Outbox } from "../table/outbox.js";

/** @import { Args, Entry, News, Snapshot } from "../types.js" */
/** @import { Device } from "./device.js" */

export class Line extends TableClient {
  outbox = new Outbox(this);
  #device;

  /** @param {Snapshot} snapshot @param {string | null} token Null for the public table. @param {Device} device */
  constructor(snapshot, token, device) {
    super(snapshot, token, {
      hear: (/** @type {News} */ news) => device.hear(this, news),
      unseated() {},
      checkKey: () => this.isShown && device.page.checkKey(),
      isShared: true,
    });
    this.#device = device;
    this.task.isHeard = () => this.isShown;
    this.task.onproblem = (problem) => device.page.refused(problem);
  }

  /** @returns {boolean} */
  get isShown() {
    return this.#device.shown === this;
  }

  /** Only for a line that has a token. */
  get seat() {
    return /** @type {number} */ (this.live.you);
  }

  get name() {
    return this.live.seats[this.seat].name ?? "";
  }

  /** @returns {string[]} */
  get tokens() {
    return this.#device.roster.tokens;
  }

  /** A line keeps its token, so a seat that is won gets a line of its own. @param {string | null} token */
  sitWith(token) {
    if (token) this.#device.roster.add(token);
  }

  /** @param {string} code @param {string} message */
  refused(code, message) {
    if (code === "bad_credentials") this.#device.roster.lose(this);
    else super.refused(code, message);
  }

  /** All lines break together, and one says so. @param {TableClient["link"]} link */
  setLink(link) {
    if (this.isShown) super.setLink(link);
    else this.link = link;
    redraw();
  }

  /** An answer that comes after the curtain has fallen is for nobody. @param {string} route @param {Args} [body] */
  async ask(route, body) {
    const asked = super.ask(route, body);
    await Promise.allSettled([asked]);
    if (!this.isShown) throw new ApiError(409, "not_asked", _("The table has moved on."));
    return asked;
  }

  get #unseenPlace() {
    return `unseen.${this.id}.${this.seat}`;
  }

  /** Keeps news for when this seat's owner next looks, also across a reload. @param {Entry[]} entries */
  keepUnseen([first]) {
    if (this.live.result) remember(this.#unseenPlace, null);
    else if (first) remember(this.#unseenPlace, recall(this.#unseenPlace, first.n));
  }

  takeUnseen() {
    const first = recall(this.#unseenPlace, Infinity);
    remember(this.#unseenPlace, null);
    return this.live.log.filter(({ n }) => n >= first);
  }
}
