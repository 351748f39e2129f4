"""Quick and Regular Contests, and beams that meet. A side is 0 for the first, 1 for the second."""

from typing import Literal

from combat.engine.core.events import Disguise, FightEvent, Numbers, Outline
from combat.engine.values.fighting import Stake
from combat.engine.values.rolls import OutcomeName, Roll, Score
from rules.core.message import Words

Side = Literal[0, 1]


class ContestEntered(FightEvent, frozen=True, tag="contest_entered"):
    version = 2
    disguises = (Disguise("label", "character", ""),)

    side: Outline[Side]
    character: Outline[int | None]  # None for a bare number
    label: Outline[Words]
    score: Numbers[Score]
    derivation: Numbers[Words]


class ContestBegan(FightEvent, frozen=True, tag="contest_began"):
    """`scores` are the two that are rolled against."""

    version = 3

    stake: Outline[Stake]
    title: Outline[Words]
    regular: Outline[bool]
    scores: Numbers[tuple[int, int]]
    turn_spent_by: Outline[int | None] = None
    extreme: Outline[bool] = False  # Extreme Scores apply, whether or not they change these


class ContestRolled(FightEvent, frozen=True, tag="contest_rolled"):
    """`score` is his own. Extreme scores depend on both sides, and so are left out of it."""

    version = 3

    side: Outline[Side]
    character: Outline[int | None]
    regular: Outline[bool]
    score: Numbers[Score]
    roll: Numbers[Roll]
    outcome: Outline[OutcomeName]
    known_score: Score | None = None  # what players get as the `score`, if that holds a secret


class RoundFought(FightEvent, frozen=True, tag="round_fought"):
    """`lead` is the first side's margin of victory, as a Quick Contest would have it."""

    round: Outline[int]
    scores: Numbers[tuple[int, int]]
    lead: Numbers[int]


class ContestDecided(FightEvent, frozen=True, tag="contest_decided"):
    """`margin` is the first side's margin of victory: 0 for a tie, and negative if he lost."""

    stake: Outline[Stake]
    character: Outline[int | None]
    target: Outline[int | None]
    won: Outline[bool]
    tied: Outline[bool]
    margin: Numbers[int]


class ContestLapsed(FightEvent, frozen=True, tag="contest_lapsed"):
    """One side has collapsed, and nothing comes of it."""

    character: Outline[int]
