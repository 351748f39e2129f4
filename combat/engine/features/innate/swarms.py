"""Swarms, which hit and are hit with no roll, and scatter at 0 HP (B461)."""

from collections.abc import Iterator

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.core.steps import Steps
from combat.engine.features.attacks.attempt import Attempt
from combat.engine.features.attacks.commands import Approach
from combat.engine.features.attacks.options import Option
from combat.engine.features.checks import rolls
from combat.engine.features.injury import condition, status
from combat.engine.features.innate import auras
from combat.engine.features.innate.events import Dispersed
from combat.engine.features.traits import asking
from combat.engine.features.weapons import in_hands
from combat.engine.table import Table
from combat.engine.values.blows import Blow
from rules.character.sheet import Attack
from rules.core.message import Message, msg
from rules.health.injury import Fate

STOMP, SHIELD = 1, 2  # injury a turn
SWATS = {STOMP: msg("innate.manner.stomping"), SHIELD: msg("innate.manner.swatting")}


def _swarms_over(scene: Scene, id: int, attack: Attack) -> bool:
    return attack.manner == "swarm" or (asking.has(scene, id, "swarm") and not attack.is_ranged)


def is_sure(scene: Scene, id: int, attack: Attack, target: int) -> bool:
    return _swarms_over(scene, id, attack) or asking.has(scene, target, "swarm")


def left_to_the_gm(attempt: Attempt) -> list[Message]:
    is_due = attempt.target and _swarms_over(attempt.scene, attempt.attacker.id, attempt.attack)
    if is_due and asking.has(attempt.scene, attempt.attacker.id, "tiny"):
        return [msg("innate.note.creeping")]
    return [msg("innate.note.tiny_ones")] if is_due else []


def _swat_at(scene: Scene, target: int | None) -> int:
    if target is None or not asking.has(scene, target, "swarm"):
        return 0
    return SHIELD if asking.has(scene, target, "flies") else STOMP


def swat_of(attempt: Attempt) -> int:
    is_made = attempt.approach.swat and attempt.target and not attempt.feint
    return _swat_at(attempt.scene, attempt.approach.target) if is_made else 0


def options(scene: Scene, approach: Approach) -> list[Option]:
    injury = _swat_at(scene, approach.target)
    label = msg("innate.option.stomp") if injury == STOMP else msg("innate.option.swat")
    hint = msg("innate.option.swat_hint", injury=injury)
    return [Option("swat", "Situation", "toggle", label, hint)] if injury else []


def objections_to(attempt: Attempt) -> Iterator[Refusal]:
    scene, id, attack, target = attempt.scene, attempt.attacker.id, attempt.attack, attempt.target
    if target is None:
        return
    if attempt.placing and attempt.approach.yards and _swarms_over(scene, id, attack):
        yield Refusal(
            "out_of_reach", msg("innate.own_hex_only", name=attempt.attacker.name), "yards"
        )
    takes_a_body = not {"grapple", "slam"}.isdisjoint(attack.tags)
    if takes_a_body and asking.has(scene, id, "swarm"):
        yield Refusal("wrong_target", msg("innate.no_body", name=attempt.attacker.name), "attack")
    if takes_a_body and asking.has(scene, target.id, "swarm"):
        yield Refusal("wrong_target", msg("innate.nothing_to_hold", name=target.name), "target")
    if attempt.approach.swat and (fault := _fault_in_swatting(attempt)):
        yield Refusal("bad_option", fault, "swat")


def _fault_in_swatting(attempt: Attempt) -> Message | None:
    scene, id, injury = attempt.scene, attempt.attacker.id, swat_of(attempt)
    if not injury:
        return msg("innate.swat.no_swarm")
    if attempt.continuing:
        return msg("innate.swat.once_a_turn")
    if (attempt.approach.yards or 0) > 1:
        return msg("innate.swat.too_far")
    if injury == SHIELD:
        return None if in_hands.shield_of(scene, id) else msg("innate.swat.no_shield")
    is_up = attempt.attacker.posture in ("standing", "crouching")
    has_feet = not (asking.has(scene, id, "no_legs") or condition.is_lame(scene, id))
    return None if is_up and has_feet else msg("innate.swat.no_feet")


def swat(table: Table, blow: Blow) -> Steps:
    if not (blow.swat and blow.attacker):
        return ()
    steps = rolls.hurt(table, blow.target, SWATS[blow.swat], blow.swat)
    return steps + (auras.step_on(table, blow) if blow.swat == STOMP else ())


def disperse(table: Table) -> None:
    """Every swarm that is out of HP, however it lost them."""
    for each in table.game.characters.values():
        if each.hp <= 0 and "dead" not in each.conditions and asking.has(table, each.id, "swarm"):
            table.emit(Dispersed(each.id), each.id)
            status.suffer(table, each.id, Fate.DEAD)
