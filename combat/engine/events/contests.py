"""Quick and Regular Contests, and beams that meet. A side is 0 for the first, 1 for the second."""

from typing import Literal

from combat.engine.events.base import GameEvent
from combat.engine.values import OutcomeName, Roll, Score, Stake

Side = Literal[0, 1]


class ContestEntered(GameEvent, frozen=True, tag="contest_entered"):
    side: Side
    character: int | None  # None for a bare number
    label: str
    score: Score
    derivation: str


class ContestBegan(GameEvent, frozen=True, tag="contest_began"):
    """`scores` are the two that are rolled against."""

    version = 2

    stake: Stake
    title: str
    regular: bool
    scores: tuple[int, int]
    turn_spent_by: int | None = None
    extreme: bool = False  # Extreme Scores apply, whether or not they change these


class ContestRolled(GameEvent, frozen=True, tag="contest_rolled"):
    """`score` is his own. Extreme scores depend on both sides, and so are left out of it."""

    side: Side
    character: int | None
    regular: bool
    score: Score
    roll: Roll
    outcome: OutcomeName


class RoundFought(GameEvent, frozen=True, tag="round_fought"):
    """`lead` is the first side's margin of victory, as a Quick Contest would have it."""

    round: int
    scores: tuple[int, int]
    lead: int


class ContestDecided(GameEvent, frozen=True, tag="contest_decided"):
    """`margin` is the first side's margin of victory: 0 for a tie, and negative if he lost."""

    stake: Stake
    character: int | None
    target: int | None
    won: bool
    tied: bool
    margin: int


class ContestLapsed(GameEvent, frozen=True, tag="contest_lapsed"):
    """One side has collapsed, and nothing comes of it."""

    character: int


class Unswayed(GameEvent, frozen=True, tag="unswayed"):
    """For the rest of the fight, this foe cannot draw him into a beam contest."""

    character: int
    foe: int


class ForceRolled(GameEvent, frozen=True, tag="force_rolled"):
    """A Power Parry's damage, or the dice that stand in for a beam which has none."""

    character: int
    label: str
    dice: str
    roll: Roll
    force: int


class BeamWeakened(GameEvent, frozen=True, tag="beam_weakened"):
    attack: int | None
    attacker: int
    target: int
    parried: bool  # or else a contest was narrowly won
    through: bool
    rolled: int
    stopped: int
    share: float
    left: int


class VolleyKept(GameEvent, frozen=True, tag="volley_kept"):
    """`character` has parried, and it is for him to return fire."""

    character: int
    foe: int
    attack_id: str
    label: str
    foe_label: str
    yards: int | None


class VolleyEnded(GameEvent, frozen=True, tag="volley_ended"):
    character: int
    foe: int


ContestEvent = (
    ContestEntered
    | ContestBegan
    | ContestRolled
    | RoundFought
    | ContestDecided
    | ContestLapsed
    | Unswayed
    | ForceRolled
    | BeamWeakened
    | VolleyKept
    | VolleyEnded
)
