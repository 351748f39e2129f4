"""A blow that gets through: where it lands, and all that comes before its damage is rolled."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from combat.engine.core.prompts import Answer
from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.core.steps import Steps
from combat.engine.features.arms.steps import Disarm
from combat.engine.features.attacks import grazing
from combat.engine.features.attacks.events import (
    CriticalRolled,
    Foiled,
    Grazed,
    Grazer,
    LocationRolled,
)
from combat.engine.features.attacks.steps import (
    KeepGoing,
    Land,
    RollCritical,
    RollLocation,
    RollWithBlow,
)
from combat.engine.features.blasts.steps import Arrive, Linger, Scatter
from combat.engine.features.checks import rolls
from combat.engine.features.checks.events import ChanceRolled
from combat.engine.features.defenses.extras import tumbling_skill
from combat.engine.features.effects.riders import dealing
from combat.engine.features.effects.steps import Afflict
from combat.engine.features.grappling.steps import Entangle
from combat.engine.features.injury import condition, status
from combat.engine.features.injury.events import DamageRuled
from combat.engine.features.injury.steps import RuleOnDamage
from combat.engine.features.innate import auras, creeping
from combat.engine.features.prompts.typed_totals import vet_dice
from combat.engine.features.spells.steps import TouchWithSpell
from combat.engine.features.techniques import strikes
from combat.engine.rolling import Pause, roll_dice
from combat.engine.table import Table
from combat.engine.values.blows import Blast, Blow
from combat.engine.values.rolls import score
from rules.character.sheet import GRABS, Tag
from rules.core.checks import Outcome
from rules.core.message import Message, msg
from rules.damage.body import Location, Part, can_aim_at
from rules.damage.criticals import (
    CRITICAL_RESULTS,
    critical_hit,
    is_head_blow,
)
from rules.damage.grazes import GRAZING_KICK, marks_on
from rules.damage.notation import Muscle, NotationError, read_damage, readable
from rules.damage.types import Damage, DamageType, damage_text
from rules.damage.wounding import Rolled
from rules.fighting import ranged
from rules.fighting.limbs import limb_for
from rules.gear.grenades import CLINGING_FUEL, MOLOTOV_BURSTS_ON_DR
from rules.health.injury import Fate

T = TypeVar("T")

_HITS_COVER = {False: msg("chance.clears_cover"), True: msg("chance.hits_cover")}
_FLASK_BREAKS = {True: msg("chance.flask_breaks"), False: msg("chance.flask_holds")}

_ROLL_WITH_BLOW = -2  # MA87


def chance(
    table: Table, blow: Blow, about: Message, results: Mapping[T, Message], quiet: bool = False
) -> T:
    """1d, shared out evenly among the results."""
    roll = roll_dice(table, None, "chance", 1)
    result = list(results)[(roll.total - 1) * len(results) // 6]
    table.emit(ChanceRolled(about, roll, results[result], quiet), blow.target, blow.attacker)
    return result


def graze(table: Table, blow: Blow, cause: Grazer) -> Blow:
    blow = replace(blow, grazing_rolls=blow.grazing_rolls + 1)
    log_graze(table, blow, cause)
    return blow


def log_graze(table: Table, blow: Blow, cause: Grazer) -> None:
    levels = grazing.levels(table, _bullet(blow, 0))
    grazed = Grazed(blow.attack, blow.hit, blow.target, cause, levels)
    table.emit(grazed, blow.target, blow.attacker)


def _bullet(blow: Blow, index: int) -> Blow:
    """One hit of a burst. Only the first can be a critical one."""
    if blow.hits == 1:
        return blow
    marks = marks_on(index, blow.hits, blow.grazing_rolls)
    critical = blow.critical and index == 0
    return replace(blow, hit=index + 1, hits=1, grazing_rolls=marks, critical=critical)


def bullets(blow: Blow) -> list[Blow]:
    return [_bullet(blow, index) for index in range(blow.hits)]


def land(table: Table, blow: Blow) -> Steps:
    if blow.blast and blow.blast.fuse:  # it bounces off him
        return (Arrive(blow.blast),)
    hits = bullets(blow)
    arrivals = (Land(one) if one.location else RollLocation(one) for one in hits)
    grazing_ones = (one for one in hits if one.grazing_rolls or one.grazes_on_purpose)
    return (*arrivals, *(step for one in grazing_ones for step in _after_a_graze(table, one)))


def _after_a_graze(table: Table, blow: Blow) -> Steps:
    graze = table.rules.graze
    if graze.half_miss and "kick" in blow.tags and blow.attacker:
        return (rolls.balance(table, blow.attacker, msg("attack.grazing_kick"), GRAZING_KICK),)
    goes_on = graze.keep_going and blow.damage and not (blow.unarmed or blow.spent or blow.blast)
    return (KeepGoing(blow),) if goes_on and "flask" not in blow.tags else ()


def limb(scene: Scene, id: int, tags: tuple[Tag, ...]) -> Location:
    """What he strikes with."""
    return limb_for(scene.sheet(id).body, tags)


def roll_location(table: Table, blow: Blow) -> Steps:
    body = table.sheet(blow.target).targets
    roll = roll_dice(table, blow.attacker, "location", body.dice, against=blow.victim)
    place = body.rolled(roll.total)
    if blow.from_rear and place.part == Part.FACE:  # B399
        place = body.find("skull") or place
    rolled = LocationRolled(blow.attack, blow.hit, blow.target, roll, place.id, place.name)
    table.emit(rolled, blow.attacker, blow.target)
    blow = replace(blow, location=place.id)
    if blow.cover and ranged.exposure(blow.cover, place.part) == ranged.Exposure.HALF:  # B407
        covered = chance(table, blow, msg("chance.half_hidden"), _HITS_COVER)
        blow = replace(blow, covered=covered)
    return (Land(blow),)


def arrive(table: Table, blow: Blow) -> Steps:
    place = grazing.struck(table, blow)
    if blow.cover and ranged.exposure(blow.cover, place.part) == ranged.Exposure.HIDDEN:
        blow = replace(blow, covered=True)
    if blow.covered and blow.cover_dr is None:
        table.emit(Foiled(blow.attack, blow.target, blow.cause, "cover"), blow.target)
        return (Scatter(blow.blast, 1),) if blow.blast else ()
    glances = "flask" in blow.tags and blow.grazing_rolls and table.rules.graze.half_miss
    if glances and not chance(table, blow, msg("chance.flask"), _FLASK_BREAKS):
        table.emit(Foiled(blow.attack, blow.target, blow.cause, "graze"), blow.target)
        return ()
    if blow.at_item:
        return (Disarm(blow),) if blow.disarms else _take_effect(blow, place)
    if (crept := creeping.creep(table, blow)) is None:
        return ()
    left, contact = auras.strike(table, crept)
    return (_take_effect(left, place) + strikes.sweep(table, left) if left else ()) + contact


def _take_effect(blow: Blow, place: Location) -> Steps:
    delivery = (TouchWithSpell(blow),) if blow.spell else ()
    if not blow.damage:
        return _touch(blow, place) + delivery
    steps = ((RollCritical(blow),) if blow.critical else to_damage(blow)) + delivery
    if blow.blast and blow.blast.area:
        return _splash(blow, blow.blast, place, steps)
    return steps


def _splash(blow: Blow, blast: Blast, place: Location, burns: Steps) -> Steps:
    """A Molotov breaks on hard armor. Otherwise it breaks at his feet (B411)."""
    if place.dr < MOLOTOV_BURSTS_ON_DR:
        return (Arrive(blast),)
    clings = blast.area and blast.area.lingers
    return (*burns, *[Linger(blast, (blow.target,), CLINGING_FUEL)] * bool(clings))


def _touch(blow: Blow, place: Location) -> Steps:
    grabs = not GRABS.isdisjoint(blow.tags)
    exposed = blow.ignores_dr or place.dr <= place.hide_dr * place.tough_skin
    riders = (
        Afflict(blow, rider, blow.ignores_dr or place.dr == 0, exposed) for rider in blow.riders
    )
    return (*(Entangle(blow),) * grabs, *riders)


def to_damage(blow: Blow) -> Steps:
    if blow.rolls_with and not blow.rolled_with:
        return (RollWithBlow(blow),)
    return (dealing(blow) if readable(blow.damage) else RuleOnDamage(blow),)


def roll_critical(table: Table, blow: Blow) -> Steps:
    roll = roll_dice(table, blow.attacker, "critical")
    damage = readable(blow.damage)
    kind = DamageType.CRUSHING if damage is None or damage.type is None else damage.type
    head = is_head_blow(grazing.struck(table, blow).part, kind)
    eye = next((each for each in table.body(blow.target).locations if each.part == Part.EYE), None)
    narrow = can_aim_at(Part.EYE, kind)
    result = critical_hit(roll.total, head, bool(eye) and narrow and not blow.from_rear)
    told = CRITICAL_RESULTS[result]
    rolled = CriticalRolled(blow.target, "head_blow" if head else "hit", roll, told)
    table.emit(rolled, blow.attacker, blow.target)
    location = eye.id if eye and result.eye else blow.location
    return to_damage(replace(blow, location=location, critical_result=result))


def roll_with_blow(table: Table, blow: Blow) -> Steps:
    id, skill = blow.target, tumbling_skill(table, blow.target)
    total = (
        score(skill.name, skill.level) if skill else score(msg("attribute.dx"), table.sheet(id).dx)
    )
    total = condition.skilled(table, id, "dx", total).plus(
        msg("modifier.roll_with_blow"), _ROLL_WITH_BLOW
    )
    verdict = rolls.roll(table, id, "roll_with_blow", total, ask="for_real_dice")
    if verdict.outcome == Outcome.CRITICAL_FAILURE:
        status.suffer(table, id, Fate.STUNNED)
    rolled = Rolled.WELL if verdict.passed else Rolled.BADLY
    perfect = verdict.outcome == Outcome.CRITICAL_SUCCESS
    return to_damage(replace(blow, rolled_with=Rolled.PERFECTLY if perfect else rolled))


def take_ruling(table: Table, blow: Blow, answer: Answer) -> Steps:
    if (answer.damage is None) == (answer.choice != "none") or answer.choice not in (None, "none"):
        raise Refusal("bad_answer", msg("attack.ruling_needed"), "damage")
    text = None
    if answer.damage is not None:
        muscle = table.muscle(blow.attacker) if blow.attacker else None
        text = damage_text(typed_damage(answer.damage, muscle))
    blow = replace(blow, damage=text or "")
    vet_dice(table, blow)
    table.emit(DamageRuled(blow.attack, blow.hit, blow.target, text), blow.attacker, blow.target)
    return (dealing(blow),) if text else _touch(blow, grazing.struck(table, blow))


def typed_damage(text: str, muscle: Muscle | None = None) -> Damage:
    try:
        return read_damage(text, muscle)
    except NotationError as error:
        raise Refusal("bad_notation", error.message, "damage") from None


def ask_for_a_ruling(table: Table, blow: Blow) -> Steps:
    raise Pause(blow.target, "damage")
