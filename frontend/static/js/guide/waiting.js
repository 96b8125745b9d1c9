/** Keeps a learner's line to the lobby where they have a seat, and takes them back for the start. */

import { h } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { recall, remember } from "../lib/storage.js";
import { Connection } from "../table/connection.js";

/** @import { Page, Snapshot } from "../types.js" */

/** It listens as the guest's own seat, so the lobby shows them as connected. */
export class LobbyWatch {
  version = 0;
  #isWaiting = true;
  #page;
  #lobby;
  #connection;

  /** @param {Page} page @param {string} lobby */
  constructor(page, lobby) {
    this.#page = page;
    this.#lobby = lobby;
    this.#connection = new Connection(lobby, page.client.token, this);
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
    location.assign(`/j/${this.#lobby}`);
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
    this.#connection.close();
    redraw();
    return wasWaiting;
  }
}
