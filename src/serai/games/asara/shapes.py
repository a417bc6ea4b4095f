"""The shapes of a view's `board` and a guide's `details`. Cards, tiles and areas go by their names in the notation."""

from typing import Literal

from typing_extensions import TypedDict

from serai.core.messages import Message

AsaraPhase = Literal["place", "buy", "look", "bribe", "draw", "keep", "build", "over"]
AsaraMoveKind = Literal["place", "buy", "look", "decline", "draw", "keep", "start", "add", "done"]


class AsaraWorker(TypedDict):
    """One placement of this year, which fills one slot."""

    seat: int
    cards: list[str]
    """One colour, or two for a pair. Another seat's face-down cards are `?`."""
    face_down: bool
    plot: int | None
    """The plot that it fills in the `build` area, once the builder is done."""


class AsaraArea(TypedDict):
    slots: int | None
    """Null for `coin`, which has no limit. The slots of `build` are its plots, numbered from 1."""
    follow: str | None
    """The colour to follow, once the area has a card. `coin` never has one."""
    workers: list[AsaraWorker]
    """In the order that they were placed."""


class AsaraSection(TypedDict):
    kind: Literal["base", "trunk", "window", "turret"]
    gold: bool
    """Whether the tile has an ornament. Under a lit window it no longer counts."""
    lit: bool
    """Whether a lit window covers this window."""


class AsaraTower(TypedDict):
    colour: str
    height: int
    ornaments: int
    """The gold ornaments that are not covered."""
    lit: int
    sections: list[AsaraSection]
    """From the ground up: the base, the trunks, the windows, the turret."""


class AsaraPlayer(TypedDict):
    prestige: int
    """On the track: all from building and from the years that have ended."""
    building: int
    """The part of `prestige` that came from building."""
    hand_size: int
    towers: list[AsaraTower]
    """Tower 1 comes first."""
    hand: list[str] | None
    """Null but for the viewer's own."""
    screen: list[str] | None
    """The unbuilt tiles. Null but for the viewer's own."""
    coins: int | None
    """Null but for the viewer's own, until the game is over."""


class AsaraTurn(TypedDict):
    """The turn in progress."""

    seat: int
    area: str | None
    """Where its card went. Null in the phase `place`."""
    pile: str | None
    """The pile that is being looked at, in the phases `bribe` and `keep`."""
    seen: list[str]
    """The tiles that are being looked at, top first, but sorted for a searching spy. They are `?` to the others."""
    to_keep: int
    """How many lit windows are still to be kept."""
    sections: int
    """How many sections have been built in this turn."""


class AsaraBoard(TypedDict):
    year: int
    """From 1."""
    phase: AsaraPhase
    """The kind of choice that is due. `bribe` is to buy a tile that the spy sees, or to decline."""
    turn: AsaraTurn | None
    """Null once the game is over."""
    patronage: int
    """The seat that holds it."""
    areas: dict[str, AsaraArea]
    """Those in play."""
    markets: dict[str, list[str]]
    """The face-up tiles of `base`, `trunk`, `window` and `turret`, by colour from brown to white."""
    piles: dict[str, int]
    """The size of each pile in play. The deck is `cards`."""
    players: list[AsaraPlayer]


class AsaraChoice(TypedDict):
    """What one legal move means and does. A field that does not apply is null, empty or 0."""

    kind: AsaraMoveKind
    area: str | None
    """Where `place` goes."""
    cards: list[str]
    """What `place` plays."""
    pile: str | None
    """What `look` or `draw` opens."""
    tiles: list[str]
    """The tile of `buy`, `keep` or `add`, or the base and the turret of `start`."""
    tower: int | None
    """The number of the tower that `start` raises or that `add` builds on."""
    draws: int
    """How many cards a recruiter draws, or how many tiles `look` or `draw` shows."""
    keeps: int
    """How many tiles `draw` keeps."""
    cost: int
    """Coins paid. For `start` and `add`, it is what `done` would cost right after this step."""
    payout: int
    """Coins received."""
    prestige: int
    """What `done` scores. For `start` and `add`, it is what `done` would score right after this step."""
    plot: int | None
    """The plot that `done` fills. For `start` and `add`, it is the one that `done` would fill right after."""


class AsaraAreaGuide(TypedDict):
    follow: str | None
    vacant: int | None
    """How many slots are vacant. Null for `coin`."""
    fee: int | None
    """What the next visitor pays to `spies` or `recruit`. Null elsewhere, and when the area is full."""
    payout: int | None
    """What the next visitor gets from `coin` or `bank`. Null elsewhere, and when the area is full."""
    fees: list[int]
    """By slot, for `spies` and `recruit`."""
    payouts: list[int]
    """By slot, for `bank`."""
    unavailable: Message | None
    """While the seat must place: why it has no move here. Otherwise null."""
    refusals: dict[str, Message]
    """While the seat must place and has a move here: why not one card of its other colours, by colour."""


class AsaraEntry(TypedDict):
    """A tower, or in `most_towers` a player, that would win something in a contest."""

    seat: int
    tower: int | None
    size: int
    """The tower's height, or the player's number of towers."""
    lit: int
    """The lit windows, which break ties."""
    place: int
    """1 or 2."""
    prestige: int


class AsaraContest(TypedDict):
    name: str
    """A tower colour, `tallest` or `most_towers`: its key in a breakdown."""
    prizes: list[int]
    entries: list[AsaraEntry]
    """First place first. Those with one `place` are tied."""


class AsaraStanding(TypedDict):
    """One seat's score if the game ended now."""

    lines: dict[str, int | None]
    """By the keys of a result's breakdown. Another seat's `money` is null until the game is over."""
    this_year: int
    """What the end of this year would score. The line `years` includes it."""
    total: int
    """The sum of the lines that are known."""


class AsaraDetails(TypedDict):
    choices: dict[str, AsaraChoice]
    """By legal move."""
    areas: dict[str, AsaraAreaGuide]
    tiles: dict[str, Message]
    """Why a tile has no move: one on offer in the phases `buy` and `bribe`, or one behind the screen in `build`."""
    refusals: dict[str, Message]
    """Why not the other moves that come to mind now, by move: `look base`, `draw 5`, `add red-lit 2`, `done`."""
    contests: list[AsaraContest]
    standings: list[AsaraStanding]
    """By seat."""
