"""The one damage pipeline: from basic damage to injury, keeping every step's number."""

from enum import IntEnum
from typing import NamedTuple

from rules.core.ratio import ONE, Ratio, greater, half_up, inverse, power, product, times, times_up
from rules.damage import toughness
from rules.damage.body import Part, is_extremity, is_limb
from rules.damage.criticals import NORMAL, Critical, through_gap
from rules.damage.explosions import blast_divisor
from rules.damage.multipliers import Tolerance, felt_at, multiplier, wounded_part
from rules.damage.toughness import Flesh, ToughnessRules
from rules.damage.types import DamageType, is_impact, is_piercing, is_pointed

NO_BLAST = -1
NO_CAP = 2**60
AS_THE_RULES_SAY = Ratio(0, 1)
_DIVISORS = (100, 10, 5, 3, 2, 1)


class Rolled(IntEnum):
    """How well the victim rolled with the blow (MA87)."""

    NOT = 0
    BADLY = 1
    WELL = 2
    PERFECTLY = 3


class WoundRules(NamedTuple):
    graze_divisor: Ratio
    graze_dr_multiplier: Ratio
    tip_slash: bool
    lose_armor_divisor: bool
    hollow_point_fails: bool
    draw_cut_multiplier: Ratio
    toughness: ToughnessRules


class Hit(NamedTuple):
    basic: int
    type: DamageType
    part: Part = Part.TORSO
    grazes: int = 0
    divisor: Ratio = ONE
    blast_yards: int = NO_BLAST
    from_rear: bool = False
    hollow_point: bool = False
    partly_impact: bool = False
    knockback_factor: int = 1
    blunt_trauma: bool = True
    wounding: bool = True
    flesh: Flesh = Flesh.USUAL
    draw_cut: bool = False
    critical: Critical = NORMAL
    cover_dr: int = 0
    dr_factor: int = 1  # for a shotgun at point-blank range
    rolled_with: Rolled = Rolled.NOT
    cap: int = NO_CAP
    from_inside: bool = False  # nothing stops it or multiplies it


class Armor(NamedTuple):
    """What one kind of damage meets at one location, and what his traits then make of it."""

    dr: int = 0
    flexible: bool = False
    ep: int = 0
    graze_multiplier: Ratio = AS_THE_RULES_SAY
    hardened: int = 0  # the share of `dr` that has levels of `hardening` (B47)
    hardening: int = 0
    wounding: Ratio = ONE  # on top of the wounding multiplier
    injury: Ratio = ONE  # after it. 0 for what he is immune to


class Victim(NamedTuple):
    st: int = 10
    hp: int = 10
    toughness: int = 0  # as bought
    tolerance: Tolerance = Tolerance.LIVING
    no_brain: bool = False
    no_vitals: bool = False
    male: bool = True
    pain: int = 1  # shock is multiplied by this: 0 for High Pain Threshold, 2 for Low
    cripples: bool = True
    brittle: bool = False  # a crippled limb breaks off
    heft: int = 0  # on his ST, against knockback


class Wound(NamedTuple):
    after_blast: int
    graze_divisor: Ratio
    after_graze: int
    basic: int
    type: DamageType
    part: Part
    slashed: bool
    armor: int
    armor_multiplier: Ratio
    divisor: Ratio
    dr: int
    penetrating: int
    multiplier: Ratio
    ep: int
    blunt: bool
    wound: int
    toughness: int
    absorbed: int
    reduced: int
    injury: int
    shock: int
    major: bool
    crippled: bool
    dismembered: bool
    knockback: int


def slashed_part(part: Part) -> Part:
    """Where a tip slash lands: it cannot reach the vitals or an eye."""
    if part == Part.VITALS:
        return Part.TORSO
    return Part.FACE if part == Part.EYE else part


