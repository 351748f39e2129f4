"""Which effects a character is under."""

from operator import attrgetter

from combat.engine.core.scene import Scene
from combat.engine.core.state import Lasting
from combat.engine.features.maps import positions
from rules.catalog import entries
from rules.core.message import Words
from rules.damage.effects import Aspect, Effect
from rules.elements.facts import family


def lastings_on(scene: Scene, id: int, aspect: Aspect = "name") -> list[Lasting]:
    """His own, the scene's if he is in it, and those of the areas that he stands in.

    Those without that `aspect` are passed over.
    """
    if not scene.game.effects:
        return []
    index = scene.effects
    everywhere, zones = index.ambient_with(aspect)
    found = [each for each in index.placed_on[id] + index.around[id] if each.effect.touches(aspect)]
    if index.around[id]:
        found = [it for it in found if it.character or not _passes_him_by(scene, id, it.effect)]
    if everywhere and scene.is_in_scene(id):
        found += (each for each in everywhere if not _passes_him_by(scene, id, each.effect))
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


def is_plain_to_see(scene: Scene, id: int, name: Words) -> bool:
    """Whether it is the name of an effect on him that is no secret, and so not a trait's."""
    return any(each.name == name and not each.secret for each in effects_on(scene, id))


def _passes_him_by(scene: Scene, id: int, effect: Effect) -> bool:
    """A named condition that is in the air, and to which his traits leave him immune."""
    entry = entries.conditions().get(effect.entry)
    if entry is None:
        return False
    makeup = scene.makeup(id)
    is_immune = effect.sources and makeup.has("immune", family("source", effect.sources))
    return bool(is_immune) or not entry.when.holds(makeup.flags)


def bears(scene: Scene, id: int, lasting: Lasting) -> bool:
    if lasting.charge or lasting.character:
        return lasting.character == id
    if _passes_him_by(scene, id, lasting.effect):
        return False
    if lasting.patch:
        return id in lasting.patch.depths
    if lasting.zone is None:
        return scene.is_in_scene(id)
    token = scene[id].token
    return token is not None and any(
        positions.is_inside(scene, lasting.zone, hex, token.elevation) for hex in token.hexes
    )
