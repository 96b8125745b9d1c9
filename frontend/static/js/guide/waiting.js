/** Keeps a learner's line to the lobby where they have a seat, and takes them back for the start. */

import { h } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { deviceTokens, goTo, recall, remember } from "../lib/storage.js";
import { Connection } from "../table/connection.js";

/** @import { Page, Snapshot } from "../types.js" */

/** For a line that only keeps its seat connected. */
const DEAF = { version: 0, receive() {}, setLink() {}, refused() {} };

/** It listens as each seat of this device, so the lobby shows them all as connected. */
export class LobbyWatch {
  version = 0;
  #isWaiting = true;
  #page;
  #lobby;
  #connections;

  /** @param {Page} page @param {string} lobby */
  constructor(page, lobby) {
    this.#page = page;
    this.#lobby = lobby;
    const { token } = page.client;
    const company = deviceTokens(lobby, false).filter((each) => each !== token);
    this.#connections = [
      new Connection(lobby, token, this),
      ...company.map((each) => new Connection(lobby, each, DEAF)),
    ];
  }

  link() {
    return (
      this.#isWaiting &&
      h("a.btn.teal", { key: "lobby", href: `/j/${this.#lobby}` }, _("Back to the lobby"))
    );
  }

  /** @param {Snapshot} snapshot */
  receive({ status, version }) {
    this.version = version;
    if (status === "lobby") return remember(this.#place, this.#lobby);
    // Only once, so that the practice match can be played on afterwards.
    const isCalled = this.#stop() && status === "playing";
    if (!isCalled) return;
    remember("called-back", this.#lobby);
    goTo(`/j/${this.#lobby}`);
  }

  /** The practice table's own line shows an outage. */
  setLink() {}

  /** @param {string} code @param {string} message */
  refused(code, message) {
    if (!this.#stop()) return;
    this.#page.notices.announce(
      code === "bad_credentials" ? _("The host has freed your seat in the lobby.") : message,
    );
  }

  get #place() {
    return `learning.${this.#page.client.id}`;
  }

  /** Says whether this browser had been waiting. */
  #stop() {
    const wasWaiting = !!recall(this.#place, null);
    remember(this.#place, null);
    this.#isWaiting = false;
    for (const connection of this.#connections) connection.close();
    redraw();
    return wasWaiting;
  }
}
