"""Getting into or out of a fire or a cloud, where no map says who stands in it."""

from combat.engine.core.refusal import Refusal, Stale
from combat.engine.core.scene import Scene
from combat.engine.features.blasts.commands import CrossArea
from combat.engine.features.blasts.events import PatchCrossed
from combat.engine.features.maps.plan import has_room, objections_to_moving, widest_maneuver
from combat.engine.secrecy.guards import require_own
from rules.core.message import msg


def depths_of(scene: Scene, id: int) -> dict[int, int]:
    """For each such effect, how far inside it he is: 0 if he is not."""
    lastings = scene.game.effects.values()
    return {each.id: each.patch.depths.get(id, 0) for each in lastings if each.patch}


def plan_crossing(scene: Scene, command: CrossArea) -> tuple[PatchCrossed, list[Refusal]]:
    """The GM moves anyone for free, but for the one whose turn it is."""
    character = require_own(scene, command.character, "character")
    id, depth = character.id, depths_of(scene, character.id).get(command.effect)
    if depth is None:
        raise Stale("stale_effect", msg("patch.gone"), "effect")
    name = scene.game.effects[command.effect].effect.name
    if command.inside == bool(depth):
        message = msg(
            "patch.inside_already" if depth else "patch.outside_already",
            name=character.name,
            effect=name,
        )
        raise Refusal("no_change", message, "inside")
    is_free = scene.viewer.is_gm and not scene.is_acting(id)
    yards = 0 if is_free else depth or 1
    objections = [] if is_free else list(objections_to_moving(scene, id, yards))
    if yards and not has_room(scene, id, widest_maneuver(scene, id), yards, yards):
        message = msg("patch.too_far", yards=yards, name=character.name)
        objections.append(Refusal("too_far", message, "effect"))
    crossed = PatchCrossed(command.effect, id, name, int(command.inside), command.inside, yards)
    return crossed, objections
