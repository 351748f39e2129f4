"""Slams and collisions (B371, B430), and damage that the GM deals out of hand."""

from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Steps
from combat.engine.features.attacks import grazing, landing
from combat.engine.features.attacks.attempt import aimed_location
from combat.engine.features.checks import rolls
from combat.engine.features.injury import wounds
from combat.engine.features.injury.commands import Collide, DealDamage
from combat.engine.features.injury.events import Slammed
from combat.engine.features.injury.steps import Fall, RollRebound
from combat.engine.features.prompts import typed_totals
from combat.engine.rolling import accept_dice
from combat.engine.secrecy.guards import require_known, require_other
from combat.engine.table import Table
from combat.engine.values.blows import AREA, Blow
from combat.engine.values.fighting import A_COLLISION
from combat.engine.values.rolls import Entered
from rules.core.message import msg
from rules.damage.effects import with_sources
from rules.damage.slams import HARD_OBSTACLE, Toppled, impact, toppled
from rules.damage.types import damage_text


def deal(table: Table, command: DealDamage) -> Steps:
    require_known(table, command.target, "target")
    location = command.location
    if location != AREA:
        place = aimed_location(table, command.target, location)
        location = place.id if place else None
    typed = damage_text(landing.typed_damage(command.damage))
    damage, sources = with_sources(typed, (), command.sources)
    blow = Blow(
        target=command.target,
        cause=command.reason.strip(),
        damage=damage,
        sources=sources,
        location=location,
        partly_impact=command.partly_impact,
        declared_grazes=command.grazes,
    )
    return _inflict(table, blow, command.dice)


def collide(table: Table, command: Collide) -> Steps:
    id, other = require_known(table, command.target, "target").id, command.other
    if other is not None and command.hp is not None:
        raise Refusal("bad_source", msg("collision.other_or_hp"), "hp")
    hp = command.hp or table.sheet(id).hp * (HARD_OBSTACLE if command.hard else 1)
    if other is not None:
        hp = table.sheet(require_other(table, id, other, "other").id).hp
    blow = Blow(
        attacker=other,
        target=id,
        cause=A_COLLISION,
        damage=_impact(hp, command.speed),
        location=table.sheet(id).body.center.id,
        tags=() if other is None else ("slam",),
        sources=command.sources,
        speed=command.speed,
        declared_grazes=command.grazes,
    )
    return _inflict(table, blow, command.dice)


def _inflict(table: Table, blow: Blow, dice: tuple[Entered, ...]) -> Steps:
    accept_dice(table, dice, None)
    typed_totals.vet_dice(table, blow)
    if blow.declared_grazes:
        landing.log_graze(table, blow, "declared")
    return landing.land(table, blow)


def _impact(hp: int, speed: int) -> str:
    return damage_text(impact(hp, speed))


def roll_rebound(table: Table, step: RollRebound) -> Steps:
    """A graze lessens it for both, and leaves the slammer half his speed."""
    blow, slammer, foe = step.blow, step.blow.attacker, step.blow.target
    assert slammer is not None
    levels = grazing.levels(table, blow)
    rebound = Blow(
        attack=blow.attack,
        attacker=foe,
        target=slammer,
        cause=msg("injury.cause.impact"),
        damage=_impact(table.sheet(foe).hp, blow.speed),
        location=table.sheet(slammer).body.center.id,
        secondary=True,
        line=blow.line and (blow.line[1], blow.line[0]),
        declared_grazes=levels,
    )
    taken = wounds.roll_basic(table, rebound)
    kept = blow.speed // 2 if levels else 0
    table.emit(Slammed(blow.attack, slammer, foe, blow.speed, kept), slammer, foe)
    foes_steps, foes_wound = wounds.injure(table, blow, step.dealt)
    own_steps, own_wound = wounds.injure(table, rebound, taken)
    falls: dict[Toppled, Steps] = {
        Toppled.FOE: (Fall(foe),),
        Toppled.FOE_MAYBE: (rolls.balance(table, foe, msg("injury.cause.slam")),),
        Toppled.SLAMMER: (Fall(slammer),),
    }
    return falls.get(toppled(foes_wound.basic, own_wound.basic), ()) + foes_steps + own_steps
