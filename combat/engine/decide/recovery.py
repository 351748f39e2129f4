"""The rolls that come with time: bleeding, waking, dying and healing (B420-424)."""

from collections.abc import Iterator

from msgspec.structs import replace

from combat.engine import clocks
from combat.engine.decide import care, checks, status
from combat.engine.events.blows import ChanceRolled
from combat.engine.events.condition import BleedingChanged
from combat.engine.state import Character
from combat.engine.steps import RollCheck, Steps
from combat.engine.table import Table
from combat.engine.values import CheckName
from rules.core.checks import Outcome
from rules.damage.effects import MONTH, Effect
from rules.health import healing
from rules.health.injury import Fate

CHECKS: tuple[CheckName, ...] = (
    "bleeding", "mortal_wound", "waking", "coma", "healing", "crippling",
)  # fmt: skip


def checks_due(table: Table, id: int, resting: bool, bleeding: bool) -> Steps:
    steps: Steps = ()
    for check in [each.check for each in clocks.periods(table, id, resting) if each.is_due]:
        if check != "bleeding":
            steps += (checks.health(table, id, check),)
        elif clocks.has_closed(table, id):
            care.staunch(table, id)
        elif bleeding:
            penalty = healing.bleeding_penalty(table[id].hp, table.sheet(id).hp)
            steps += (checks.health(table, id, check, "HP lost", penalty),)
    return steps


def crippling_checks(table: Table, id: int) -> Iterator[RollCheck]:
    if "dead" not in table[id].conditions:
        for location in table[id].newly_crippled:
            yield replace(checks.health(table, id, "crippling"), about=location)


def roll_check(table: Table, step: RollCheck) -> Steps:
    id = step.character
    if _is_moot(table, table[id], step.check):
        return ()
    if step.check == "waking" and table[id].hp > 0:
        status.set_status(table, id, lose=("unconscious",))
        return ()
    place = table.sheet(id).body.find(step.about)
    about = place.name.lower() if place else ""
    verdict = checks.roll(table, id, step.check, step.score, about, "for_real_dice")
    match step.check:
        case "bleeding":
            return _bleed(table, id, verdict)
        case "mortal_wound" if verdict.outcome == Outcome.CRITICAL_SUCCESS:
            status.set_status(table, id, gain=("unconscious",), lose=("mortally_wounded",))
        case "mortal_wound" | "coma" if not verdict.passed:
            status.suffer(table, id, Fate.DEAD)
        case "waking" if verdict.passed:
            status.set_status(table, id, lose=("unconscious",))
        case "waking" if clocks.is_near_death(table, id):
            care.miss_waking(table, id)
        case "healing" if verdict.passed:
            care.heal(table, id, "rest", 1 + table.sheet(id).level_of("Very Rapid Healing"))
        case "crippling" if not verdict.passed:
            _cripple(table, id, step.about, about, verdict.outcome == Outcome.CRITICAL_FAILURE)
    return ()


def _is_moot(table: Table, character: Character, check: CheckName) -> bool:
    """He may have been tended while time waited for someone's dice."""
    is_spent = character.fp is not None and character.fp <= 0
    is_spent &= not clocks.is_near_death(table, character.id)  # his one roll cannot be put off
    needless = {
        "bleeding": character.clotting is None,
        "mortal_wound": "mortally_wounded" not in character.conditions,
        "waking": is_spent or "unconscious" not in character.conditions or not table.lets_wake,
        "coma": not clocks.is_comatose(table, character.id),
    }
    return "dead" in character.conditions or needless.get(check, False)


def _bleed(table: Table, id: int, verdict: checks.Verdict) -> Steps:
    clotting = healing.clotting_after(table[id].clotting or 0, verdict.outcome)
    if clotting >= healing.CLOTS_AFTER:
        care.staunch(table, id)
    elif clotting != table[id].clotting:
        table.emit(BleedingChanged(id, clotting), id)
    lost = healing.blood_lost(verdict.outcome)
    return checks.hurt(table, id, "bleeding", lost) if lost else ()


def _cripple(table: Table, id: int, location: str, name: str, for_good: bool) -> None:
    """B422."""
    seconds = None
    if not for_good:
        roll = table.roll(None, "chance", 1)
        table.emit(ChanceRolled("Months to heal", roll, str(roll.total)), id)
        seconds = roll.total * MONTH
    crippled = Effect(f"Crippled {name}", seconds, location=location, disables=True)
    status.begin_effect(table, id, crippled)
