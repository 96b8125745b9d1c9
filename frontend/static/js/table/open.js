/** Puts a table on the screen, once `load.js` has fetched its parts. */

import { followPlayingOn, followRematch } from "../afterwards/rematch.js";
import { callAttention } from "../feedback/attention.js";
import { narrator } from "../feedback/narrator.js";
import { showNews } from "../feedback/news.js";
import { nameDevice } from "../league/device.js";
import { followLeague } from "../league/table.js";
import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { beforeSwitch } from "../lib/languages.js";
import { refusalOf } from "../lib/loading.js";
import { show } from "../lib/screen.js";
import { followCompany } from "../lobby/company.js";
import { deadEnd } from "../lobby/frame.js";
import { isDialogOpen, withDialog } from "../ui/dialog.js";
import { bearShields } from "../ui/shields.js";
import { followApprovals } from "./approvals.js";
import { greetCalledBack } from "./called-back.js";
import { hearChat } from "./chat.js";
import { followClaims } from "./claims.js";
import { keepTime } from "./clock/ticking.js";
import { retireHints } from "./hints.js";
import { followLastRound } from "./last-round.js";
import { declineMuted } from "./muting.js";
import { Page } from "./page.js";
import { tableScreen } from "./screen.js";
import { listenForKeys } from "./shortcuts.js";

/** @typedef {typeof import("../lobby/lobby.js") | null} WaitingRoom Null if the match had begun. */

/** @param {Omit<ConstructorParameters<typeof Page>[0], "watchers">} loaded @param {WaitingRoom} waitingRoom */
export function openTable(loaded, waitingRoom) {
  const page = new Page({
    ...loaded,
    watchers: [
      ({ client }) => bearShields(client.live.seats),
      greetCalledBack,
      narrator(),
      showNews,
      callAttention,
      keepTime(),
      hearChat,
      followApprovals,
      followClaims,
      followLastRound,
      ...(waitingRoom?.watchers ?? []),
      declineMuted,
      retireHints,
      followRematch,
      followPlayingOn,
      nameDevice,
      followLeague,
      fetchGuideLate,
    ],
  });
  listenForKeys(page);
  followCompany(page);
  show(
    () => screenFor(page, waitingRoom),
    () => page.interaction.wanted,
  );
  return page;
}

/**
 * Only the learner is told of a guide, so one who has just regained the seat has not loaded it.
 * @param {Page} page @param {import("../types.js").News} news
 */
function fetchGuideLate({ client, guide }, { before }) {
  if (before && client.live.practice && !before.practice && !guide) location.reload();
}

/** @param {string} code @param {string} message Why there is no table to open. */
export function showRefusal(code, message) {
  let shown = message;
  beforeSwitch(async (tag) => {
    const refusal = await call("GET", `/tables/${code}`, { tag }).then(() => shown, refusalOf);
    return () => {
      shown = refusal;
    };
  });
  show(() => withDialog(deadEnd(shown)));
}

/** @param {Page} page @param {WaitingRoom} waitingRoom */
function screenFor(page, waitingRoom) {
  const { gone, live } = page.client;
  if (gone && isDialogOpen("language")) return withDialog(deadEnd(gone));
  // Every other dialog is about the table, even one that opens late, so none outlasts it.
  if (gone) return h("div.page", null, deadEnd(gone));
  if (live.status !== "lobby") return withDialog(tableScreen(page));
  // Only a restored backup takes a match back to its lobby.
  if (!waitingRoom) location.reload();
  return withDialog(waitingRoom?.lobby(page));
}
