"""An attack before it is rolled."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.attacks.attempt import Attempt, allowance, attempt_of
from combat.engine.features.attacks.commands import Approach
from combat.engine.features.attacks.harm import Harm, harm_of, left_to_the_gm, slam_speed
from combat.engine.features.attacks.objections import objections_to
from combat.engine.features.attacks.rapid_fire import Fire, fire_of
from combat.engine.features.attacks.skill import defense_modifiers, effective_skill, stray_skill
from combat.engine.features.attacks.steps import RollAttack
from combat.engine.features.blasts.plan import blast_of
from combat.engine.features.blasts.steps import RollArea
from combat.engine.values.blows import Blow
from combat.engine.values.fighting import Sequel
from combat.engine.values.rolls import Score
from rules.core.message import Message, Words, msg
from rules.fighting.maneuvers import TELEGRAPHIC
from rules.magic.spells import HELD

_STYLES = {
    "rapid_strike": msg("modifier.rapid_strike"),
    "dual_weapon": msg("modifier.dual_weapon_attack"),
    "dual_weapon_split": msg("modifier.dual_weapon_attack"),
    "spray": msg("manner.spray"),
}
_ARCS = {
    "weapon_side": msg("manner.weapon_side"),
    "shield_side": msg("manner.shield_side"),
    "runaround": msg("manner.runaround"),
    "rear": msg("manner.rear"),
}


class Plan(NamedTuple):
    attempt: Attempt
    roll: RollAttack | RollArea
    fire: Fire
    harm: Harm
    attacks_left: int
    sequel: Sequel | None
    manner: tuple[Words, ...]
    notes: tuple[Words, ...]
    objections: list[Refusal]


def plan_attack(scene: Scene, approach: Approach, attack_id: str) -> Plan:
    attempt = attempt_of(scene, approach, attack_id)
    fire = fire_of(attempt)
    harm, skill = harm_of(attempt, fire), effective_skill(attempt, fire)
    return Plan(
        attempt=attempt,
        roll=_roll(attempt, fire, harm, skill),
        fire=fire,
        harm=harm,
        attacks_left=max(allowance(attempt) - (attempt.attacker.turn.sequel is None), 0),
        sequel=_sequel(attempt, fire),
        manner=tuple(_manner(attempt, harm)),
        notes=left_to_the_gm(attempt, harm.damage),
        objections=list(objections_to(attempt, skill, fire, harm)),
    )


def _roll(attempt: Attempt, fire: Fire, harm: Harm, skill: Score) -> RollAttack | RollArea:
    approach, attack, blast = attempt.approach, attempt.attack, blast_of(attempt, harm)
    if attempt.target is None:
        assert blast
        return RollArea(blast, approach.attacker, attack.id, skill, fire.most_hits, fire.recoil)
    return RollAttack(
        blow=replace(_blow(attempt, attempt.target.id, fire, harm, skill), blast=blast),
        score=skill,
        shots=fire.most_hits,
        recoil=fire.recoil,
        boost=TELEGRAPHIC * approach.telegraphic,
        in_line=tuple(dict.fromkeys(approach.in_line)) if attack.is_ranged else (),
    )


def _blow(attempt: Attempt, target: int, fire: Fire, harm: Harm, skill: Score) -> Blow:
    approach, attack = attempt.approach, attempt.attack
    yards = approach.yards or 0
    beyond = (*approach.beside, *(approach.behind if attack.is_ranged else ()))
    spell = attempt.attacker.held if attack.id == HELD else None
    return Blow(
        attacker=attempt.attacker.id,
        target=target,
        cause=attack.label,
        damage=harm.text,
        location=attempt.place.id if attempt.place else None,
        attack_id=attack.id,
        delivery=attack.delivery,
        swung=attack.swung,
        unarmed=attack.unarmed,
        tags=attack.tags,
        riders=harm.riders,
        spell=spell,
        ignores_dr=spell is not None and spell.use.ignores_dr,
        hollow_point=harm.ammunition == "hollow_point",
        dr_factor=fire.clump or 1,
        speed=slam_speed(attempt) if "slam" in attack.tags else 0,
        line=attempt.placing and attempt.placing.line,
        effort=approach.mighty or approach.flurry,
        yards=approach.yards,
        arc=approach.arc,
        close=attempt.close,
        unaware=approach.unaware,
        hearing="to_roll" if approach.unseen or attempt.foe_is_blind else "needless",
        half_damage=attempt.is_past_half_damage,
        cover=approach.cover if attack.is_ranged else None,
        cover_dr=approach.cover_dr,
        bystanders=tuple(dict.fromkeys(beyond)),
        stray_skill=stray_skill(attempt, target, skill),
        yards_left=max(attack.max_yards - yards, 0) if attack.max_yards else None,
        defense_modifiers=defense_modifiers(attempt),
        declared_grazes=approach.graze + approach.draw_cut,
        draw_cut=approach.draw_cut,
    )


def _sequel(attempt: Attempt, fire: Fire) -> Sequel | None:
    """A spray goes on for as long as each attack says so. The others are two rolls."""
    earlier, weapon, target = (
        attempt.attacker.turn.sequel,
        attempt.attack.weapon,
        attempt.approach.target or 0,
    )
    if attempt.style != "spray":
        return Sequel(attempt.style, weapon, target) if attempt.style and not earlier else None
    rolls, shots = (earlier.rolls, earlier.shots) if earlier else (0, 0)
    more = attempt.approach.style == "spray" and shots + fire.spent < attempt.profile.rate_of_fire
    return Sequel("spray", weapon, target, rolls + 1, shots + fire.spent) if more else None


def _manner(attempt: Attempt, harm: Harm) -> Iterator[Message]:
    """What onlookers can tell about it. The server takes some of this on trust, so it is shown."""
    approach = attempt.approach
    if attempt.style:
        yield _STYLES[attempt.style]
    if approach.deceptive:
        yield msg("modifier.deceptive_attack")
    if approach.telegraphic:
        yield msg("modifier.telegraphic_attack")
    if approach.mighty:
        yield msg("manner.mighty")
    if approach.flurry:
        yield msg("manner.flurry")
    if harm.ammunition != "standard":
        yield msg(f"ammunition.{harm.ammunition}")
    if approach.arc != "front":
        yield _ARCS[approach.arc]
    if approach.unaware:
        yield msg("manner.unaware")
    if approach.unseen:
        yield msg("manner.unseen")
    if approach.dropping:
        yield msg("manner.dropping")
    if approach.speed:
        yield msg("manner.speed", speed=approach.speed)
