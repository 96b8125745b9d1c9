/** The home screen: the host starts a game here, and a guest enters a table's code. */

import { ApiError, call, messageOf, untilAnswered } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dropOutdatedKey, hostKeyProblem } from "../lib/host-key.js";
import { _, N_, ngettext } from "../lib/language.js";
import { addressOf, isOutdated, loadOrRetry } from "../lib/loading.js";
import { focusNext, redraw, show } from "../lib/screen.js";
import { goTo, hostKey, recall } from "../lib/storage.js";
import { Task } from "../lib/task.js";
import { loadTable } from "../table/load.js";
import { icon } from "../ui/art.js";
import { button, form, problem, textField } from "../ui/controls.js";
import { withDialog } from "../ui/dialog.js";
import { languageButton } from "../ui/language.js";
import { bearShields, usualArms } from "../ui/shields.js";
import { gameCards } from "./cards.js";
import { frame, poster } from "./frame.js";
import { HeldSeats } from "./held.js";
import { lastOptions, rememberOptions } from "./last-options.js";
import { learnButton, openPractice } from "./learn.js";
import { chairFor, opponentSettings } from "./opponents.js";
import { optionSettings, seatCountSetting, withinSeats } from "./options.js";
import { takeSeat } from "./seating.js";
import { teamsOf } from "./teams.js";

/** @import { GameInfo } from "../types.js" */

const UNNAMED = N_("Captain");

/** @param {GameInfo[]} games */
export function openHome(games) {
  const home = new Home(games);
  show(() => withDialog(home.draw()));
}

class Home {
  name = recall("name", "");
  code = "";
  task = new Task();
  /** @type {Record<number, string>} The bots' levels, by seat. */
  levels = {};
  /** @type {import("./saved.js").SavedMatches | null} */
  saved = null;

  /** @param {GameInfo[]} games */
  constructor(games) {
    this.games = games;
    this.game = games[0];
    this.seats = usualSeats(this.game);
    this.options = lastOptions(this.game);
    if (hostKey()) this.#findSaved();
    // Made for the host too, whose tokens it carries over to rematches.
    this.held = new HeldSeats(games);
  }