def wound(rules: WoundRules, hit: Hit, victim: Victim, armor: Armor, slash_armor: Armor) -> Wound:
    """`slash_armor` is what a cut would meet at `slashed_part`."""
    solid = _wound(rules, hit, victim, armor, 0, False, hit.cap)
    if hit.grazes == 0:
        return solid
    slashed = rules.tip_slash and is_pointed(hit.type)
    met = slash_armor if slashed else armor
    cap = hit.cap if hit.draw_cut else solid.injury
    return _wound(rules, hit, victim, met, hit.grazes, slashed, cap)


def _wound(
    rules: WoundRules, hit: Hit, victim: Victim, armor: Armor, grazes: int, slashed: bool, cap: int
) -> Wound:
    after_blast = hit.basic // blast_divisor(hit.blast_yards)
    lessened = power(rules.graze_divisor, grazes)
    after_graze = times(after_blast, inverse(lessened))
    basic = _softened(after_graze, hit.rolled_with)
    kind = DamageType.CUTTING if slashed else _unexpanded_type(rules, hit, grazes)
    struck = slashed_part(hit.part) if slashed else hit.part
    organless = victim.tolerance >= Tolerance.HOMOGENOUS
    felt_as = felt_at(struck, kind)
    part = wounded_part(felt_as, victim.no_brain or organless, victim.no_vitals or organless)

    glancing = power(rules.graze_dr_multiplier, grazes)
    slick = power(armor.graze_multiplier, grazes) if armor.graze_multiplier.top else glancing
    divisor = _armor_divisor(rules, hit, grazes)
    dr = 0 if hit.from_inside else _dr(hit, armor, slick, divisor)
    penetrating = max(basic - dr, 0)

    factor = ONE if hit.from_inside else multiplier(kind, part, victim.tolerance)
    if hit.draw_cut and grazes and kind == DamageType.CUTTING:
        factor = greater(factor, rules.draw_cut_multiplier)
    ep = times(armor.ep, slick) if kind < DamageType.CRUSHING else 0
    blunt = penetrating == 0 and armor.flexible and armor.ep == 0 and hit.blunt_trauma
    if blunt:
        hurt = _blunt_trauma(basic, kind)
    else:
        crushing = multiplier(DamageType.CRUSHING, part, victim.tolerance)
        worse = armor.wounding
        hurt = _multiplied(penetrating, product(factor, worse), ep, product(crushing, worse))
    if not hit.wounding:
        hurt = 0

    tough = toughness.level(rules.toughness.mode, victim.st, victim.toughness)
    tough = toughness.at_location(rules.toughness, tough, struck, hit.flesh, hit.from_rear)
    tough = toughness.against(rules.toughness, tough, kind, factor, hit.partly_impact)
    tough = 0 if hit.from_inside else times(tough, glancing)
    absorbed = min(hurt, tough if blunt else min(tough, penetrating))

    cripples_at = _crippling_injury(felt_as, kind, victim)
    if victim.tolerance == Tolerance.DIFFUSE and hit.blast_yards == NO_BLAST:
        cap = min(cap, 1 if is_pointed(kind) else 2)
    reduced, is_felt = times_up(hurt - absorbed, armor.injury), armor.injury.top > 0
    is_severed = victim.brittle or min(reduced, hit.cap) >= 2 * cripples_at
    dismembered = struck != Part.EYE and is_severed
    if struck != Part.EYE:
        cap = min(cap, cripples_at)
    injury = min(reduced, cap)

    tender = 2 if part == Part.GROIN and victim.male and kind == DamageType.CRUSHING else 1
    felt = injury * tender
    if rules.toughness.shock_before:
        felt = max(min(times_up(hurt * tender - tough, armor.injury), cap * tender), 0)
    bodily = kind != DamageType.FATIGUE
    shock = min(felt // max(victim.hp // 10, 1), 4 * tender) * victim.pain if bodily else 0
    if hit.critical.numbing:
        shock = min(2 * shock, max(shock, 8))
    crippled = injury >= cripples_at
    grievous = hit.critical.major and penetrating > 0 and is_felt and hit.cap == NO_CAP
    major = bodily and (crippled or grievous or 2 * injury > victim.hp)
    push = (
        is_felt * after_graze * hit.knockback_factor * (1 if hit.rolled_with == Rolled.NOT else 2)
    )
    return Wound(
        after_blast, lessened, after_graze, basic, kind, part, slashed, armor.dr, slick, divisor,
        dr, penetrating, factor, ep, blunt and hurt > 0, hurt, tough, absorbed, reduced, injury,
        shock, major, crippled, crippled and dismembered,
        _knockback(push, kind, penetrating, victim),
    )  # fmt: skip


def _softened(basic: int, rolled: Rolled) -> int:
    if rolled == Rolled.PERFECTLY:
        return min(basic, 1)
    return half_up(basic) if rolled == Rolled.WELL else basic


def _dr(hit: Hit, armor: Armor, slick: Ratio, divisor: Ratio) -> int:
    """Rounded down once. Cover is hit squarely, so a graze does not multiply it."""
    layers = (armor.dr * slick.top + hit.cover_dr * slick.bottom) * hit.dr_factor
    hard = min(armor.hardened, armor.dr) * slick.top * hit.dr_factor
    left = inverse(divisor)
    hard_left = inverse(_blunted(divisor, armor.hardening)) if hard else ONE
    both = (layers - hard) * left.top * hard_left.bottom + hard * hard_left.top * left.bottom
    dr = both // (slick.bottom * left.bottom * hard_left.bottom)
    if layers == 0 and divisor.top < divisor.bottom:
        dr = 1  # B379
    return through_gap(dr, hit.critical.gap)


def _blunted(divisor: Ratio, levels: int) -> Ratio:
    """Each level of Hardened takes an armor divisor one step down (B47)."""
    top, bottom = divisor
    for step in _DIVISORS:
        if levels > 0 and top > step * bottom:
            top, bottom, levels = step, 1, levels - 1
    return Ratio(top, bottom)


def _unexpanded_type(rules: WoundRules, hit: Hit, grazes: int) -> DamageType:
    fails = grazes > 0 and hit.hollow_point and rules.hollow_point_fails and is_piercing(hit.type)
    if not fails:
        return hit.type
    if hit.type == DamageType.HUGE_PIERCING:
        return DamageType.LARGE_PIERCING
    if hit.type == DamageType.LARGE_PIERCING:
        return DamageType.PIERCING
    return DamageType.SMALL_PIERCING


def _armor_divisor(rules: WoundRules, hit: Hit, grazes: int) -> Ratio:
    lost = grazes > 0 and rules.lose_armor_divisor and hit.divisor.top > hit.divisor.bottom
    return ONE if lost or hit.blast_yards > 0 else hit.divisor


def _multiplied(penetrating: int, factor: Ratio, ep: int, crushing: Ratio) -> int:
    """Edge Protection makes the first points wound as crushing does, if that is less."""
    if penetrating == 0:
        return 0
    dulled = min(penetrating, ep)
    mixed = (
        dulled * crushing.top * factor.bottom
        + (penetrating - dulled) * factor.top * crushing.bottom
    ) // (crushing.bottom * factor.bottom)
    return max(min(mixed, times(penetrating, factor)), 1)


def _blunt_trauma(basic: int, kind: DamageType) -> int:
    """B379."""
    if not is_impact(kind):
        return 0
    return basic // (5 if kind == DamageType.CRUSHING else 10)


def _crippling_injury(part: Part, kind: DamageType, victim: Victim) -> int:
    """The least injury that cripples, which is also the most that a limb can take (B420-421)."""
    if victim.tolerance == Tolerance.DIFFUSE or kind == DamageType.FATIGUE or not victim.cripples:
        return NO_CAP
    if is_limb(part):
        return victim.hp // 2 + 1
    if is_extremity(part):
        return victim.hp // 3 + 1
    return victim.hp // 10 + 1 if part == Part.EYE else NO_CAP


def _knockback(basic: int, kind: DamageType, penetrating: int, victim: Victim) -> int:
    """In yards (B378). Something without ST resists with its HP."""
    if kind == DamageType.CRUSHING or (kind == DamageType.CUTTING and penetrating == 0):
        return basic // max((victim.st or victim.hp) + victim.heft - 2, 1)
    return 0
