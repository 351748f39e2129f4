"""What a healing spell does for its subject (B248-249)."""

from msgspec.structs import replace

from combat.engine.core.steps import Steps
from combat.engine.features.checks import rolls
from combat.engine.features.effects import conditions
from combat.engine.features.healing import decide as healing
from combat.engine.features.healing.events import Treated
from combat.engine.features.injury import fatigue, status
from combat.engine.features.traits import asking, moments
from combat.engine.table import Table
from combat.engine.values.fighting import STUNS
from combat.engine.values.spells import Casting
from rules.core.message import Words, msg
from rules.damage.effects import HOUR, Effect
from rules.elements.kinds import GrantElement
from rules.magic.outcomes import Ailment, SpellCure, is_a_case_of


def restore(table: Table, id: int, casting: Casting, cause: Words) -> Steps:
    use, cure = casting.use, casting.use.cure or SpellCure()
    steps: Steps = ()
    if use.heals and use.restores == "fp":
        fatigue.refresh(table, id, cause, use.heals)
    elif use.heals or cure.all_hp:
        steps = _mend(table, id, casting, cure, cause)
    for ailment in cure.ailments(casting.energy):
        steps += _end(table, id, casting, ailment, cause)
    return steps


def _mend(table: Table, id: int, casting: Casting, cure: SpellCure, cause: Words) -> Steps:
    before, amount = table[id].hp, casting.use.heals
    lost = max(table.sheet(id).hp - before, 0)
    if trait := asking.cause_of(table, id, "unhealing"):  # the GM says whether magic mends him
        moments.remind_of(table, id, "casting", trait, "B160")
    healing.revive(table, id)
    if cure.shared:  # point for point, however large he is
        healing.staunch(table, id)
        status.change_vitals(table, id, cause, hp=min(amount, lost))
    else:
        healing.mend(table, id, cause, lost if cure.all_hp else amount)
    regained = table[id].hp - before
    if regained and cure.shared and casting.caster in table.game.characters:
        return rolls.hurt(table, casting.caster, cause, regained)
    if regained and cure.lent:
        loan = casting.use.effect or Effect(cause, HOUR)
        due = GrantElement(on="ends", harm=str(regained))
        return conditions.inflict(table, id, replace(loan, name=cause, elements=(due,)))
    return ()


def _end(table: Table, id: int, casting: Casting, ailment: Ailment, cause: Words) -> Steps:
    match ailment:
        case "bleeding":
            _bandage(table, id, casting.caster, cause)
        case "mortal_wound" if "mortally_wounded" in table[id].conditions:  # B423
            status.set_status(table, id, gain=("unconscious",), lose=("mortally_wounded",))
        case "stun":
            status.set_status(table, id, lose=STUNS)
        case "sleep":
            return _awaken(table, id, casting, cause)
        case "poison" | "disease" | "limb":
            return _lift(table, id, ailment, most=1)
        case "paralysis":
            return _lift(table, id, ailment)
    return ()


def _bandage(table: Table, id: int, healer: int, cause: Words) -> None:
    """Its 1 HP is a bandage's, so the same wounds do not give it twice (B424)."""
    healing.staunch(table, id)
    if table[id].hp < table.sheet(id).hp and "bandage" not in table[id].treatments:
        table.emit(Treated(id, healer, "bandage", 0), id, healer)
        healing.heal(table, id, cause, 1)


def _lift(table: Table, id: int, ailment: Ailment, most: int | None = None) -> Steps:
    borne = table.effects.placed_on[id]
    cases = [it for it in borne if is_a_case_of(ailment, it.effect, it.spell is not None)]
    return tuple(step for each in cases[:most] for step in conditions.lift(table, each))


def _awaken(table: Table, id: int, casting: Casting, cause: Words) -> Steps:
    """Nothing wakes one who is in a coma, or has collapsed for want of FP (B426, B429)."""
    character, fp = table[id], table.sheet(id).fp
    sleeps = any(is_a_case_of("sleep", it.effect, False) for it in table.effects.placed_on[id])
    is_spent = fp and character.fp is not None and character.fp <= 0
    is_out = "unconscious" in character.conditions and not is_spent
    if not (sleeps or is_out) or asking.has(table, id, "no_waking"):
        return ()
    total = rolls.health(table, id, "waking", msg("healing.casters_margin"), casting.margin).score
    if not rolls.roll(table, id, "waking", total, cause, "for_real_dice").passed:
        return ()
    status.set_status(table, id, lose=("unconscious",) if is_out else ())
    return _lift(table, id, "sleep")
