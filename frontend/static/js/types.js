/**
 * The shapes that the host sends (docs/api.md), and what a game gives the table.
 * `V`, `E` and `C` are a game's view, event and catalogue, and `T` is its `Table`.
 *
 * @typedef {string | number} Id
 * @typedef {Record<string, number>} Counts
 * @typedef {Record<string, any>} Args
 * @typedef {{id: Id, label: string, short?: string, detail?: string} & Notes} Labelled
 * @typedef {{preview?: Args, caution?: string}} Notes
 * @typedef {{text: string, points: number} & Args} Outcome A move's preview, with the game's own facts.
 * @typedef {{id: string, label: string, max: number} & Args} Item
 *
 * @typedef {{name: string, label: string, apart_from?: string}} FieldBase
 * @typedef {FieldBase & {kind: "one", options: Labelled[]}} OneField
 * @typedef {FieldBase & {kind: "some", options: Labelled[], min: number, max: number}} SomeField
 * @typedef {FieldBase & {kind: "counts", items: Item[], min: number, max: number}} CountsField
 * @typedef {OneField | SomeField | CountsField} Field
 * @typedef {{verb: string, label: string, args: Args, fields: Field[], has_preview?: boolean} & Notes & Draft} Choice
 * @typedef {{verb: string, label: string, reason: string, missing?: Counts}} Unavailable
 *
 * @typedef {object} Draft What the page may add to a choice, or use to make one out of several.
 * @property {(id: Id) => Choice | undefined} [onward] The choice that picking a site leads on to.
 * @property {Args} [preset] The values that it starts with.
 * @property {() => void} [oncancel] Takes back what was done to prepare it.
 * @property {() => Choice | null | undefined} [remake] Builds it again, once the language has changed.
 * @property {(values: Args) => [Choice, Args]} [resolve] The host's own choice, and its arguments.
 *
 * @typedef {object} Decision
 * @property {string} id
 * @property {string} prompt
 * @property {boolean} required
 * @property {boolean} [has_suggestion]
 * @property {Choice[]} choices
 * @property {Unavailable[]} unavailable
 *
 * @typedef {{text: string, seat?: number, sprite?: string, count?: number, name?: string, site?: string}} Part
 * @typedef {{text: string, parts: Part[]}} Sentence
 * @typedef {{verb: string, args: Args, label: string}} Move
 * @typedef {{kind: string, seat: number | null, poster?: number}} Event An answer to an offer names its `poster`.
 * @typedef {{kind: "undo", seat: number} | {kind: "nudge" | "seat_reclaimed" | "stand_in" | "handed_over" | "handed_back" | "took_over", seat: number} | {kind: "last_round" | "played_on" | "guide_ended" | "bulb_given" | "bulb_taken", seat: null}} TableEvent The host's own.
 * @typedef {{name: string | null, kind: string, level: string | null, connected: boolean, has_bulb: boolean} & Place & import("./ui/shields.js").Arms} Seat
 * @typedef {{team: number | null, role: string | null}} Place Both are null in a game without teams.
 *
 * @typedef {{n: number, seat: number, name: string, text: string, phrase?: string}} Message
 *
 * @typedef {object} News What a new snapshot brings.
 * @property {Snapshot | null} before
 * @property {Entry[]} entries Those of the log that this browser has not seen.
 * @property {boolean} resumed Whether they happened during a break in the connection.
 * @property {boolean} isNewViewer Whether it is the first, or a seat has been taken or lost.
 * @property {boolean} isReworded Whether it is the first since the language changed.
 * @property {boolean} [isSwitch] Whether a shared device has passed to another viewer, or to its curtain.
 *
 * @typedef {object} GameOption
 * @property {string} name
 * @property {string} label
 * @property {string} help Empty where the labels say it all.
 * @property {"one" | "seats"} kind Its value is one of `values`, or a sorted list of seats.
 * @property {any} default
 * @property {{id: any, label: string}[]} values
 *
 * @typedef {object} GameInfo
 * @property {string} id
 * @property {string} title
 * @property {string} blurb
 * @property {number[]} seats
 * @property {{least: number, most: number}} minutes
 * @property {Record<string, ({team: number, name: string} | null)[]>} roles By seat count.
 * @property {GameOption[]} options
 * @property {string[]} bot_levels
 * @property {boolean} has_expert
 * @property {boolean} has_guide
 *
 * @typedef {object} Standing How a seat stands, as the viewer may know it.
 * @property {number} points
 * @property {{id: string, label: string, points: number}[]} shares
 * @property {{id: string, sprite: string, count: number, noun: string, warning?: string}[]} stats
 * @property {{id: string, sprite: string, label: string, short: string}[]} awards
 * @property {{state: string, score: string}} [team]
 * @property {number} [place]
 * @property {string} [tie_break]
 *
 * @typedef {{sites: Id[]}} Shown
 * @typedef {import("./lib/dom.js").Child} Child
 * @typedef {import("./table/page.js").Page} Page For the shared code alone.
 */

