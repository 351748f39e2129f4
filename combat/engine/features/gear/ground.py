"""What has been dropped, and where on the map it lies."""

from combat.engine.core.scene import Scene
from combat.engine.secrecy.knowledge import knows_of, sees
from combat.engine.values.fighting import Lodging
from combat.engine.values.maps import Fallen
from rules.gear.outfit import all_attacks
from rules.space import terrain
from rules.space.terrain import OFF_MAP


def slipped_from(scene: Scene, id: int) -> set[str]:
    """His items that are still equipped, but have fallen from his hand."""
    grips = scene[id].weapons
    return {each.source for each in scene.sheet(id).attacks if grips.get(each.weapon) == "dropped"}


def lodging_of(scene: Scene, id: int, item: str) -> Lodging | None:
    """Where a pick of his is stuck, whether or not he has let go of it."""
    if not scene[id].lodged:
        return None
    weapons = (each.weapon for each in all_attacks(scene.sheet(id)) if each.source == item)
    return next(filter(None, map(scene[id].lodged.get, weapons)), None)


def dropped_by(scene: Scene, id: int) -> set[str]:
    """All his items that are on the ground, but for what is inside another of them."""
    down = [each for each in scene.sheet(id).items if each.state == "dropped" and each.quantity]
    names = {each.name for each in down}
    return slipped_from(scene, id) | {each.name for each in down if each.inside not in names}


def fallen(scene: Scene) -> list[Fallen]:
    """A thing leaves the map with its owner."""
    map, present = scene.game.map, scene.game.characters
    return [each for each in map.fallen if each.owner in present] if map else []


def lying(scene: Scene, owner: int | None = None) -> list[Fallen]:
    """Not what is beyond the edge of a map that has shrunk."""
    map = scene.game.map
    return [
        each
        for each in fallen(scene)
        if map and owner in (None, each.owner)
        if terrain.at(map.walls, each.hex) != OFF_MAP
    ]


def where(scene: Scene, id: int, item: str) -> Fallen | None:
    return next((each for each in lying(scene, id) if each.item == item), None)


def in_sight(scene: Scene) -> list[Fallen]:
    """What someone dropped unseen would give him away, until he is known."""
    return [
        each
        for each in lying(scene)
        if sees(scene, each.hex)
        and (not each.unseen or scene.sees_all or knows_of(scene, each.owner))
    ]
