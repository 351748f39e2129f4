"""What has been tried on a patient, and has failed."""

from combat.engine.core.changes import change
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game
from combat.engine.features.medicine.events import ProcedureTried
from combat.engine.values.ailments import Tried


def procedure_tried(game: Game, event: ProcedureTried, entry: Entry) -> Game:
    earlier = game.characters[event.character].tried
    others = tuple(each for each in earlier if each.procedure != event.procedure)
    failed = () if event.worked else (Tried(event.procedure, game.clock, event.attempt),)
    return change(game, event.character, tried=others + failed)
