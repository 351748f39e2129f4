"""A pick that goes in stays in, until it is pulled free (B405)."""

from combat.engine import condition
from combat.engine.blow import Blow
from combat.engine.decide import checks, weapons, wounds
from combat.engine.events.turns import WeaponJammed
from combat.engine.steps import PullFree, Steps
from combat.engine.table import Table
from rules.core.checks import Outcome
from rules.gear.weapons import torn_by_a_pick


def pull_free(table: Table, step: PullFree) -> Steps:
    id, attack = step.character, table.attack(step.character, step.attack_id)
    if attack is None or table[id].is_down:
        return ()
    lodging, pull = table[id].lodged.get(attack.weapon), condition.strength(table, id)
    verdict = checks.roll(table, id, "pull", pull, attack.weapon, "for_real_dice")
    if verdict.outcome == Outcome.CRITICAL_FAILURE:
        table.emit(WeaponJammed(id, attack.weapon), id)
    if not verdict.passed:
        return ()
    weapons.take_up(table, id, attack)
    if not (lodging and lodging.victim and table.is_fighting(lodging.victim)):
        return ()
    torn = torn_by_a_pick(lodging.injury)
    blow = Blow(
        attacker=id,
        target=lodging.victim,
        cause="Pulled free",
        damage=f"{torn} imp",
        location=lodging.location,
        secondary=True,
        from_inside=True,
    )
    return wounds.injure(table, blow, torn)[0] if torn else ()
