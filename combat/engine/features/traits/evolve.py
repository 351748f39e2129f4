"""Which reminders have been given in this fight."""

from msgspec.structs import replace

from combat.engine.core.entry import Entry
from combat.engine.core.state import Game
from combat.engine.features.traits.events import Reminded


def reminded(game: Game, event: Reminded, entry: Entry) -> Game:
    """By sheet, so that it is not said again for each of a dozen mooks."""
    if not (event.once and game.encounter):
        return game
    sheet = game.characters[event.character].arrived
    given = (*game.encounter.reminded, *((sheet, event.moment, topic) for topic in event.once))
    return replace(game, encounter=replace(game.encounter, reminded=given))
