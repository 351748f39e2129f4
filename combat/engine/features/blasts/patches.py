"""A patch is a fire or a cloud where there is no map: who is in it, and how he gets in or out."""

from collections.abc import Iterable

from msgspec.structs import replace

from combat.engine.core.refusal import Refusal, Stale
from combat.engine.core.scene import Scene
from combat.engine.core.steps import Steps
from combat.engine.features.blasts.commands import CrossArea
from combat.engine.features.blasts.events import PatchCrossed
from combat.engine.features.injury import condition
from combat.engine.features.maps.plan import has_room, objections_to_moving, widest_maneuver
from combat.engine.features.turns import decide as turns
from combat.engine.secrecy.guards import require_own
from combat.engine.table import Table
from rules.core.message import Message, msg
from rules.fighting.maneuvers import MANEUVERS, Maneuver, yards_allowed


def depths_of(scene: Scene, id: int) -> dict[int, int]:
    """For each such effect, how far inside it he is: 0 if he is not."""
    lastings = scene.game.effects.values()
    return {each.id: each.patch.depths.get(id, 0) for each in lastings if each.patch}


def are_parted(scene: Scene, one: int, other: int) -> bool:
    """By a wall or a dome that only one of them is behind."""
    if not scene.game.effects:
        return False
    own, his = ({it.id for it in scene.effects.around[id] if it.blocks} for id in (one, other))
    return own != his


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
    if scene.game.effects[command.effect].blocks and not is_free:
        objections.append(Refusal("wall", msg("map.wall"), "effect"))
    crossed = PatchCrossed(command.effect, id, name, int(command.inside), command.inside, yards)
    return crossed, objections


def cross(table: Table, command: CrossArea) -> Steps:
    turns.require_unspent(table, command.turn)
    crossed, objections = plan_crossing(table, command)
    table.enforce(crossed.character, objections)
    table.emit(crossed, crossed.character)
    for other in table.game.pair(crossed.character)[1:]:
        if depths_of(table, other)[crossed.effect] != crossed.depth:
            table.emit(replace(crossed, character=other), other)
    return ()


def carry(table: Table, id: int, yards: int) -> None:
    """He goes this far with his rider or his mount, and is taken to go outward."""
    for each in table.game.pair(id):
        for effect, depth in depths_of(table, each).items():
            if depth and yards > 0 and not table.game.effects[effect].blocks:
                name = table.game.effects[effect].effect.name
                table.emit(PatchCrossed(effect, each, name, max(depth - yards, 0)), each)


def run(table: Table, id: int, maneuver: Maneuver) -> None:
    """A maneuver that allows less than his whole Move leaves it to him to say."""
    if MANEUVERS[maneuver].moves in ("full", "sprint"):
        carry(table, id, yards_allowed(maneuver, condition.move(table, id)) - table[id].turn.yards)


def walk_out(table: Table, ids: Iterable[int]) -> None:
    """With no turns to wait for, whoever can gets out at once."""
    if any(each.patch for each in table.game.effects.values()):
        for id in ids:
            if table.effects.around[id] and condition.is_mobile(table, id):
                carry(table, id, max(depths_of(table, id).values()))


def request(table: Table, command: CrossArea) -> Message:
    name = table.game.effects[command.effect].effect.name
    return msg("patch.enter" if command.inside else "patch.leave", effect=name)
