"""Takes a hit through the damage pipeline, and remembers what came of it."""

from combat.simulation.kernel.records import (
    DOUSED,
    MOST_PLACES,
    NO_ROLL,
    VERDICTS,
    Fight,
    Fighter,
    Harm,
    Verdict,
)
from rules.core.ratio import Ratio
from rules.damage.criticals import Critical, Gap
from rules.damage.types import DamageType
from rules.damage.wounding import NO_CAP, Armor, Hit, Rolled, wound
from rules.health import healing, injury
from rules.health.fire import blaze_from


def verdict_on(
    fight: Fight,
    me: Fighter,
    harm: Harm,
    place: int,
    basic: int,
    grazes: int,
    critical: Critical,
    dr_factor: int,
) -> Verdict:
    is_usual = dr_factor == 1 and not (
        critical.gap != Gap.NONE or critical.major or critical.numbing
    )
    phase = (me.now.phase > 0) << 9
    key = basic << 32 | harm.id << 10 | phase | place << 2 | grazes if is_usual else 0
    verdict = me.verdicts[(2 * basic + grazes + 46 * place + 599 * harm.id) & VERDICTS - 1]
    if verdict.key != key or not is_usual:
        part, flesh = me.places[place].part, me.places[place].flesh
        hit = Hit(
            basic, harm.type, part, grazes, _ratio(harm.divisor), harm.blast_yards, False,
            harm.hollow_point, False, harm.knockback_factor, harm.blunt_trauma, harm.wounding,
            flesh, False, critical, 0, dr_factor, Rolled.NOT, NO_CAP, harm.from_inside,
        )  # fmt: skip
        work_out(fight, me, harm, hit, place, verdict)
        verdict.key = key
    return verdict


def work_out(fight: Fight, me: Fighter, harm: Harm, hit: Hit, place: int, verdict: Verdict) -> None:
    slashed, victim = me.places[place].slashed, me.victims[me.now.phase]
    armor = _armor(me.receptions[_reception(harm, hit.type, place)].armor)
    slash_armor = _armor(me.receptions[_reception(harm, DamageType.CUTTING, slashed)].armor)
    result = wound(fight.rules.wounding, hit, victim, armor, slash_armor)
    verdict.injury, verdict.shock, verdict.knockback = result.injury, result.shock, result.knockback
    verdict.place = slashed if result.slashed else place
    verdict.reception = _reception(harm, result.type, verdict.place)
    verdict.crippled = result.crippled * (1 + result.dismembered)
    met, blaze = me.receptions[verdict.reception], blaze_from(result.basic, result.type)
    catches = met.kindles and me.fires[blaze].catches
    verdict.blaze = DOUSED if met.douses else blaze.value * catches
    verdict.penetrated = result.penetrating > 0
    verdict.impaled = verdict.penetrated and result.type == DamageType.IMPALING
    cuts = result.injury > 0 and not result.blunt and healing.bleeds(result.type, result.major)
    verdict.bleeds = cuts and me.can_bleed
    verdict.knockdown = NO_ROLL
    if me.stuns and injury.must_roll_knockdown(result, victim):
        verdict.knockdown = me.knockdowns[result.part] + injury.knockdown_penalty(result, victim)


def _reception(harm: Harm, kind: DamageType, place: int) -> int:
    return harm.natures[kind] * MOST_PLACES + place


def _ratio(record: Ratio) -> Ratio:
    """numba cannot put a record into a tuple, or take one for the other."""
    return Ratio(record.top, record.bottom)


def _armor(it: Armor) -> Armor:
    return Armor(
        it.dr, it.flexible, it.ep, _ratio(it.graze_multiplier), it.hardened, it.hardening,
        _ratio(it.wounding), _ratio(it.injury),
    )  # fmt: skip
