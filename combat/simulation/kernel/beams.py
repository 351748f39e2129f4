"""After a Power Parry. It follows `beams.decide`."""

from combat.simulation.kernel import dice, wounds
from combat.simulation.kernel.records import Fight, WeaponMode
from combat.simulation.kernel.wounds import UNROLLED, Blow
from rules.core import contests
from rules.core.dice import Dice, result
from rules.damage.types import basic_damage
from rules.fighting.beams import contest_score


def weakened(fight: Fight, mode: WeaponMode, blow: Blow, reply: WeaponMode) -> Blow:
    """It has no hits if nothing is left of it."""
    stopped = max(result(reply.harm.dice, dice.roll(fight, reply.harm.dice.number)), 0)
    rolled, halvings = dice.roll(fight, blow.dice.number), int(blow.half_damage)
    left = max(basic_damage(blow.dice, rolled, mode.harm.type, halvings, 1) - stopped, 0)
    return Blow(
        blow.dice, blow.place, int(left > 0), blow.grazing_rolls, False, blow.half_damage,
        blow.dr_factor, blow.sticks, left,
    )  # fmt: skip


def clash(fight: Fight, force: Dice, reply: WeaponMode) -> int:
    """The attacker's margin of victory."""
    rules = fight.rules
    first, second = contests.scores_to_roll(
        contest_score(force, rules.scale).score,
        contest_score(reply.harm.dice, rules.scale).score,
        rules.regular,
        rules.extreme_scores,
    )
    if not rules.regular:
        return contests.victory(first, dice.roll(fight, 3), second, dice.roll(fight, 3))
    for _ in range(contests.MOST_ROUNDS):
        won = contests.round_victory(first, dice.roll(fight, 3), second, dice.roll(fight, 3))
        if won:
            return won
    return 0


def return_blow(reply: WeaponMode, place: int, yards: int) -> Blow:
    is_far = 0 < reply.half_damage_yards <= yards
    return Blow(wounds.dice_of(reply.harm), place, 1, 0, False, is_far, 1, False, UNROLLED)
