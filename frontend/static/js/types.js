/**
 * The shapes that the host sends (docs/api.md), and what a game gives the table.
 *
 * @typedef {string | number} Id
 * @typedef {Record<string, number>} Counts
 * @typedef {Record<string, any>} Args
 * @typedef {{id: Id, label: string, preview?: Args}} Labelled
 * @typedef {{id: string, label: string, max: number}} Item
 *
 * @typedef {{name: string, label: string, apart_from?: string}} FieldBase
 * @typedef {FieldBase & {kind: "one", options: Labelled[]}} OneField
 * @typedef {FieldBase & {kind: "some", options: Labelled[], min: number, max: number}} SomeField
 * @typedef {FieldBase & {kind: "counts", items: Item[], min: number, max: number}} CountsField
 * @typedef {OneField | SomeField | CountsField} Field
 * @typedef {{verb: string, label: string, args: Args, fields: Field[], preview?: Args} & Draft} Choice
 * @typedef {{verb: string, label: string, reason: string, missing?: Counts}} Unavailable
 *
 * @typedef {object} Draft What the page may add to a choice, or use to make one out of several.
 * @property {(id: Id) => Choice | undefined} [onward] The choice that picking a site leads on to.
 * @property {Args} [preset] The values that it starts with.
 * @property {(values: Args) => [Choice, Args]} [resolve] The host's own choice, and its arguments.
 *
 * @typedef {object} Decision
 * @property {string} id
 * @property {string} prompt
 * @property {boolean} required
 * @property {Choice[]} choices
 * @property {Unavailable[]} unavailable
 *
 * @typedef {{text: string, seat?: number, sprite?: string}} Part
 * @typedef {{text: string, parts: Part[]}} Sentence
 * @typedef {{verb: string, args: Args, label: string}} Move
 * @typedef {{n: number, kind: string, seat: number | null, text: string, parts: Part[]} & Args} Entry
 * @typedef {{name: string | null, kind: string, level: string | null, connected: boolean} & Place} Seat
 * @typedef {{team: number | null, role: string | null}} Place Both are null in a game without teams.
 *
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
 * @property {string | null} headline
 * @property {any} view
 * @property {Decision | null} decision
 * @property {Entry[]} log
 * @property {{winners: number[], scores: number[]} | null} result
 * @property {{id: string, label: string} | null} undo
 * @property {Message[]} chat
 * @property {string | null} rematch
 * @property {{code: string, seat: number}[]} claims
 *
 * @typedef {{n: number, seat: number, name: string, text: string}} Message
 *
 * @typedef {object} News What a new snapshot brings.
 * @property {Snapshot | null} before
 * @property {Entry[]} entries Those of the log that this browser has not seen.
 * @property {boolean} resumed Whether they happened during a break in the connection.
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
 * @property {Record<string, ({team: number, name: string} | null)[]>} roles By seat count.
 * @property {GameOption[]} options
 * @property {string[]} bot_levels
 * @property {boolean} has_expert
 *
 * @typedef {object} Standing What a seat's card shows.
 * @property {number} points
 * @property {{sprite: string, count: number, noun: string}[]} stats Small cards show the first two.
 * @property {{sprite: string, label: string, short: string}[]} awards
 *
 * @typedef {import("./lib/dom.js").Child} Child
 * @typedef {import("./table/table.js").Table} Table
 *
 * @typedef {object} GameUi The default export of games/<name>/index.js. It holds no rules.
 * @property {boolean} [sprites] Whether it has a sheet of its own, games/<name>/sprites.svg.
 * @property {(view: any) => number | null} activeSeat Null while all seats choose at once.
 * @property {(table: Table, seat: number) => Standing} standing
 * @property {(table: Table, team: number) => string | null | undefined} [teamNote] A few words on
 *   how a team stands, as in "United: 15 of 22". Where they are cut, it is before the colon.
 * @property {(field: Field) => boolean} [isSite] Whether the field is answered on the board.
 * @property {(table: Table) => Child} board
 * @property {(table: Table, site: Labelled) => Child} [preview] The chosen site, beside Confirm.
 * @property {(table: Table) => Child} [banner] Shown beside the prompt.
 * @property {(table: Table) => Child} [dock] Shown where the picker goes, while there is none.
 * @property {number} [closeUp] On a large board: how wide, in pixels, to draw it while sites are chosen.
 *   Without sites, the camera goes to whatever in the scene has the class `spotlight`.
 * @property {(table: Table, site: Id) => string} [region] On a large board: the list's heading for a site.
 * @property {(table: Table) => Choice[]} [exits] The ways out of a decision that is otherwise for a site.
 * @property {(choice: Choice) => boolean} [isDocked] Whether the dock, not a sheet, fills it in.
 * @property {(table: Table) => Choice[] | null} [alternatives] Choices of one verb to switch between.
 * @property {(table: Table) => Choice | null} [lead] What to take in hand unasked, of several choices.
 * @property {{noun: string, show: (seat: number) => void}} [ownBoards] If each seat has one.
 * @property {(view: any) => number[]} [places] Each seat's final place, where points can tie.
 * @property {(table: Table) => Child} shelf The hand and the actions.
 * @property {(table: Table) => Child} [sheet] A sheet of the game's own, if one is open.
 * @property {(field: Field, id: Id, table: Table) => Child} [picture] Art for an option that is not a site.
 * @property {(table: Table, choice: Choice) => string} [caution] Why a move asks to be confirmed.
 * @property {(table: Table) => number | null} [undeclinedOffer] Whose offer you have not declined.
 * @property {(view: any, seat: number) => Child} [openHand] For the replay, from the seat's own view.
 * @property {(table: Table, entry: Entry) => void} [effect] Acts out a new entry of the log.
 * @property {(entry: Entry) => boolean} endsTurn
 * @property {(entry: Entry) => boolean} [isAside] Whether it says nothing of whose turn it is.
 * @property {(entry: Entry) => boolean} [isHaggling] Whether it is about an offer.
 * @property {(entry: Entry, you: number | null, view: any) => string} [gist] What to speak of it, if anything.
 * @property {(table: Table) => Child} describe The whole board as text, under headings.
 * @property {Record<string, {label: string, read: (table: Table) => string}>} readouts By key.
 * @property {(options: Args, view?: any) => Child} rules There is no view before the match starts.
 * @property {(table: Table) => {id: string, text: string} | null} [hint]
 * @property {(table: Table, seat: number) => string} [tally] How a final score is made up.
 */

export {};
