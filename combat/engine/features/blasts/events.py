"""An explosion or an area attack, from its scatter to those whom it catches."""

from typing import Literal

from combat.engine.core.events import BaseEvent, FightEvent, Numbers, Outline
from combat.engine.values.maps import Marks, Shelter
from combat.engine.values.rolls import Roll, Score
from rules.core.message import Words


class Scattered(FightEvent, frozen=True, tag="scattered"):
    """A `roll` of 1 is straight on, and each further pip is 60° clockwise."""

    attack: Outline[int | None]
    yards: Outline[int]
    roll: Outline[Roll]


class Landed(FightEvent, frozen=True, tag="landed"):
    """It is `off` yards from its mark. With a `fuse`, it lies there for that many seconds."""

    version = 4

    attack: Outline[int | None]
    attacker: Outline[int | None]
    cause: Outline[Words]
    struck: Outline[int | None]
    off: Outline[int]
    fuse: Outline[int]
    cone: Outline[bool]
    marks: Marks | None
    emanates: Outline[bool] = False


class LainOn(FightEvent, frozen=True, tag="lain_on"):
    version = 2

    character: Outline[int]
    charge: Outline[int]
    name: Outline[Words]


class Dived(FightEvent, frozen=True, tag="dived"):
    """With no `roll`, he did not try. `stepped` is false for one who only drops flat."""

    version = 2

    attack: Outline[int | None]
    character: Outline[int]
    result: Outline[Literal["made", "failed", "declined", "unable", "unaware"]]
    stepped: Outline[bool] = False
    score: Numbers[Score | None] = None
    roll: Numbers[Roll | None] = None


class Detonated(FightEvent, frozen=True, tag="detonated"):
    attack: Outline[int | None]


class Caught(FightEvent, frozen=True, tag="caught"):
    """Where he is when it goes off. The `escaped` are out of its reach, or `sheltered` from it."""

    attack: Outline[int | None]
    character: Outline[int]
    yards: Outline[int]
    cover: Outline[Shelter]
    sheltered: Outline[bool]
    escaped: Outline[bool]


class PatchCrossed(FightEvent, frozen=True, tag="patch_crossed"):
    """He is now `depth` yards inside an area that has no map. It took `yards` of his turn."""

    version = 2

    effect: Outline[int]
    character: Outline[int]
    name: Outline[Words]
    depth: Outline[int]
    entered: Outline[bool] = False
    yards: Numbers[int] = 0


class FragmentsRolled(FightEvent, frozen=True, tag="fragments_rolled"):
    version = 2

    attack: Outline[int | None]
    target: Outline[int]
    score: Numbers[Score]
    roll: Numbers[Roll]
    hits: Outline[int]


class ExplosionRolled(BaseEvent, frozen=True, tag="explosion_rolled"):
    """One that hurts nobody. Its rolls follow, and what they come to at each distance."""

    damage: Outline[str]


class BlastMeasured(BaseEvent, frozen=True, tag="blast_measured"):
    """Basic damage. Each is None beyond its radius."""

    yards: Outline[int]
    blast: Outline[int | None]
    fragments: Outline[tuple[int, ...] | None]
