"""The shapes of a view's `board` and a guide's `details`.

A lot is named as in the notation, `B7`, and a junction by its road and number, `C0`. Avenues and pairs count from 1.
While a round lasts, another seat's step changes nothing here: the view's `to_act` tells who has yet to end the turn.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from serai.core.messages import Message
from serai.games.vegas.rules.names import Column, Effect, Ending, Project, Side, Vote


class SheetView(TypedDict):
    """One player's city sheet. What is printed on it is in the edition."""

    numbers: list[int | None]
    """The 44 lots' numbers, A1 to A11, then B1 and so on."""
    unbuilt: list[str]
    copies: list[str]
    """The lots whose number is a copy."""
    staged: list[str]
    """The star lots that have staged a show."""
    holes: list[int]
    """The avenues whose golf hole is circled."""
    large_hotels: list[int]
    small_hotels: list[int]
    ribbons: int
    """The boxes marked. The first `spent` of them have paid for `bonuses` bonuses."""
    spent: int
    bonuses: int
    shows: dict[Side, int]
    """The boxes crossed in each column."""
    improved: dict[Column, int]
    """The steps taken, which index the edition's column. A column at its first value is left out."""
    route: list[str]
    """The limousine's junctions in order, from the airport to where it stands."""
    served: list[str]
    """The casinos, of all three kinds, that are open and that the limousine has passed."""
    projects: list[int]
    """The points scored by pile, or 0."""


class PairView(TypedDict):
    number: int
    effect: Effect
    next_effect: Effect
    """This stack's effect in the next round: the back of the card that shows `number`."""


class ProjectView(TypedDict):
    name: Project
    first: int
    later: int
    taken: bool
    """Whether somebody met it in an earlier round, so that it is now worth `later`."""


class TurnView(TypedDict):
    """The viewer's turn so far in this round."""

    moves: list[str]
    pair: int | None
    lot: str | None
    """Where the number was written."""
    bonus: Literal["adjust", "copy", "swap"] | None


class VegasBoard(TypedDict):
    phase: Literal["vote", "round", "over"]
    round: int
    """0 during the vote. Once the game is over, the last round played."""
    projects: list[ProjectView]
    """By pile."""
    pairs: list[PairView]
    """Pairs 1 to 3. There are none during the vote."""
    aside: list[str]
    """The cards set aside since the last shuffle, such as `7-crane`: three a round, the oldest first."""
    hotels_taken: list[int]
    """The avenues where somebody built in an earlier round, so that a new hotel there is small."""
    sheets: list[SheetView]
    """Every seat's sheet as the round began, the viewer's too. All viewers get the same."""
    sheet: SheetView | None
    """The viewer's own sheet with its `turn` so far. A spectator has neither."""
    turn: TurnView | None
    vote: Vote | None
    """The viewer's own vote, once cast."""
    votes: list[Vote] | None
    """Every seat's vote, once the game is over. So too the `loan` and the `endings`."""
    loan: int | None
    endings: list[Ending]
    """Why the game ended: a full ribbon track, a city with no built and empty lot, or all three projects."""


class Debts(TypedDict):
    copies: int
    cranes: int
    """Crane lots that are built and empty."""
    shows: int
    ribbons: int
    """1 for having the fewest unspent boxes."""
    total: int


class Standing(TypedDict):
    """One seat's score if the game ended now."""

    total: int
    lines: dict[str, int]
    """A result's breakdown. `debt` holds the penalty only when `solvency` is `short`."""
    streaks: list[int]
    """The longest streak in each street."""
    leads: list[str]
    """The streets where that streak earns the `streak` column."""
    ribbon_place: int | None
    """1 to 3, if the unspent boxes score."""
    debts: Debts
    money: int
    """Without the loan."""
    solvency: Literal["safe", "depends", "short"]
    """Whether the money covers the debts with every loan that is possible, with only some, or with none."""
    moves_home: int
    progress: list[list[int]]
    """By pile, `[have, need]`. The project is met when they are equal, and `need` is at least 1."""


class WriteChoice(TypedDict):
    """The legal writes of one pair with one adjustment."""

    pair: int
    adjustment: int
    number: int
    """What is written, after the adjustment."""
    cost: int
    """The ribbon boxes spent."""
    move: str
    """The move's text, with `{lot}` in place of the lot: `write 2 {lot} +1`."""
    lots: list[str]
    gains: list[int]
    """For each of `lots`, the change in the viewer's own `total`."""


class Choice(TypedDict):
    """A legal move that is not a write. A field that does not apply to its `kind` is null or empty."""

    move: str
    kind: Literal["borrow", "decline", "refuse", "done", "copy"] | Effect
    swap: bool
    cost: int
    """The ribbon boxes spent."""
    gain: int
    """The change in the viewer's own `total`."""
    debts: int
    """The change in the viewer's debts."""
    lot: str | None
    """The lot that a `crane` builds, a `copy` fills, or a `show` is staged on."""
    source: str | None
    """The lot that a `copy` repeats."""
    column: Column | Side | None
    """What an `improve` or a `show` moves on."""
    junctions: list[str]
    """Where a `limo` starts, passes and stops."""


class Opening(TypedDict):
    """What else happens when a lot gets a number."""

    golf: Literal["circles", "kills"] | None
    """Whether it circles its hole, or ends the course on its side."""
    hotel: Literal["large", "small"] | None
    """The hotel that it completes."""


class VegasDetails(TypedDict):
    writes: list[WriteChoice]
    choices: list[Choice]
    """With `writes`, all the viewer's legal moves."""
    openings: dict[str, Opening]
    """For the lots that a legal write or copy can fill. A lot where nothing else happens is left out."""
    casinos_passed: NotRequired[dict[str, list[str]]]
    """By move, the casinos that a legal drive passes, open or not. A drive that passes none is left out."""
    bonus_cost: int | None
    """What the viewer's next bonus spends, if one is left."""
    bonus_refusals: dict[str, Message]
    """Why a viewer whose turn it is cannot take a bonus: by `adjust`, `copy`, or the effect that a swap would use.

    A bonus that can be taken is left out. If one reason forbids them all, its key is `all`, and there is no other.
    """
    next_holes: list[int]
    """The avenues whose hole the viewer can circle next."""
    deck: list[int]
    """How many cards of each number, 0 to 17, have not shown since the last shuffle."""
    rounds_to_shuffle: int
    """How many more rounds those cards last."""
    loans: list[int]
    """The sizes that the loan may have, for all that the viewer knows, ascending."""
    standings: list[Standing]
    """By seat, from the sheets as the round began and no vote until the game is over. All viewers get the same."""
    standing: Standing | None
    """The viewer's own, with its vote, its turn so far, and the hotels and projects that this turn has earned."""
