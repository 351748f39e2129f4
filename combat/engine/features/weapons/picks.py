"""A pick that goes in stays in, until it is pulled free (B405)."""

from combat.engine.core.steps import Steps
from combat.engine.features.checks import rolls
from combat.engine.features.injury import condition, wounds
from combat.engine.features.weapons import decide
from combat.engine.features.weapons.attack_list import find_attack
from combat.engine.features.weapons.events import WeaponJammed
from combat.engine.features.weapons.steps import PullFree
from combat.engine.table import Table
from combat.engine.values.blows import Blow
from rules.core.checks import Outcome
from rules.core.message import msg
from rules.gear.weapons import torn_by_a_pick


def pull_free(table: Table, step: PullFree) -> Steps:
    id, attack = step.character, find_attack(table, step.character, step.attack_id)
    if attack is None or table[id].is_down:
        return ()
    lodging, pull = table[id].lodged.get(attack.weapon), condition.strength(table, id)
    pull = rolls.with_traits(table, id, "pull", "st", pull)
    verdict = rolls.roll(table, id, "pull", pull, attack.weapon, "for_real_dice")
    if verdict.outcome == Outcome.CRITICAL_FAILURE:
        table.emit(WeaponJammed(id, attack.weapon), id)
    if not verdict.passed:
        return ()
    decide.take_up(table, id, attack)
    if not (lodging and lodging.victim and table.is_fighting(lodging.victim)):
        return ()
    torn = torn_by_a_pick(lodging.injury)
    blow = Blow(
        attacker=id,
        target=lodging.victim,
        cause=msg("weapon.pulled_free"),
        damage=f"{torn} imp",
        location=lodging.location,
        secondary=True,
        from_inside=True,
    )
    return wounds.injure(table, blow, torn)[0] if torn else ()
