"""The rolls that come with time: bleeding, waking, dying and healing (B420-424)."""

from collections.abc import Iterator

from msgspec.structs import replace

from combat.engine.core.state import Character
from combat.engine.core.steps import Steps
from combat.engine.features.checks import rolls
from combat.engine.features.checks.events import ChanceRolled
from combat.engine.features.checks.steps import RollCheck
from combat.engine.features.clock import periodic_rolls
from combat.engine.features.effects import lasting
from combat.engine.features.healing import decide
from combat.engine.features.healing.events import BleedingChanged
from combat.engine.features.injury import status
from combat.engine.features.medicine import care
from combat.engine.features.traits import asking
from combat.engine.rolling import roll_dice
from combat.engine.table import Table
from combat.engine.values.ailments import Care
from combat.engine.values.rolls import CheckName
from rules.core.checks import Outcome
from rules.core.message import msg
from rules.damage.effects import MONTH, Effect
from rules.health import healing
from rules.health.injury import Fate

CHECKS: tuple[CheckName, ...] = (
    "bleeding", "mortal_wound", "waking", "coma", "healing", "crippling",
)  # fmt: skip


def checks_due(
    table: Table, id: int, resting: bool, bleeding: bool, given: Care | None = None
) -> Steps:
    steps: Steps = ()
    periods = periodic_rolls.periods(table, id, resting, given)
    for check in [each.check for each in periods if each.is_due]:
        if check != "bleeding":
            steps += (care.roll_for(table, id, check, given),)
        elif periodic_rolls.has_closed(table, id):
            decide.staunch(table, id)
        elif bleeding:
            penalty = healing.bleeding_penalty(table[id].hp, table.sheet(id).hp)
            steps += (rolls.health(table, id, check, msg("healing.hp_lost"), penalty),)
    return steps


def crippling_checks(table: Table, id: int) -> Iterator[RollCheck]:
    if "dead" not in table[id].conditions:
        for location in table[id].newly_crippled:
            yield replace(rolls.health(table, id, "crippling"), about=location)


def roll_check(table: Table, step: RollCheck) -> Steps:
    id = step.character
    if _is_moot(table, table[id], step.check):
        return ()
    if step.check == "waking" and table[id].hp > 0:
        status.set_status(table, id, lose=("unconscious",))
        return ()
    location = step.about
    assert isinstance(location, str)  # the id of a crippled limb, if anything
    place = table.sheet(id).body.find(location)
    about = place.name.lower() if place else ""
    verdict = rolls.roll(table, id, step.check, step.score, about, "for_real_dice")
    match step.check:
        case "bleeding":
            return _bleed(table, id, verdict)
        case "mortal_wound":
            linger(table, id, verdict)
        case "coma" if not verdict.passed:
            status.suffer(table, id, Fate.DEAD)
        case "waking" if verdict.passed:
            status.set_status(table, id, lose=("unconscious",))
        case "waking" if periodic_rolls.is_near_death(table, id):
            decide.miss_waking(table, id)
        case "healing" if verdict.passed:
            amount = asking.amount(table, id, "healing", 1)
            decide.heal(table, id, msg("injury.cause.rest"), amount)
        case "crippling" if not verdict.passed:
            _cripple(table, id, location, about, verdict.outcome == Outcome.CRITICAL_FAILURE)
    return ()


def linger(table: Table, id: int, verdict: rolls.Verdict) -> None:
    """With a mortal wound (B423)."""
    if verdict.outcome == Outcome.CRITICAL_SUCCESS:
        stabilize(table, id)
    elif not verdict.passed:
        status.suffer(table, id, Fate.DEAD)


def stabilize(table: Table, id: int) -> None:
    status.set_status(table, id, gain=("unconscious",), lose=("mortally_wounded",))


def _is_moot(table: Table, character: Character, check: CheckName) -> bool:
    """He may have been tended while time waited for someone's dice."""
    is_spent = character.fp is not None and character.fp <= 0
    # The one roll of a man near death cannot be put off.
    is_spent &= not periodic_rolls.is_near_death(table, character.id)
    needless = {
        "bleeding": character.clotting is None,
        "mortal_wound": "mortally_wounded" not in character.conditions,
        "waking": is_spent or "unconscious" not in character.conditions or not table.lets_wake,
        "coma": not periodic_rolls.is_comatose(table, character.id),
    }
    return "dead" in character.conditions or needless.get(check, False)


def _bleed(table: Table, id: int, verdict: rolls.Verdict) -> Steps:
    clotting = healing.clotting_after(table[id].clotting or 0, verdict.outcome)
    if clotting >= healing.CLOTS_AFTER:
        decide.staunch(table, id)
    elif clotting != table[id].clotting:
        table.emit(BleedingChanged(id, clotting), id)
    lost = healing.blood_lost(verdict.outcome)
    return rolls.hurt(table, id, msg("healing.cause_bleeding"), lost) if lost else ()


def _cripple(table: Table, id: int, location: str, name: str, for_good: bool) -> None:
    """B422."""
    seconds = None
    if not for_good:
        roll = roll_dice(table, None, "chance", 1)
        months = care.months_crippled(table, id, roll.total)
        told = msg("medicine.months", months=months) if months < roll.total else str(months)
        table.emit(ChanceRolled(msg("chance.months_to_heal"), roll, told), id)
        seconds = months * MONTH
    crippled = Effect(msg("healing.crippled", limb=name), seconds, location=location, disables=True)
    lasting.begin_effect(table, id, crippled)
