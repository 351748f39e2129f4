"""Which effects a character is under."""

from operator import attrgetter

from combat.engine.core.scene import Scene
from combat.engine.core.state import Lasting
from combat.engine.features.maps import positions
from rules.damage.effects import Aspect, Effect


def lastings_on(scene: Scene, id: int, aspect: Aspect = "name") -> list[Lasting]:
    """His own, the scene's if he is in it, and those of the areas that he stands in.

    Those without that `aspect` are passed over.
    """
    if not scene.game.effects:
        return []
    index = scene.effects
    everywhere, zones = index.ambient_with(aspect)
    found = [each for each in index.placed_on[id] + index.around[id] if each.effect.touches(aspect)]
    if everywhere and scene.is_in_scene(id):
        found += everywhere
    if token := scene[id].token:
        (column, row), spread = token.hex, token.length + token.girth
        found += (
            each
            for each in zones
            if (zone := each.zone)
            and abs(zone.center[0] - column) <= zone.yards + spread >= abs(zone.center[1] - row)
            and bears(scene, id, each)
        )
    return sorted(found, key=attrgetter("id"))


def effects_on(scene: Scene, id: int, aspect: Aspect = "name") -> list[Effect]:
    return [each.effect for each in lastings_on(scene, id, aspect)]


def bears(scene: Scene, id: int, lasting: Lasting) -> bool:
    if lasting.charge or lasting.character:
        return lasting.character == id
    if lasting.patch:
        return id in lasting.patch.depths
    if lasting.zone is None:
        return scene.is_in_scene(id)
    token = scene[id].token
    return token is not None and any(
        positions.is_inside(scene, lasting.zone, hex, token.elevation) for hex in token.hexes
    )
