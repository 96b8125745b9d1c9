/** The table's menu: rules, the board in words, the invitation and settings. */

import { canSoundOnSilent, preferSound } from "../feedback/sound.js";
import { hasLeague, openTableLeague } from "../league/table.js";
import { h } from "../lib/dom.js";
import { _, N_, withElements } from "../lib/language.js";
import { onDemand } from "../lib/loading.js";
import { prefer, preferences } from "../lib/preferences.js";
import { hostKey } from "../lib/storage.js";
import { optionsInWords } from "../lobby/options.js";
import { openRules } from "../rules/open.js";
import { playerName } from "../ui/art.js";
import { button, problem, setting, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { languageButton } from "../ui/language.js";
import { bulbButton } from "./bulb.js";
import { addPlayerButton } from "./claims.js";
import { clockInMenu } from "./clock/controls.js";
import { lastRoundButton } from "./last-round.js";
import { isMuted, setMuted } from "./muting.js";
import { openDescription, shortcutList } from "./shortcuts.js";

/** @import { Page } from "../types.js" */

const withHandOver = onDemand(() => import("./hand-over.js"));

/** @param {Page} page */
export function openMenu(page) {
  page.client.task.dismiss();
  openDialog(_("Menu"), () => [
    links(page),
    page.device?.inMenu(),
    settings(page),
    mutes(page),
    standIns(page),
    keys(page),
    h(
      "p.soft.small",
      null,
      _("Table {code}.", { code: page.client.id }),
      " ",
      optionsInWords(page),
    ),
  ]);
}

/** @param {Page} page */
function links(page) {
  const invite = () => {
    page.invitation.refresh();
    openDialog(_("Invite to watch"), () => page.invitation.draw());
  };
  return h(
    "div.menu",
    null,
    page.lobbyWatch?.link(),
    button(
      ".teal",
      { onclick: () => openRules(page.info, page.client.live.options, page.table.view) },
      _("Rules and costs"),
    ),
    button("", { onclick: () => openDescription(page) }, _("Board in words")),
    button("", { onclick: invite }, _("Invite to watch")),
    clockInMenu(page),
    bulbButton(page),
    !page.isShared &&
      h(
        "a.btn",
        { key: "shared", href: `/j/${page.client.id}?screen`, target: "_blank" },
        _("Shared screen"),
      ),
    hasLeague(page) && button("", { onclick: () => openTableLeague(page) }, _("League")),
    addPlayerButton(page),
    h("a.btn", { key: "home", href: "/" }, _("Home page")),
    languageButton(),
    handOverButton(page),
    lastRoundButton(page),
  );
}

/** @param {Page} page */
function handOverButton(page) {
  const { client } = page;
  if (client.live.you === null || client.live.result) return null;
  // A shared device may have changed hands while the dialog was on its way.
  const onclick = () =>
    withHandOver(client.task, ({ openHandOver }) => client === page.client && openHandOver(page));
  return button("", { key: "hand-over", onclick }, _("Hand my seat to a bot"));
}

/** @param {Page} page */
function settings(page) {
  const { seats, bot_delay_ms } = page.client.live;
  /** @param {number} delay */
  const pace = (delay) => page.client.asHost("PATCH", "", { bot_delay_ms: delay });
  return h(
    "section.stack",
    { key: "settings" },
    h("h3", null, _("Settings")),
    hostKey() &&
      seats.some(({ level }) => level) &&
      setting(_("Bot speed"), botSpeeds(), bot_delay_ms, pace),
    problem(page.client.task.problem),
    toggle(_("Sound"), preferences.sound, (sound) => preferSound({ sound })),
    canSoundOnSilent &&
      preferences.sound &&
      toggle(_("Sound even on silent (pauses music)"), preferences.soundOnSilent, (soundOnSilent) =>
        preferSound({ soundOnSilent }),
      ),
    toggle(_("Hints"), preferences.hints, (hints) => prefer({ hints, hintsRead: [] })),
  );
}

function botSpeeds() {
  return [
    { id: 1400, label: _("Slow") },
    { id: 700, label: _("Normal") },
    { id: 250, label: _("Fast") },
    { id: 0, label: _("Instant") },
  ];
}

/** @param {Page} page */
function mutes(page) {
  const { seats, you } = page.client.live;
  if (!page.ui.moves?.unansweredOffer) return null;
  const rivals = [...seats.keys()].filter(
    (seat) => you !== null && seat !== you && seats[seat].kind === "human",
  );
  return rivals.map((seat) =>
    toggle(
      withElements(N_("Mute offers from {name}"), { name: playerName(page.table.nameOf(seat)) }),
      isMuted(page.table, seat),
      (muted) => setMuted(page.table, seat, muted),
    ),
  );
}

/** @param {Page} page */
function standIns(page) {
  const { seats, result } = page.client.live;
  if (!hostKey() || result) return null;
  return seats.map(
    ({ kind, name, level }, seat) =>
      kind === "human" &&
      toggle(
        withElements(N_("Let a bot play for {name}"), { name: playerName(name) }),
        !!level,
        (on) => page.client.asHost(on ? "PUT" : "DELETE", `/seats/${seat}/stand-in`),
      ),
  );
}

/** @param {Page} page */
function keys(page) {
  return h(
    "section.stack.keys-only",
    { key: "keys" },
    h("h3", null, _("Keys")),
    toggle(_("Single-key shortcuts"), preferences.shortcuts, (shortcuts) => prefer({ shortcuts })),
    shortcutList(page),
  );
}
