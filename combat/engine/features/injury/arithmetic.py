"""A wound's numbers, step by step, as the log keeps them."""

from msgspec import Struct

from rules.core.message import Words
from rules.core.ratio import ratio_text
from rules.damage.effects import Sources
from rules.damage.types import ABBREVIATIONS
from rules.damage.wounding import NO_BLAST, Hit, Wound
from rules.elements.hooks import Hook


class Prevented(Struct, frozen=True):
    """How much more injury the same roll would have done without each one, the others kept."""

    graze: int = 0
    armor: int = 0
    toughness: int = 0


class Applied(Struct, frozen=True):
    """A trait or an effect that changed a wound: its `entry` in the catalog, and by how much."""

    label: Words
    entry: str
    at: Hook
    value: str


class Arithmetic(Struct, frozen=True, kw_only=True):
    rolled: int
    rolled_type: str
    blast_yards: int | None
    after_blast: int
    grazes: int
    graze_divisor: str
    basic: int
    type: str
    part: str
    tip_slash: bool
    armor: int
    armor_multiplier: str
    armor_divisor: str
    dr: int
    penetrating: int
    multiplier: str
    ep: int
    blunt_trauma: bool
    wound: int
    toughness: int
    absorbed: int
    injury: int
    shock: int
    knockback: int
    after_graze: int | None = None  # where rolling with the blow then changed it
    cover_dr: int = 0
    dr_factor: int = 1
    gap: str = "none"
    draw_cut: bool = False
    sources: Sources = ()
    applied: tuple[Applied, ...] = ()
    reduced: int | None = None  # where a trait changed what Toughness had left
    unhalved: int | None = None  # the `armor`, but for a chink in it


def arithmetic_of(hit: Hit, wound: Wound) -> Arithmetic:
    return Arithmetic(
        rolled=hit.basic,
        rolled_type=ABBREVIATIONS[hit.type],
        blast_yards=None if hit.blast_yards == NO_BLAST else hit.blast_yards,
        after_blast=wound.after_blast,
        grazes=hit.grazes,
        graze_divisor=ratio_text(wound.graze_divisor),
        basic=wound.basic,
        type=ABBREVIATIONS[wound.type],
        part=wound.part.name.lower(),
        tip_slash=wound.slashed,
        armor=wound.armor,
        armor_multiplier=ratio_text(wound.armor_multiplier),
        armor_divisor=ratio_text(wound.divisor),
        dr=wound.dr,
        penetrating=wound.penetrating,
        multiplier=ratio_text(wound.multiplier),
        ep=wound.ep,
        blunt_trauma=wound.blunt,
        wound=wound.wound,
        toughness=wound.toughness,
        absorbed=wound.absorbed,
        injury=wound.injury,
        shock=wound.shock,
        knockback=wound.knockback,
        after_graze=wound.after_graze if wound.after_graze != wound.basic else None,
        cover_dr=hit.cover_dr,
        dr_factor=hit.dr_factor,
        gap=hit.critical.gap.name.lower(),
        draw_cut=hit.draw_cut,
        reduced=wound.reduced if wound.reduced != wound.wound - wound.absorbed else None,
    )
