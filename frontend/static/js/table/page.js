/** One open table, and the three that own it: the client, the interaction and the game. */

import { loadCatalogue } from "../lib/games.js";
import { dropOutdatedKey, hostKeyProblem } from "../lib/host-key.js";
import { _ } from "../lib/language.js";
import { beforeSwitch } from "../lib/languages.js";
import { redraw } from "../lib/screen.js";
import { Invitation } from "../lobby/invitation.js";
import { closeDialog, isDialogOpen } from "../ui/dialog.js";
import { TableClient } from "./client.js";
import { Table } from "./facade.js";
import { Interaction } from "./interaction.js";
import { Notices } from "./notices.js";
import { Outbox } from "./outbox.js";

/** @import { Device } from "../device/device.js" */
/** @import { GameInfo, GameUi, News, Snapshot } from "../types.js" */

export class Page {
  notices = new Notices();
  /** @type {Device | null} Set where several people play here. It then chooses `client` and `outbox`. */
  device = null;
  /** @type {import("../guide/guide.js").Guide | null} Set at a practice table. */
  guide = null;
  /** @type {import("../guide/waiting.js").LobbyWatch | null} Set if its learner came from a lobby. */
  lobbyWatch = null;
  #watchers;

  /**
   * @param {object} parts
   * @param {Snapshot} parts.snapshot
   * @param {string | null} parts.token
   * @param {boolean} parts.isShared Whether this is the screen in the middle, which holds no seat.
   * @param {Device | null} parts.device
   * @param {GameInfo} parts.info
   * @param {GameUi} parts.ui
   * @param {unknown} parts.catalogue
   * @param {((page: Page, news: News) => void)[]} parts.watchers Told of each new snapshot.
   */
  constructor({ snapshot, token, isShared, device, info, ui, catalogue, watchers }) {
    this.isShared = isShared;
    this.info = info;
    this.ui = ui;
    this.#watchers = watchers;
    this.invitation = new Invitation(snapshot.table);
    /** @type {TableClient} */
    this.client = device?.open ?? new TableClient(snapshot, token, this);
    this.client.task.onproblem = (problem) => this.refused(problem);
    this.outbox = new Outbox(this.client);
    /** @type {Table} */
    this.table = new Table(this, catalogue);
    /** @type {Interaction} */
    this.interaction = new Interaction(this);
    if (device) device.takeOver(this);
    else this.client.start();
    this.checkKey();
    beforeSwitch((tag) => this.#fetchIn(tag));
  }

  /** @param {string} tag */
  async #fetchIn(tag) {
    const [catalogue, reword] = await Promise.all([
      loadCatalogue(this.info.id, tag),
      this.client.fetchIn(tag),
    ]);
    return () => {
      this.table.catalogue = catalogue;
      reword();
    };
  }

  /** What is on screen: the table as it is, or as it was at a moment of the replay. @returns {Snapshot} */
  get snapshot() {
    return this.interaction.replay?.snapshot ?? this.client.live;
  }

  /** Whether a guided start is running, with which no hint or advice may compete. */
  get isGuided() {
    const { practice, result } = this.client.live;
    return !!practice && practice.step !== null && !result;
  }

  /** @param {News} news */
  hear(news) {
    // Nothing that one viewer had open, such as a sheet of cards, may stay for the next.
    if (news.isNewViewer && news.before) {
      closeDialog();
      this.interaction.question?.answer(false);
      this.interaction.replay?.close();
      this.interaction = new Interaction(this);
    }
    this.interaction.follow(news);
    for (const watch of this.#watchers) watch(this, news);
    this.guide?.follow(news);
    redraw();
  }

  async checkKey() {
    if (!(await dropOutdatedKey())) return;
    this.client.task.dismiss();
    this.notices.dropAnswers();
    if (!this.client.live.view) return; // The lobby says it for as long as it is so.
    closeDialog();
    this.notices.report(hostKeyProblem(), "loss");
  }

  unseated() {
    const { view } = this.client.live;
    this.notices.announce(
      view ? _("Your seat has moved to another device.") : _("The host has freed your seat."),
    );
  }

  /** A form or a dialog shows its own refusal. At the table it is a notice, and so expires. @param {string} problem */
  refused(problem) {
    if (!this.client.live.view || isDialogOpen()) return;
    this.client.task.dismiss();
    this.notices.refuse(problem);
  }
}
