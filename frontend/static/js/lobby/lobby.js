/** A table before its match: guests take seats, and the host arranges them and starts. */

import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { hostKeyProblem } from "../lib/host-key.js";
import { _ } from "../lib/language.js";
import { focusNext, redraw } from "../lib/screen.js";
import { hostKey, recall, seatToken } from "../lib/storage.js";
import { bulbButton } from "../table/bulb.js";
import { lobbyChat } from "../table/chat.js";
import { clockInWords, clockSettings } from "../table/clock/settings.js";
import { icon } from "../ui/art.js";
import { button, form, problem, textField } from "../ui/controls.js";
import { languageButton } from "../ui/language.js";
import { chairs, partnership } from "./chairs.js";
import { company } from "./company.js";
import { frame, poster } from "./frame.js";
import { rememberOptions } from "./last-options.js";
import { learnWhileWaiting } from "./learn.js";
import { followMap, mapCard } from "./map/card.js";
import { askForSeat, followNewcomers, isWaiting, offerOfRoom } from "./newcomers.js";
import { optionSettings, optionsInWords, seatCountSetting } from "./options.js";
import { takeSeat } from "./seating.js";
import { followShields } from "./shield-picker.js";

/** @import { Args, Page } from "../types.js" */

const CHAIRS_ABOVE_START = 4;

/** Told of each new snapshot, even after the start. */
export const watchers = [followShields, followMap, followNewcomers];

let typedName = recall("name", "");
/** The form stays until the host has answered, since the name may be refused. */
let isAsking = false;
/** @type {Args[]} Changes of options still on their way. A quick second tick builds on the first. */
const asked = [];

/** @param {Page} page */
export function lobby(page) {
  const { you, seats, options, map, room } = page.client.live;
  const mayJoin = you === null && !page.isShared && seats.some(({ name }) => name === null);
  const isHost = !!hostKey();
  const mayAsk =
    you === null && !page.isShared && !isHost && !!room && (isAsking || !isWaiting(page));
  const invites = isHost || page.isShared;
  // Teams or many names would push Start off a laptop's screen, so it goes above the chairs.
  const isLong =
    seats[0].team !== null || seats.length > CHAIRS_ABOVE_START || page.device?.hasCurtain;
  const start =
    isHost &&
    button(
      ".main.big",
      { onclick: () => page.client.asHost("POST", "/start") },
      _("Start {game}", { game: page.info.title }),
      icon("mark-go"),
    );
  const notice = page.notices.current;
  const desk = [
    page.client.link === "offline" && h("p.problem", { key: "offline" }, page.client.outage),
    notice && you === null && h("p.waiting", { key: "notice" }, notice.text),
    hostKeyProblem() && h("p.problem", { key: "key" }, hostKeyProblem()),
    isHost && offerOfRoom(page),
    mayJoin && joinForm(page),
    mayAsk && askForm(page),
    problem(page.client.task.problem),
    invites && [h("h2", null, _("Invite your guests")), page.invitation.draw()],
    !invites && !mayJoin && !mayAsk && h("p.waiting", null, standing(page)),
    learnWhileWaiting(page),
    company(page),
    !isHost && lobbyChat(page),
    isHost
      ? seatCountSetting(page.info, seats.length, (seat_count) =>
          page.client.asHost("PATCH", "", { seat_count }),
        )
      : h("h2", null, _("Seats")),
    isLong && [start, partnership(page)],
    chairs(page, isHost),
    !isLong && start,
    isHost && lobbyChat(page),
    !isHost && h("p.soft.small", null, optionsInWords(page), " ", clockInWords(page)),
  ];
  const rest =
    isHost &&
    h(
      "section.options-list.paper",
      { "aria-label": _("Options") },
      optionSettings(page.info, Object.assign({}, options, ...asked), seats, (change) =>
        changeOptions(page, change),
      ),
      clockSettings(page),
      bulbButton(page, ".small"),
    );
  return frame({
    motto: _("Table {code}", { code: page.client.id }),
    language: languageButton(),
    feature: map ? mapCard(page, map) : poster(page.info, options),
    desk,
    rest,
  });
}

/** Where a guest stands who has nothing to press. @param {Page} page */
function standing(page) {
  if (page.client.live.you !== null) return _("You have a seat. The host starts the game.");
  return isWaiting(page)
    ? _("The host has been asked to make room. You will be seated as soon as there is some.")
    : _("The table is full. You can stay and watch, or ask the host to free a seat.");
}

/** @param {Page} page @param {Args} options */
async function changeOptions(page, options) {
  asked.push(options);
  if (await page.client.asHost("PATCH", "", { options })) rememberOptions(page.info, options);
  asked.splice(asked.indexOf(options), 1);
  redraw();
}

/** @param {Page} page */
function joinForm(page) {
  const join = () =>
    page.client.task.attempt(async () => {
      const { id } = page.client;
      page.client.sitWith(seatToken(id) ?? (await takeSeat(id, typedName)));
      focusNext("h1");
    });
  return form(
    join,
    h("h2", null, _("Take a seat")),
    nameField(),
    button(".main.big", { type: "submit" }, page.client.task.busy ? _("Joining…") : _("Join")),
  );
}

/** @param {Page} page */
function askForm(page) {
  const ask = async () => {
    if (isAsking) return;
    isAsking = true;
    await page.client.task.attempt(() => askForSeat(page, typedName));
    isAsking = false;
    if (isWaiting(page)) announce(standing(page));
    redraw();
  };
  return form(
    ask,
    h("h2", null, _("The table is full, for now")),
    nameField(),
    button(".main.big", { type: "submit" }, _("Ask for a seat")),
  );
}

function nameField() {
  /** @param {string} name */
  const typed = (name) => {
    typedName = name;
  };
  return textField(_("Your name"), typedName, typed, {
    autocomplete: "nickname",
    enterkeyhint: "go",
  });
}
