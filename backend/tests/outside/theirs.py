"""A game of Catanatron, read and played in Skerry's terms. A move is `(verb, detail)`."""

from collections import Counter

from catanatron import Color, Game, Player
from catanatron.models import actions
from catanatron.models.enums import CITY, ROAD, SETTLEMENT, Action, ActionType
from catanatron.state_functions import get_largest_army, player_can_play_dev, player_key

from tests.outside import left_out
from tests.outside.names import CARDS, CORNERS, GOOD_OF, GOODS, edge_name, map_of, tile_name

_PLAIN = {
    ActionType.ROLL: "roll",
    ActionType.END_TURN: "end_turn",
    ActionType.BUY_DEVELOPMENT_CARD: "buy_card",
}
_CARDS_AT_ONCE = {"patrol": ActionType.PLAY_KNIGHT_CARD, "road_crew": ActionType.PLAY_ROAD_BUILDING}


class Catanatron:
    """Starts on the chart of `view`, with the same first founder. It uses the global `random`."""

    def __init__(self, view, tally):
        self.seats, self.tally = range(len(view["founders"])), tally
        players = [Player(colour) for colour in list(Color)[: len(self.seats)]]
        self.game = Game(players, catan_map=map_of(view))
        self.state = self.game.state
        order = self.state.colors
        self.colours = [order[(seat - view["turn"]) % len(order)] for seat in self.seats]
        self.idle_turns = 0
        """Those ended since a piece was built or a card played."""
        self._announced = None
        """A Harvest or Embargo, which is two moves in Skerry and one here."""

    @property
    def turn(self):
        return self.colours.index(self.state.colors[self.state.current_turn_index])

    def fact(self, seat, name):
        return self.state.player_state[f"{player_key(self.state, self.colours[seat])}_{name}"]

    def hand(self, seat):
        return {ours: self.fact(seat, f"{theirs}_IN_HAND") for ours, theirs in GOODS.items()}

    def unspent_cards(self):
        colour = self.colours[self.turn]
        playable = (card for card in CARDS if player_can_play_dev(self.state, colour, CARDS[card]))
        return set(playable) - {"charter"}

    def facts(self):
        """All that is compared after a move, but points."""
        state = self.state
        pieces = [state.buildings_by_color[colour] for colour in self.colours]
        return {
            "turn": self.turn,
            "hands": [self.hand(seat) for seat in self.seats],
            "bank": dict(zip(GOODS, state.resource_freqdeck, strict=True)),
            "cards": [self._cards(seat) for seat in self.seats],
            "deck": len(state.development_listdeck),
            "settlements": [{CORNERS[node] for node in own[SETTLEMENT]} for own in pieces],
            "cities": [{CORNERS[node] for node in own[CITY]} for own in pieces],
            "roads": [{edge_name(edge) for edge in own[ROAD]} for own in pieces],
            "raider": tile_name(state.board.robber_coordinate),
            "patrols": [self.fact(seat, "PLAYED_KNIGHT") for seat in self.seats],
            "largest patrol": self._seat(get_largest_army(state)[0]),
        }

    def _cards(self, seat):
        held = {ours: self.fact(seat, f"{theirs}_IN_HAND") for ours, theirs in CARDS.items()}
        if self._announced and seat == self.turn:
            held[self._announced] -= 1
        return sorted(Counter(held).elements())

    def _seat(self, colour):
        return colour and self.colours.index(colour)

    def moves(self):
        """Catanatron's action for each move on offer, but the playing of a card."""
        colour, offered = self.state.current_color(), self.state.playable_actions
        if self._announced == "harvest":
            offered = actions.year_of_plenty_possibilities(colour, self.state.resource_freqdeck)
            takes = left_out.half_a_harvest(self, offered)
            return {("take_goods", tuple(sorted(map(GOOD_OF.get, a.value)))): a for a in takes}
        if self._announced == "embargo":
            return {
                ("name_good", GOOD_OF[a.value]): a for a in actions.monopoly_possibilities(colour)
            }
        return {move: action for action in offered if (move := self._move(action))}

    def _move(self, action):
        kind, value = action.action_type, action.value
        match kind:
            case ActionType.BUILD_ROAD:
                return "build_road", edge_name(value)
            case ActionType.BUILD_SETTLEMENT:
                return "build_settlement", CORNERS[value]
            case ActionType.BUILD_CITY:
                return "build_city", CORNERS[value]
            case ActionType.MOVE_ROBBER:
                return "move_raider", (tile_name(value[0]), self._seat(value[1]))
            case ActionType.MARITIME_TRADE:
                give, get = value[0], value[-1]
                return "bank_trade", (GOOD_OF[give], GOOD_OF[get], value.count(give))
        return (_PLAIN[kind], None) if kind in _PLAIN else None

    def play_card(self, card):
        if card in _CARDS_AT_ONCE:
            self.play(Action(self.state.current_color(), _CARDS_AT_ONCE[card], None))
        else:
            self._announced = card
        self.idle_turns = 0

    def play(self, action, luck=None):
        """Carries out an action. `luck` has Skerry's events by kind, and so forces its chance."""
        kind, self._announced = action.action_type, None
        if kind is ActionType.ROLL:
            action = action._replace(value=tuple(luck["roll"]["dice"]))
            left_out.lone_claimant_on_a_short_bank(self, sum(action.value))
        elif kind is ActionType.BUY_DEVELOPMENT_CARD:
            action = action._replace(value=CARDS[luck["buy_card"]["card"]])
        elif kind is ActionType.MOVE_ROBBER and "steal" in luck:
            action = action._replace(value=(*action.value[:2], GOODS[luck["steal"]["good"]]))
        if kind is ActionType.END_TURN:
            self.idle_turns += 1
        elif kind.name.startswith("BUILD"):
            self.idle_turns = 0
        if kind is ActionType.PLAY_ROAD_BUILDING or self.state.is_road_building:
            with left_out.free_roads_needing_goods(self, action.color):
                self.game.execute(action, validate_action=False)
            if not self.state.is_road_building:
                self.state.playable_actions = actions.generate_playable_actions(self.state)
        else:
            # Its validator would refuse forced chance. The action came from its own list.
            self.game.execute(action, validate_action=False)

    def discard(self):
        """Lets it make every discard that is due, at random. Returns the goods by seat."""
        discards = {}
        while self.state.is_discarding:
            made = self.game.execute(self.state.playable_actions[0])
            discards[self._seat(made.color)] = dict(Counter(map(GOOD_OF.get, made.value)))
        return discards
