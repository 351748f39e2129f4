"""Time that has passed, on the game's one clock."""

from msgspec.structs import replace

from combat.engine.core.entry import Entry
from combat.engine.core.state import Game
from combat.engine.features.clock.events import TimePassed


def time_passed(game: Game, event: TimePassed, entry: Entry) -> Game:
    rested = game.rested + event.seconds * event.resting
    return replace(game, clock=game.clock + event.seconds, rested=rested)
