"""A character's numbers, as combat needs them. The log stores these: see docs/internals.md."""

from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from rules.catalog.reading import makeup_of
from rules.catalog.techniques import as_reminder
from rules.catalog.trait import Trait
from rules.character.items import Item
from rules.character.resources import Resource
from rules.core.dice import DamageTable, muscle_damage
from rules.core.message import Words
from rules.damage.body import Body, PartName
from rules.damage.effects import Resistance, Rider
from rules.damage.notation import Muscle, read_roll
from rules.elements.facts import DamageSource
from rules.elements.hooks import Flag
from rules.elements.makeup import Makeup
from rules.magic.made import COLUMNS, MadeSpell
from rules.magic.spell_text import is_a_class, is_blank, read_upkeep
from rules.magic.spells import SpellUse
from rules.space.areas import Area

# How an attack arrives decides what may stop it: a missile (an arrow) can be blocked but not
# parried, and a shot (a bullet or a beam) only dodged.
Delivery = Literal["melee", "thrown", "missile", "shot"]
ToleranceName = Literal["unliving", "homogenous", "diffuse"]
# What the rules single out about an attack. `sturdy` is a fine, magic or solid weapon.
Tag = Literal[
    "kick", "bite", "flail", "small", "flask", "net", "lasso", "bolas", "cheap", "sturdy",
    "grapple", "slam", "molotov", "binding", "telekinesis", "very_fine",
]  # fmt: skip
# An attack that is not rolled to hit and defended against as usual (B102, B106, B112, B461).
Manner = Literal["aura", "swarm", "emanation", "malediction"]
# These take hold of their target, and need no damage.
GRABS: frozenset[Tag] = frozenset({"grapple", "net", "lasso", "binding"})

_LACKING: dict[Flag, tuple[PartName, ...]] = {  # B60, B145
    "no_eyes": ("eye",),
    "no_neck": ("neck",),
    "no_head": ("skull", "face"),
    "no_legs": ("leg", "foot"),
}


class Attack(Struct, frozen=True, kw_only=True):
    """One way to use a weapon."""

    id: str
    name: str
    title: str = ""  # the name with its @blanks@ filled in, if it has any
    usage: str | None = None
    level: int
    damage: str  # as written: the GM resolves what the notation reader cannot
    delivery: Delivery = "melee"
    skill: str = ""
    swung: bool = False
    unarmed: bool = False
    parry: int | None = None
    block: int | None = None
    fencing: bool = False
    unbalanced: bool = False
    half_damage_yards: int | None = None
    max_yards: int | None = None
    stats: dict[str, str] = {}  # the weapon table's other columns, as written: reach, bulk...
    notes: str = ""
    hands: int = 0  # 0 for what is not held: a fist, a breath, a spell
    quantity: int | None = None  # of a thrown weapon, if they are counted
    tags: tuple[Tag, ...] = ()
    riders: tuple[Rider, ...] = ()
    area: Area | None = None
    typed_area: bool = False  # so it stays as it is, however like a grenade's it may be
    fuse: int | None = None  # in seconds; without one, it goes off where it strikes
    pounds: float | None = None  # of a grenade
    fp_cost: int = 0  # for each use
    beam: bool = False  # it can meet another, in a Power Parry or a contest
    power: str = ""  # such as fire
    opposes: tuple[str, ...] = ()  # other powers
    talent: int = 0  # for its Power Parry
    levels: int = 0  # of an Affliction, or the ST of a Binding or of Telekinesis
    equivalent_dice: str = ""  # what it counts as against a beam of another kind
    spare: int | None = None  # the rounds that he starts with beyond a full load, if counted
    offered: bool = True  # at the table. A sheet's weapon list may hold rolls that harm nobody
    item: str = ""  # the gear that gives it
    specialty: str = ""  # of its skill
    made_for: str = ""  # the weapon's own skill, such as "Guns (Rifle)", if he uses another
    muscle: bool = False  # its damage and range were worked out from his ST
    reach_sm: int | None = None  # the SM that its reach includes, if it came from elsewhere
    sources: tuple[DamageSource, ...] = ()  # besides the usual one of its damage type
    ignores_dr: bool = False  # as a divisor of ∞ does, so that Hardened DR still helps
    resist: Resistance | None = None  # a roll that avoids all of its damage (B115)
    cycles: int = 1  # how often its damage is dealt, `every` so many seconds (B103)
    every: int = 1
    manner: Manner | None = None
    recharge: int = 0  # seconds between two uses
    uses: int | None = None  # a day

    @property
    def source(self) -> str:
        """The name of its item, if it has one. Whatever is held does."""
        return self.item or (self.weapon if self.hands and not self.unarmed else "")

    @property
    def is_ranged(self) -> bool:
        return self.delivery != "melee" or self.area is not None

    @property
    def is_a_jet(self) -> bool:
        """As a weapon table has it. One that is listed as a melee weapon has a reach instead."""
        return self.stats.get("rate_of_fire", "").strip().casefold() == "jet"

    @property
    def label(self) -> str:
        name = self.title or self.name
        if self.usage and name in ("Natural Attacks", self.usage):
            return self.usage
        if self.usage and name.endswith(")"):
            return f"{name[:-1]}, {self.usage})"
        return f"{name} ({self.usage})" if self.usage else name

    @property
    def weapon(self) -> str:
        """What is in the hand. Its usages share their parries."""
        return "bare hands" if self.unarmed else self.title or self.name


