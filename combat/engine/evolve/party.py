from combat.engine.events import party as ev
from combat.engine.evolve.changes import change
from combat.engine.state import Game


def apply(game: Game, event: ev.PartyEvent) -> Game:
    if not isinstance(event, ev.Awarded):
        return game
    earned = game.characters[event.character].points_awarded + event.points
    return change(game, event.character, points_awarded=earned)
