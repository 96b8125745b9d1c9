// Written by `make page-types` from games/pyroclast/view and events.py.

export type KindView = {
  cost: Record<string, number>;
  limit: number;
  hit_on: number[];
};

export type TileView = {
  kind: string;
  number: number;
};

export type PieceView = {
  id: number;
  kind: string;
  seat: number;
  site: string;
  exempt: boolean;
  distress: boolean;
  home: string | null;
  tally: number;
};

export type RubbleFacts = {
  seat: number;
  corner: string;
  reborn: number | null;
};

export type AttackFacts = {
  seat: number;
  card: string | null;
  form: string;
  cell: string | null;
  victim: number | null;
  count: number;
  piece: number | null;
  target: number | null;
  keg: string | null;
  site: string | null;
};

export type About = {
  seat?: number;
  seats?: number[];
  kind?: string;
  kinds?: string[];
  to?: string | null;
  times?: number;
  levels?: number;
  optional?: boolean;
  corner?: string;
  due?: number[];
  claims?: Record<string, number>[];
  offered?: boolean;
  card?: string;
  only_plants?: boolean;
  count?: number;
  victim?: number | null;
  piece?: number;
  option?: string;
  points?: number | null;
  after?: number[];
  mode?: string;
  index?: number;
  attack?: AttackFacts;
};

export type PendingView = {
  step: string;
  about: About;
};

export type FightView = {
  attacker: number;
  defender: number;
  lead: number;
  target: number;
  round: number;
  guns: number[];
  volleys: number[];
  stood_down: number[];
};

export type TurnView = {
  card_played: boolean;
  jesting: boolean;
  extras: string[];
  led: number[];
  sailed: number[];
  fed: number[];
  ship_in: boolean;
  jumps: number;
  proposed: boolean;
  passed: string | null;
  passed_target: number | null;
  actions: number;
  offerers: number[];
  orderers: number[];
};

export type PieceFacts = {
  id: number;
  seat: number;
  piece: string;
  site: string;
};

export type OfferView = {
  seat: number;
  to: number[];
  give: Record<string, number>;
  get: Record<string, number>;
  pieces: PieceFacts[];
  terms: number;
  declined: number[];
};

export type FounderView = {
  points: number;
  goods_count: number;
  cards_count: number;
  court: string[];
  permits: number[];
  locked: boolean;
  munitions: Record<string, number>;
  bans: string[];
  pirate: boolean;
  wronged: boolean;
  catch: number;
  measures: Record<string, number>;
};

export type DraftView = {
  card: string;
  mode: string;
};

export type RateView = {
  pay: number;
  gives: string[];
  receive: number;
  gets: string[];
};

export type View = {
  options: Record<string, string | number | boolean | number[]>;
  target: number;
  kinds: Record<string, KindView>;
  munition_costs: Record<string, Record<string, number>>;
  card_cost: Record<string, number>;
  shepherd_price: Record<string, number>;
  tiles: Record<string, TileView>;
  yields: Record<string, string>;
  harbours: Record<string, string>;
  rivers: number[];
  lava: string[];
  hotspot: string;
  raider: string | null;
  pieces: PieceView[];
  pieces_made: number;
  rubble: RubbleFacts[];
  first: number;
  turn: number;
  turns: number;
  round: number;
  last_round: number | null;
  phase: "setup" | "opening" | "action";
  step: string | null;
  about: About;
  pending: PendingView[];
  attack: AttackFacts | null;
  fight: FightView | null;
  dice: number[] | null;
  now: TurnView;
  offers: OfferView[];
  terms_made: number;
  bank: Record<string, number | null>;
  deck: number;
  spent: string[];
  achievements: Record<string, number | null>;
  founders: FounderView[];
  ranking: number[] | null;
  hand: Record<string, number> | null;
  cards: string[] | null;
  freed: string[] | null;
  orders: string[] | null;
  draft: DraftView | null;
  rates: Record<string, RateView> | null;
};

export type Plain = {
  seat: number;
  kind: "done" | "locked" | "withdraw" | "offer_lapsed" | "panic" | "stay_calm" | "end_turn" | "hold_fire" | "stand_down";
};

export type First = {
  seat: number;
  kind: "first";
  throw: number;
};

export type Dealt = {
  seat: number;
  kind: "dealt";
  cards: string[];
};

export type Propose = {
  seat: number;
  kind: "propose";
  option: string;
  value: boolean | number;
};

export type Vote = {
  seat: null;
  kind: "vote";
  option: string;
  passed: boolean;
};

export type Award = {
  kind: "award";
  seat: number | null;
  award: string;
  previous: number | null;
};

export type End = {
  seat: number;
  kind: "end";
  winners: number[];
  scores: number[];
  cause: string;
};

export type Roll = {
  seat: number;
  kind: "roll";
  dice: number[];
};

export type Earn = {
  seat: null;
  kind: "earn" | "late_claims";
  earned: Record<string, number>[];
  unpaid: Record<string, number>[];
  tiles?: string[];
};

export type Gain = {
  seat: number;
  kind: "gain" | "relief" | "setup_pay";
  goods: Record<string, number>;
  site?: string;
};

export type Discard = {
  seat: number;
  kind: "discard" | "redealt";
  count: number;
  goods?: Record<string, number>;
  forfeit?: boolean;
};

export type Seize = {
  seat: number;
  kind: "seize" | "plunder";
  victim: number;
  count: number;
  goods?: Record<string, number>;
};

