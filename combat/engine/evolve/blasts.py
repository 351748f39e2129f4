from typing import assert_never

from msgspec.structs import replace

from combat.engine.entry import Entry
from combat.engine.events import blasts as ev
from combat.engine.evolve.changes import change
from combat.engine.evolve.maps import marked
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
            lasting = game.effects[event.charge]
            assert lasting.charge
            covered = replace(lasting, charge=replace(lasting.charge, lain_on=event.character))
            return replace(game, effects=game.effects | {covered.id: covered})
        case _:
            assert_never(event)