/** @template [E=Event] @typedef {E & Sentence & {n: number}} Entry A line of the log. */

/**
 * @template {Event} E @template [R=unknown]
 * @typedef {{[K in E["kind"]]?: (entry: Entry<E & {kind: K}>) => R}} ByKind A function for each kind of entry.
 */

/**
 * @template [V=unknown] @template [E=Event]
 * @typedef {object} Snapshot
 * @property {string} table
 * @property {string} game
 * @property {number} version
 * @property {"lobby" | "playing" | "over"} status
 * @property {Args} options
 * @property {boolean} prepared
 * @property {number} bot_delay_ms
 * @property {number | null} you
 * @property {Seat[]} seats
 * @property {number[]} waiting
 * @property {Clock} clock
 * @property {string | null} headline
 * @property {V} view
 * @property {Standing[] | null} standings
 * @property {Decision | null} decision
 * @property {Entry<E>[]} log
 * @property {{winners: number[], scores: number[], called?: boolean} | null} result
 * @property {{round: number, begun: boolean} | null} last_round
 * @property {{id: string, label: string} | null} undo
 * @property {Message[]} chat
 * @property {string | null} rematch
 * @property {string | null} played_on
 * @property {number | null} from_move Null unless the table was taken from a replay.
 * @property {{code: string, seat: number, name?: string}[]} claims A latecomer's has a name.
 * @property {LobbyMap | null} map
 * @property {Room | null} room
 * @property {{step: number | null, bots_wait: boolean, lobby: string | null} | null} practice For the learner alone.
 */

/**
 * @typedef {object} Clock Its times are on the scale of `hostTime`.
 * @property {number | null} waiting_since
 * @property {Allowance | null} allowance Null while the clock is off.
 * @property {boolean} paused
 * @property {Timer[]} timers
 *
 * @typedef {{turn_seconds: number, answer_seconds: number}} Allowance
 * @typedef {{seat: number, kind: "turn" | "answer", deadline: number | null, left_ms: number | null}} Timer
 */

/**
 * @typedef {object} LobbyMap
 * @property {string} code
 * @property {Record<string, {kind: string, number: number | null}>} tiles
 * @property {Record<string, string>} harbours
 * @property {number[]} [rivers]
 * @property {{id: MapPart, label: string, sites: {id: string, label: string}[]}[]} parts What can be swapped.
 * @property {{fair: boolean, text: string}} fairness
 *
 * @typedef {"tiles" | "numbers" | "harbours"} MapPart
 *
 * @typedef {object} Room How a full lobby could seat more: in a bot's `seat`, or with a larger `seat_count`.
 * @property {string[]} newcomers
 * @property {number | null} seat
 * @property {number | null} seat_count
 */

/**
 * @template [V=unknown] @template [E=Event] @template [C=unknown]
 * @typedef {import("./table/facade.js").Table<V, E, C>} Table What a game is given.
 */

/**
 * @template {Table} [T=Table]
 * @typedef {object} GameUi The default export of games/<name>/index.js. It holds no rules.
 * @property {boolean} [sprites] Whether it has a sheet of its own, games/<name>/sprites.svg.
 * @property {(view: T["view"]) => number | null} activeSeat Null while all seats choose at once.
 * @property {boolean} [smallSeats] Whether a seat's standing fits the smallest card, for five seats or more.
 * @property {BoardUi<T>} board
 * @property {MapUi<T["catalogue"]>} [map] If its lobby has one.
 * @property {ShelfUi<T>} shelf
 * @property {MovesUi<T>} [moves]
 * @property {LogUi<T>} log
 * @property {SpeechUi<T>} speech
 * @property {TeachingUi<T>} teaching
 */

/**
 * @template {Table} [T=Table]
 * @typedef {object} BoardUi
 * @property {(table: T) => Child} draw
 * @property {(table: T) => Child} [banner] Shown beside the prompt.
 * @property {(field: Field) => boolean} [isSite] Whether the field is answered on the board.
 * @property {(table: T, site: Labelled) => Child} [describeSite] Beside Confirm, in place of its label.
 * @property {number} [closeUp] On a large board: how wide, in pixels, to draw it while sites are chosen.
 *   Without sites, the camera goes to whatever in the scene has the class `spotlight`.
 * @property {(table: T, site: Id) => string} [region] On a large board: the list's heading for a site.
 * @property {(view: T["view"]) => boolean} [isLarge] If only some of its boards are: whether those two apply.
 * @property {{label: (name: string) => string, show: (seat: number) => void}} [ownBoards] If each seat
 *   has one. `label` is for the button that shows a player's.
 */

