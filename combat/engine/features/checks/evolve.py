"""What a check leaves on whoever made it."""

from combat.engine.core.changes import change
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game
from combat.engine.features.checks.events import CheckRolled
from combat.engine.features.clock import timers


def check_rolled(game: Game, event: CheckRolled, entry: Entry) -> Game:
    id = event.character
    match event.check:
        case "bleeding":
            return timers.start(game, id, bleeding=game.clock)
        case "crippling":  # they are rolled in order
            return change(game, id, newly_crippled=game.characters[id].newly_crippled[1:])
    return game
