/** How to play Pyroclast, with the essentials first. */

import { h } from "../../js/lib/dom.js";
import { _ } from "../../js/lib/language.js";
import { chapter } from "../../js/rules/page.js";
import { icon } from "../../js/ui/art.js";
import { picturedList } from "../../js/ui/prose.js";
import { inPictures } from "../island/goods.js";
import { rollStep, scoring } from "../island/rules.js";
import { pieceIcon } from "./board/pieces.js";
import { tagsInWords, titleOf } from "./names.js";

/** @import { Args, Overview } from "../../js/types.js" */

/** @param {import("./types.js").Catalogue} catalogue @param {Args} options @returns {Overview} */
export function overview({ pieces, achievements, leader_points }, { target, roundLimit }) {
  /** @param {string} name @param {string} lowest @param {string} highest */
  const ladder = (name, lowest, highest) =>
    scoring(pieceIcon(highest, 0), name, pieces[lowest].points, pieces[highest].points);
  return {
    goal: {
      picture: icon("tile-volcano"),
      text:
        typeof roundLimit === "number"
          ? _("Settle a volcanic island. Reach {target} points, or lead after {rounds} rounds.", {
              target,
              rounds: roundLimit,
            })
          : _("Settle a volcanic island, and be the first with {target} points.", { target }),
    },
    turn: [
      rollStep(_("On a 2 or 12, lava wrecks a tile.")),
      {
        picture: pieceIcon("village", 0),
        name: _("Trade and build."),
        text: _("Goods buy roads, settlements, forts, ships and cards."),
      },
      {
        picture: icon("card-knight"),
        name: _("Play a card."),
        text: _("Some are leaders, who stay with you. Forts and ships need them."),
      },
      {
        picture: pieceIcon("frigate", 0),
        name: _("Sail or fight."),
        text: _("Cannons wreck rivals' pieces, but you can win without a shot."),
      },
    ],
    scores: [
      ladder(_("Settlements"), "village", "capital"),
      ladder(_("Forts"), "keep", "palace"),
      ladder(_("Large ships"), "schooner", "flagship"),
      scoring(icon("card-royal"), _("Leaders"), leader_points),
      scoring(icon("mark-route"), _("Achievements"), achievements.longest_route.points),
    ],
  };
}

