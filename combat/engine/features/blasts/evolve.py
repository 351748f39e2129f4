"""What a blast leaves: its marks on the map, dives, and who stands in its area."""

from msgspec.structs import replace

from combat.engine.core.changes import change, change_effect, marked, spend
from combat.engine.core.entry import Entry
from combat.engine.core.state import Dive, Game
from combat.engine.features.blasts.events import Dived, LainOn, Landed, PatchCrossed
from combat.engine.values.maps import Patch


def landed(game: Game, event: Landed, entry: Entry) -> Game:
    return marked(game, event.marks)


def dived(game: Game, event: Dived, entry: Entry) -> Game:
    return change(game, event.character, dive=Dive(entry.exchange, event.stepped))


def lain_on(game: Game, event: LainOn, entry: Entry) -> Game:
    charge = game.effects[event.charge].charge
    assert charge
    return change_effect(game, event.charge, charge=replace(charge, lain_on=event.character))


def patch_crossed(game: Game, event: PatchCrossed, entry: Entry) -> Game:
    patch, turn = game.effects[event.effect].patch, game.characters[event.character].turn
    assert patch
    depths = patch.depths | {event.character: event.depth}
    inside = Patch({id: depth for id, depth in depths.items() if depth})
    game = spend(
        game, event.character, yards=turn.yards + event.yards, cost=turn.cost + event.yards
    )
    return change_effect(game, event.effect, patch=inside)
