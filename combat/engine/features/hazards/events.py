"""What hazards do, besides the wounds and effects that they leave."""

from combat.engine.core.events import FightEvent, Numbers, Outline
from combat.engine.values.ailments import Ailment
from combat.engine.values.rolls import Score
from rules.core.message import Words
from rules.damage.effects import Rider


class Plunged(FightEvent, frozen=True, tag="plunged"):
    """His fall `counts` as so many yards, once he has made what he can of his landing."""

    character: Outline[int]
    yards: Outline[int]
    hard: Outline[bool]
    counts: Numbers[int]
    speed: Numbers[int]
    hp: Numbers[int]
    damage: Numbers[str]


class NearedTheEdge(FightEvent, frozen=True, tag="neared_the_edge"):
    """For the GM. The map has each figure's height, but not the ground's."""

    character: int
    yards: int


class FlamesBeaten(FightEvent, frozen=True, tag="flames_beaten"):
    """So many `readies` have gone to a try at putting out this `effect`."""

    character: Outline[int]
    by: Outline[int]
    effect: int
    readies: Outline[int]
    needed: Outline[int]


class Throttled(FightEvent, frozen=True, tag="throttled"):
    """He has no air until the `holder` lets go. None once he has."""

    character: int
    holder: int | None


class Poisoned(FightEvent, frozen=True, tag="poisoned"):
    character: Outline[int]
    name: Outline[Words]
    doses: Numbers[int]
    page: Numbers[str]


class Dosed(FightEvent, frozen=True, tag="dosed"):
    """The `rider` strikes when this `effect` runs out."""

    character: int
    effect: int
    rider: Rider


class AilmentsChanged(FightEvent, frozen=True, tag="ailments_changed"):
    character: int
    ailments: tuple[Ailment, ...]


class Wearied(FightEvent, frozen=True, tag="wearied"):
    """What a fight of so many `seconds` costs him, before it is `halved_by` a trait."""

    character: Outline[int]
    seconds: Outline[int]
    fp: Numbers[Score]
    halved_by: Numbers[Words]
