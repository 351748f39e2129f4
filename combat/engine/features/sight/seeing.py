"""Who can see whom: darkness, invisibility, and the eyes that overcome them (B394)."""

from combat.engine.core.scene import Scene
from combat.engine.features.effects.bearing import effects_on
from combat.engine.features.traits import asking
from combat.engine.values.rolls import Score
from rules.core.message import Words, msg
from rules.elements.fold import shares
from rules.fighting.sight import AT_THE_UNSEEN, TOTAL_DARKNESS, burns_to_the_touch, is_darkness


def darkness_on(scene: Scene, id: int) -> int:
    """What it takes from his attacks, before his eyes are allowed for."""
    return min(sum(it.attack for it in effects_on(scene, id, "attack") if is_darkness(it)), 0)


def has_no_sight(scene: Scene, id: int) -> bool:
    return asking.has(scene, id, "blind") or asking.has(scene, id, "sightless")


def cannot_see(scene: Scene, id: int, other: int) -> bool:
    """For want of light, or because that foe is invisible. Blindness has its own rules."""
    is_dark = darkness_on(scene, id) <= TOTAL_DARKNESS and not _lit_by(scene, id, other)
    return (is_dark or _is_invisible_to(scene, id, other)) and not has_no_sight(scene, id)


def sees_poorly(scene: Scene, id: int, other: int | None) -> bool:
    """Whether another sense would help him."""
    return (
        has_no_sight(scene, id)
        or _gloom(scene, id, other) < 0
        or (other is not None and _is_invisible_to(scene, id, other))
    )


def with_his_eyes(scene: Scene, id: int, target: int | None, skill: Score) -> Score:
    """The `skill` has the darkness in it already, as it has any effect."""
    for label, value in _relief(scene, id, target):
        skill = skill.plus(label, value)
    if target and _is_invisible_to(scene, id, target) and not has_no_sight(scene, id):
        room = min(TOTAL_DARKNESS - _gloom(scene, id, target), 0)
        return skill.plus(msg("sight.unseen"), max(AT_THE_UNSEEN, room))
    return skill


def _gloom(scene: Scene, id: int, other: int | None) -> int:
    return darkness_on(scene, id) + sum(value for _, value in _relief(scene, id, other))


def _relief(scene: Scene, id: int, other: int | None) -> list[tuple[Words, int]]:
    dark = darkness_on(scene, id)
    if not dark:
        return []
    if has_no_sight(scene, id):
        return [(msg("sight.needs_no_light"), -dark)]
    if eyes := _lit_by(scene, id, other):
        return [(eyes, -dark)]
    if dark <= TOTAL_DARKNESS:
        return []
    found: list[tuple[Words, int]] = []
    for row, share in shares(asking.rows_on(scene, id, "night_vision"), 0):
        found.append((row.label, min(share, -dark)))
        dark += found[-1][1]
    return found


def _lit_by(scene: Scene, id: int, other: int | None) -> Words | None:
    """The trait by which he needs no light to see that foe."""
    heat = asking.cause_of(scene, id, "sees_heat")
    is_warm = heat and other is not None and _is_warm(scene, other)
    return asking.cause_of(scene, id, "sees_in_dark") or (heat if is_warm else None)


def _is_warm(scene: Scene, id: int) -> bool:
    if not any(asking.has(scene, id, each) for each in ("unliving", "homogenous", "diffuse")):
        return True
    is_alight = any("fire" in each.sources for each in effects_on(scene, id))
    return is_alight or asking.has(scene, id, "fiery") or burns_to_the_touch(scene.sheet(id))


def _is_invisible_to(scene: Scene, id: int, other: int) -> bool:
    return asking.has(scene, other, "invisible") and not asking.has(scene, id, "sees_invisible")
