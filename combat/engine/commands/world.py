"""What the GM does to the characters, as the world around them."""

from typing import Annotated

from msgspec import Meta, Struct

from combat.engine.commands.base import (
    Bonus,
    Characters,
    Elevation,
    Grazes,
    Order,
    RealDice,
    Rulings,
    Speed,
    Spot,
    Text,
)
from combat.engine.map_values import Awareness
from rules.character.stats import Fuse
from rules.damage.effects import DAY, Effect
from rules.gear.grenades import GrenadeName
from rules.space.areas import Area


class DealDamage(Order, frozen=True, tag="damage"):
    """GM only. Damage from no attack (a fall, a trap), through DR, wounding and its rolls.

    `location` may also be "area", for large-area injury.
    """

    target: int
    damage: Text
    location: Text | None = None
    grazes: Grazes = 0
    partly_impact: bool = False
    reason: Text = ""
    dice: RealDice = ()


class Collide(Order, frozen=True, tag="collide"):
    """GM only. `target` meets another character (`other`), a thing with `hp`, or else a wall.

    A wall or the ground is `hard` unless it gives way. `grazes` makes it a sideswipe.
    """

    target: int
    speed: Annotated[Speed, Meta(title="Closing speed")]
    other: int | None = None
    hp: Annotated[int, Meta(ge=1, le=100_000)] | None = None
    hard: bool = True
    grazes: Grazes = 0
    dice: RealDice = ()


class SetOff(Order, frozen=True, tag="set_off"):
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


class ContestSide(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A `character` with the `name` of an attribute or a skill on his sheet, or any `score`."""

    character: int | None = None
    name: Text = ""
    score: Annotated[int, Meta(ge=-1000, le=100_000)] | None = None
    modifier: Bonus = 0


class CallContest(Order, frozen=True, tag="contest"):
    """A Quick Contest, or a `regular` one. Those who play its sides are asked to roll.

    A player may call only a Quick Contest between two scores, with the server's dice.
    `at_once` asks nobody. A Regular Contest uses Extreme Scores (B349) unless told not to.
    """

    first: ContestSide
    second: ContestSide
    regular: bool = False
    extreme_scores: bool = True
    at_once: bool = False
    title: Text = ""
    dice: RealDice = ()


class AddEffect(Order, frozen=True, tag="add_effect"):
    """GM only. On these `characters`, or with none, on the scene."""

    effect: Effect
    characters: Characters = ()


class EndEffect(Order, frozen=True, tag="end_effect"):
    """GM only."""

    effect: int


class AdvanceTime(Order, frozen=True, tag="advance_time"):
    """GM only, between fights. Wounds bleed, effects run out, and the `resting` recover.

    `GET /dangers` says whom it could kill. With `stop_at_a_fall`, a `time_stopped` event ends it
    early when anyone drops to 0 HP or a further multiple below, passes out, or dies.
    """

    seconds: Annotated[int, Meta(ge=1, le=366 * DAY)]
    resting: bool = True
    bleeding: bool = True
    dice: RealDice = ()
    stop_at_a_fall: bool = True


class Cancel(Order, frozen=True, tag="cancel"):
    """End the exchange that this prompt belongs to, and keep what is logged.

    It is for the GM, but for a `dismissible` prompt: a `check` that its player began himself.
    """

    prompt: int


Happening = (
    DealDamage | Collide | SetOff | CallContest | AddEffect | EndEffect | AdvanceTime | Cancel
)
