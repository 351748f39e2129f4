"""Who stands in a mover's way, and the two scores for getting past him (B368)."""

from collections.abc import Sequence
from typing import NamedTuple

from combat.engine.core.scene import Scene
from combat.engine.features.injury import condition
from combat.engine.features.maps import positions
from combat.engine.features.mounts import seats
from combat.engine.features.traits import asking
from combat.engine.values.rolls import Score, score
from rules.core.message import msg
from rules.core.scores import Arc
from rules.fighting import evading
from rules.space import hexes
from rules.space.hexes import Hex


class Blocker(NamedTuple):
    foe: int
    hex: Hex  # where the route meets him
    arc: Arc


def bars_the_way(scene: Scene, id: int, other: int) -> bool:
    """A foe on the ground does only while he can act."""
    if not scene.is_fighting(id) or positions.are_allies(scene, id, other):
        return False
    if scene[other].inanimate or other in scene[id].turn.evaded:
        return False
    is_ready = not (scene[other].is_down or scene[other].is_stunned)
    return is_ready or positions.is_upright(scene, other)


def first_blocker(scene: Scene, id: int, path: Sequence[Hex]) -> Blocker | None:
    """Of a route that goes on past him. One whose hex he entered earlier this turn counts too."""
    token, start = scene[id].token, scene[id].turn.start
    if token is None or len(path) < 2 or asking.has(scene, id, "swarm"):
        return None
    others = positions.figures(scene, id)
    goes_on = start and start != path[0] and not _turns_back(start, path)
    for source, hex in zip((start if goes_on else None, *path), path[:-1], strict=False):
        for foe in others.get(hex, ()) if source else ():
            mark = scene[foe].token
            is_met = mark and positions.is_level(token, mark) and not seats.seat_of(scene, foe)
            if source and mark and is_met and bars_the_way(scene, id, foe):
                return Blocker(foe, hex, positions.arc_of(scene[id], source, mark))
    return None


def _turns_back(start: Hex, path: Sequence[Hex]) -> bool:
    return hexes.distance(start, path[1]) < hexes.distance(start, path[0])


def agility(scene: Scene, id: int) -> Score:
    """A rider has his mount's."""
    legs = seats.legs_of(scene, id)
    return condition.dexterous(scene, legs, score(msg("attribute.dx"), scene.sheet(legs).dx))


def to_evade(scene: Scene, id: int, foe: int, arc: Arc) -> Score:
    posture = scene[foe].posture
    label = msg("evading.modifier.posture", posture=msg(f"posture.{posture}"))
    side = msg("evading.modifier.behind" if arc == "rear" else "evading.modifier.side")
    total = agility(scene, id).plus(label, evading.for_posture(posture))
    return total.plus(side, evading.for_arc(arc))
