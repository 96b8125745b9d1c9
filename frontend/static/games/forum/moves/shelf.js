/** The bottom of the table: the stock, the tiles in hand, and the buttons that begin a move. */

import { showAnswer } from "../../../js/feedback/toasts.js";
import { h } from "../../../js/lib/dom.js";
import { _, N_ } from "../../../js/lib/language.js";
import { asSentence } from "../../../js/lib/words.js";
import { moveButton, opens } from "../../../js/table/moves.js";
import { icon, unseen } from "../../../js/ui/art.js";
import { button } from "../../../js/ui/controls.js";
import { prospects } from "../forecast.js";
import { amount, shipInWords, TOKEN_LABELS } from "../words.js";
import { tribuneDraft } from "./drafts.js";
import { hand } from "./hand.js";

/** @import { Child } from "../../../js/types.js" */
/** @import { Table } from "../types.js" */

const SHIP = N_("Your own tiles wait here, to be sent to the Forum as envoys.");

/** @param {Table} table */
export function shelf(table) {
  const { view } = table;
  const seat = table.you ?? 0;
  return [
    stockList(table, seat),
    h(
      "div.actions",
      { role: "group", "aria-label": _("Actions") },
      hand(table, seat),
      forecastButton(table, seat),
      view.phase === "turn" && turnButtons(table),
      view.phase === "pick" && pickingButtons(table),
    ),
  ];
}

/** @param {Table} table @param {number} seat */
export function stockList(table, seat) {
  const { catalogue } = table;
  const { stock, ship } = table.view.colonias[seat];
  /** @param {string} id @param {string} sprite @param {number} count @param {string} words @param {string} use */
  const item = (id, sprite, count, words, use) =>
    h(
      "li",
      {
        key: id,
        class: { none: !count },
        "data-token": id,
        title: `${words}. ${use}`,
        onclick: () => showAnswer(`${words}. ${use}`),
      },
      icon(sprite),
      h("b", { "aria-hidden": true }, count),
      h("span.token-name", { "aria-hidden": true }, _(TOKEN_LABELS[id])),
      unseen(words),
    );
  return h(
    "ul.stock",
    {
      "aria-label":
        seat === table.you ? _("Your stock") : _("{name}'s stock", { name: table.nameOf(seat) }),
    },
    catalogue.stock.map((token) => {
      const { text } = catalogue.tokens[token];
      return item(token, `token-${token}`, stock[token], amount(token, stock[token]), text);
    }),
    item("envoys", "forum-ship", ship, shipInWords(ship), _(SHIP)),
  );
}

/** @param {Table} table @param {string} name @param {string} classes @param {object} props @param {...Child} children */
function sheetButton(table, name, classes, props, ...children) {
  return button(`.action${classes}`, { key: name, ...opens(table, name), ...props }, children);
}

/** @param {Table} table @param {number} seat */
function forecastButton(table, seat) {
  const { outlook } = prospects(table, seat);
  const points = h("b.forecast", null, outlook ? `+${outlook.points}` : "–");
  return sheetButton(table, "scores", "", { off: !outlook }, points, " ", _("Forecast"));
}

/** @param {Table} table */
function pickingButtons(table) {
  const draft = tribuneDraft(table);
  const inHand = table.selection.choice?.args.tribune === true;
  return [
    button(
      ".action.teal",
      {
        key: "tribune",
        off: !draft,
        "data-verb": "pick_tile",
        "aria-pressed": inHand,
        onclick: () => (inHand || !draft ? table.cancel() : table.begin(draft)),
        explain: () =>
          table.tell(
            table.view.own?.open_streets.length
              ? _("It takes a tribune to pick outside the streets, and you have none.")
              : _("You have taken this round's tiles."),
          ),
      },
      icon("token-tribune"),
      _("Any tile"),
    ),
    table.choices("skip_street").map((skip, at) => {
      const street = table.catalogue.streets[skip.args.street].name;
      return moveButton(
        table,
        skip,
        table.selection.lead || at ? ".action" : ".action.main.next",
        {
          key: `skip ${skip.args.street}`,
          "aria-label": _("Skip {street}, which is empty", { street }),
        },
        icon("mark-go"),
        _("Skip {street}", { street }),
      );
    }),
  ];
}

/** @param {Table} table */
function turnButtons(table) {
  const { own, step, about } = table.view;
  const decline = table.choice("decline_envoy");
  if (decline)
    return moveButton(
      table,
      decline,
      ".action",
      { key: "keep" },
      icon("forum-ship"),
      _("Keep envoy"),
    );
  const isOpen = !!table.decision && (step === "build" || step === "end_turn");
  const canBuild = !!own?.plans?.some(({ obstacle }) => !obstacle);
  /** @param {string} [reason] */
  const refuse = (reason) => () => table.tell(asSentence((isOpen && reason) || table.notNow));
  const end = table.choice("end_turn") ?? table.choice("no_build");
  return [
    sheetButton(
      table,
      "exchanges",
      ".teal",
      { off: !isOpen, explain: refuse() },
      icon("mark-trade"),
      _("Exchange"),
    ),
    sheetButton(
      table,
      "buildings",
      canBuild ? ".main.next" : "",
      { off: !own?.plans, explain: refuse(table.unavailable("build")?.reason) },
      icon("token-builder"),
      _("Build"),
    ),
    moveButton(
      table,
      end,
      canBuild ? ".action" : ".action.main.next",
      { key: "end" },
      icon("mark-go"),
      end && about.extra ? _("No more") : _("End turn"),
    ),
  ];
}
