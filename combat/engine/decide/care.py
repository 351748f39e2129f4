"""Between fights: First Aid, bleeding, waking and healing (B420-424, B427)."""

from collections.abc import Iterator

from msgspec.structs import replace

from combat.engine.commands.acts import FirstAid
from combat.engine.commands.world import AdvanceTime
from combat.engine.decide import checks, effects, resources, status
from combat.engine.events.blows import ChanceRolled
from combat.engine.events.condition import BleedingChanged, TimePassed, Treated
from combat.engine.plans.care import plan_first_aid
from combat.engine.refusal import Stale
from combat.engine.steps import PassTime, RollCheck, RollFirstAid, Step, Steps
from combat.engine.table import Table
from combat.engine.values import CheckName
from rules import healing
from rules.checks import Outcome
from rules.dice import result
from rules.effects import MONTH, Effect
from rules.injury import Fate

CHECKS: tuple[CheckName, ...] = ("bleeding", "mortal_wound", "waking", "healing", "crippling")
MOST_EVENTS = 5000  # time stops early, rather than hold the table for a fire that never goes out


def first_aid(table: Table, command: FirstAid) -> Steps:
    plan, healer, patient = plan_first_aid(table, command), command.character, command.target
    table.enforce(healer, plan.objections)
    table.accept_dice(command.dice, healer)
    table.vet("chance", 1)
    if not command.bandage:
        return (RollFirstAid(healer, patient, plan.score, plan.tech_level),)
    table.emit(Treated(patient, healer, "bandage", 1), patient, healer)
    mend(table, patient, "a bandage", 1)
    return ()


def roll_first_aid(table: Table, step: RollFirstAid) -> Steps:
    healer, patient = step.character, step.patient
    outcome = checks.roll(table, healer, "first_aid", step.score, ask="for_real_dice").outcome
    dice, minutes = healing.first_aid(step.tech_level)
    table.emit(Treated(patient, healer, "first_aid", minutes), patient, healer)
    if outcome == Outcome.CRITICAL_FAILURE:
        return checks.hurt(table, patient, "botched First Aid", healing.BOTCHED_FIRST_AID)
    if outcome == Outcome.FAILURE:
        return ()
    amount = result(dice, 6)
    if outcome == Outcome.SUCCESS:
        roll = table.roll(healer, "chance", 1, ask="never")
        amount = max(result(dice, roll.total), 1)
        table.emit(ChanceRolled("First Aid", roll, f"{amount} HP"), healer, patient)
    bandaged = "bandage" in table[patient].treatments
    if not bandaged:  # First Aid includes it
        table.emit(Treated(patient, healer, "bandage", 0), patient, healer)
    mend(table, patient, "First Aid", amount - bandaged)
    return ()


def mend(table: Table, id: int, cause: str, amount: int) -> None:
    if table[id].clotting is not None:
        table.emit(BleedingChanged(id, None), id)
    _heal(table, id, cause, amount)


def refresh(table: Table, id: int, cause: str, amount: int) -> None:
    lost = (table.sheet(id).fp or 0) - (table[id].fp or 0)
    status.change_vitals(table, id, cause, fp=max(min(amount, lost), 0))


def _heal(table: Table, id: int, cause: str, amount: int) -> None:
    status.change_vitals(
        table, id, cause, hp=healing.healed(amount, table[id].hp, table.sheet(id).hp)
    )


def crippling_checks(table: Table, id: int) -> Iterator[RollCheck]:
    if "dead" not in table[id].conditions:
        for location in table[id].newly_crippled:
            yield replace(checks.health(table, id, "crippling"), about=location)


def advance(table: Table, command: AdvanceTime) -> Steps:
    table.require_gm()
    if table.game.encounter:
        raise Stale("encounter_under_way", "End the encounter first: in it, time goes by turns.")
    if any(isinstance(each.opened.steps[-1], PassTime) for each in table.game.prompts.values()):
        raise Stale("prompt_open", "Time is already passing, and waits for a roll.")
    table.accept_dice(command.dice, None)
    return (PassTime(command.seconds, command.resting, command.bleeding),)


def pass_time(table: Table, step: PassTime) -> Steps:
    """Go on to the next moment at which anything happens."""
    if table.game.encounter or len(table.entries) > MOST_EVENTS:
        return ()
    rested, lastings = table.game.rested, list(table.game.effects.values())
    living = [id for id, each in table.game.characters.items() if "dead" not in each.conditions]
    due = [(id, check, every) for id in living for check, every in _periods(table, id, step)]
    waits = [every - _clock(table, check) % every for _, check, every in due]
    waits += [wait for each in lastings for wait in effects.seconds_to_wait(table, each)]
    seconds = min([step.seconds, *waits])
    table.emit(TimePassed(seconds, step.resting))
    breathers = table.game.rested // healing.FP_EVERY - rested // healing.FP_EVERY
    for id in living:
        refresh(table, id, "rest", breathers)
        resources.recover(table, id, since=table.game.clock - seconds)
    steps: list[Step] = [*effects.age(table, lastings, seconds)]
    steps += [
        _check(table, id, check) for id, check, every in due if _clock(table, check) % every == 0
    ]
    left = step.seconds - seconds
    return (*steps, replace(step, seconds=left)) if left else tuple(steps)


def _clock(table: Table, check: CheckName) -> int:
    return table.game.rested if check == "healing" else table.game.clock


def _periods(table: Table, id: int, step: PassTime) -> Iterator[tuple[CheckName, int]]:
    character, most = table[id], table.sheet(id).hp
    if step.bleeding and character.clotting is not None:
        yield "bleeding", healing.BLEEDS_EVERY
    if "mortally_wounded" in character.conditions:
        yield "mortal_wound", healing.MORTAL_WOUND_EVERY
        return
    if "unconscious" in character.conditions:
        yield "waking", healing.wakes_every(character.hp, most)
    if step.resting and character.hp < most:
        yield "healing", healing.HEALS_EVERY


def _check(table: Table, id: int, name: CheckName) -> RollCheck:
    penalty = healing.bleeding_penalty(table[id].hp, table.sheet(id).hp)
    return checks.health(table, id, name, "HP lost", penalty * (name == "bleeding"))


def roll_check(table: Table, step: RollCheck) -> Steps:
    id, character = step.character, table[step.character]
    spent = character.fp is not None and character.fp <= 0
    if "dead" in character.conditions or (step.check == "waking" and spent):
        return ()
    if step.check == "waking" and character.hp > 0:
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
        case "mortal_wound" if not verdict.passed:
            status.suffer(table, id, Fate.DEAD)
        case "waking" if verdict.passed:
            status.set_status(table, id, lose=("unconscious",))
        case "healing" if verdict.passed:
            _heal(table, id, "rest", 1 + table.sheet(id).level_of("Very Rapid Healing"))
        case "crippling" if not verdict.passed:
            _cripple(table, id, step.about, about, verdict.outcome == Outcome.CRITICAL_FAILURE)
    return ()


def _bleed(table: Table, id: int, verdict: checks.Verdict) -> Steps:
    clotting = (table[id].clotting or 0) + 1 if verdict.passed else 0
    stops = verdict.outcome == Outcome.CRITICAL_SUCCESS or clotting >= healing.CLOTS_AFTER
    if stops or clotting != table[id].clotting:
        table.emit(BleedingChanged(id, None if stops else clotting), id)
    lost = 3 if verdict.outcome == Outcome.CRITICAL_FAILURE else int(not verdict.passed)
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
