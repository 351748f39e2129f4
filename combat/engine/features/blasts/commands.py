"""Setting off an explosive, smothering one, and crossing a fire or a cloud."""

from typing import Annotated

from msgspec import Meta

from combat.engine.core.commands import (
    BaseCommand,
    Elevation,
    RealDice,
    Rulings,
    Spot,
    Text,
    Unspent,
)
from combat.engine.values.maps import Awareness
from rules.character.stats import Fuse
from rules.damage.effects import Sources
from rules.gear.grenades import GrenadeName
from rules.space.areas import Area


class LieOn(BaseCommand, frozen=True, tag="lie_on"):
    """Smother a live grenade. `charge` is the id of its effect on the scene."""

    character: int
    charge: int
    turn: Unspent = None


class CrossArea(BaseCommand, frozen=True, tag="cross_area"):
    """Get out of a fire or a cloud that lies on no map, or with `inside`, into it.

    `effect` is its id on the scene. On his own turn, the yards count as they would on a map.
    """

    character: int
    effect: int
    inside: bool = False
    turn: Unspent = None


class RollExplosion(BaseCommand, frozen=True, tag="roll_explosion"):
    """Roll the blast and the fragments of `damage` at each of these `yards`. Nobody is hurt."""

    damage: Text
    yards: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=100_000)], ...], Meta(min_length=1, max_length=20)
    ] = (0,)


class SetOff(BaseCommand, frozen=True, tag="set_off"):
    """GM only. A `grenade` from `GET /rules`, or any explosive `damage`, or any `area`.

    It goes off in a `hex`, or else among `victims` who each have their yards: now, or after `fuse`.
    """

    grenade: GrenadeName | None = None
    damage: Text | None = None
    area: Area | None = None
    name: Text = ""
    hex: Spot | None = None
    elevation: Elevation = 0
    victims: Rulings = ()
    awareness: Awareness = "aware"
    fuse: Fuse = 0
    dice: RealDice = ()
    sources: Sources = ()
