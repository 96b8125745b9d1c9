/**
 * Several people on one device. Each has a line to the table, and so has the public, and the page
 * is given one line at a time. So behind the curtain it has no hand that it could draw or speak.
 */

import { announce } from "../lib/announce.js";
import { messageOf, untilAnswered } from "../lib/api.js";
import { answered, expectArrivals } from "../lib/guard.js";
import { _ } from "../lib/language.js";
import { beforeSwitch } from "../lib/languages.js";
import { loadStyles } from "../lib/loading.js";
import { focusNext, redraw } from "../lib/screen.js";
import { onOtherTabs } from "../lib/storage.js";
import { forgetViewer } from "../lib/viewer.js";
import { isolated } from "../lib/words.js";
import { declineMuted } from "../table/muting.js";
import { callsOf, noteLook, offerTo, pageFor } from "./calls.js";
import { callOut, curtain, hideButton, hideNotice, menuSection } from "./curtain.js";
import { Line } from "./line.js";
import { askName, finishAdding, peopleList } from "./lobby.js";
import { Roster } from "./roster.js";

/** @import { Entry, News, Page, Snapshot } from "../types.js" */
/** @import { Call } from "./calls.js" */

/** Opens a line for each seat that this device holds. @param {string} id @param {boolean} isShared */
export async function loadDevice(id, isShared) {
  const [snapshot] = await Promise.all([
    untilAnswered("GET", `/tables/${id}`),
    loadStyles("css/device.css"),
    finishAdding(id, isShared),
  ]);
  const device = new Device(snapshot, isShared);
  await device.roster.sync();
  return device;
}

export class Device {
  /** @type {Line | null} The one that the page has. */
  shown = null;
  /** @type {Call[]} Who is wanted, the next first. */
  calls = [];
  /** @type {Roster} */
  roster = new Roster(this);
  /** @type {Page | null} */
  #page = null;
  /** @type {Snapshot | null} The last that the page was told of. */
  #told = null;
  /** @type {Entry[]} What the public has heard since then. */
  #untold = [];
  /** Whether the seat on show has had something to answer since its owner asked for it. */
  #wasAsked = false;

  /** @param {Snapshot} snapshot A spectator's. @param {boolean} isShared */
  constructor(snapshot, isShared) {
    this.id = snapshot.table;
    this.isShared = isShared;
    /** The public table. @type {Line} */
    this.open = new Line(snapshot, null, this);
  }

  get page() {
    return /** @type {Page} */ (this.#page);
  }

  /** In the order of their seats. */
  get people() {
    return this.roster.lines.toSorted((a, b) => a.seat - b.seat);
  }

  /** The screen in the middle is in everyone's sight, so there even one hand needs hiding. */
  get hasCurtain() {
    return this.roster.lines.length > (this.isShared ? 0 : 1);
  }

  /** Takes the place of the page's own client. @param {Page} page */
  takeOver(page) {
    if (page.client !== this.open) {
      page.client.close();
      this.#told = page.client.live;
    }
    page.device = this;
    this.#page = page;
    this.calls = callsOf(this);
    this.#show(this.#resting);
    onOtherTabs(() => this.roster.sync().catch(messageOf));
    // A phone that is locked, or a tab that is left, may next be opened by anyone.
    document.addEventListener("visibilitychange", () => document.hidden && this.hide());
    addEventListener("pagehide", () => this.hide());
    beforeSwitch(async (tag) => {
      const others = [this.open, ...this.roster.lines].filter(({ isShown }) => !isShown);
      const changes = await Promise.all(others.map((line) => line.fetchIn(tag)));
      return () => {
        for (const change of changes) change();
      };
    });
  }

  /** What is on show while nobody has asked for a hand. A lobby has no secrets. */
  get #resting() {
    const isOpen = this.isShared || (this.hasCurtain && this.open.live.status !== "lobby");
    return (!isOpen && this.roster.lines[0]) || this.open;
  }

  // Who is on the device.

