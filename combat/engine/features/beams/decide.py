"""Two beams meet: one takes its damage off the other's, or they push until one breaks through."""

from msgspec.structs import replace

from combat.engine.core.steps import Steps
from combat.engine.features.attacks import landing
from combat.engine.features.beams.events import BeamWeakened, ForceRolled, Unswayed, VolleyKept
from combat.engine.features.beams.plan import contestant, needs_a_wait
from combat.engine.features.beams.steps import FireBack, Meet, ResistClash, Weaken
from combat.engine.features.checks import rolls
from combat.engine.features.contests import decide as contests
from combat.engine.features.contests.steps import RollContest
from combat.engine.features.injury import fatigue, wounds
from combat.engine.features.innate import notes, recharging
from combat.engine.features.turns.events import ManeuverTaken
from combat.engine.features.weapons import decide as weapons
from combat.engine.features.weapons.attack_list import find_attack
from combat.engine.rolling import roll_dice
from combat.engine.secrecy.audiences import joint_audience
from combat.engine.table import Table
from combat.engine.values.blows import Blow, Meeting
from rules.core.dice import result
from rules.core.message import msg
from rules.damage.notation import read_roll, readable
from rules.damage.types import damage_text
from rules.fighting.beams import share_at, what_gets_through


def resist_clash(table: Table, step: ResistClash) -> Steps:
    """As in a Contest of Wills (MA130), one success frees him for the whole fight."""
    id, foe = step.blow.target, step.blow.attacker
    assert foe
    will = rolls.resistance(table, id, "will")
    if not rolls.roll(table, id, "drawn_in", will, ask="for_real_dice").passed:
        return (FireBack(step.blow, step.meeting), Meet(step.blow, step.meeting))
    if table.is_fighting(id):
        table.emit(Unswayed(id, foe), id, foe)
    return step.passed


def fire_back(table: Table, step: FireBack) -> Steps:
    """What it costs him, whether it meets the beam or not."""
    meeting = step.meeting
    id, foe = meeting.reply.attacker, meeting.reply.target
    assert id
    if meeting.contest and needs_a_wait(table):
        table.emit(ManeuverTaken(id, "attack", interrupts=True), id, foe)
    attack = find_attack(table, id, meeting.reply.attack_id)
    if attack is None:
        return ()
    weapons.use(table, id, attack, 1)
    recharging.use(table, id, attack)
    notes.remind(table, id, attack)
    return fatigue.fuel(table, id, attack.label, attack.fp_cost)


def meet(table: Table, step: Meet) -> Steps:
    if table[step.blow.target].is_down:  # from the effort
        return landing.land(table, step.blow)
    blow, meeting = _contained(step.blow), step.meeting
    if meeting.contest:
        return _clash(table, blow, meeting)
    stopped = _roll_force(table, meeting.reply, meeting.reply_force)
    first, *others = landing.bullets(blow)
    rest = (each for other in others for each in landing.land(table, other))
    return (Weaken(first, stopped, meeting=meeting, alone=not others), *rest)


def _contained(blow: Blow) -> Blow:
    """An explosive that meets another beam spends its blast there."""
    damage = readable(blow.damage)
    if damage is None:
        return replace(blow, blast=None)
    marks = tuple(each for each in damage.modifiers if each != "ex")
    text = damage_text(damage._replace(modifiers=marks, fragments=None))
    return replace(blow, damage=text, blast=None)


def _roll_force(table: Table, blow: Blow, force: str) -> int:
    assert blow.attacker
    dice = read_roll(force).dice
    roll = roll_dice(table, blow.attacker, "power_parry", dice.number)
    total = max(result(dice, roll.total), 0)
    table.emit(
        ForceRolled(blow.attacker, blow.cause, force, roll, total), blow.attacker, blow.target
    )
    return total


def weaken(table: Table, step: Weaken) -> Steps:
    blow, meeting = step.blow, step.meeting
    assert blow.attacker
    has_dice = readable(blow.damage) is not None
    if has_dice or meeting is None:
        rolled = wounds.roll_basic(table, blow)
    else:
        rolled = _roll_force(table, blow, meeting.force)
    left = what_gets_through(rolled, step.stopped, step.share)
    sides = blow.attacker, blow.target
    weakened = BeamWeakened(
        blow.attack, *sides, meeting is not None, left > 0, rolled, step.stopped, step.share, left
    )
    table.emit(weakened, *sides, audience=joint_audience(table, *sides))
    mode = table.rules.beams.mode
    if meeting and (
        mode == "volley_until_failure" or (mode == "volley" and step.alone and not left)
    ):
        _keep_volley(table, blow, meeting.reply)
    return landing.land(table, replace(blow, basic=left if has_dice else None)) if left else ()


def _keep_volley(table: Table, blow: Blow, reply: Blow) -> None:
    id, foe = blow.target, reply.target
    assert reply.attack_id
    if all(table.is_fighting(each) and not table[each].is_down for each in (id, foe)):
        kept = VolleyKept(id, foe, reply.attack_id, reply.cause, blow.cause, blow.yards)
        table.emit(kept, id, foe)


def _clash(table: Table, blow: Blow, meeting: Meeting) -> Steps:
    settings, id = table.rules.beams, blow.target
    solid = replace(
        blow,
        declared_grazes=0,
        draw_cut=False,
        grazing_rolls=0,
        attack_grazed=False,
        defense_grazed=False,
    )
    first = contestant(table, solid, meeting.force)
    second = contestant(table, _contained(meeting.reply), meeting.reply_force)
    regular = settings.mode == "regular"
    step = contests.between(table, "beams", first, second, regular, settings.extreme_scores)
    spends = settings.uses_action and table.is_fighting(id) and not needs_a_wait(table)
    contests.announce(table, step, "", id if spends else None)
    return (*_strain(table, blow), *_strain(table, meeting.reply), step)


def _strain(table: Table, blow: Blow) -> Steps:
    assert blow.attacker
    attack = find_attack(table, blow.attacker, blow.attack_id)
    has_paid = blow.effort or (attack and attack.fp_cost)
    fp = 0 if has_paid else table.rules.beams.fp_cost
    return fatigue.fuel(table, blow.attacker, msg("beam.cause.contest"), fp)


def break_through(table: Table, step: RollContest, margin: int) -> Steps:
    """What has no dice takes effect whole, if any of it gets through."""
    blow = (step.first if margin > 0 else step.second).blow
    share = share_at(table.rules.beams.partial_damage, abs(margin))
    assert blow
    if margin == 0:
        return ()
    if share < 1 and readable(blow.damage):
        return tuple(Weaken(each, share=share) for each in landing.bullets(blow))
    return landing.land(table, blow) if share else ()
