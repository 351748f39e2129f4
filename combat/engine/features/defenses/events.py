"""An active defense that is rolled, or that is not."""

from typing import Literal

from combat.engine.core.events import Disguise, FightEvent, Numbers, Outline
from combat.engine.values.fighting import Defense
from combat.engine.values.rolls import OutcomeName, Roll, Score
from rules.core.message import Words


class DefenseRolled(FightEvent, frozen=True, tag="defense_rolled"):
    version = 2
    disguises = (Disguise("weapon", "target", None),)

    attack: Outline[int | None]
    attacker: Outline[int | None]
    target: Outline[int]
    defense: Outline[Defense]
    weapon: Outline[str | None]
    retreat: Outline[bool]
    score: Numbers[Score]
    roll: Numbers[Roll]
    outcome: Outline[OutcomeName]
    avoided: Outline[int]
    acrobatic: Outline[bool] = False


class Undefended(FightEvent, frozen=True, tag="undefended"):
    version = 2
    disguises = (Disguise("why", "target", ""),)

    attack: Outline[int | None]
    target: Outline[int]
    reason: Outline[Literal["critical", "unable", "declined"]]
    why: Outline[Words] = ""
