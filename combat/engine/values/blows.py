"""What an exchange carries from step to step. These are part of the log's format."""

from typing import Literal

from msgspec import Struct

from combat.engine.values.maps import Awareness, Ruling
from combat.engine.values.rolls import Modifier, Purpose, Score
from combat.engine.values.spells import Casting
from rules.character.sheet import Delivery, Tag
from rules.core.message import Words
from rules.core.scores import Arc
from rules.damage.criticals import NORMAL, Critical
from rules.damage.effects import Resistance, Rider, Sources
from rules.damage.wounding import Rolled
from rules.fighting.ranged import Cover
from rules.magic.attack_spells import SpellAttack
from rules.space.areas import Area
from rules.space.hexes import Hex

AREA = "area"  # as a location: large-area injury


class Blast(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An explosion, or with an `area`, whatever fills a circle or a cone."""

    attack: int | None = None  # the seq that declared it
    attacker: int | None = None
    cause: Words
    damage: str  # empty for smoke, or a mere affliction
    riders: tuple[Rider, ...] = ()
    area: Area | None = None
    sources: Sources = ()
    # These five are for each victim's `Blow`.
    ignores_dr: bool = False
    resist: Resistance | None = None
    cycles: int = 1
    every: int = 1
    curse: Score | None = None
    spell_attack: SpellAttack | None = None
    emanates: bool = False  # from its attacker, who needs no roll (B112)
    half_damage: bool = False
    fuse: int = 0
    timer: int | None = None  # on whose turns a fuse burns, once it is lit

    # On a map.
    origin: Hex | None = None
    aim: Hex | None = None
    center: Hex | None = None
    elevation: int = 0
    # Without one, it is `off` yards from whom it was aimed `near`, and `yards` from the attacker.
    near: int | None = None
    off: int = 0
    yards: int | None = None
    # Its victims.
    rulings: tuple[Ruling, ...] | None = None  # None until the GM has spoken
    awareness: Awareness = "aware"
    lain_on: int | None = None

    @property
    def is_planted(self) -> bool:
        """By the GM, for victims who may not notice it."""
        return self.attacker is None and self.awareness != "aware"

    @property
    def is_cone(self) -> bool:
        return self.area is not None and self.area.shape == "cone"

    @property
    def starts_from_him(self) -> bool:
        """So it spares its attacker, and shows where he is."""
        return self.is_cone or self.emanates


class Blow(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One hit, or one burst of them, on its way to one target."""

    attack: int | None = None  # the seq that declared it
    hit: int = 1  # which of that attack's hits
    hits: int = 1
    attacker: int | None = None
    target: int
    cause: Words
    damage: str  # empty for a touch or a grab
    location: str | None  # None until it is rolled
    secondary: bool = False  # poison, a fire, his own blade: not the blow that was aimed
    rides: bool = False  # it is a follow-up, or linked
    halved: bool = False  # by the critical miss table, or by Catfall
    falling: bool = False  # what he wears counts as flexible, and nothing knocks him back (B431)

    # The weapon.
    attack_id: str | None = None
    delivery: Delivery = "melee"
    swung: bool = False
    unarmed: bool = False
    tags: tuple[Tag, ...] = ()
    riders: tuple[Rider, ...] = ()
    sources: Sources = ()  # besides any in its `damage`
    hollow_point: bool = False
    partly_impact: bool = False
    conducted: bool = False  # metal armor is DR 1 against it
    ignores_dr: bool = False
    resist: Resistance | None = None  # a roll that avoids all of its damage (B115)
    cycles: int = 1  # how often that is dealt, `every` so many seconds (B103)
    every: int = 1
    curse: Score | None = None  # of a Malediction: the Will that must overcome his (B106)
    sure: bool = False  # it takes no roll, and meets no defense
    swat: int = 0  # injury to a swarm, from a boot or a shield besides (B461)
    under_armor: bool = False  # it meets no DR that he wears
    from_inside: bool = False  # a pick on its way out
    dr_factor: int = 1
    speed: int = 0  # of a slam
    weight: int = 0  # to a Parry, in hundredths of a pound, if it is known (B376)
    snaps: bool = False  # a blunt lance, in a charge
    effort: bool = False  # Extra Effort went into it
    blast: Blast | None = None  # what goes off where it comes down
    spell: Casting | None = None  # what takes effect where it hits

    # One victim's share of a blast.
    blast_yards: int | None = None
    fragment: bool = False
    rolled: int | None = None  # the damage dice, where one roll does for all

    # Where it comes from, and what is in the way.
    line: tuple[Hex, Hex] | None = None  # from its source to its target
    yards: int | None = None
    arc: Arc = "front"
    close: bool = False
    unaware: bool = False
    # Of an unseen attacker: only a Dodge works until he has been heard (B394).
    hearing: Literal["needless", "to_roll", "heard", "failed"] = "needless"
    half_damage: bool = False
    cover: Cover | None = None
    cover_dr: int | None = None
    secret_cover: bool = False  # it is an NPC's body, whose DR and HP the sums would tell
    bystanders: tuple[int, ...] = ()  # whom it may hit once past the target
    beside: tuple[int, ...] = ()  # those of them who are not behind him
    stray_skill: int = 0
    yards_left: int | None = None

    # What the attacker and the dice have made of it.
    defense_modifiers: tuple[Modifier, ...] = ()
    chinks: bool = False
    at_item: str = ""  # the id of an attack of his, whose weapon or shield takes the blow
    disarms: bool = False
    declared_grazes: int = 0
    draw_cut: bool = False
    grazing_rolls: int = 0
    attack_grazed: bool = False
    defense_grazed: bool = False
    defended_with: tuple[str, ...] = ()
    critical: bool = False
    critical_result: Critical = NORMAL
    covered: bool = False
    overcame: int = 0  # the margin by which its `curse` has won
    spent: bool = False  # it has grazed someone else
    basic: int | None = None  # what another beam has left of its damage roll
    rolls_with: bool = False
    rolled_with: Rolled = Rolled.NOT

    @property
    def grazes_on_purpose(self) -> bool:
        return self.attack_id is not None and self.declared_grazes > self.draw_cut

    @property
    def purpose(self) -> Purpose:
        """Of its damage roll."""
        return "fragment_damage" if self.fragment else "follow_up" if self.rides else "damage"

    @property
    def victim(self) -> int | None:
        """Whom its dice are for, where a blast has many."""
        return self.target if self.fragment or self.blast_yards is not None else None

    @property
    def from_rear(self) -> bool:
        return self.arc in ("rear", "runaround")


class Meeting(Struct, frozen=True):
    """What a defender sends against a beam, and the dice that each of the two counts as."""

    reply: Blow
    force: str  # the attacker's
    reply_force: str
    contest: bool  # or else the one roll comes off the other


class Contestant(Struct, frozen=True, omit_defaults=True):
    character: int | None  # None for a bare number
    score: Score
    derivation: Words = ""
    blow: Blow | None = None  # what he deals if he wins
    asked: bool = True  # for each roll, until he leaves the rest to the server
    known_score: Score | None = None  # without what it owes to a secret of the other side
