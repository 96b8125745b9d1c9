// Written by `make page-types` from games/reunion/view and events.py.

export type TileView = {
  kind: string;
  number: number | null;
};

export type PendingView = {
  step: string;
  about: Record<string, number | string | number[]>;
};

export type AnswerView = {
  seat: number;
  answer: "accept" | "decline" | "counter" | "lapsed";
  give?: Record<string, number>;
  get?: Record<string, number>;
  terms?: number;
};

export type OfferView = {
  give: Record<string, number>;
  get: Record<string, number>;
  terms: number;
  seat: number;
  answers: AnswerView[];
};

export type SeafarerView = {
  settlements: string[];
  cities: string[];
  roads: string[];
  supply: Record<string, number>;
  rates: Record<string, number>;
  patrols: number;
  route: number;
  points: number;
  goods_count: number;
  hand_limit: number;
  cards_count: number;
  charters: number | null;
  team: number;
  home: string;
  ships: string[];
  island_point: boolean;
};

export type TeamView = {
  seats: number[];
  union: string | null;
};

export type UndiscoveredView = {
  tiles: Record<string, number>;
  numbers: number[];
};

export type View = {
  options: Record<string, string | number | boolean | number[]>;
  target: number;
  costs: Record<string, Record<string, number>>;
  tiles: Record<string, TileView>;
  harbours: Record<string, string>;
  raiders: (string | null)[];
  turn: number;
  turns: number;
  paired_with: number | null;
  card_window: boolean;
  phase: "setup" | "opening" | "action";
  step: string | null;
  pending: PendingView[];
  last_round: number | null;
  last_stir: number;
  dice: number[] | null;
  dice_left: number | null;
  card_played: boolean;
  new_cards: number;
  offer: OfferView | null;
  traders: number[];
  bank: Record<string, number>;
  deck: number;
  longest_route: number | null;
  largest_patrol: number | null;
  founders: SeafarerView[];
  hand: Record<string, number> | null;
  cards: string[] | null;
  team_target: number;
  teams: TeamView[];
  homes: Record<string, string[]>;
  pirate: string | null;
  closed_harbours: string[];
  undiscovered: UndiscoveredView;
  new_ships: string[];
  ship_moved: boolean;
};

export type Plain = {
  seat: number;
  kind: "first" | "withdraw" | "end_turn" | "offer_lapsed" | "answer_lapsed";
};

export type PairedTurn = {
  seat: number;
  kind: "paired_turn";
  roller: number;
};

export type Built = {
  seat: number;
  kind: "build";
  piece: string;
  site: string;
  paid: Record<string, number>;
};

export type SetupPaid = {
  seat: number;
  kind: "setup_pay";
  goods: Record<string, number>;
  tiles: string[];
};

export type Rolled = {
  seat: number;
  kind: "roll";
  dice: number[];
};

export type Earned = {
  seat: number;
  kind: "earn";
  tiles: string[];
  earned: Record<string, number>[];
  short: string[];
  more?: boolean;
};

export type Discarded = {
  seat: number;
  kind: "set_aside" | "discard";
  goods: Record<string, number>;
};

export type RaiderMoved = {
  seat: number;
  kind: "raider";
  tile: string;
  terrain: string;
  number: number | null;
};

export type Stole = {
  seat: number;
  kind: "steal";
  victim: number;
  good?: string;
};

export type CardBought = {
  seat: number;
  kind: "buy_card";
  paid: Record<string, number>;
  card?: string;
};

export type CardPlayed = {
  seat: number;
  kind: "play_card";
  card: string;
};

export type Harvested = {
  seat: number;
  kind: "harvest";
  goods: Record<string, number>;
  source?: string;
};

export type Embargoed = {
  seat: number;
  kind: "embargo";
  good: string;
  taken: number[];
};

export type Swapped = {
  seat: number;
  give: Record<string, number>;
  get: Record<string, number>;
  kind: "bank_trade" | "offer";
};

export type Countered = {
  seat: number;
  give: Record<string, number>;
  get: Record<string, number>;
  kind: "counter";
  poster: number;
};

export type Traded = {
  seat: number;
  give: Record<string, number>;
  get: Record<string, number>;
  kind: "trade";
  partner: number;
};

export type Answered = {
  seat: number;
  kind: "accept" | "decline";
  poster: number;
};

export type Awarded = {
  kind: "award";
  seat: number | null;
  award: string;
  previous: number | null;
};

export type Ended = {
  seat: number;
  kind: "end";
  winners: number[];
  scores: number[];
  cause: "points" | "deadlock" | "called";
};

export type ShipMoved = {
  seat: number;
  kind: "move_ship";
  ship: string;
  site: string;
};

export type PirateMoved = {
  seat: number;
  kind: "pirate";
  tile: string;
  harbour: string | null;
};

export type Discovered = {
  seat: number;
  kind: "discover";
  tile: string;
  terrain: string;
  number: number | null;
};

export type IslandPoint = {
  seat: number;
  kind: "island_point";
  site: string;
};

export type United = {
  seat: number;
  kind: "union";
  partner: number;
  corner: string;
};

export type Event =
  | Plain
  | PairedTurn
  | Built
  | SetupPaid
  | Rolled
  | Earned
  | Discarded
  | RaiderMoved
  | Stole
  | CardBought
  | CardPlayed
  | Harvested
  | Embargoed
  | Swapped
  | Countered
  | Traded
  | Answered
  | Awarded
  | Ended
  | ShipMoved
  | PirateMoved
  | Discovered
  | IslandPoint
  | United;
