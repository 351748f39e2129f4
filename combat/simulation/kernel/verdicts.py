"""Takes a hit through the damage pipeline, and remembers what came of it."""

from combat.simulation.kernel.records import VERDICTS, Fight, Fighter, Harm, Place, Verdict
from combat.simulation.scenario.tactics import NEVER
from rules.core.ratio import ONE, Ratio
from rules.damage.criticals import Critical, Gap
from rules.damage.types import DamageType
from rules.damage.wounding import NO_CAP, Armor, Hit, Rolled, wound
from rules.health import healing, injury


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
    key = basic << 32 | harm.id << 10 | place << 2 | grazes if is_usual else 0
    verdict = me.verdicts[(2 * basic + grazes + 46 * place + 599 * harm.id) & VERDICTS - 1]
    if verdict.key != key or not is_usual:
        part, flesh = me.places[place].part, me.places[place].flesh
        hit = Hit(
            basic, harm.type, part, grazes, _ratio(harm.divisor), harm.blast_yards, False,
            harm.hollow_point, False, harm.knockback_factor, harm.blunt_trauma, harm.wounding,
            flesh, False, critical, 0, dr_factor, Rolled.NOT, NO_CAP, harm.from_inside,
        )  # fmt: skip
        work_out(fight, me, hit, place, verdict)
        verdict.key = key
    return verdict


def work_out(fight: Fight, me: Fighter, hit: Hit, place: int, verdict: Verdict) -> None:
    slashed = me.places[place].slashed
    armor = _armor(me.places[place], hit.type)
    slash_armor = _armor(me.places[slashed], DamageType.CUTTING)
    result = wound(fight.rules.wounding, hit, me.victim, armor, slash_armor)
    verdict.injury, verdict.shock, verdict.knockback = result.injury, result.shock, result.knockback
    verdict.place = slashed if result.slashed else place
    verdict.crippled, verdict.penetrated = result.crippled, result.penetrating > 0
    verdict.impaled = verdict.penetrated and result.type == DamageType.IMPALING
    cuts = result.injury > 0 and not result.blunt and healing.bleeds(result.type, result.major)
    verdict.bleeds = cuts and me.can_bleed
    verdict.knockdown = NEVER
    if injury.must_roll_knockdown(result, me.victim):
        verdict.knockdown = me.scores.knockdown + injury.knockdown_penalty(result, me.victim)


def _ratio(record: Ratio) -> Ratio:
    """numba cannot put a record into a tuple, or take one for the other."""
    return Ratio(record.top, record.bottom)


def _armor(place: Place, kind: DamageType) -> Armor:
    return Armor(
        place.dr[kind], place.flexible, place.ep, _ratio(place.graze_multiplier), 0, 0, ONE, ONE
    )
