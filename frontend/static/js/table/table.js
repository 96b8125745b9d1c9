/** One open table: its latest snapshot, the move in hand, and the way moves are sent. */

import { announce } from "../lib/announce.js";
import { ApiError, call, newRequestId, postOnce } from "../lib/api.js";
import { preferences } from "../lib/preferences.js";
import { focusNext, redraw } from "../lib/screen.js";
import { hostKey, keepSeatToken, recall, remember } from "../lib/storage.js";
import { Task } from "../lib/task.js";
import { isolated } from "../lib/words.js";
import { Invitation } from "../lobby/invitation.js";
import { Advice } from "./advice.js";
import { Camera } from "./camera.js";
import { Connection } from "./connection.js";
import { Selection } from "./selection.js";

/** @import { Replay } from "../afterwards/replay.js" */
/** @import { Args, Choice, GameInfo, GameUi, Id, News, OneField, Snapshot } from "../types.js" */

export class Table {
  selection = new Selection();
  camera = new Camera();
  task = new Task();
  /** @type {Advice} */
  advice = new Advice(this);
  /** Set once there is no table to show any more. */
  gone = "";
  /** @type {import("./connection.js").Link} */
  link = "live";
  /** Something to read above the board, until it is dismissed or a move is made. */
  notice = "";
  /** The name of the sheet that is open, apart from a choice's own. */
  sheet = "";
  /** @type {Id | null} The site under the pointer or the focus. */
  pointed = null;
  /** @type {Replay | null} */
  replay = null;
  /** A selector for the control that began the move in hand, which focus returns to. */
  #opener = "";
  #connection;

  /**
   * @param {object} table
   * @param {Snapshot} table.snapshot
   * @param {string | null} table.token
   * @param {boolean} table.shared Whether this is the screen in the middle, which holds no seat.
   * @param {GameInfo} table.info
   * @param {GameUi} table.ui
   * @param {((table: Table, news: News) => void)[]} table.watchers Told of each new snapshot.
   */
  constructor({ snapshot, token, shared, info, ui, watchers }) {
    this.id = snapshot.table;
    this.live = snapshot;
    this.token = token;
    this.shared = shared;
    this.info = info;
    this.ui = ui;
    this.watchers = watchers;
    this.invitation = new Invitation(this.id);
    this.#connection = new Connection(this.id, token, this);
    this.#show(snapshot, null, true);
  }

  /** What is on screen: the table as it is, or as it was at a moment of the replay. */
  get snapshot() {
    return this.replay?.snapshot ?? this.live;
  }

  get view() {
    return this.snapshot.view;
  }

  /** The field being answered on the board, if there is one. */
  get siteField() {
    return this.selection.choice && this.#siteFieldOf(this.selection.choice);
  }

