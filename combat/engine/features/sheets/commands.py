"""Edits to a sheet. Each changes what it is given."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from combat.engine.core.commands import Edit, Text
from combat.engine.features.sheets.trait_commands import KnownTrait
from rules.catalog.reading import Support
from rules.character import sheet_limits as most
from rules.character.sheet import Delivery, Manner, Sheet, ToleranceName
from rules.character.stats import (
    BasicSpeed,
    Columns,
    Cycles,
    DiceText,
    Fuse,
    GrazeMultiplier,
    GrazeWidth,
    Hands,
    Interval,
    Level,
    Levels,
    Name,
    PassiveDefense,
    Points,
    Pool,
    Pounds,
    Power,
    Powers,
    Recharge,
    Riders,
    Size,
    Tags,
    Talent,
    TechLevel,
    Uses,
    Weapon,
    Yards,
)
from rules.damage.body_plans import Plan
from rules.damage.effects import MONTH, Resistance, Sources
from rules.magic.made import MadeSpell
from rules.magic.spells import SpellUse
from rules.space.areas import Area

Rank = Annotated[int, Meta(ge=-100, le=5000)]
Column = Annotated[str, Meta(max_length=200)]


class Rated(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=most.LONGEST_NAME)]
    level: Rank = 1


class KnownSkill(Rated, frozen=True):
    """Without `technique_of`, it stays the technique that it was."""

    technique_of: Annotated[str, Meta(max_length=most.LONGEST_NAME)] = ""


class KnownResource(Struct, frozen=True, forbid_unknown_fields=True):
    """It starts at `count`. Spells can be paid from one that is `energy`.

    Between fights it regains a point `every` so many seconds, up to its `most`.
    """

    name: Name
    count: Points = 0
    most: Points | None = None
    energy: bool = False
    every: Annotated[int, Meta(ge=1, le=120 * MONTH)] | None = None


class KnownSpell(Rated, frozen=True):
    kind: Column = ""
    cost: Column = ""
    upkeep: Column = ""
    time: Column = ""
    duration: Column = ""
    resisted_by: Column = ""
    use: SpellUse | None = None
    divine: bool = False
    page: Column = ""
    # These are as a sheet shows them, and are passed over.
    support: Support = "none"
    means: Column = ""
    made: MadeSpell | None = None


class EditSheet(Edit, frozen=True, tag="edit_sheet"):
    """A list replaces the old one. What is not given follows what it is based on.

    So HP follow ST; Dodge follows Basic Speed; and Dodge, Parry and Block follow `db` and Combat
    Reflexes. DR and defenses follow the traits that give them. Skill levels stay as they are.
    """

    character: int
    name: Name | None = None
    st: Levels | None = None
    dx: Level | None = None
    iq: Level | None = None
    ht: Level | None = None
    will: Level | None = None
    per: Level | None = None
    hp: Pool | None = None
    fp: Pool | UnsetType | None = UNSET
    basic_speed: BasicSpeed | None = None
    basic_move: Points | None = None
    dodge: Level | None = None
    db: PassiveDefense | None = None
    encumbrance: Annotated[int, Meta(ge=0, le=4)] | None = None
    sm: Size | None = None
    thrust: DiceText | None = None
    swing: DiceText | None = None
    tech_level: TechLevel | None = None
    male: bool | None = None
    toughness: Points | None = None
    tolerance: ToleranceName | UnsetType | None = UNSET
    body: Plan | None = None
    skills: Annotated[tuple[KnownSkill, ...], Meta(max_length=most.MAX_SKILLS)] | None = None
    spells: Annotated[tuple[KnownSpell, ...], Meta(max_length=most.MAX_SPELLS)] | None = None
    traits: Annotated[tuple[KnownTrait, ...], Meta(max_length=most.MAX_TRAITS)] | None = None
    resources: Annotated[tuple[KnownResource, ...], Meta(max_length=most.MAX_COUNTERS)] | None = (
        None
    )


class AddAttack(Edit, frozen=True, tag="add_attack"):
    character: int
    weapon: Weapon


class RemoveAttack(Edit, frozen=True, tag="remove_attack"):
    character: int
    attack: Text


class EditArmor(Edit, frozen=True, tag="edit_armor"):
    """Change what is given, at these `locations` (ids or kinds; by default, all that have armor).

    `dr_against` is split DR, by damage type: {"cr": 2}.
    """

    character: int
    locations: Annotated[tuple[Text, ...], Meta(max_length=100)] = ()
    dr: Points | None = None
    flexible: bool | None = None
    ep: Points | None = None
    pd: PassiveDefense | None = None
    graze_dr_multiplier: GrazeMultiplier | UnsetType | None = UNSET
    graze_width: GrazeWidth | None = None
    dr_against: dict[str, Points] | None = None


class EditAttack(Edit, frozen=True, tag="edit_attack"):
    """Change what is given about one of a sheet's attacks. `stats` changes the columns named."""

    character: int
    attack: Text
    title: Name | None = None
    level: Level | None = None
    damage: Text | None = None
    hands: Hands | None = None
    half_damage_yards: Yards | None = None
    max_yards: Yards | None = None
    stats: Columns | None = None
    tags: Tags | None = None
    riders: Riders | None = None
    area: Area | UnsetType | None = UNSET
    fuse: Fuse | None = None
    pounds: Pounds | None = None
    fp_cost: Points | None = None
    beam: bool | None = None
    power: Power | None = None
    opposes: Powers | None = None
    talent: Talent | None = None
    levels: Levels | None = None
    equivalent_dice: DiceText | None = None
    delivery: Delivery | None = None
    skill: Column | None = None
    parry: (
        Annotated[Points, Meta(description="0 for none. Left out, it follows `level`.")] | None
    ) = None
    block: Points | None = None
    swung: bool | None = None
    unarmed: bool | None = None
    fencing: bool | None = None
    unbalanced: bool | None = None
    quantity: Points | None = None
    notes: Annotated[str, Meta(max_length=most.LONGEST_NOTES)] | None = None
    offered: bool | None = None
    sources: Sources | None = None
    ignores_dr: bool | None = None
    resist: Resistance | UnsetType | None = UNSET
    cycles: Cycles | None = None
    every: Interval | None = None
    manner: Manner | UnsetType | None = UNSET
    recharge: Recharge | None = None
    uses: Uses | None = None


class ConvertHide(Edit, frozen=True, tag="convert_hide"):
    """Turn each point of Tough Skin or Flexible DR into one of Toughness and one of EP."""

    character: int


class Reimport(Edit, frozen=True, tag="reimport"):
    """Made by the server from an uploaded file."""

    character: int
    sheet: Sheet


class SetPortrait(Edit, frozen=True, tag="set_portrait"):
    """Made by the server from an uploaded picture."""

    character: int
    digest: str
