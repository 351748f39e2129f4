"""Casting a spell from the sheet, and looking after it."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from combat.engine.core.commands import (
    BaseCommand,
    Bonus,
    Characters,
    Edit,
    Listed,
    RealDice,
    Spot,
    Text,
    Unspent,
)
from rules.character.stats import Points, Yards
from rules.damage.effects import MONTH, Sources
from rules.magic.mana import Level
from rules.magic.spells import SpellUse

MOST_RADIUS = 100


class Intent(BaseCommand, frozen=True, kw_only=True):
    """How a spell is cast. Whatever is left out is read from the sheet.

    `energy` decides what it does, and `cost` is what is paid: by default the energy, less the
    discount for high skill. `hp` of that is burned, the `pool` gives what it has, and FP the rest.
    `keep` maintains it each time that its `duration` runs out. `by_hand` rolls and pays, and leaves
    the result to the GM. With no `targets`, the caster is the subject.

    An Area spell has a `radius` in yards, and on a map a `hex` at its center: by default, that of
    the first of its `targets`. The radius, or a large subject, multiplies the cost of its `energy`.
    Everyone inside is a subject, but for those `spared`. A wall is a line of this `length` through
    the `hex`, and so is an Area spell that is given one. Each step of `slant` turns it 30° from
    north, clockwise. By default it lies across his way. A Counterspell `counters` one effect.
    """

    character: int
    spell: Listed
    targets: Characters = ()
    radius: Annotated[int, Meta(ge=1, le=MOST_RADIUS)] | None = None
    hex: Spot | None = None
    length: Annotated[int, Meta(ge=1, le=100)] | None = None
    slant: Annotated[int, Meta(ge=0, le=5)] | None = None
    spared: Characters = ()
    counters: int | None = None
    energy: Points | None = None
    cost: Points | None = None
    pool: Text | None = None
    hp: Points = 0
    seconds: Annotated[int, Meta(ge=0, le=120 * MONTH)] | None = None
    duration: Annotated[int, Meta(ge=1, le=120 * MONTH)] | None = None
    upkeep: Points | None = None
    keep: bool = False
    yards: Yards | None = None
    modifier: Bonus = 0
    by_hand: bool = False


class Cast(Intent, frozen=True, kw_only=True, tag="cast"):
    """`GET /casting` shows what it would come to.

    In a fight it is a Concentrate. If it takes longer, the last `concentrate` maneuver rolls it.
    A missile or a touch is then held, as the attack "spell". A missile is rolled in its first
    second, and two more `concentrate` maneuvers can add the rest of its `energy`.
    Only the GM may give `sources`, which it has besides magic.
    """

    dice: RealDice = ()
    sources: Sources = ()
    turn: Unspent = None


class SetMana(BaseCommand, frozen=True, tag="set_mana"):
    """GM only. The scene has these levels until they are set again. One left out stays as it is.

    A cleric's spells go by `sanctity`. A level of `none` ends the spells that draw on it. Once it
    is set to `normal` or `low`, a PC needs Magery or Power Investiture to cast.
    """

    mana: Level | None = None
    sanctity: Level | None = None


class KeepSpell(BaseCommand, frozen=True, tag="keep_spell"):
    """Say whether the spell of this `cast`, from `spells_on`, is maintained when it runs out."""

    character: int
    cast: int
    kept: bool = True


class EndSpell(BaseCommand, frozen=True, tag="end_spell"):
    """End the spell of a `cast`, from `spells_on`, for 1 energy.

    With none, let go of the one being cast or held, which is free.
    """

    character: int
    cast: int | None = None


class EditSpell(Edit, frozen=True, tag="edit_spell"):
    """Change a spell's columns, or set up what it does. Its owner may, even in a fight.

    A `use` of null goes back to the GM's spell or the catalog's, or else to what the columns say.
    `reset` does that, and first puts the columns back as the sheet arrived.
    """

    character: int
    spell: Listed
    kind: Text | None = None
    cost: Text | None = None
    upkeep: Text | None = None
    time: Text | None = None
    duration: Text | None = None
    use: SpellUse | UnsetType | None = UNSET
    reset: bool = False
