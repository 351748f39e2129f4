from typing import Any, assert_never

from msgspec.structs import replace

from combat.engine.entry import Entry
from combat.engine.events import blasts as ev
from combat.engine.evolve.changes import change, spend
from combat.engine.evolve.maps import marked
from combat.engine.map_values import Patch
from combat.engine.state import Dive, Game


def apply(game: Game, entry: Entry, event: ev.BlastEvent) -> Game:
    match event:
        case ev.Scattered() | ev.Detonated() | ev.Caught():
            return game
        case ev.Landed():
            return marked(game, event.marks)
        case ev.Dived():
            return change(game, event.character, dive=Dive(entry.exchange, event.stepped))
        case ev.LainOn():
            charge = game.effects[event.charge].charge
            assert charge
            return _altered(game, event.charge, charge=replace(charge, lain_on=event.character))
        case ev.PatchCrossed():
            return _crossed(game, event)
        case ev.Exposed(effect, id):
            earlier = filter(game.characters.__contains__, game.effects[effect].exposed)
            return _altered(game, effect, exposed=(*earlier, id))
        case _:
            assert_never(event)


def _altered(game: Game, effect: int, **changes: Any) -> Game:
    return replace(game, effects=game.effects | {effect: replace(game.effects[effect], **changes)})


def _crossed(game: Game, event: ev.PatchCrossed) -> Game:
    patch, turn = game.effects[event.effect].patch, game.characters[event.character].turn
    assert patch
    depths = patch.depths | {event.character: event.depth}
    inside = Patch({id: depth for id, depth in depths.items() if depth})
    game = spend(
        game, event.character, yards=turn.yards + event.yards, cost=turn.cost + event.yards
    )
    return _altered(game, event.effect, patch=inside)