  /** @param {Choice} choice */
  #siteFieldOf({ fields }) {
    const site = fields.find((field) => this.ui.isSite?.(field));
    return /** @type {OneField | undefined} */ (site) ?? null;
  }

  /** The choices of a decision that asks only for a site, and for which of a few things goes there. */
  get alternatives() {
    const own = this.ui.alternatives?.(this);
    if (own) return own;
    const { required, choices = [] } = this.live.decision ?? {};
    const exits = this.ui.exits?.(this) ?? [];
    const rest = required ? choices.filter((choice) => !exits.includes(choice)) : [];
    const verbs = new Set(rest.map(({ verb }) => verb));
    const areSites = rest.every((choice) => this.#siteFieldOf(choice));
    return areSites && verbs.size > 1 && verbs.size === rest.length ? rest : [];
  }

  /** The choices on offer with this verb and these fixed arguments. @param {string} verb @param {Args} [fixed] */
  choices(verb, fixed = {}) {
    return (this.snapshot.decision?.choices ?? []).filter(
      (choice) =>
        choice.verb === verb &&
        Object.keys(fixed).every((name) => choice.args[name] === fixed[name]),
    );
  }

  /** @param {string} verb @param {Args} [fixed] */
  choice(verb, fixed) {
    return this.choices(verb, fixed).at(0);
  }

  /** Why a move is not on offer, when the host gives no reason. @returns {string} */
  get notNow() {
    const isYours = this.ui.activeSeat(this.view) === this.snapshot.you;
    return isYours ? "Finish this move first" : "It is not your turn";
  }

  /** @param {string} verb */
  unavailable(verb) {
    return this.snapshot.decision?.unavailable.find((entry) => entry.verb === verb);
  }

  /** @param {number} seat */
  nameOf(seat) {
    return isolated(this.live.seats[seat].name ?? "");
  }

  /** As in "your" or "Theo's". @param {number} seat */
  whose(seat) {
    return seat === this.snapshot.you ? "your" : `${this.nameOf(seat)}'s`;
  }

  /**
   * Replies and pushes can cross, so only a newer snapshot counts.
   * @param {Snapshot} snapshot @param {boolean} [resumed] Whether it is the first after a break.
   */
  receive(snapshot, resumed = false) {
    const before = this.live;
    const isOtherViewer = (snapshot.you === null) !== (before.you === null);
    // After a break the host's word stands, even if its data was restored from a backup.
    const isNews = resumed
      ? snapshot.version !== before.version
      : snapshot.version > before.version;
    if (isNews || isOtherViewer) this.#show(snapshot, before, resumed);
  }

  /** @param {Snapshot} snapshot @param {Snapshot | null} before @param {boolean} resumed */
  #show(snapshot, before, resumed) {
    this.live = snapshot;
    this.advice.follow(snapshot);
    if (snapshot.decision?.id !== before?.decision?.id) {
      // An offer that comes or goes is no reason to shut what a player is reading.
      if (snapshot.decision?.required || before?.decision?.required) this.sheet = "";
      this.pointed = null;
      this.#frameSites();
    }
    if (snapshot.result && !before?.result) this.sheet = "result";
    this.selection.follow(
      snapshot.decision,
      snapshot.decision && (this.ui.lead?.(this) ?? this.alternatives[0]),
    );
    redraw();

    const latest = snapshot.log.at(-1)?.n ?? 0;
    const place = `read.${this.id}.${snapshot.you}`;
    const isSameLog = before && (before.you === null) === (snapshot.you === null);
    const read = isSameLog ? (before.log.at(-1)?.n ?? 0) : recall(place, latest);
    remember(place, snapshot.result ? null : latest);
    const entries = snapshot.log.filter((entry) => entry.n > read);
    for (const watch of this.watchers) watch(this, { before, entries, resumed });
  }

  /** @param {Table["link"]} link */
  setLink(link) {
    if (link === this.link) return;
    if (link === "offline") announce("The connection is lost. Reconnecting.");
    if (this.link === "offline") announce("Connected again.");
    this.link = link;
    redraw();
  }

  /** @param {string} code @param {string} message */
  refused(code, message) {
    if (code === "bad_credentials") {
      this.sitWith(null);
      this.tell(
        this.live.view ? "Your seat has moved to another device." : "The host has freed your seat.",
      );
    } else this.gone = message;
    redraw();
  }

  /** Becomes the viewer that `token` names; null is a spectator. @param {string | null} token */
  sitWith(token) {
    keepSeatToken(this.id, token);
    this.token = token;
    this.#connection.close();
    this.#connection = new Connection(this.id, token, this);
  }

  /** @param {string} notice @param {boolean} [spoken] False if the narrator says it anyway. */
  tell(notice, spoken = true) {
    this.notice = notice;
    if (notice && spoken) announce(notice);
    redraw();
  }

  /** @param {string} method @param {string} path Below the table's own. @param {unknown} [body] */
  asHost(method, path, body) {
    return this.task.enqueue(() =>
      call(method, `/tables/${this.id}${path}`, { token: hostKey(), body }),
    );
  }

  /**
   * Posts as this seat, and shows the snapshot that comes back.
   * @param {string} route @param {Args} [fields]
   */
  async asSeat(route, fields) {
    const [path, token] = [`/tables/${this.id}`, this.token];
    const body = { request_id: newRequestId(), ...fields };
    try {
      this.receive(await postOnce(`${path}/${route}`, { token, body }));
    } catch (error) {
      // A conflict means that this window was behind, perhaps another on the same seat.
      if (error instanceof ApiError && error.status === 409)
        this.receive(await call("GET", path, { token }));
      throw error;
    }
  }

  /** Makes a move. @param {Choice} choice @param {Args} [args] */
  act(choice, args) {
    const decision = this.live.decision?.id;
    return this.#move("actions", {
      decision,
      verb: choice.verb,
      args: { ...choice.args, ...args },
    });
  }

  undo() {
    return this.live.undo && this.#move("undo", { undo: this.live.undo.id });
  }

  /** @param {string} route @param {Args} fields */
  async #move(route, fields) {
    this.notice = "";
    const done = await this.task.attempt(() => this.asSeat(route, fields));
    if (done && (this.selection.forced || this.live.result)) focusNext(...this.wanted);
    return done;
  }

  /** Takes a choice in hand, to be filled in or just confirmed. @param {Choice} choice @param {Args} [values] */
  begin(choice, values) {
    this.#opener = `[data-verb=${choice.verb}]`;
    this.sheet = "";
    this.pointed = null;
    this.selection.begin(choice, values);
    this.#frameSites();
    focusNext(...this.wanted);
  }

  /**
   * Once they are drawn, brings the sites on offer into view, or else what the game has put in
   * the spotlight.
   * @param {string} [selector]
   */
  #frameSites(selector = ".site") {
    redraw();
    queueMicrotask(() => {
      const sites =
        [selector, ".spotlight"]
          .map((each) => [...document.querySelectorAll(`.scene ${each}`)])
          .find(({ length }) => length) ?? [];
      if (!this.ui.closeUp) this.camera.frame(sites);
      else if (sites.length) this.camera.closeIn(sites, this.ui.closeUp);
      else if (!this.live.decision?.required) this.camera.stepBack();
    });
  }

  /** @param {string} name */
  toggleSheet(name) {
    const wasOpen = this.sheet === name;
    this.cancel();
    this.#opener = `[data-sheet=${name}]`;
    if (!wasOpen) this.sheet = name;
    focusNext(...this.wanted);
  }

  /** Chooses a site, to be confirmed. @param {Id} id */
  pickSite(id) {
    if (!this.siteField) return;
    const onward = this.selection.choice?.onward?.(id);
    if (onward) return this.begin(onward);
    this.selection.pick(this.siteField, id);
    // From afar a tap is a rough aim, so the view goes there to let it be checked.
    if (this.ui.closeUp && !this.camera.isClose(this.ui.closeUp)) this.#frameSites(".site.chosen");
    this.pointed = id;
    focusNext(".confirm");
  }

  /** @param {Id | null} id */
  point(id) {
    this.pointed = id;
    redraw();
  }

  confirm() {
    const { choice, isComplete, args } = this.selection;
    if (choice && isComplete) this.act(...(choice.resolve?.(args) ?? [choice, args]));
  }

  cancel() {
    const { selection } = this;
    if (!this.sheet && !selection.choice) return;
    this.sheet = "";
    selection.begin(selection.lead);
    focusNext(...this.wanted);
  }

  /** Selectors for what the player needs next, best first. */
  get wanted() {
    const sites = preferences.listOpen ? ".site-list button" : ".site[tabindex='0']";
    const site = this.pointed === null ? sites : `.site-list [data-site="${this.pointed}"]`;
    const opener = this.#opener && `${this.#opener}:not(.off)`;
    const panel = this.sheet ? ".sheet h2" : ".sheet h2, .choice-panel h2";
    return [panel, site, sites, opener, "h1"].filter(Boolean);
  }
}
