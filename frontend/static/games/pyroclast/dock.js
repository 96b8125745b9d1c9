/** What stands in the dock: a question with a few answers, or the offers that are open. */

import { h } from "../../js/lib/dom.js";
import { listed, total } from "../../js/lib/words.js";
import { moveButton } from "../../js/table/moves.js";
import { isMuted } from "../../js/table/muting.js";
import { icon } from "../../js/ui/art.js";
import { button } from "../../js/ui/controls.js";
import { inWords, terms } from "../island/goods.js";
import { muteButton, offerHeading, withdrawButton } from "../island/trading.js";
import { optionsOf, provisioned } from "./drafts.js";
import { fightPanel } from "./fight.js";
import { CARDS } from "./lore.js";
import { parted, sideInWords } from "./pacts.js";
import { conversionPanel } from "./piracy.js";

/** @import { Choice, CountsField, Table } from "../../js/types.js" */
/** @import { Offer, View } from "./types.js" */

const QUESTIONS = ["window", "panic", "shepherd", "vote", "upkeep", "capture"];
/** They have controls of their own. */
const TRADING = ["offer", "accept", "decline", "withdraw"];

/** @param {Table} table */
export function dock(table) {
  const { decision, view } = table.snapshot;
  const { choice } = table.selection;
  if (choice?.verb === "turn_pirate") return conversionPanel(table, choice);
  /** @type {Offer[]} */
  const offers = view.offers.filter((/** @type {Offer} */ { seat }) => !isMuted(table, seat));
  const isAsked = decision?.required && QUESTIONS.includes(view.step);
  const panels = [
    ...(isAsked ? [question(table, decision.prompt, decision.choices)] : []),
    ...(view.fight && !isAsked ? [fightPanel(table, view.fight)] : []),
    ...offers.map((offer) => offerPanel(table, offer)),
  ];
  return panels.length > 0 && panels;
}

/** @param {Table} table @param {string} prompt @param {Choice[]} choices */
function question(table, prompt, choices) {
  const answers = choices.filter(({ verb }) => !TRADING.includes(verb));
  return h(
    "section.choice-panel.paper",
    { key: prompt, "aria-label": prompt },
    h("h2.unseen", { tabindex: -1 }, prompt),
    h("p", null, stakes(table)),
    h(
      "div.options",
      null,
      answers.map((choice) =>
        choice.verb === "react"
          ? reactions(table, choice)
          : moveButton(
              table,
              provisioned(choice),
              answers.length > 1 ? ".option" : ".option.main",
              { key: choice.label, wary: true },
              choice.label,
            ),
      ),
    ),
  );
}

/** @param {Table} table @param {Choice} choice */
function reactions(table, choice) {
  return optionsOf(choice).map(({ id, label }) =>
    button(
      ".entry",
      { key: id, onclick: () => table.act(choice, { card: id }) },
      icon(CARDS[id].sprite),
      h("span.caption", null, `Play ${label} `, h("small", null, CARDS[id].text)),
    ),
  );
}

/** @param {Table} table */
function stakes(table) {
  const { view, snapshot } = table;
  const { step, attack } = /** @type {View} */ (view);
  if (step === "window") {
    const haul = attack?.count ? `It takes ${attack.count} at random.` : "";
    const loss = table.choice("pass")?.preview?.text ?? haul;
    return `${loss} Everyone with a card is asked, so nobody learns who could react.`;
  }
  if (step === "capture") {
    // Once the fight is over its last volley stands in the notice.
    const volley = view.fight ? snapshot.log.findLast(({ kind }) => kind === "volley")?.text : "";
    const food = /** @type {CountsField | undefined} */ (table.choice("capture")?.fields[0]);
    return `${volley} ${food ? `It is yours for ${food.min} food.` : "You have too little food to capture it."}`;
  }
  if (step === "panic")
    return `You are owed ${inWords(view.about.claims[snapshot.you ?? 0])}. A panic brings a seven with you as its roller, and then the bank pays what it can.`;
  if (step === "upkeep")
    return "You have no food. An unfed warship scores nothing, and others may take it.";
  return step === "vote"
    ? "It passes only if every person agrees."
    : "You may first make one offer, under Trade.";
}

/** @param {Table} table @param {Offer} offer */
function offerPanel(table, { seat, to, give, get, pieces, declined }) {
  const { you } = table.snapshot;
  const isForYou = you !== null && to.includes(you);
  /** @param {number[]} seats */
  const names = (seats) => listed(seats.map((each) => (each === you ? "you" : table.nameOf(each))));
  const sides = (isForYou ? [get, give] : [give, get]).map(parted);
  const extras = sides.map(([, rest]) =>
    total(rest) ? sideInWords(table.view, rest, pieces) : "",
  );
  const captions = seat === you || isForYou ? undefined : ["Gives", "Gets"];
  const waiting = to.filter((each) => !declined.includes(each));
  return h(
    "section.offer.paper",
    { key: seat, "aria-label": seat === you ? "Your offer" : `${table.nameOf(seat)}'s offer` },
    offerHeading(table, seat, terms(sides[0][0], sides[1][0], captions, extras)),
    h("p.answers", null, `Open to ${names(waiting)}. The first to accept has it.`),
    seat === you
      ? withdrawButton(table)
      : table.choice("decline", { seat }) && replies(table, seat),
  );
}

/** @param {Table} table @param {number} seat */
function replies(table, seat) {
  const accept = table.choice("accept", { seat });
  return h(
    "div.replies",
    null,
    moveButton(
      table,
      accept,
      ".main",
      { key: `accept ${accept?.args.terms}`, wary: true },
      accept ? "Accept" : "Cannot pay",
    ),
    moveButton(
      table,
      table.choice("decline", { seat }),
      "",
      { key: "decline", wary: true },
      "Decline",
    ),
    muteButton(table, seat),
  );
}

/** @param {Table} table */
export function undeclinedOffer(table) {
  return table.choices("decline")[0]?.args.seat ?? null;
}
