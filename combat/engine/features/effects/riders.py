"""Follow-ups, linked effects, poisons and afflictions (B381, B416, B437)."""

from msgspec.structs import replace

from combat.engine.core.steps import Steps
from combat.engine.features.attacks import grazing
from combat.engine.features.attacks.events import Foiled
from combat.engine.features.checks import rolls
from combat.engine.features.effects import lasting
from combat.engine.features.effects.events import Afflicted
from combat.engine.features.effects.steps import Afflict
from combat.engine.features.injury import condition, status
from combat.engine.features.injury.steps import RollDamage
from combat.engine.table import Table
from combat.engine.values.blows import Blow
from combat.engine.values.rolls import Score
from rules.core.message import msg
from rules.damage.effects import Effect, Recovery, Resistance, seconds_for
from rules.damage.notation import readable
from rules.damage.types import DamageType
from rules.fighting import exposure
from rules.fighting.ranged import PAST_HALF_DAMAGE


def afflict(table: Table, step: Afflict) -> Steps:
    blow, rider, id = step.blow, step.rider, step.blow.target
    follows, damage = rider.kind == "follow_up", readable(rider.damage or "")
    toxic = damage is not None and damage.type == DamageType.TOXIC
    poison = follows and (toxic or damage is None or rider.resist is not None)
    if "dead" in table[id].conditions:
        return ()
    if poison and not step.scratched:
        table.emit(Foiled(blow.attack, id, rider.name, "armor"), id)
        return ()
    margin = 0
    if rider.resist:
        verdict = rolls.roll(
            table, id, "resist", _resistance(table, step, rider.resist), rider.name
        )
        if verdict.passed:
            return ()
        margin = verdict.margin
    if rider.stuns:
        _stun(table, id, Recovery(rider.name, rider.resist or Resistance()))
    if rider.effect:
        seconds = rider.effect.seconds or seconds_for(margin)
        lasting.begin_effect(table, id, replace(rider.effect, seconds=seconds))
    if rider.damage is None:
        return ()

    grazes = grazing.levels(table, blow)
    if follows:
        grazes = (grazes + blow.spent) * table.rules.graze.reduced_follow_up
    inside = poison or (follows and step.penetrated)
    if rider.cycles > 1:
        eased = grazing.resist_bonus(table, blow, follows)
        lingering = Effect(
            name=rider.name,
            seconds=(rider.cycles - 1) * rider.every,
            harm=rider.damage,
            every=rider.every,
            ignores_dr=inside,
            resist=rider.resist and replace(rider.resist, modifier=rider.resist.modifier + eased),
            grazes=grazes,
        )
        lasting.begin_effect(table, id, lingering)
    dose = Blow(
        attack=blow.attack,
        hit=blow.hit,
        attacker=blow.attacker,
        target=id,
        cause=rider.name,
        damage=rider.damage,
        location=table.sheet(id).body.center.id if toxic else blow.location,
        secondary=True,
        rides=True,
        blast=blow.blast,
        ignores_dr=inside,
        declared_grazes=grazes,
        half_damage=blow.half_damage and not follows,
        spent=blow.spent and not follows,
    )
    return (RollDamage(dose),)


def _stun(table: Table, id: int, recovery: Recovery) -> None:
    """He stays on his feet (B35). Of two stuns, he has the harder to shake off."""
    if table[id].is_down:
        return
    roll = rolls.resistance(table, id, recovery.roll.attribute, "", recovery.roll.modifier)
    is_stunned = "stunned" in table[id].conditions
    if not is_stunned or roll.total < rolls.recovery(table, id).score.total:
        status.set_status(table, id, gain=("stunned",), lose=("recovering",))
        table.emit(Afflicted(id, recovery), id)


def _resistance(table: Table, step: Afflict, resist: Resistance) -> Score:
    blow, rider, id = step.blow, step.rider, step.blow.target
    total = rolls.resistance(table, id, resist.attribute, rider.name, resist.modifier)
    if rider.kind == "linked":
        if rider.damage is None:  # damage meets the armor later
            victim = exposure.victim_of(table.sheet(id), table[id].toughness)
            armor = condition.armor_on(
                table, id, victim, grazing.struck(table, blow), DamageType.BURNING
            )
            total = total.plus(msg("effect.resisting_dr"), int(armor.dr / rider.armor_divisor))
        total = total.plus(msg("effect.past_half_damage"), PAST_HALF_DAMAGE * blow.half_damage)
    return total.plus(
        msg("effect.resisting_graze"), grazing.resist_bonus(table, blow, rider.kind == "follow_up")
    )
