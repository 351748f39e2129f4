"""An attack at a chink in armor, or at a weapon, before it is rolled (B400-401)."""

from collections.abc import Iterator

from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.attacks.attempt import Attempt
from combat.engine.features.attacks.commands import Approach
from combat.engine.features.attacks.options import Choices, Option
from combat.engine.features.weapons import in_hands
from combat.engine.features.weapons.attack_list import find_attack
from combat.engine.values.blows import Blow
from combat.engine.values.rolls import Modifier
from rules.character.sheet import GRABS, Attack
from rules.core.message import Message, msg
from rules.damage.body import Part
from rules.damage.penetration import chink_penalty, is_narrow
from rules.damage.types import DamageType
from rules.fighting import arms, disarming
from rules.fighting.strikes import strike_of
from rules.fighting.techniques import gain
from rules.gear.weapon_kinds import takes_a_grip
from rules.magic.spells import HELD

_AT_A_WEAPON: Choices = {
    "": msg("arms.option.at_weapon.none"),
    "disarm": msg("arms.option.at_weapon.disarm"),
    "break": msg("arms.option.at_weapon.break"),
}
_CHINKS = Option("chinks", "Aim", "toggle", msg("arms.option.chinks"), msg("arms.hint.chinks"))
_WEAPON = Option(
    "at_weapon",
    "Aim",
    "choice",
    msg("arms.option.at_weapon"),
    msg("arms.hint.at_weapon"),
    choices=_AT_A_WEAPON,
    titles=_AT_A_WEAPON,
)
_OTHER = Option("other_weapon", "Aim", "toggle", msg("arms.option.other"), msg("arms.hint.other"))


def options(scene: Scene, approach: Approach) -> list[Option]:
    if not approach.target:
        return []
    has_two = approach.at_weapon and _in_his_other_hand(scene, approach.target)
    return [_WEAPON, _OTHER, _CHINKS] if has_two else [_WEAPON, _CHINKS]


def brandished(scene: Scene, id: int) -> Attack | None:
    """The weapon in his hand that he last attacked with, or else the first. Not a shield."""
    him, held = scene[id], in_hands.in_hand(scene, id)
    unused = (
        each
        for each in in_hands.held_weapons(scene, id).values()
        if each.weapon not in him.weapons and not in_hands.objection_to(scene, id, each)
    )
    weapons = [each for each in (*held, *unused) if not each.block and takes_a_grip(each)]
    last = him.last_attack and find_attack(scene, id, him.last_attack.attack)
    in_use = (last for each in weapons if last and each.weapon == last.weapon)
    return next(in_use, weapons[0] if weapons else None)


def _in_his_other_hand(scene: Scene, id: int) -> Attack | None:
    """Only one that he has used or readied, since a player knows of no other."""
    first, held = brandished(scene, id), in_hands.in_hand(scene, id)
    weapons = (each for each in held if not each.block and takes_a_grip(each))
    return next((each for each in weapons if first and each.weapon != first.weapon), None)


def _mark(attempt: Attempt, id: int) -> Attack | None:
    other = attempt.approach.other_weapon and _in_his_other_hand(attempt.scene, id)
    return other or brandished(attempt.scene, id)


def _can_strike_a_weapon(attempt: Attempt) -> bool:
    attack = attempt.attack
    is_odd = attack.manner or attack.id == HELD or strike_of(attack.id).sweeps or attempt.feint
    if is_odd or not GRABS.isdisjoint(attack.tags) or "slam" in attack.tags:
        return False
    if attempt.approach.at_weapon == "disarm":
        return not attack.is_ranged
    is_a_blast = in_hands.reaches_many(attempt.scene, attempt.attacker.id, attack)
    return bool(attack.damage) and not is_a_blast


def weapon_aimed_at(attempt: Attempt) -> Attack | None:
    """Where there is none to be hit, the GM who insists strikes the body."""
    is_aimed = attempt.approach.at_weapon and attempt.target and attempt.place
    if not (is_aimed and attempt.target and _can_strike_a_weapon(attempt)):
        return None
    return _mark(attempt, attempt.target.id)


def _seeks_a_chink(attempt: Attempt) -> bool:
    approach = attempt.approach
    return approach.chinks and bool(attempt.place) and not (approach.at_weapon or attempt.feint)


def penalties(attempt: Attempt) -> list[Modifier]:
    """Any that take the place of the location's."""
    if attempt.place and _seeks_a_chink(attempt):
        label = msg("arms.modifier.chinks", place=attempt.place.name.lower())
        return [Modifier(label, chink_penalty(attempt.place.part == Part.TORSO))]
    if not (attempt.target and (weapon := weapon_aimed_at(attempt))):
        return []
    sheet = attempt.scene.sheet(attempt.target.id)
    item = arms.item_of(sheet, weapon)
    size = arms.size_of(sheet, item) if item else "medium"
    found = [Modifier(msg(f"arms.modifier.weapon.{size}"), disarming.TO_HIT[size])]
    if attempt.approach.at_weapon == "disarm":
        penalty = disarming.TO_DISARM * (not attempt.attack.fencing)
        found.append(Modifier(msg("arms.modifier.disarm"), penalty))
        if trained := gain(attempt.scene.sheet(attempt.attacker.id), "disarming", attempt.attack):
            found.append(Modifier(*trained))
    return found


def aimed(attempt: Attempt, blow: Blow) -> Blow:
    """Nothing that rides on a blow does anything to a weapon."""
    if _seeks_a_chink(attempt):
        return replace(blow, chinks=True)
    if not (weapon := weapon_aimed_at(attempt)):
        return blow
    blow = replace(blow, at_item=weapon.id, riders=(), resist=None, cycles=1)
    if attempt.approach.at_weapon == "break":
        return blow
    return replace(blow, disarms=True, bystanders=(), declared_grazes=0, draw_cut=False)


def is_disarming(attempt: Attempt) -> bool:
    return attempt.approach.at_weapon == "disarm" and weapon_aimed_at(attempt) is not None


def manner(attempt: Attempt) -> Iterator[Message]:
    if _seeks_a_chink(attempt):
        yield msg("arms.manner.chinks")
    elif weapon_aimed_at(attempt):
        yield msg("arms.manner.disarm" if is_disarming(attempt) else "arms.manner.break")


def objections_to(attempt: Attempt, kind: DamageType | None) -> Iterator[Refusal]:
    approach, target = attempt.approach, attempt.target
    if not (approach.chinks or approach.at_weapon):
        return
    field = "at_weapon" if approach.at_weapon else "chinks"
    if approach.chinks and approach.at_weapon:
        yield Refusal("bad_option", msg("arms.chinks_and_weapon"), "chinks")
    elif target is None or attempt.place is None:
        yield Refusal("cannot_aim_there", msg("arms.not_at_random"), field)
    elif approach.chinks:
        if kind is None or not is_narrow(kind) or attempt.attack.manner:
            yield Refusal("cannot_aim_there", msg("arms.too_broad"), field)
    elif not _can_strike_a_weapon(attempt):
        message = msg(f"arms.cannot.{approach.at_weapon}", attack=attempt.attack.label)
        yield Refusal("bad_option", message, field)
    elif not brandished(attempt.scene, target.id):
        yield Refusal("cannot_aim_there", msg("arms.no_weapon", name=target.name), field)