  /** The list's modules load only for a host who has something to list. */
  async #findSaved() {
    /** @param {string} path */
    const read = (path) => untilAnswered("GET", path, { token: hostKey() });
    // Damage may be the very reason that the list is refused.
    const [listing, storage] = await Promise.all(
      ["/tables", "/storage"].map((path) => read(path).catch((error) => messageOf(error) && null)),
    );
    const [tables, damage] = [listing?.tables ?? [], storage?.damage ?? ""];
    if (!tables.length && !damage) return;
    const loaded = await loadOrRetry(() => import("./saved.js"));
    if (loaded) this.saved = new loaded.SavedMatches(this.games, tables, damage);
    redraw();
  }

  draw() {
    const others = this.games.filter((game) => game !== this.game);
    const learning = hostKey() && learnButton(this.game, () => this.learn(this.game));
    const feature = poster(this.game, this.options, others.length > 0, learning);
    /** @param {GameInfo} game */
    const select = (game) => this.select(game);
    if (!hostKey()) {
      return frame({
        motto: _("Board games among friends."),
        language: languageButton(),
        feature: [problem(hostKeyProblem()), this.held.draw(), feature],
        desk: this.guestDesk(),
        rest: gameCards(others, select),
      });
    }
    /** @param {GameInfo} game */
    const playSolo = (game) => this.open("solo", usualTable(game));
    return frame({
      motto: _("Choose a game, then gather your friends."),
      language: languageButton(),
      shortcut: this.saved?.shortcut(),
      feature: [
        feature,
        gameCards(others, select, { playSolo, learn: (game) => this.learn(game) }),
      ],
      desk: this.hostDesk(),
      rest: this.saved?.draw(),
    });
  }

  /** Its card gives way to the poster, so focus goes there. @param {GameInfo} game */
  select(game) {
    this.set(usualTable(game));
    focusNext(".poster h2");
  }

  hostDesk() {
    const { game, options } = this;
    const seats = game.roles[this.seats].map((role, at) => ({
      name: at ? null : _("You"),
      team: role?.team ?? null,
    }));
    const teams = teamsOf(seats);
    bearShields(seats.map(({ team }, at) => usualArms(at, team)));
    return form(
      () => this.open("solo"),
      textField(_("Your name"), this.name, (name) => this.set({ name }), {
        placeholder: _(UNNAMED),
        autocomplete: "nickname",
      }),
      problem(this.task.problem),
      h(
        "div.stack.starts",
        { key: "starts" },
        button(".main.big", { type: "submit" }, _("Play solo"), icon("mark-go")),
        button(".teal.big", { onclick: () => this.open("friends") }, _("Open a table for friends")),
      ),
      h(
        "button.text",
        { type: "button", onclick: () => this.open("shared") },
        _("Or make this a shared screen, with no seat"),
      ),
      h(
        "section.options-list",
        { "aria-label": _("Options") },
        seatCountSetting(game, this.seats, (count) =>
          this.set({ seats: count, options: withinSeats(game, options, count) }),
        ),
        opponentSettings(game, this.seats, this.levels, (levels) => this.set({ levels })),
        teams.length > 0 &&
          h(
            "p.soft.small",
            null,
            ngettext(
              "{count} team of {size}. Solo, you team up with a bot.",
              "{count} teams of {size}. Solo, you team up with a bot.",
              teams.length,
              { size: teams[0].seats.length },
            ),
          ),
        optionSettings(game, options, seats, (change) =>
          this.set({ options: { ...options, ...change } }),
        ),
      ),
    );
  }

  guestDesk() {
    return form(
      () => this.go(() => this.find()),
      h("h2", null, _("Join a table")),
      h(
        "p.soft",
        null,
        _("Scan the QR code on the host's screen, or type the code from the end of its link."),
      ),
      textField(_("Table code"), this.code, (code) => this.set({ code }), {
        autocapitalize: "characters",
        autocomplete: "off",
        spellcheck: "false",
      }),
      problem(this.task.problem),
      button(".main.big", { type: "submit" }, _("Find the table"), icon("mark-go")),
      h(
        "p.soft.small",
        null,
        _("Hosting? Open the host link that Skerry printed when it started."),
      ),
    );
  }

  /** @param {Partial<Home>} changes */
  set(changes) {
    Object.assign(this, changes);
    redraw();
  }

  /** Takes a code, or a whole link that was pasted in. */
  async find() {
    const code = this.code
      .split(/[?#]/)[0]
      .split("/")
      .findLast((part) => part.trim());
    if (!code) throw new ApiError(0, "malformed", _("Type the table's code first."));
    return (await call("GET", `/tables/${encodeURIComponent(code)}/invitation`)).id;
  }

  /** @param {"solo" | "friends" | "shared"} how @param {Pick<Home, "game" | "seats" | "options" | "levels">} [table] */
  async open(how, table = this) {
    const isOpen = await this.go(async () => {
      const token = hostKey();
      const seats = Array.from({ length: table.seats }, (_chair, at) => chairFor(table.levels[at]));
      const { id } = await call("POST", "/tables", {
        token,
        body: { game: table.game.id, seats, options: table.options },
      });
      rememberOptions(table.game, table.options);
      if (how === "shared") return `${id}?screen`;
      try {
        await takeSeat(id, this.name.trim() || _(UNNAMED));
      } catch (error) {
        await call("DELETE", `/tables/${id}`, { token });
        throw error;
      }
      if (how === "solo") await call("POST", `/tables/${id}/start`, { token });
      return id;
    });
    if (!isOpen && (await dropOutdatedKey())) this.task.dismiss();
  }

  /** @param {GameInfo} game */
  async learn(game) {
    const isOpen = await this.go(() => openPractice(game, this.name.trim() || _(UNNAMED)));
    if (!isOpen && (await dropOutdatedKey())) this.task.dismiss();
  }

  /** @param {() => Promise<string>} reach Gives the end of the address to go to. */
  go(reach) {
    return this.task.attempt(async () => enter(`/j/${await reach()}`));
  }
}

/** Opens a table in this same page if it can, which is quicker. @param {string} address */
async function enter(address) {
  // Reading a game's rules loads its styles, which must not reach another game's table.
  const isClean = !document.querySelector(`link[href^="${addressOf("games/")}"]`);
  if (!isClean || (await isOutdated())) return goTo(address);
  show(() => h("p.loading", null, _("Setting the table…")));
  history.pushState(history.state, "", address);
  await loadOrRetry(async () => {
    await loadTable(location.pathname.slice("/j/".length));
    focusNext(".guide p", "h1");
  });
}

/** @param {GameInfo} game */
function usualTable(game) {
  return { game, seats: usualSeats(game), options: lastOptions(game), levels: {} };
}

/** Four if the game allows it. @param {GameInfo} game */
function usualSeats({ seats }) {
  return seats.includes(4) ? 4 : seats[0];
}