/** @param {import("./types.js").Catalogue} catalogue @param {Args} options */
export function details(
  catalogue,
  { target, roundLimit, jumpStart, bankPanic, rivers, tradePacts },
) {
  /** @param {boolean} leaders */
  const cards = (leaders) =>
    picturedList(
      Object.values(catalogue.cards)
        .filter(({ tags }) => tags.length > 0 === leaders)
        .map(({ name, sprite, tags, text }) => ({
          picture: icon(sprite),
          name: leaders ? `${name} (${tagsInWords(tags)})` : name,
          text,
        })),
    );
  return [
    chapter(
      _("The aim"),
      typeof roundLimit === "number"
        ? _(
            "Have {target} points at the end of your own turn, or the most after {rounds} rounds. Points come from settlements, forts and ships, ¼ from each leader in your court, and 2 from each of seven achievements.",
            { target, rounds: roundLimit },
          )
        : _(
            "Have {target} points at the end of your own turn. Points come from settlements, forts and ships, ¼ from each leader in your court, and 2 from each of seven achievements.",
            { target },
          ),
    ),
    chapter(
      _("A turn"),
      _(
        "Roll. Each tile with that number pays the settlements on its corners. Then build, sail and trade as you like. You may play one card, before or after the roll. Build lists every cost.",
      ),
      jumpStart
        ? _("You start with a Village, a City, a Sloop and five cards.")
        : _("You start with two Villages."),
    ),
    chapter(
      _("A seven"),
      _(
        "Everyone with eight or more goods discards half. The roller moves the cat, who stops a tile from paying, and robs someone there. Then everyone catches Fish: one for each sea cell by each settlement, each Bridge and each vessel.",
      ),
    ),
    chapter(
      _("The volcano"),
      _(
        "On a 2 or a 12 it erupts. Lava flows from the hotspot to a random neighbouring tile, wrecks everything on and round it, and becomes the new hotspot. That tile pays Gold from then on. Everyone unharmed gives their Fish to the victims. You may rebuild on your own rubble without a road.",
      ),
    ),
    chapter(
      _("Leaders"),
      _(
        "A leader that you play stays in your court. Forts, ships and a Capital each need leaders of their own from it, unless a card placed them. When a leader attacks, everyone with a card is asked in secret whether to react.",
      ),
    ),
    chapter(
      _("War, when you are ready"),
      _(
        "You can win without a shot. But forts and warships carry cannons, leaders plant powder kegs, and a founder who falls behind may turn pirate. The chart shows the odds and the cost before you commit. The details follow.",
      ),
    ),
    chapter(
      _("Pieces"),
      picturedList(
        Object.entries(catalogue.pieces).map(([kind, { cost, text }]) => ({
          picture: pieceIcon(kind, 0),
          name: [`${titleOf(kind)} `, h("span.price", null, inPictures(cost))],
          text,
        })),
      ),
    ),
    chapter(
      _("Fleets and harbours"),
      _(
        "A settlement on a harbour's dock owns it. A sea cell has four berths: a Sloop takes one and a ship two, and nothing passes a full cell. Each vessel sails once a turn. Food is Fish, Grain or Fleece.",
      ),
      _(
        "Upgrade a vessel in any open harbour; a rival owner gets the price. A warship left unfed is in distress: it scores nothing, and a rival beside it may take it for one food.",
      ),
      _("Ships in distress never keep a rival out of their cell: it may sail in and stop there."),
      rivers &&
        _(
          "Each river tile holds one vessel. Only a Bridge crosses a river, and only a Sloop passes under it.",
        ),
      _("With a captain in court, your sevens may send the cat to a harbour, which closes it."),
    ),
    chapter(
      _("Cannons"),
      _(
        "A fort or warship opens fire once a turn, on a piece within two cells. Each shot is one die and costs an Ore or a cannonball; near targets are easier. A hit destroys a road, Bridge, Sloop or Keep, and takes a level off anything larger. A hit Village or Schooner is defeated: capture it for 2 or 1 food, or let it fall. A fallen Village rises again after three rounds.",
      ),
      _(
        "The attacker fires two volleys first. Then come melee rounds: the defender, everyone else, and the attacker last, each gun once, at the first target or at any gun that has fired. It ends when the target falls, the first gun is silenced, the attacker withdraws or a round passes in silence.",
      ),
      _(
        "Fire on a harbour or its dock, and you may never again trade or upgrade there unless you own it.",
      ),
    ),
    chapter(
      _("Powder kegs"),
      _(
        "Buy a keg, then play a leader to plant it: a knight on land, a captain in a harbour or on a dock, a pirate wherever a vessel lies. Aim at a corner to hit settlements, or at a centre to hit forts and vessels. The blast spares nobody, you included. A knight's worst-hit victim then moves the cat.",
      ),
      _(
        "A Standard keg takes one level. An Ultra keg reaches further and leaves only forts, and the Cities and Capitals beside their own forts, a level lower. On land the blast may open a new hotspot. A keg dropped on the crater or the hotspot brings two eruptions, or four.",
      ),
      _("Kegs and cannonballs keep from turn to turn only if you have a fort."),
    ),
    chapter(
      _("Piracy"),
      _(
        "Play a Pirate Captain or Queen, or declare it once lava or a keg has hurt you, you are shut out of the interior or you trail by 8 points. It is for good.",
      ),
      _(
        "Your roads, Bridges and all that stands inland become vessels: Villages Sloops, Cities Schooners, Keeps Frigates, and one Capital, Castle or Palace a Flagship. What stands on the coast may stay. From then on you build only on the coast and have no limit on vessels, and your Knights plunder and board like Pirate Captains.",
      ),
      _("If a card made you a pirate, you may play one more that turn, to attack."),
    ),
    chapter(
      _("Trading"),
      _(
        "Anyone gives 4 alike for 1. A Gold buys any basic good, or 4 Fish. At a generic harbour its owner, or a ship in it, trades 3 for 1 and buys Gold for 4, and the owner buys Fish 1 for 1. A specialty harbour's owner sells its good 2 for 1, and a ship in it buys that good for 2. Warships in a rival's harbour do better still. The trade sheet always uses your best rate.",
      ),
      _(
        "The active founder may make an offer to anyone, and anyone to them. The first to accept has it.",
      ),
      tradePacts &&
        _(
          "With Trade Pacts an offer may also hold pieces, cards, court leaders and munitions, if both sides keep within their limits and posts.",
        ),
      bankPanic && _("If the bank cannot pay your harvest you may panic, which brings a seven."),
    ),
    chapter(
      _("Achievements"),
      picturedList(
        Object.values(catalogue.achievements).map(({ sprite, name, text }) => ({
          picture: icon(sprite),
          name,
          text,
        })),
      ),
    ),
    chapter(
      _("The leaders"),
      _(
        "Any leader but Sir Brunor may instead raid a tile for 1, and a captain a harbour, or plant a keg within its reach. Any may simply join your court.",
      ),
      cards(true),
    ),
    chapter(_("Stimulus cards"), cards(false)),
  ];
}
