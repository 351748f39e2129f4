"""An attack that is a Quick Contest of Will, and meets no defense and no DR (B106)."""

from msgspec.structs import replace

from combat.engine.features.attacks.attempt import Attempt
from combat.engine.features.attacks.skill import at_range
from combat.engine.features.checks import rolls
from combat.engine.features.contests import decide as contests
from combat.engine.features.contests.steps import RollContest
from combat.engine.features.effects.riders import sources_of_rider
from combat.engine.features.effects.steps import Afflict
from combat.engine.features.injury import condition
from combat.engine.features.injury.armor import sources_in
from combat.engine.features.traits import asking
from combat.engine.table import Table
from combat.engine.values.blows import Blow, Contestant
from combat.engine.values.rolls import TYPED_MODIFIER, Score
from rules.core.contests import rule_of_16
from rules.damage.effects import Resistance


def will_of(attempt: Attempt) -> Score:
    scene, id, approach = attempt.scene, attempt.attacker.id, attempt.approach
    will = rolls.willpower(scene, id).plus(condition.SHOCK, -condition.shock(scene, id))
    return at_range(will, approach.yards or 0).plus(TYPED_MODIFIER, approach.modifier)


def contest(table: Table, blow: Blow) -> RollContest:
    assert blow.curse
    resistance = _resistance(table, blow)
    first = Contestant(blow.attacker, blow.curse, blow=blow)
    step = contests.between(table, "malediction", first, Contestant(blow.target, resistance))
    scores = rule_of_16(blow.curse.total, resistance.total), resistance.total
    return replace(step, scores=scores, standing=())


def _resistance(table: Table, blow: Blow) -> Score:
    """His Will, unless the attack or its affliction names another roll."""
    roll, sources = blow.resist, sources_in(blow)
    if not blow.damage and (rider := next((each for each in blow.riders if each.resist), None)):
        roll, sources = rider.resist, sources_of_rider(Afflict(blow, rider, True, True))
    roll, id = roll or Resistance("will"), blow.target
    total = rolls.resist(table, id, roll.attribute, blow.cause, roll.modifier, sources)
    return asking.adjusted(table, id, "magic_resistance", total) if "magic" in sources else total
