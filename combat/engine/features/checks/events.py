"""Rolls other than attacks and defenses."""

from combat.engine.core.events import FightEvent, GameEvent, Numbers, Outline
from combat.engine.values.rolls import CheckName, OutcomeName, Roll, Score, Secrecy
from rules.core.message import Words, msg


class ChanceRolled(FightEvent, frozen=True, tag="chance_rolled"):
    version = 2

    about: Outline[Words]
    roll: Outline[Roll]
    result: Outline[Words]
    quiet: Outline[bool] = False  # the next events tell what came of it, so it has no sentence


class CheckRolled(FightEvent, frozen=True, tag="check_rolled"):
    version = 2

    character: Outline[int]
    check: Outline[CheckName]
    score: Numbers[Score]
    roll: Numbers[Roll]
    outcome: Outline[OutcomeName]
    about: Outline[Words] = ""  # what is resisted, or which limb


# Why a roll was skipped, if its own player thought better of it.
DISMISSED = msg("checks.dismissed")


class ChecksCalled(GameEvent, frozen=True, tag="checks_called"):
    name: Outline[str]
    modifier: Outline[int]
    reason: Outline[str]
    secrecy: Outline[Secrecy]


class CheckMade(GameEvent, frozen=True, tag="check_made"):
    version = 2

    character: Outline[int]
    name: Outline[Words]
    secrecy: Outline[Secrecy]
    score: Numbers[Score]
    roll: Numbers[Roll]
    outcome: Numbers[OutcomeName]  # one who rolls blind gets only the outline
    margin: Numbers[int]
    reason: Numbers[str] = ""


class CheckSkipped(GameEvent, frozen=True, tag="check_skipped"):
    version = 2

    character: Outline[int]
    why: Numbers[Words]


class FrightRolled(GameEvent, frozen=True, tag="fright_rolled"):
    """`total` is the row of the Fright Check Table (B360)."""

    character: Outline[int]
    roll: Numbers[Roll]
    total: Numbers[int]
