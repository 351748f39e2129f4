"""The lots of the stash and the spoils."""

from msgspec.structs import replace

from combat.engine.core.entry import Entry
from combat.engine.core.state import Game
from combat.engine.features.loot.events import LotsChanged


def lots_changed(game: Game, event: LotsChanged, entry: Entry) -> Game:
    lots, gone = {each.id: each for each in (*game.lots, *event.lots)}, set(event.gone)
    return replace(game, lots=tuple(each for each in lots.values() if each.id not in gone))
