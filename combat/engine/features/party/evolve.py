"""What a character has of each resource, and what he has been awarded."""

from combat.engine.core.changes import change, latest
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game
from combat.engine.features.clock import timers
from combat.engine.features.party.events import Awarded, ResourceChanged


def awarded(game: Game, event: Awarded, entry: Entry) -> Game:
    earned = game.characters[event.character].points_awarded + event.points
    return change(game, event.character, points_awarded=earned)


def resource_changed(game: Game, event: ResourceChanged, entry: Entry) -> Game:
    resources = latest(game.characters[event.character].resources | {event.resource: event.count})
    return change(timers.resource_changed(game, event), event.character, resources=resources)
