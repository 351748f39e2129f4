"""Who can see whom: darkness, invisibility, and the eyes that overcome them (B394)."""

from combat.engine.core.scene import Scene
from combat.engine.features.effects.bearing import effects_on
from combat.engine.features.sight import clouds
from combat.engine.features.sight.light import Darkness, darkness_for, is_in_line_of_sight
from combat.engine.features.traits import asking
from combat.engine.secrecy.concealment import is_on_stage
from combat.engine.values.rolls import Score
from rules.core.message import Words, msg
from rules.elements.fold import shares
from rules.fighting.sight import (
    AT_THE_UNSEEN,
    TOTAL_DARKNESS,
    burns_to_the_touch,
    for_a_known_place,
)
from rules.space import terrain
from rules.space.hexes import Hex
from rules.space.terrain import FOG, WALL


def darkness_on(scene: Scene, id: int) -> int:
    """What the effects that he is under take from his attacks, before any light or his eyes."""
    return min(sum(value for _, value in darkness_for(scene, id).borne), 0)


def has_no_sight(scene: Scene, id: int) -> bool:
    return asking.has(scene, id, "blind") or asking.has(scene, id, "sightless")


def cannot_see(scene: Scene, id: int, other: int) -> bool:
    """For want of light, or because that foe is invisible. Blindness has its own rules."""
    dark = darkness_for(scene, id, other)
    is_dark = dark.total <= TOTAL_DARKNESS and not _lit_by(scene, id, other, dark)
    return (is_dark or _is_invisible_to(scene, id, other)) and not has_no_sight(scene, id)


def is_unseen(scene: Scene, id: int, other: int) -> bool:
    """For any of those reasons."""
    return has_no_sight(scene, id) or cannot_see(scene, id, other)


def can_see(scene: Scene, id: int, other: int) -> bool:
    """With no wall between them either, and no smoke that hides all."""
    if is_unseen(scene, id, other) or not is_in_line_of_sight(scene, id, other):
        return False
    return clouds.thickest(scene, clouds.look_at(scene, id, other))[1] > TOTAL_DARKNESS


def can_see_hex(scene: Scene, id: int, hex: Hex) -> bool:
    own, map = scene[id].token, scene.game.map
    if has_no_sight(scene, id) or _gloom(scene, id, None) <= TOTAL_DARKNESS:
        return False
    if not (own and map):
        return True
    ground = terrain.veiled(map.walls, map.fog) if scene.is_players(id) else map.walls
    return terrain.at(ground, hex) != FOG and not terrain.is_blocked(
        ground, own.hex, hex, WALL, FOG
    )


def may_lose_sight(scene: Scene, id: int) -> bool:
    """Of anyone who is known to be here."""
    others = (each for each in scene.game.characters if each != id and is_on_stage(scene, each))
    return any(is_unseen(scene, id, each) for each in others)


def sees_poorly(scene: Scene, id: int, other: int | None) -> bool:
    """Whether another sense would help him."""
    return (
        has_no_sight(scene, id)
        or _gloom(scene, id, other) < 0
        or (other is not None and _is_invisible_to(scene, id, other))
    )


def with_his_eyes(
    scene: Scene, id: int, target: int | None, skill: Score, located: bool = False
) -> Score:
    """The `skill` has the darkness that he is in already, as it has any effect.

    He knows for sure where a `located` target is.
    """
    dark = darkness_for(scene, id, target)
    for label, value in (*dark.besides, *_relief(scene, id, target, dark)):
        skill = skill.plus(label, value)
    unseen = 0
    if target and _is_invisible_to(scene, id, target) and not has_no_sight(scene, id):
        unseen = max(AT_THE_UNSEEN, min(TOTAL_DARKNESS - _gloom(scene, id, target), 0))
        skill = skill.plus(msg("sight.unseen"), unseen)
    if located and target and is_unseen(scene, id, target):
        penalty = _blindness(scene, id) + _gloom(scene, id, target) + unseen
        return skill.plus(msg("sight.located"), for_a_known_place(penalty))
    return skill


def for_vision(scene: Scene, id: int, total: Score) -> Score:
    """A Vision roll, with the darkness and the smoke that he is in."""
    dark = darkness_for(scene, id)
    for label, value in (*dark.borne, *dark.besides, *_relief(scene, id, None, dark)):
        total = total.plus(label, value)
    return total.plus(*clouds.thickest(scene, clouds.Look(id)))


def _blindness(scene: Scene, id: int) -> int:
    if asking.has(scene, id, "sightless"):
        return AT_THE_UNSEEN
    return sum(each.attack for each in effects_on(scene, id, "blind"))


def _gloom(scene: Scene, id: int, other: int | None) -> int:
    dark = darkness_for(scene, id, other)
    return dark.total + sum(value for _, value in _relief(scene, id, other, dark))


def _relief(scene: Scene, id: int, other: int | None, dark: Darkness) -> list[tuple[Words, int]]:
    left = dark.total
    if not left:
        return []
    if has_no_sight(scene, id):
        return [(msg("sight.needs_no_light"), -left)]
    if eyes := _lit_by(scene, id, other, dark):
        return [(eyes, -left)]
    if left <= TOTAL_DARKNESS:
        return []
    found: list[tuple[Words, int]] = []
    for row, share in shares(asking.rows_on(scene, id, "night_vision"), 0):
        found.append((row.label, min(share, -left)))
        left += found[-1][1]
    return found


def _lit_by(scene: Scene, id: int, other: int | None, dark: Darkness) -> Words | None:
    """The trait by which he needs no light to see that foe."""
    heat = None if dark.magical else asking.cause_of(scene, id, "sees_heat")
    is_warm = heat and other is not None and _is_warm(scene, other)
    return asking.cause_of(scene, id, "sees_in_dark") or (heat if is_warm else None)


def _is_warm(scene: Scene, id: int) -> bool:
    if not any(asking.has(scene, id, each) for each in ("unliving", "homogenous", "diffuse")):
        return True
    is_alight = any("fire" in each.sources for each in effects_on(scene, id))
    return is_alight or asking.has(scene, id, "fiery") or burns_to_the_touch(scene.sheet(id))


def _is_invisible_to(scene: Scene, id: int, other: int) -> bool:
    return asking.has(scene, other, "invisible") and not asking.has(scene, id, "sees_invisible")
