"""What hazards leave on a character, besides wounds and effects."""

from combat.engine.core.changes import change, change_effect
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game
from combat.engine.features.hazards.events import AilmentsChanged, Dosed, FlamesBeaten, Throttled


def flames_beaten(game: Game, event: FlamesBeaten, entry: Entry) -> Game:
    return change(game, event.character, beaten=(event.effect, event.readies))


def throttled(game: Game, event: Throttled, entry: Entry) -> Game:
    return change(game, event.character, throttled_by=event.holder)


def dosed(game: Game, event: Dosed, entry: Entry) -> Game:
    return change_effect(game, event.effect, dose=event.rider)


def ailments_changed(game: Game, event: AilmentsChanged, entry: Entry) -> Game:
    return change(game, event.character, ailments=event.ailments)