  /** Somebody has joined the device, so a hand that was safe to leave open is so no more. */
  greet() {
    if (!this.#page) return;
    this.calls = callsOf(this);
    if (this.shown !== this.#resting) this.#show(this.#resting);
    redraw();
  }

  /** Somebody has left the device. @param {Line} line */
  part(line) {
    if (!this.#page) return;
    this.calls = callsOf(this);
    // Whoever is left may not be the one who is holding the device.
    if (line.isShown) this.#show(line.live.view ? this.open : this.#resting);
    redraw();
  }

  // Whose hand is on show.

  /** Its owner has asked for it. @param {Line} line */
  reveal(line) {
    if (line.isShown) return;
    this.hide();
    this.#show(line);
    if (line.live.view) focusNext(...this.page.interaction.wanted);
  }

  hide() {
    if (this.hasCurtain && this.shown?.token && this.shown.live.view) this.#drawCurtain([]);
  }

  /** @param {Entry[]} entries What the public has yet to be told. */
  #drawCurtain(entries) {
    noteLook(this.open, /** @type {Line} */ (this.shown).seat);
    this.calls = callsOf(this);
    this.#show(this.open, entries);
    // The press that ended a turn may have a second half, which must not lift this curtain.
    answered();
    expectArrivals();
    focusNext(".curtain h2", ...this.page.interaction.wanted);
  }

  /** @param {Line} line @param {Entry[]} [entries] */
  #show(line, entries = []) {
    const { page } = this;
    redraw(); // First, so that the drawing is queued ahead of all that the switch sets off.
    forgetViewer();
    this.shown = line;
    Object.assign(page, { client: line, outbox: line.outbox });
    line.task.dismiss();
    this.#wasAsked = this.#isAsked(line);
    const resumed = !!line.token;
    this.#tell({
      before: this.#told,
      entries: resumed ? line.takeUnseen() : entries,
      resumed,
      isNewViewer: true,
      isReworded: false,
      isSwitch: true,
    });
    if (line === this.open) callOut(this, []);
    else if (line.live.view)
      announce(_("{name}'s hand is showing.", { name: isolated(line.name) }));
  }

  /** @param {News} news */
  #tell(news) {
    [this.#told, this.#untold] = [this.page.client.live, []];
    this.page.hear(news);
  }

  /** Any line's news. The page gets it only if that line is on show, and is to stay so. @param {Line} line @param {News} news */
  hear(line, news) {
    const { shown, calls: before } = this;
    if (!shown) return line.token ? line.keepUnseen(news.entries) : undefined;
    if (line === this.open) this.#untold = news.entries;
    this.calls = callsOf(this);
    if (this.#isFinished(shown, before)) this.#drawCurtain(this.#untold);
    else if (line === shown) this.#tell(news);
    if (line.token && !line.isShown) {
      line.keepUnseen(news.entries);
      declineMuted(pageFor(this.page, line));
    }
    redraw();
    if (shown !== this.open) return;
    if (line !== shown) expectArrivals();
    callOut(this, before);
  }

  /** @param {Line} line */
  #isAsked(line) {
    return !!line.live.decision?.required || offerTo(this.page, line) !== null;
  }

  /** Whether the device should now pass on from the seat on show. @param {Line} shown @param {Call[]} before */
  #isFinished(shown, before) {
    const { view, result } = shown.live;
    if (!shown.token || !view || !this.hasCurtain) return false;
    const hasBegunOrEnded = !this.#told?.view || (!!result && !this.#told.result);
    if (hasBegunOrEnded) return true;
    const others = this.calls.filter(({ line }) => line !== shown);
    const fresh = others.filter(
      ({ line, poster }) => !before.some((call) => call.line === line && call.poster === poster),
    );
    if (fresh.some(({ poster }) => poster === shown.seat)) return true;
    if (this.#isAsked(shown)) {
      this.#wasAsked = true;
      return false;
    }
    if (!this.#wasAsked) return fresh.length > 0;
    // In mid-turn the hand stays while it is only other devices that are waited for.
    return others.length > 0 || this.page.ui.activeSeat(view) !== shown.seat;
  }

  // What the shared screens draw, so that they need not import it.

  inLobby() {
    return peopleList(this);
  }

  askName() {
    askName(this);
  }

  curtain() {
    return curtain(this);
  }

  hideButton() {
    return hideButton(this);
  }

  hideNotice() {
    return hideNotice(this);
  }

  inMenu() {
    return menuSection(this);
  }
}
