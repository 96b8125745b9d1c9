/** How to play Reunion: its own rules, then Colony's. */

import { _, pgettext } from "../../js/lib/language.js";
import { chapter } from "../../js/rules/page.js";
import { icon } from "../../js/ui/art.js";
import { picturedList } from "../../js/ui/prose.js";
import { buildingScores, play, priceList, withCard } from "../colony/rules.js";
import { pieceIcon } from "../island/board/pieces.js";
import { rollStep, scoring } from "../island/rules.js";

/** @import { Args, Overview } from "../../js/types.js" */
/** @import { Catalogue } from "./types.js" */

/** @param {Catalogue} catalogue @param {Args} options @returns {Overview} */
export function overview(catalogue, options) {
  const { targets, points, awards } = catalogue;
  const build = {
    picture: pieceIcon("ship", 0),
    name: _("Trade and build."),
    text: _("Ships lift the fog. Reach your partner to unite and share goods."),
  };
  return {
    goal: {
      picture: icon("tile-fog"),
      text: _(
        "Your partner starts across the sea. You both win if one has {alone} points, or if you unite and have {team} together.",
        targets,
      ),
    },
    turn: withCard(options, [rollStep(_("A 7 moves the cat or the pirate.")), build]),
    scores: [
      ...buildingScores(catalogue),
      scoring(icon("mark-island"), _("First settlement abroad"), points.outpost),
      scoring(icon("mark-union"), _("Uniting"), points.union),
      scoring(icon("mark-route"), _("Longest route"), awards.longest_route.points),
      scoring(icon("card-patrol"), _("Most Patrol cards"), awards.largest_patrol.points),
      scoring(icon("card-charter"), _("Charter card"), points.charter),
    ],
  };
}

/** @param {Catalogue} catalogue @param {Args} options */
export function details(catalogue, options) {
  const { targets, limits } = catalogue;
  const fog = _(
    "A road or ship alongside a cell turns it up, and so does a settlement on its corner. Most of it is sea.",
  );
  const reward = _("At this table finding land pays one of its good.");
  const discards = _(
    "On a 7, everyone with more than {limit} goods (or {team_limit} in a united team) discards half.",
    { limit: limits.hand, team_limit: limits.team_hand },
  );
  return [
    chapter(
      _("The aim"),
      _(
        "You and your partner share a colour, but start on opposite islands. You both win when either of you has {alone} points on their own turn, or when you have united and have {team} together.",
        targets,
      ),
      _(
        "Points come from buildings, Charter cards, two awards, your first settlement away from home, and uniting.",
      ),
    ),
    priceList(catalogue, (count) => pgettext("pieces", "A team shares {count}.", { count })),
    chapter(
      _("At sea"),
      picturedList([
        {
          picture: pieceIcon("ship", 0),
          name: _("Ships"),
          text: _(
            "Roads and ships join only through your buildings, and count together for the longest route. A free ship may stand in for a free road.",
          ),
        },
        {
          picture: icon("mark-sail"),
          name: _("Moving a ship"),
          text: _(
            "Once a turn you may move one ship that is not new: the open tip of a line, any ship of a ring without a building, or one of the two beside a ring's only building. A line between two of your buildings never moves.",
          ),
        },
        {
          picture: icon("tile-fog"),
          name: _("Fog"),
          text: options.discoveryReward ? `${fog} ${reward}` : fog,
        },
        {
          picture: icon("tile-gold"),
          name: _("Gold"),
          text: _("Pays any good you choose: one to a settlement, two to a city."),
        },
        {
          picture: icon("pirate"),
          name: _("The pirate"),
          text: _(
            "On a 7 or a Patrol, move either your own island's cat or the pirate. He goes to any known sea, or off an outer coast. He robs a rival's ship beside him, keeps ships from coming or going there, and closes a harbour that he lies in. Nobody robs their partner.",
          ),
        },
        {
          picture: icon("mark-union"),
          name: _("Uniting"),
          text: _(
            "You unite for good when your road or ship meets your partner's building, or their piece of the same kind. From then on you share goods, cards and harbours, and build on from each other. Your hand is safe on a 7 up to {limit} goods.",
            { limit: limits.team_hand },
          ),
        },
        {
          picture: icon("mark-trade"),
          name: _("Who may trade"),
          text: _(
            "Rivals from the same island, or any rivals if one of them is in a united team. Partners never trade.",
          ),
        },
      ]),
      _("The rest is as in Colony, below. Your first two settlements go on your home island."),
    ),
    play(catalogue, options, discards),
  ];
}
