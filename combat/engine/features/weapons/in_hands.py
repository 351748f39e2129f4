"""What a character has in his hands, and what is in his weapons."""

from typing import Literal

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.arms import jams
from combat.engine.features.injury import condition
from combat.engine.features.traits import asking
from combat.engine.features.weapons.attack_list import CHARGE
from combat.engine.values.fighting import Magazine, Readiness
from rules.character.sheet import Attack
from rules.core.message import msg
from rules.damage.body import Part
from rules.damage.effects import Rider
from rules.damage.explosions import is_explosive, throwing_yards
from rules.damage.notation import readable
from rules.damage.riders import split_damage
from rules.damage.types import damage_text
from rules.elements.hooks import Flag
from rules.gear.grenades import USUAL_POUNDS
from rules.gear.loads import Ammunition, ammunition_for
from rules.gear.weapon_kinds import takes_a_grip
from rules.gear.weapons import profile_of

Unready = Literal["unready", "drawn", "stowed", "dropped", "stuck", "broken"]

_IN_HAND: tuple[Readiness, ...] = ("ready", "unready", "drawn", "stuck")


def held_weapons(scene: Scene, id: int) -> dict[str, Attack]:
    return scene.weapons(id).held


def in_hand(scene: Scene, id: int) -> list[Attack]:
    """In the order of his sheet."""
    index, states = scene.weapons(id), scene[id].weapons.items()
    names = (name for name, state in states if state in _IN_HAND and name in index.held)
    return [index.held[name] for name in sorted(names, key=index.place.__getitem__)]


def hands_needed(attack: Attack) -> int:
    """A punch holds nothing, but takes a hand all the same."""
    manual = attack.unarmed and {"kick", "bite", "slam"}.isdisjoint(attack.tags)
    return attack.hands or int(manual)


def working_hands(scene: Scene, id: int) -> int:
    lost = {
        is_left(place.id) for place in condition.useless_parts(scene, id) if place.is_arm_or_hand
    }
    return asking.amount(scene, id, "hands", 2) - len(lost)


def hands_short(scene: Scene, id: int, attack: Attack) -> int:
    """How many more hands he would need to use this beside what, and whom, he holds."""
    most = 1 if is_used_up(attack) else 2  # one hand carries a rifle while the other throws
    busy = sum(min(each.hands, most) for each in in_hand(scene, id) if each.weapon != attack.weapon)
    busy += sum(hold.hands for hold in scene.holds.by[id] if hold.kind == "grapple")
    return max(busy + attack.hands - working_hands(scene, id), 0)


def is_disarmed(scene: Scene, id: int) -> bool:
    """In this fight. A shield that breaks leaves his other hand as it was."""
    held, broke = held_weapons(scene, id), scene[id].broke
    return any(
        state in ("dropped", "stuck")
        or (state == "broken" and name in broke and not (name in held and held[name].block))
        for name, state in scene[id].weapons.items()
    )


def objection_to(scene: Scene, id: int, attack: Attack) -> Refusal | None:
    """One that has not come up yet counts as ready, if he has a hand for it and has lost none."""
    if unfit := objection_of_his_body(scene, id, attack):
        return unfit
    if attack.hands == 0:
        handless = hands_needed(attack) > max(working_hands(scene, id), 0)
        return Refusal("no_hands", msg("weapon.no_arm"), "attack") if handless else None
    state = scene[id].weapons.get(attack.weapon)
    if state is None and not attack.block and is_disarmed(scene, id):
        state = "stowed"
    if state and state != "ready":
        return not_ready(attack, state)
    if jammed := jams.objection_to_firing(scene, id, attack):
        return jammed
    if hands_short(scene, id, attack):
        return Refusal("hands_full", msg("weapon.hands_full", attack=attack.label), "attack")
    return None


def objection_of_his_body(scene: Scene, id: int, attack: Attack) -> Refusal | None:
    lacks: Flag = "no_grapple" if "grapple" in attack.tags else "no_kick"
    if attack.hands:
        lacks = "no_grip"
    elif {"grapple", "kick"}.isdisjoint(attack.tags):
        return None
    why = asking.cause_of(scene, id, lacks)
    if not why or (attack.hands and not takes_a_grip(attack)):
        return None
    message = msg("weapon.not_with_his_body", name=scene[id].name, attack=attack.label, why=why)
    return Refusal("no_hands", message, "attack")


def not_ready(attack: Attack, state: Unready) -> Refusal:
    return Refusal("not_ready", msg(f"weapon.not_ready.{state}", weapon=attack.weapon), "attack")


def shield_of(scene: Scene, id: int) -> Attack | None:
    """One that he can use now."""
    shields = (attack for attack in scene.sheet(id).attacks if attack.block)
    return next((each for each in shields if not objection_to(scene, id, each)), None)


def points(scene: Scene, id: int) -> list[str]:
    """His weapons that a foe could run onto."""
    melee = (each for each in scene.sheet(id).attacks if not each.is_ranged)
    return [each.weapon for each in melee if "imp" in each.damage.split()]


def is_left(place_id: str) -> bool:
    return "left" in place_id


def is_shield_side(place_id: str, part: Part) -> bool:
    return is_left(place_id) and part in (Part.ARM, Part.HAND)


def magazine_key(attack: Attack) -> str:
    """A shotgun's shot and slugs share a magazine. A rifle and its launcher do not."""
    return f"{attack.weapon} {attack.stats.get('shots', '')}".strip()


def magazine(scene: Scene, id: int, attack: Attack) -> Magazine:
    return scene[id].magazines.get(magazine_key(attack)) or Magazine(spare=attack.spare)


def capacity(attack: Attack) -> int | None:
    """None if it never runs out."""
    if attack.delivery == "thrown":
        return attack.quantity
    return profile_of(attack).capacity if attack.is_ranged else None


def shots_left(scene: Scene, id: int, attack: Attack) -> int | None:
    shots = magazine(scene, id, attack).shots if attack.is_ranged else None
    return capacity(attack) if shots is None else shots


def loads(scene: Scene, id: int, attack: Attack) -> tuple[Ammunition, ...]:
    return ammunition_for(attack, readable(attack.damage, scene.muscle(id)))


def is_used_up(attack: Attack) -> bool:
    """A thrown thing that cannot be picked up again."""
    spent = "flask" in attack.tags or attack.area or attack.fuse or "ex" in attack.damage.split()
    return attack.delivery == "thrown" and bool(spent)


def max_yards(scene: Scene, id: int, attack: Attack) -> int | None:
    """Unless the sheet says, a cone goes as far as it is long, and a grenade as ST allows."""
    if attack.max_yards:
        return attack.max_yards
    if attack.area and attack.area.shape == "cone":
        return attack.area.yards
    if is_used_up(attack):
        return throwing_yards(scene.sheet(id).st, attack.pounds or USUAL_POUNDS)
    return None


def explosive_in(text: str, riders: tuple[Rider, ...]) -> str | None:
    """The attack's own damage if that explodes, or else the first rider's that does."""
    texts = (text, *(each.damage for each in riders if each.damage))
    return next((each for each in texts if (read := readable(each)) and is_explosive(read)), None)


def reaches_many(scene: Scene, id: int, attack: Attack) -> bool:
    text, linked = split_damage(attack.weapon, attack.damage, attack.notes)
    damage = readable(text, scene.muscle(id))
    text = damage_text(damage) if damage else ""
    return bool(attack.area or explosive_in(text, linked + attack.riders))


def charge_in(attack_id: str) -> int | None:
    """The live grenade that this attack throws back."""
    return int(attack_id.removeprefix(CHARGE)) if attack_id.startswith(CHARGE) else None
