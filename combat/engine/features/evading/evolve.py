"""Whom he has got past this turn, and whether he has been stopped."""

from combat.engine.core.changes import spend
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game
from combat.engine.features.evading.events import Evaded, EvasionBegan


def evasion_began(game: Game, event: EvasionBegan, entry: Entry) -> Game:
    return spend(game, event.character, stopped=True)


def evaded(game: Game, event: Evaded, entry: Entry) -> Game:
    before = game.characters[event.character].turn.evaded
    return spend(game, event.character, stopped=False, evaded=(*before, *game.pair(event.foe)))
