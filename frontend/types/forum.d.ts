// Written by `make page-types` from games/forum/view and events.py.

export type OptionsView = {
  introductory: boolean;
  beginnerSeats: number[];
};

export type About = {
  slot?: string;
  tokens?: string[];
  doubles?: boolean;
  to?: string;
  extra?: boolean;
  tile?: string;
  track?: string;
  building?: string;
};

export type PendingView = {
  step: string;
  about: About;
};

export type PrestigeView = {
  trajan_value: number;
  group_bonus: number;
  cypress: boolean;
};

export type PatternCell = {
  at: number[];
  is: string;
};

export type PatternView = {
  text: string;
  cells: PatternCell[];
  rule: string;
};

export type SetView = {
  text: string;
  needs: Record<string, number>;
};

export type TrajanCardView = {
  id: string;
  most_times: number;
  pattern: PatternView;
  set: SetView;
};

export type TaskCounts = {
  scored: boolean;
  pattern: number;
  set: number;
  each: number | null;
  held: Record<string, number> | null;
};

export type Tasks = {
  matches: string[][];
  sets: number;
  held: Record<string, number>;
  counts: TaskCounts;
};

export type SheetLine = {
  kind: string;
  count: number;
  each: number;
  bonus: number;
  of: string | null;
  part: string;
  points: number;
};

export type Forecast = {
  rows: string[];
  points: number;
  lines: SheetLine[];
};

export type ColoniaView = {
  points: number;
  stock: Record<string, number>;
  tiles: Record<string, string | null>;
  buildings: Record<string, string>;
  cranes: Record<string, string>;
  spent_cranes: string[];
  citizens: Record<string, number[]>;
  active: string[];
  active_citizens: number;
  tracks: Record<string, number>;
  prestige: number;
  slider: string;
  ship: number;
  envoys: string[];
  reserve: string[];
  hand: Record<string, string> | null;
  passer: number;
  upkeep: number;
  hand_count: number;
  tasks: (Tasks | null)[];
  outlook: Forecast | null;
  forecast: Forecast | null;
};

export type PickView = {
  street: string;
  cell: string | null;
  face: string | null;
  tribune: boolean;
};

export type ExchangeView = {
  verb: string;
  args: Record<string, string>;
  give: Record<string, number>;
  get: Record<string, number>;
};

export type PaymentView = {
  exchanges: ExchangeView[];
  spends: Record<string, number>;
};

export type Plan = {
  tile: string;
  colour: string;
  size: string;
  cost: Record<string, number>;
  obstacle: "supply" | "site" | "cost" | null;
  payments: PaymentView[];
};

export type Reward = {
  envoy: boolean;
  benefit: number | null;
  points: number;
};

export type UpkeepChoice = {
  rows: string[];
  points: number;
};

export type Own = {
  river: string | null;
  starter_corners: string[];
  picks: PickView[];
  passed: string | null;
  open_streets: string[];
  plans: Plan[] | null;
  rewards: Record<string, Reward> | null;
  upkeeps: UpkeepChoice[] | null;
};

export type View = {
  options: OptionsView;
  phase: "setup" | "pick" | "turn" | "upkeep" | "over";
  step: string | null;
  about: About;
  pending: PendingView[];
  round: number;
  rounds: number;
  cycle: number;
  column_value: number;
  crane_value: number;
  start: number;
  turn: number | null;
  exchanged: string[];
  streets: string[];
  revealed_streets: string[];
  temples: string[];
  mosaic: string[];
  prestige: PrestigeView[];
  trajan: (TrajanCardView | null)[];
  supply: Record<string, Record<string, number>>;
  colonias: ColoniaView[];
  own: Own | null;
  scorings: SheetLine[][][];
  places: number[] | null;
};

export type Plain = {
  seat: number;
  kind: "first" | "use_both";
};

export type Cranes = {
  seat: number;
  kind: "cranes";
  colours: string[];
};

export type Round = {
  kind: "round";
  seat: null;
  round: number;
  rounds?: number;
  streets: string[];
};

export type PickTile = {
  seat: number;
  kind: "pick_tile";
  cell: string;
  face: string;
};

export type SkipStreet = {
  seat: number;
  kind: "skip_street";
  street: string;
};

export type PassTile = {
  seat: number;
  kind: "pass_tile";
  face: string;
  receiver: number;
  lone?: boolean;
};

export type Picked = {
  seat: number;
  kind: "picked";
  cells: string[];
  tribunes: number;
  cranes: string[];
};

export type Received = {
  seat: number;
  kind: "received";
  face: string;
  passer: number;
};

export type Hand = {
  seat: number;
  kind: "hand";
  faces: string[];
};

export type Gain = {
  seat: number;
  kind: "use_tile" | "gain" | "area_bonus";
  gains: Record<string, number>;
  prestige: number;
};

export type UseCitizen = {
  seat: number;
  kind: "use_citizen";
  face: string;
};

export type Citizen = {
  seat: number;
  kind: "citizen";
  row: string;
  second: boolean;
};

export type GridTile = {
  seat: number;
  kind: "grid_tile";
  cell: string;
  crane: string | null;
};

export type Exchange = {
  seat: number;
  kind: "exchange";
  give: Record<string, number>;
  get: Record<string, number>;
};

export type Build = {
  seat: number;
  kind: "build";
  tile: string;
  cells: string[];
};

export type BenefitOrder = {
  seat: number;
  kind: "benefit_order";
  first: string;
};

export type TrackBenefit = {
  seat: number;
  kind: "track_benefit";
  track: string;
  step: number;
};

export type Triumph = {
  seat: number;
  kind: "triumph";
  building: string;
  points: number;
};

export type Envoy = {
  seat: number;
  kind: "envoy";
  space: string;
  on: string;
  completes: boolean;
};

export type NoEnvoy = {
  seat: number;
  kind: "no_envoy";
  cause: "choice" | "ship" | "spaces";
};

export type EndTurn = {
  seat: number;
  kind: "end_turn" | "no_build";
  built: boolean;
};

export type Upkeep = {
  seat: number;
  kind: "upkeep";
  paid: string[];
  unpaid: string[];
  lapsed: string[];
};

export type Scoring = {
  seat: number;
  kind: "scoring";
  cycle: number;
  card: string | null;
  parts: Record<string, number>;
};

export type End = {
  seat: number;
  kind: "end";
  winners: number[];
  scores: number[];
};

export type Event =
  | Plain
  | Cranes
  | Round
  | PickTile
  | SkipStreet
  | PassTile
  | Picked
  | Received
  | Hand
  | Gain
  | UseCitizen
  | Citizen
  | GridTile
  | Exchange
  | Build
  | BenefitOrder
  | TrackBenefit
  | Triumph
  | Envoy
  | NoEnvoy
  | EndTurn
  | Upkeep
  | Scoring
  | End;
