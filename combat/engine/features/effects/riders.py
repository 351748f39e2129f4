"""Follow-ups, linked effects, poisons and afflictions (B381, B416, B437)."""

from msgspec.structs import replace

from combat.engine.core.steps import Steps
from combat.engine.features.attacks import grazing
from combat.engine.features.attacks.events import Foiled
from combat.engine.features.checks import rolls
from combat.engine.features.effects import conditions, lasting
from combat.engine.features.effects.events import Afflicted
from combat.engine.features.effects.steps import Afflict
from combat.engine.features.injury import status
from combat.engine.features.injury.armor import armor_on, victim_of
from combat.engine.features.injury.steps import RollDamage
from combat.engine.features.traits import asking, immunity, moments
from combat.engine.table import Table
from combat.engine.values.blows import Blow
from combat.engine.values.rolls import Score
from rules.core.message import msg
from rules.damage.effects import Effect, Recovery, Resistance, Sources, seconds_for
from rules.damage.notation import readable
from rules.damage.types import ABBREVIATIONS, DamageType, sources_of
from rules.elements.facts import family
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
    sources = _sources_of(step)
    if _is_immune(table, step):
        return ()
    margin = 0
    if rider.resist:
        verdict = rolls.roll(
            table, id, "resist", _resistance(table, step, rider.resist), rider.name
        )
        moments.occur(table, id, "resisting", family("source", sources))
        if verdict.passed:
            return ()
        margin = verdict.margin
    steps: Steps = ()
    if rider.stuns:
        steps = _stun(table, id, Recovery(rider.name, rider.resist or Resistance()))
    if rider.effect:
        steps += conditions.inflict(table, id, rider.effect, seconds_for(margin))
    if rider.damage is None:
        return steps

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
            sources=sources,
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
        sources=sources,
        blast=blow.blast,
        ignores_dr=inside,
        declared_grazes=grazes,
        half_damage=blow.half_damage and not follows,
        spent=blow.spent and not follows,
    )
    return (*steps, RollDamage(dose))


def _sources_of(step: Afflict) -> Sources:
    """A follow-up with no damage is a poison. An attack that is all rider lends it its own."""
    blow, rider, damage = step.blow, step.rider, readable(step.rider.damage or "")
    stated = (
        *rider.sources,
        *(damage.sources if damage else ()),
        *(() if blow.damage else blow.sources),
    )
    is_a_drug = rider.kind == "follow_up" and damage is None
    return sources_of(DamageType.TOXIC if is_a_drug else damage and damage.type, stated)


def _is_immune(table: Table, step: Afflict) -> bool:
    id, rider, damage = step.blow.target, step.rider, readable(step.rider.damage or "")
    kind = family(
        "damage", [ABBREVIATIONS[damage.type]] if damage and damage.type is not None else []
    )
    if immunity.shrugs_off(table, id, rider.name, _sources_of(step), kind):
        return True
    return bool(
        rider.effect and not (damage or rider.stuns) and immunity.is_spared(table, id, rider.effect)
    )


def _stun(table: Table, id: int, recovery: Recovery) -> Steps:
    """He stays on his feet (B35). Of two stuns, he has the harder to shake off."""
    if table[id].is_down or asking.has(table, id, "no_stun"):
        return ()
    roll = rolls.resistance(table, id, recovery.roll.attribute, "", recovery.roll.modifier)
    is_stunned = "stunned" in table[id].conditions
    if not is_stunned or roll.total < rolls.recovery(table, id).score.total:
        status.set_status(table, id, gain=("stunned",), lose=("recovering",))
        table.emit(Afflicted(id, recovery), id)
    return moments.occur(table, id, "stunned")


def _resistance(table: Table, step: Afflict, resist: Resistance) -> Score:
    blow, rider, id = step.blow, step.rider, step.blow.target
    total = rolls.resistance(
        table, id, resist.attribute, rider.name, resist.modifier, _sources_of(step)
    )
    if rider.kind == "linked":
        if rider.damage is None:  # damage meets the armor later
            place, victim = grazing.struck(table, blow), victim_of(table, id)
            armor = armor_on(table, id, victim, place, DamageType.BURNING, _sources_of(step))
            total = total.plus(msg("effect.resisting_dr"), int(armor.dr / rider.armor_divisor))
        total = total.plus(msg("effect.past_half_damage"), PAST_HALF_DAMAGE * blow.half_damage)
    return total.plus(
        msg("effect.resisting_graze"), grazing.resist_bonus(table, blow, rider.kind == "follow_up")
    )
