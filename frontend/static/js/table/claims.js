/** Asking for a seat in mid-match: one's own on a new browser, or a bot's. `approvals.js` has the answer. */

import { announce } from "../lib/announce.js";
import { ApiError, call, messageOf, untilAnswered } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { _, N_, withElements } from "../lib/language.js";
import { recall, remember } from "../lib/storage.js";
import { pointsInWords } from "../lib/words.js";
import { share } from "../lobby/company.js";
import { badge, playerName } from "../ui/art.js";
import { button, form, problem, textField } from "../ui/controls.js";
import { closeDialog, isDialogOpen, openDialog } from "../ui/dialog.js";

/** @import { Page } from "../types.js" */

/** @typedef {{code: string, seat: number, token: string, isLate?: boolean, isAdded?: boolean}} OwnClaim */

/** @type {OwnClaim | null} Another tab may settle it first, and this one must still say how. */
let awaited = null;
/** How the request before ended. Its notice must not hold up the answer to the next. */
let lastOutcome = "";

/** @param {Page} page */
function placeOf({ isShared, client }) {
  return `${isShared ? "screen-claim" : "claim"}.${client.id}`;
}

/** Whether a seat that is won would be one more on a device that people share. @param {Page} page */
function isAdding({ isShared, client }) {
  return isShared || client.tokens.length > 0;
}

/** @param {Page} page @returns {OwnClaim | null} */
function storedClaim(page) {
  return recall(placeOf(page), null);
}

/** @param {Page} page @param {OwnClaim} claim @param {string} outcome */
function conclude(page, { token }, outcome) {
  if (awaited?.token !== token) return;
  awaited = null;
  if (storedClaim(page)?.token === token) remember(placeOf(page), null);
  lastOutcome = outcome;
  page.notices.announce(outcome);
}

/** @param {Page} page @param {OwnClaim} claim @param {string} box The selector of what holds it. */
function waitingIn(page, claim, box) {
  const { id, live, task } = page.client;
  const seat = live.claims.find(({ code }) => code === claim.code)?.seat ?? claim.seat;
  const withdraw = () =>
    task.attempt(async () => {
      await call("DELETE", `/tables/${id}/claim`, { token: claim.token });
      conclude(page, claim, _("You have withdrawn your request."));
    });
  return h(
    box,
    null,
    h(
      "p",
      { class: { watching: !claim.isAdded } },
      live.seats[seat] && [
        _("You asked for {name}'s seat.", { name: page.table.nameOf(seat) }),
        " ",
      ],
      withElements(N_("Tell the host this code: {code}"), {
        code: h("b.claim-code", null, claim.code),
      }),
    ),
    button("", { key: "withdraw", onclick: withdraw }, _("Withdraw")),
  );
}

/** What a spectator has in place of a hand. @param {Page} page */
export function spectatorShelf(page) {
  if (awaited && !awaited.isAdded) return waitingIn(page, awaited, "div.afterwards");
  const { seats } = page.client.live;
  const hasGuests = seats.some(({ kind }) => kind === "human");
  return h(
    "div.afterwards.onlooker",
    null,
    h("p.watching", null, _("You are watching. Hands and cards stay hidden.")),
    hasGuests && button("", { onclick: () => openClaim(page) }, _("I had a seat")),
    seats.some(({ level }) => level) &&
      button("", { key: "late", onclick: () => openTakeOver(page) }, _("Join in")),
  );
}

/** The request of someone who wants to share this device, whose shelf is taken. @param {Page} page */
export function addedClaimNotice(page) {
  return awaited?.isAdded ? waitingIn(page, awaited, "div.notice.asking") : null;
}

/** In the menu, for a latecomer with no phone or a guest whose own has died. @param {Page} page */
export function addPlayerButton(page) {
  const { seats, result } = page.client.live;
  const guests = seats.filter(({ kind }) => kind === "human").length;
  const hasBots = seats.some(({ level }) => level);
  const hasOthers = guests > page.client.tokens.length;
  if (result || awaited || !isAdding(page) || guests < 2 || !(hasBots || hasOthers)) return null;
  const title = _("Add a player on this device");
  const ways = () =>
    h(
      "div.menu",
      null,
      hasOthers && button("", { onclick: () => openClaim(page) }, _("I had a seat")),
      hasBots && button("", { key: "late", onclick: () => openTakeOver(page) }, _("Join in")),
    );
  return button("", { key: "add", onclick: () => openDialog(title, ways, "claim") }, title);
}

/** @param {Page} page @param {number} seat @param {string} [name] A latecomer's. */
function ask(page, seat, name) {
  const { client } = page;
  client.task.attempt(async () => {
    const made = await call("POST", `/tables/${client.id}/claims`, { body: { seat, name } });
    const claim = { ...made, isLate: name !== undefined, isAdded: isAdding(page) };
    remember(placeOf(page), claim);
    if (name && !claim.isAdded) remember("name", name.trim());
    awaited = claim;
    page.notices.withdraw((text) => text === lastOutcome);
    announce(_("Tell the host the code {code}.", { code: [...claim.code].join(" ") }));
    closeDialog();
  });
}

