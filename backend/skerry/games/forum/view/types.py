"""The fields of a view. The page's types are written from them."""

from typing import Literal, NotRequired, TypedDict

from skerry.games.forum.rules.forecasts import (
    Forecast,
    SheetLine,
    TaskCounts,
)


class About(TypedDict):
    """What a step is about."""

    slot: NotRequired[str]
    tokens: NotRequired[list[str]]
    doubles: NotRequired[bool]
    to: NotRequired[str]
    extra: NotRequired[bool]
    tile: NotRequired[str]
    track: NotRequired[str]
    building: NotRequired[str]


class PendingView(TypedDict):
    step: str
    about: About


class OptionsView(TypedDict):
    introductory: bool
    beginnerSeats: list[int]


class PrestigeView(TypedDict):
    trajan_value: int
    group_bonus: int
    cypress: bool


PatternCell = TypedDict("PatternCell", {"at": list[int], "is": str})


class PatternView(TypedDict):
    text: str
    cells: list[PatternCell]
    rule: str


class SetView(TypedDict):
    text: str
    needs: dict[str, int]


class TrajanCardView(TypedDict):
    id: str
    most_times: int
    pattern: PatternView
    set: SetView


class Tasks(TypedDict):
    """How far a seat has come with one Trajan card."""

    matches: list[list[str]]
    sets: int
    held: dict[str, int]
    counts: TaskCounts


class ColoniaView(TypedDict):
    points: int
    stock: dict[str, int]
    tiles: dict[str, str | None]
    buildings: dict[str, str]
    cranes: dict[str, str]
    spent_cranes: list[str]
    citizens: dict[str, list[int]]
    active: list[str]
    active_citizens: int
    tracks: dict[str, int]
    prestige: int
    slider: str
    ship: int
    envoys: list[str]
    reserve: list[str]
    hand: dict[str, str] | None
    passer: int
    upkeep: int
    hand_count: int
    tasks: list[Tasks | None]
    outlook: Forecast | None
    forecast: Forecast | None


class PickView(TypedDict):
    street: str
    cell: str | None
    face: str | None
    tribune: bool


class ExchangeView(TypedDict):
    verb: str
    args: dict[str, str]
    give: dict[str, int]
    get: dict[str, int]


class PaymentView(TypedDict):
    exchanges: list[ExchangeView]
    spends: dict[str, int]


class Plan(TypedDict):
    """A building tile, with the ways to pay for it or the one `obstacle` to building it."""

    tile: str
    colour: str
    size: str
    cost: dict[str, int]
    obstacle: Literal["supply", "site", "cost"] | None
    payments: list[PaymentView]


class Reward(TypedDict):
    """What one more of a building would set off."""

    envoy: bool
    benefit: int | None
    points: int


class UpkeepChoice(TypedDict):
    """An answer to the upkeep, and what the scoring would then give."""

    rows: list[str]
    points: int


class Own(TypedDict):
    river: str | None
    starter_corners: list[str]
    picks: list[PickView]
    passed: str | None
    open_streets: list[str]
    plans: list[Plan] | None
    rewards: dict[str, Reward] | None
    upkeeps: list[UpkeepChoice] | None


class View(TypedDict):
    options: OptionsView
    phase: Literal["setup", "pick", "turn", "upkeep", "over"]
    step: str | None
    about: About
    pending: list[PendingView]
    round: int
    rounds: int
    cycle: int
    column_value: int
    crane_value: int
    start: int
    turn: int | None
    exchanged: list[str]
    streets: list[str]
    revealed_streets: list[str]
    temples: list[str]
    mosaic: list[str]
    prestige: list[PrestigeView]
    trajan: list[TrajanCardView | None]
    supply: dict[str, dict[str, int]]
    colonias: list[ColoniaView]
    own: Own | None
    scorings: list[list[list[SheetLine]]]
    places: list[int] | None