/**
 * @template [C=unknown]
 * @typedef {object} MapUi The map before the match.
 * @property {(map: LobbyMap, catalogue: C) => string} viewBox
 * @property {(map: LobbyMap, catalogue: C) => Child} draw The contents of an SVG.
 * @property {(map: LobbyMap, catalogue: C, part: MapPart, site: string) => {x: number, y: number}} locate
 * @property {(map: LobbyMap, catalogue: C) => string[]} [notes] What the picture shows and `parts` does not say.
 */

/**
 * @template {Table} [T=Table]
 * @typedef {object} ShelfUi
 * @property {(table: T) => Child} draw The hand and the actions.
 * @property {(table: T, view: T["view"], seat: number) => Child} [openHand] For the replay, from the seat's own view.
 */

/**
 * @template {Table} [T=Table]
 * @typedef {object} MovesUi Where the shared sheet and picker are not enough.
 * @property {(table: T) => Choice | null} [lead] What to take in hand unasked, of several choices.
 * @property {(table: T, move: Move) => [Choice, Args] | null} [drafted] The draft for an advised move, filled in.
 * @property {(table: T) => Choice[] | null} [alternatives] Choices of one verb to switch between.
 * @property {(table: T) => Choice[]} [exits] The ways out of a decision that is otherwise for a site.
 * @property {(table: T) => Child} [dock] Shown where the picker goes, while there is none.
 * @property {(choice: Choice) => boolean} [isDocked] Whether the dock, not a sheet, fills it in.
 * @property {(table: T) => Child} [sheet] A sheet of the game's own, if one is open.
 * @property {(field: Field, id: Id, table: T) => Child} [picture] Art for an option that is not a site.
 * @property {(table: T) => number | null} [unansweredOffer] Whose offer you have not answered.
 */

/**
 * @template {Table} [T=Table]
 * @typedef {object} LogUi What the entries of the log mean.
 * @property {(entry: T["log"][number]) => boolean} endsTurn
 * @property {(entry: T["log"][number]) => boolean} [isAside] Whether it says nothing of whose turn it is.
 * @property {(entry: T["log"][number]) => boolean} [isHaggling] Whether it is about an offer or a trade.
 * @property {OffersUi} [offers] So that an offer and its answers share a line.
 * @property {(entry: T["log"][number], you: number | null, view: T["view"]) => string} [gist] What to speak of it, if anything.
 * @property {(table: T, entry: T["log"][number]) => void} [effect] Acts it out. In a rush it may be skipped.
 * @property {(table: T, entry: T["log"][number]) => string | false | null | undefined} [loss] Names what it took
 *   from the player, if anything. That becomes a notice, and is never skipped.
 */

/**
 * @typedef {object} OffersUi
 * @property {(entry: Entry) => boolean} opens
 * @property {(entry: Entry) => {poster: number, mark: string} | null} reply Whose offer it answers, and a sprite for how.
 */

/**
 * @template {Table} [T=Table]
 * @typedef {object} SpeechUi
 * @property {(table: T) => Child} describe The whole board as text, under headings.
 * @property {Record<string, {label: string, read: (table: T) => string}>} readouts By key. Mark `label` with `N_`.
 */

/**
 * @template {Table} [T=Table]
 * @typedef {object} TeachingUi
 * @property {() => Promise<Rules<T>>} rules Imports them, since a table does without until asked.
 * @property {(table: T) => {id: string, text: string} | null} [hint]
 */

/**
 * @template {Table} [T=Table]
 * @typedef {object} Rules How to play: the exports of games/<name>/rules.js.
 * @property {(catalogue: T["catalogue"], options: Args) => Overview} overview
 * @property {(catalogue: T["catalogue"], options: Args, view?: T["view"]) => Child} details Each part is a
 *   `chapter`. There is no view before the match starts.
 */

/**
 * @typedef {object} Overview It must fit a small phone's screen, and use no word that it has not explained.
 * @property {{picture: Child, text: string}} goal
 * @property {Pictured[]} turn In order.
 * @property {Pictured[]} scores
 *
 * @typedef {{picture: Child, name: string, text: string}} Pictured
 */

export {};