class Skill(Struct, frozen=True, omit_defaults=True):
    name: str
    level: int
    technique_of: str = ""  # the skill, if its file says that it is a technique


class Spell(Skill, frozen=True, omit_defaults=True):
    """Its columns are as the sheet writes them.

    By the GM's book, it `means` a spell in the catalog, or is one that he has `made`.
    """

    kind: str = ""
    cost: str = ""
    upkeep: str = ""
    time: str = ""
    duration: str = ""
    resisted_by: str = ""
    use: SpellUse | None = None  # until it is set up, it goes by its columns
    divine: bool = False  # if its file gives it such a power source
    page: str = ""
    means: str = ""
    made: MadeSpell | None = None

    def __post_init__(self) -> None:
        """Some logs hold a GCA5 spell with each column one place early, unless it was corrected."""
        if not self.technique_of or self.use or is_a_class(self.kind):
            return
        if not is_blank(self.upkeep) and read_upkeep(self.upkeep, 1) is None:  # it is the time
            names = ("technique_of", *COLUMNS, "resisted_by")
            stored = ["", *(getattr(self, name) for name in names[:-1])]
            for name, text in zip(names, stored, strict=True):
                force_setattr(self, name, text)


class Source(Struct, frozen=True):
    """How a file was read. What was left out is in the sheet's `warnings`."""

    format: str
    read: tuple[Words, ...]
    computed: tuple[Words, ...]
    uncounted_db: int = 0  # a shield's DB that the file keeps apart from its defenses
    unused_fp: int = 0  # that the file gives to someone who never tires
    stated_dr: dict[str, int] = {}  # the file's own totals, by kind of location, if they differ
    hexes: int = 0  # that he fills, if the file says


class Sheet(Struct, frozen=True, kw_only=True, dict=True):
    name: str
    st: int
    dx: int
    iq: int
    ht: int
    will: int
    per: int
    hp: int
    fp: int | None  # machines and spirits have none
    basic_speed: float
    basic_move: int
    dodge: int  # unencumbered
    db: int = 0  # a shield's bonus, already counted in Dodge, Parry and Block
    encumbrance: int = 0
    off_scale: int = 0  # levels by which his encumbrance would be over 4, or under 0
    sm: int = 0
    thrust: str
    swing: str
    states_damage: bool = True  # if not, thrust and swing follow the campaign's table
    tech_level: int | None = None
    male: bool = True
    toughness: int = 0
    tolerance: ToleranceName | None = None
    body: Body
    attacks: tuple[Attack, ...] = ()
    skills: tuple[Skill, ...] = ()
    spells: tuple[Spell, ...] = ()
    traits: tuple[Trait, ...] = ()
    resources: tuple[Resource, ...] = ()
    items: tuple[Item, ...] = ()
    stowed: tuple[Attack, ...] = ()  # of gear that is not equipped, without his `defense_bonus`
    extra_lift: float = 0  # pounds of Basic Lift beyond what his ST gives
    warnings: tuple[Words, ...] = ()
    source: Source | None = None
    portrait: str | None = None  # a picture's digest

    @cached_property
    def makeup(self) -> Makeup:
        """The elements of all his traits. A `tolerance` counts as the trait of that name.

        So does a technique that the GM is to be reminded of.
        """
        left = (as_reminder(each.name, each.level, each.technique_of) for each in self.skills)
        tolerance = (Trait(self.tolerance.title(), modifiers=()),) if self.tolerance else ()
        return makeup_of((*self.traits, *tolerance, *filter(None, left)))

    @cached_property
    def targets(self) -> Body:
        """His body, without the parts that he lacks. A roll for one of those hits the torso."""
        if self.makeup.has("swarm"):  # B461
            return replace(self.body, locations=(self.body.center,))
        lacks = {
            part for flag, parts in _LACKING.items() if self.makeup.has(flag) for part in parts
        }
        places = tuple(each for each in self.body.locations if each.wounded_as not in lacks)
        return replace(self.body, locations=places) if lacks and places else self.body

    @cached_property
    def auras(self) -> tuple[Attack, ...]:
        """Some sheets list one twice."""
        found = (each for each in self.attacks if each.manner == "aura")
        return tuple({(each.name, each.damage): each for each in found}.values())

    def muscle(self, table: DamageTable = "basic") -> Muscle:
        if not self.states_damage:
            return Muscle(*muscle_damage(self.st, table))
        return Muscle(read_roll(self.thrust).dice, read_roll(self.swing).dice)

    @property
    def defense_bonus(self) -> int:
        """What his Dodge, Parry and Block all count."""
        return self.db + self.makeup.counted("defense")

    def best_skill(self, *names: str) -> Skill | None:
        """ "First Aid" finds "First Aid/TL3 (Human)" too."""
        known = (
            skill
            for skill in self.skills
            if skill.name.partition(" (")[0].partition("/")[0] in names
        )
        return max(known, key=lambda skill: skill.level, default=None)

    def dx_or(self, *names: str) -> Skill:
        best = self.best_skill(*names)
        return best if best and best.level > self.dx else Skill("DX", self.dx)
