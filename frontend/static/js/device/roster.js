/** Who is on a shared device: the tokens that it keeps, and a line to the table for each. */

import { ApiError, messageOf, untilAnswered } from "../lib/api.js";
import { _ } from "../lib/language.js";
import { deviceTokens, keepDeviceTokens } from "../lib/storage.js";
import { isolated } from "../lib/words.js";
import { Line } from "./line.js";

/** @import { Device } from "./device.js" */

export class Roster {
  /** @type {Line[]} */
  lines = [];
  #device;
  #syncing = Promise.resolve();

  /** @param {Device} device */
  constructor(device) {
    this.#device = device;
  }

  get tokens() {
    return deviceTokens(this.#device.id, this.#device.isShared);
  }

  /** Has a line for each token in storage, which other tabs change too, and for no other. */
  sync() {
    const synced = this.#syncing.then(async () => {
      for (const line of this.lines) if (!this.tokens.includes(line.token ?? "")) this.#close(line);
      const fresh = this.tokens.filter((each) => !this.lines.some(({ token }) => token === each));
      const lines = await Promise.all(fresh.map((token) => this.#connect(token)));
      this.lines.push(...lines.filter((line) => line !== null));
      for (const line of lines) line?.start();
      if (fresh.length) this.#device.greet();
    });
    this.#syncing = synced.catch(() => {});
    return synced;
  }

  /** @param {string} token */
  async #connect(token) {
    try {
      const snapshot = await untilAnswered("GET", `/tables/${this.#device.id}`, { token });
      return new Line(snapshot, token, this.#device);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
      this.#forget(token);
      return null;
    }
  }

  /** @param {string} token */
  add(token) {
    keepDeviceTokens(this.#device.id, this.#device.isShared, [...this.tokens, token]);
    return this.sync().catch(messageOf);
  }

  /** @param {string | null} token */
  #forget(token) {
    const others = this.tokens.filter((each) => each !== token);
    keepDeviceTokens(this.#device.id, this.#device.isShared, others);
  }

  /** Its token holds the seat no more. @param {Line} line */
  lose(line) {
    const name = isolated(line.name);
    const wasHere = this.tokens.includes(line.token ?? "");
    this.#forget(line.token);
    this.#close(line);
    if (!wasHere) return;
    this.#device.page?.notices.announce(
      line.live.view
        ? _("{name}'s seat has moved to another device.", { name })
        : _("{name}'s seat has been freed.", { name }),
    );
  }

  /** @param {Line} line */
  #close(line) {
    line.close();
    this.lines = this.lines.filter((each) => each !== line);
    this.#device.part(line);
  }
}
