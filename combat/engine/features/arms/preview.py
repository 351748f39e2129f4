"""The state that a weapon or a shield is in, as its owner's gear shows it."""

from msgspec import Struct

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from rules.character.items import Item
from rules.core.message import Words, msg
from rules.fighting.arms import build_of
from rules.gear.outfit import attacks_of


class Wear(Struct, frozen=True):
    """`fault` says why it cannot be used. If it is `mendable`, it takes `mend_item`."""

    dr: int
    hp: int
    max_hp: int
    fault: Words | None
    mendable: bool
    takes_a_roll: bool
    objection: Words | None


def wear_of(scene: Scene, id: int, item: Item) -> Wear | None:
    """For what is the worse for wear, and for any shield that could become so."""
    him, sheet = scene[id], scene.sheet(id)
    is_watched = item.hp_lost or (item.db and scene.rules.arms.shield_damage)
    if not (is_watched or him.jams or "broken" in him.weapons.values()):
        return None
    names = {each.weapon for each in attacks_of(sheet, item)}
    is_broken = any(him.weapons.get(name) == "broken" for name in names)
    jam = next((him.jams[name].kind for name in names if name in him.jams), None)
    if not ((is_watched or is_broken or jam) and (build := build_of(sheet, item))):
        return None
    objection = objection_to_mending(scene, id)
    return Wear(
        dr=build.dr,
        hp=build.hp - item.hp_lost,
        max_hp=build.hp,
        fault=msg("readiness.broken") if is_broken else jam and msg(f"arms.jam.{jam}"),
        mendable=bool(item.hp_lost or is_broken or jam),
        takes_a_roll=jam == "mechanical" and not is_broken,
        objection=objection.message if objection else None,
    )


def objection_to_mending(scene: Scene, id: int) -> Refusal | None:
    return Refusal("takes_a_turn", msg("arms.not_in_a_fight")) if scene.is_fighting(id) else None
