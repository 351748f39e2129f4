"""A character's resources as they stand: named counters, such as an Energy Reserve."""

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.gear.ground import slipped_from
from rules.character.resources import Resource
from rules.core.message import msg


def count_of(scene: Scene, id: int, resource: Resource) -> int:
    count = scene[id].resources.get(resource.name, resource.count)
    return count if resource.most is None else min(count, resource.most)


def is_at_hand(scene: Scene, id: int, resource: Resource) -> bool:
    """An item's counter has the item's name."""
    named = (each for each in scene.sheet(id).items if each.name == resource.name)
    return all(each.is_on_him for each in named) and resource.name not in slipped_from(scene, id)


def require_pool(scene: Scene, id: int, name: str) -> Resource:
    """One that a spell can draw on now."""
    pool = require_resource(scene, id, name, "pool")
    if not pool.energy:
        raise Refusal("not_energy", msg("party.not_energy", counter=name), "pool")
    if not is_at_hand(scene, id, pool):
        raise Refusal(
            "not_carried", msg("party.not_carried", name=scene[id].name, counter=name), "pool"
        )
    return pool


def require_resource(scene: Scene, id: int, name: str, field: str) -> Resource:
    for resource in scene.sheet(id).resources:
        if resource.name == name:
            return resource
    raise Refusal(
        "unknown_resource", msg("party.unknown_counter", name=scene[id].name, counter=name), field
    )
