/** The host's answer to someone who asks for a seat in mid-match. */

import { play } from "../feedback/sound.js";
import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { hostKey } from "../lib/storage.js";
import { isolated } from "../lib/words.js";
import { backOrAhead } from "../ui/confirm.js";
import { button, problem } from "../ui/controls.js";
import { closeDialog, isDialogOpen, openDialog } from "../ui/dialog.js";

/** @import { News, Page, Snapshot } from "../types.js" */

/** @typedef {Snapshot["claims"][number]} Claim */

/** The code of the claim that the host is being asked about again. */
let doubted = "";

/** @param {Page} page @param {News} news */
export function followApprovals(page, { before }) {
  const { claims, result } = page.client.live;
  const fresh = claims.filter(({ code }) => !before?.claims.some((known) => known.code === code));
  if (hostKey() && fresh.length) {
    announce(request(page, fresh[0]));
    play("nudge");
  }
  const isWaiting = claims.some(({ code }) => code === doubted);
  if (isDialogOpen("approval") && !isWaiting) closeDialog();
  if (hostKey() && result && before?.claims.length)
    page.notices.announce(_("The match is over, so the requests for seats have ended."));
}

/** Whether approval would take the seat from a guest who is there. @param {Page} page @param {Claim} claim */
function isContested(page, { seat }) {
  const { kind, connected } = page.client.live.seats[seat];
  return kind === "human" && connected;
}

/** @param {Page} page @param {Claim} claim */
function request(page, claim) {
  const { code, seat, name: late } = claim;
  const name = page.table.nameOf(seat);
  const asking = late
    ? _("{other}, with the code {code}, asks to take over from {name}.", {
        other: isolated(late),
        code,
        name,
      })
    : _("Someone with the code {code} asks for {name}'s seat.", { code, name });
  return isContested(page, claim) ? `${asking} ${_("That seat is still connected.")}` : asking;
}

/** The oldest request, for the host to answer. @param {Page} page */
export function claimNotice(page) {
  const [claim] = page.client.live.claims;
  if (!claim || !hostKey()) return null;
  const path = `/claims/${claim.code}`;
  const approve = () =>
    isContested(page, claim)
      ? askAgain(page, claim)
      : page.client.asHost("POST", `${path}/approve`);
  return h(
    "div.notice.asking",
    { key: claim.code },
    h("p", null, request(page, claim)),
    button(
      ".small",
      { key: "no", onclick: () => page.client.asHost("DELETE", path) },
      _("Decline"),
    ),
    button(".small.main", { key: "yes", onclick: approve }, _("Approve")),
  );
}

/** @param {Page} page @param {Claim} claim */
function askAgain(page, { code, seat }) {
  doubted = code;
  const name = page.table.nameOf(seat);
  const move = () => page.client.asHost("POST", `/claims/${code}/approve`);
  const body = () => [
    h(
      "p",
      null,
      _(
        "{name} is connected on another device. Approving takes the seat from that device, and shows {name}'s hand to whoever has the code {code}.",
        { name, code },
      ),
    ),
    problem(page.client.task.problem),
    backOrAhead(_("Move the seat"), move),
  ];
  openDialog(_("Still connected"), body, "approval");
}