/** @param {Page} page */
function openTakeOver(page) {
  let name = isAdding(page) ? "" : recall("name", "");
  let chosen = -1;
  const body = () => {
    const { seats, standings } = page.client.live;
    const open = [...seats.keys()].filter((seat) => seats[seat].level);
    if (!open.length) return h("p", null, _("No bot is playing a seat any more."));
    if (!open.includes(chosen)) chosen = open.find((at) => seats[at].kind === "bot") ?? open[0];
    /** @param {number} seat */
    const option = (seat) =>
      h(
        "label.toggle",
        { key: seat },
        badge(seat),
        h("span.grow", null, playerName(page.table.nameOf(seat))),
        h("span.soft", null, ` ${pointsInWords(standings?.[seat].points ?? 0)}`),
        h("input", {
          type: "radio",
          name: "seat",
          checked: seat === chosen,
          onchange: () => {
            chosen = seat;
          },
        }),
      );
    /** @param {string} typed */
    const keep = (typed) => {
      name = typed;
    };
    return form(
      () => ask(page, chosen, name),
      textField(_("Your name"), name, keep, { autocomplete: "nickname", enterkeyhint: "go" }),
      h("div", { role: "radiogroup", "aria-label": _("Seats") }, open.map(option)),
      problem(page.client.task.problem),
      button(".main", { key: "ask", type: "submit" }, _("Ask the host")),
    );
  };
  openDialog(_("Take over from a bot"), body, "claim");
}

/** @param {Page} page */
function openClaim(page) {
  const body = () => [
    h(
      "p",
      null,
      _("The host has to agree, and the table is told. The seat then leaves any other device."),
    ),
    h(
      "div.options",
      null,
      page.client.live.seats.map(
        ({ kind, name }, seat) =>
          kind === "human" &&
          button(
            ".option",
            { key: seat, onclick: () => ask(page, seat) },
            badge(seat),
            playerName(name),
          ),
      ),
    ),
    problem(page.client.task.problem),
  ];
  openDialog(_("Which seat is yours?"), body, "claim");
}

/** @param {Page} page */
export function followClaims(page) {
  const { claims, result } = page.client.live;
  if (result && isDialogOpen("claim")) closeDialog();
  awaited ??= storedClaim(page);
  if (!awaited) return;
  // An added player's token is kept before the curtain falls, which would clear the notice.
  const isSeated = !awaited.isAdded && page.client.tokens.includes(awaited.token);
  if (isSeated) conclude(page, awaited, seated(page, awaited));
  else if (!claims.some(({ code }) => code === awaited?.code)) settle(page, awaited);
}

/** @param {Page} page @param {OwnClaim} claim */
function seated({ table }, { seat, isLate, isAdded }) {
  if (isAdded) return _("{name} now plays on this device.", { name: table.nameOf(seat) });
  return isLate ? _("The seat is yours.") : _("You have your seat back.");
}

/** Asks afresh, since the snapshot in hand may be older than the claim. @param {Page} page @param {OwnClaim} claim */
async function settle(page, claim) {
  const path = `/tables/${page.client.id}`;
  try {
    /** @type {import("../types.js").Snapshot} */
    const { claims, result } = await untilAnswered("GET", path);
    if (claims.some(({ code }) => code === claim.code)) return;
    const approved = await untilAnswered("GET", path, { token: claim.token }).catch((error) => {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
    });
    if (approved && claim.isAdded) {
      await (await share(page))?.roster.add(claim.token);
      return conclude(page, claim, seated(page, claim));
    }
    if (approved) return page.client.sitWith(claim.token);
    // A withdrawal whose reply is on its way has words of its own.
    await page.client.task.enqueue(async () => {
      if (result)
        conclude(page, claim, _("The match is over, so your request for a seat has ended."));
      else if (storedClaim(page)) conclude(page, claim, _("The host did not give you that seat."));
      else conclude(page, claim, _("Your request for a seat has ended."));
    });
  } catch (error) {
    messageOf(error);
  }
}

/** Shown to the owner of a seat that a bot is playing. @param {Page} page */
export function standInNotice(page) {
  const { you, seats, result } = page.client.live;
  if (you === null || !seats[you].level || result) return null;
  const takeBack = () => page.client.task.attempt(() => page.client.asSeat("take-back"));
  return h(
    "div.notice.asking",
    { key: "stand-in" },
    h("p", null, _("A bot is playing for you.")),
    button(".small.main.next", { onclick: takeBack }, _("Take my seat back")),
  );
}
