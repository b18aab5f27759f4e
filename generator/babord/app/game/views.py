"""What the game page is sent. A hex is its column and row, and a ship or battery its number."""

from typing import TypedDict

from babord.app.dispatch import Json

At = tuple[int, int]
Passage = list[list[str]]  # paragraphs, each in pieces of which every second one is bold


class Unit(TypedDict):
    """What never changes about a ship or battery."""

    number: int
    fleet: int
    name: str
    pm: int
    pc: int
    counter: str  # SVG
    look: str
    at_anchor: bool


class Fleet(TypedDict):
    name: str
    colour: str
    mark: str  # SVG
    side: str  # empty if it has no ally
    goal: Passage


class Setup(TypedDict):
    """All that stays the same throughout a game."""

    chart: Json
    wind: str
    wind_bearing: int  # the way that it blows
    units: list[Unit]
    fleets: list[Fleet]
    looks: dict[str, str]  # SVG
    reload_marker: str  # SVG
    story: list[str]
    victory: Passage
    extensions: Passage
    not_enforced: list[str]  # the organiser's own rules and victory
    house_rules: str


class UnitNow(TypedDict):
    at: At
    bearing: int
    place: str  # its hex and heading, or why it is not on the map
    state: str  # afloat, to-come, leaving (in the last action) or gone
    pm: int
    pc: int
    has_reload_marker: bool
    has_acted: bool
    is_safe: bool
    loss: list[str]  # in the last collision or fight


class Trail(TypedDict):
    fleet: int
    hexes: list[At]  # from where the move began
    prices: list[int]
    collides: bool  # the last hex is not entered


class Shot(TypedDict):
    """A broadside or a boarding."""

    hexes: tuple[At, At]  # the attacker's and the target's
    dice: list[tuple[int, bool]]  # a face, and whether it counts
    caption: str
    result: str  # empty while the dice roll


class Position(TypedDict):
    """The table at one moment."""

    moment: str  # step, roll or damage in a frame; setup before the game; or else empty
    turn: str
    units: list[UnitNow]  # in order of number
    active: int | None
    why: str  # why it is that one's go
    sail: str  # its point of sail, and the PM that it has left
    trails: list[Trail]  # the last few moves, the latest last
    arc: list[tuple[At, str]]  # with the score to hit
    goal: list[At]  # the active ship's
    targets: list[tuple[At, str]]  # with the dice and the score
    shot: Shot | None


class StepChoice(TypedDict):
    play: str
    manoeuvre: str
    side: str  # or a warning, if it collides
    at: At
    bearing: int
    cost: int | None  # None if the wind or the map forbids it
    is_legal: bool
    collides: bool
    told: str  # its hex and price, or why it is refused, for a screen reader


class Choice(TypedDict):
    """An action other than a step."""

    label: str
    detail: str
    plays: list[str]
    is_legal: bool  # the end of the move is listed before it is allowed, so that the buttons keep their places


class Orders(TypedDict):
    """What the person whose go it is may do."""

    prompt: str
    recap: str  # the last fighting, until the ship moves: a phone has no room to show the log beside the orders
    steps: list[StepChoice]
    reach: list[At]
    choices: list[Choice]
    take_back: int | None  # how many plays stay if the last step is taken back
    coaching: list[str]


class Offer(TypedDict):
    """Plays that are shown before they are made."""

    label: str
    plays: list[str]
    keep: int | None  # how many plays stay, if some must first be taken back
    trail: Trail | None
    bearing: int  # at the trail's end
    arc: list[tuple[At, str]]


class Answer(TypedDict):
    kind: str  # refusal, offer, hint or collision
    text: str
    offers: list[Offer]


class LogEntry(TypedDict):
    turn: int
    fleet: int
    text: str
    keep: int  # how many plays came before this action


class Result(TypedDict):
    headline: str
    why: str
    other_side: list[str] | None  # the players, moved on by one side


class Playing(TypedDict):
    """A game that has begun."""

    caption: str  # which game of a playtest it is
    is_counted: bool  # it is that very game, so far
    frames: list[Position]  # to show in turn, before `position`
    position: Position
    orders: Orders | None  # None if the game is over, or goes on with `advance`
    doing: str  # what has happened in the action under way
    undo: int | None  # how many plays stay after an undo
    log_from: int  # how many entries the page already has
    log: list[LogEntry]
    result: Result | None


class GameView(TypedDict):
    shown: Json  # for the page to send back, so that it is sent only what it lacks
    setup: Setup | None  # None if the page has it
    start: Position | None  # if no game can go on
    players: list[str]
    saved: Json | None
    is_outdated: bool  # the saved game was played under other rules
    from_elsewhere: bool  # another tab has played on, so nothing was done
    game: Playing | None
    answer: Answer | None
    download: Json | None
    notice: str


class GamePage(TypedDict):
    title: str
    subject: Json  # as for the message `start`
    tables: list[tuple[int, str]]  # to choose from, if the address names an event and none of its tables
    view: GameView | None  # otherwise
