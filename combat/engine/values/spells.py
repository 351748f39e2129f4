"""A spell on its way, and one in force. These are part of the log's format."""

from msgspec import Struct

from rules.character.sheet import Attack
from rules.damage.effects import Sources
from rules.magic.areas import SpellArea
from rules.magic.spells import SpellUse
from rules.space.areas import Zone
from rules.space.hexes import Hex


class Growth(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How a missile is built up after its roll (B240). `use` is for any amount of energy."""

    use: SpellUse
    rate: int  # energy a second
    wanted: int  # the energy that its caster named
    discount: int  # off the whole cost, once
    seconds_left: int
    round: int = 0  # in which it last grew
    free: bool = False  # after a critical success


class Casting(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """`use` has been worked out for this much `energy`. `cost` is what a success takes."""

    caster: int
    spell: str
    level: int
    energy: int
    cost: int
    seconds: int
    use: SpellUse
    targets: tuple[int, ...] = ()
    yards: int = 0
    modifier: int = 0
    pool: str | None = None
    hp: int = 0
    upkeep: int | None = None  # None if it cannot be maintained
    kept: bool = False
    information: bool = False  # it costs as much when it fails
    area: bool = False
    radius: int = 0  # of an area, in yards
    hex: Hex | None = None  # its center, on a map
    factor: int = 1  # by which the radius, or the subject's size, has multiplied the cost
    zone: Zone | None = None  # the ground that it covers, on a map
    ticked: tuple[int, ...] = ()  # who is in its area, whatever the map says
    spared: tuple[int, ...] = ()
    counters: int | None = None  # the effect that it would end
    attack: Attack | None = None  # that delivers a missile or a touch
    cast: int = 0  # the seq of its roll, once that is made
    margin: int = 0  # of that roll
    reminder: str | None = None  # its page, if what it does is left to the GM
    growth: Growth | None = None
    paid_until: int = 0  # the last second of a jet that has been paid for, by the clock
    sources: Sources = ()  # what the GM has said that it is
    divine: bool = False  # it draws on sanctity, and not on mana
    unrolled: bool = False  # it is read from a scroll, and nothing resists it


class Tries(Struct, frozen=True):
    """How often a spell has been tried on a patient today, and the game's clocks at the first."""

    caster: int
    spell: str
    count: int
    clock: int
    rested: int


class Sustained(Struct, frozen=True, omit_defaults=True):
    """What makes a lasting effect a spell. The effects of one `cast` share their upkeep."""

    caster: int
    cast: int
    spell: str
    energy: int
    upkeep: int | None = None
    pool: str | None = None
    kept: bool = False
    one_defense: bool = False
    lasting: bool = False
    area: SpellArea | None = None  # if it lies on the ground
    factor: int = 1  # of its cost, for its area or its subject's size
    level: int | None = None  # the skill that it was cast at, with which it resists a Dispel Magic
