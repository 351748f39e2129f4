"""Who has been through a fire in this second."""

from combat.engine.core.changes import change_effect
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game
from combat.engine.features.areas.events import Singed


def singed(game: Game, event: Singed, entry: Entry) -> Game:
    earlier = game.effects[event.effect].singed
    return change_effect(
        game, event.effect, singed=tuple(dict.fromkeys((*earlier, event.character)))
    )