export type Raider = {
  kind: "raider";
  seat: number | null;
  cell: string | null;
};

export type Shepherding = {
  seat: number;
  kind: "calm" | "steer" | "let_flow";
  direction: number | null;
};

export type Loss = {
  id: number;
  seat: number;
  piece: string;
  site: string;
  becomes: string | null;
};

export type Eruption = {
  seat: null;
  kind: "eruption";
  source: string;
  direction: number;
  cell: string;
  lost: Loss[];
};

export type FoodAid = {
  seat: null;
  kind: "food_aid";
  given: number[];
  got: number[];
};

export type Build = {
  id: number;
  seat: number;
  piece: string;
  site: string;
  kind: "build";
  paid: Record<string, number>;
  payee: number | null;
  cleared?: RubbleFacts[];
};

export type OnPiece = {
  seat: number;
  kind: "scuttle" | "distress";
  piece: string;
  site: string;
};

export type Reborn = {
  id: number;
  seat: number;
  piece: string;
  site: string;
  kind: "reborn";
};

export type NotReborn = {
  seat: number;
  kind: "not_reborn";
  site: string;
};

export type Voyage = {
  seat: number;
  id: number;
  path: string[];
  kind: "sail" | "jump";
  piece: string;
  food?: string | null;
};

export type Course = {
  id: number;
  path: string[];
};

export type Cleared = {
  seat: null;
  kind: "cleared";
  moved: Course[];
};

export type Feed = {
  seat: number;
  kind: "feed" | "rescue";
  piece: string;
  site: string;
  food: string | null;
  owner?: number;
};

export type Catch = {
  seat: null;
  kind: "catch";
  caught: number[];
};

export type Release = {
  seat: number;
  kind: "release";
  fish: number;
};

export type Permits = {
  seat: number;
  kind: "permits";
  seats: number[];
};

export type Swap = {
  seat: number;
  kind: "exchange" | "offer" | "trade";
  give: Record<string, number>;
  get: Record<string, number>;
  rate?: string;
  to?: number[];
  partner?: number;
  pieces?: PieceFacts[];
};

export type Decline = {
  seat: number;
  kind: "decline";
  poster: number;
};

export type BuyCard = {
  seat: number;
  kind: "buy_card";
  card?: string;
};

export type PlayCard = {
  seat: number;
  kind: "play_card" | "use_card";
  card: string;
  mode: string | null;
};

export type React = {
  seat: number;
  kind: "react";
  card: string;
  how: string;
  attacker: number;
};

export type Embargo = {
  seat: number;
  kind: "embargo";
  good: string;
  taken: number[];
};

export type Herd = {
  seat: number;
  kind: "herd";
  before: number[];
  share: number;
  remainder: number;
};

export type FishLost = {
  seat: null;
  kind: "fish_lost";
  lost: number[];
};

export type Attack = {
  seat: number;
  card: string | null;
  form: string;
  cell: string | null;
  victim: number | null;
  count: number;
  piece: number | null;
  target: number | null;
  keg: string | null;
  site: string | null;
  kind: "attack";
  targets: number[];
  pieces: PieceFacts[];
};

export type BuyMunition = {
  seat: number;
  kind: "buy_munition";
  munition: string;
};

export type Spoiled = {
  seat: number;
  kind: "spoiled";
  munitions: Record<string, number>;
};

export type Volley = {
  seat: number;
  kind: "volley";
  gun: PieceFacts;
  target: PieceFacts;
  shots: Record<string, number>;
  needs: number;
  dice: number[];
  outcome: string;
};

export type Banned = {
  seat: number;
  kind: "banned";
  harbour: string;
};

export type Capture = {
  seat: number;
  kind: "capture";
  prize: PieceFacts;
  paid: Record<string, number>;
};

export type Razed = {
  seat: number;
  kind: "razed";
  lost: Loss[];
};

export type FightOver = {
  seat: number;
  kind: "fight_over";
  cause: string;
};

export type Blast = {
  seat: number;
  kind: "blast";
  keg: string;
  site: string;
  lost: Loss[];
};

export type Drop = {
  seat: number;
  kind: "drop";
  keg: string;
  site: string;
  eruptions: number;
};

export type Vent = {
  seat: null;
  kind: "vent" | "no_vent";
  die: number;
  cell?: string;
  lost?: Loss[];
};

export type Pirate = {
  seat: number;
  kind: "pirate";
  converted: PieceFacts[];
  fleet: PieceFacts[];
};

export type Boarded = {
  seat: number;
  id: number;
  path: string[];
  kind: "boarded";
  piece: string;
  prize: PieceFacts;
};

export type Event =
  | Plain
  | First
  | Dealt
  | Propose
  | Vote
  | Award
  | End
  | Roll
  | Earn
  | Gain
  | Discard
  | Seize
  | Raider
  | Shepherding
  | Eruption
  | FoodAid
  | Build
  | OnPiece
  | Reborn
  | NotReborn
  | Voyage
  | Cleared
  | Feed
  | Catch
  | Release
  | Permits
  | Swap
  | Decline
  | BuyCard
  | PlayCard
  | React
  | Embargo
  | Herd
  | FishLost
  | Attack
  | BuyMunition
  | Spoiled
  | Volley
  | Banned
  | Capture
  | Razed
  | FightOver
  | Blast
  | Drop
  | Vent
  | Pirate
  | Boarded;
