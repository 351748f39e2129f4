"""The holds that are in force."""

from operator import attrgetter

from msgspec.structs import replace

from combat.engine.core.entry import Entry
from combat.engine.core.state import Game
from combat.engine.features.grappling.events import HoldChanged


def hold_changed(game: Game, event: HoldChanged, entry: Entry) -> Game:
    key = attrgetter("holder", "victim", "kind")
    others = tuple(each for each in game.holds if key(each) != key(event.hold))
    return replace(game, holds=others if event.change == "ended" else (*others, event.hold))
