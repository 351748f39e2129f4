"""What is left of an object."""

from combat.engine.core.changes import change
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game
from combat.engine.features.objects.events import ObjectFailed


def object_failed(game: Game, event: ObjectFailed, entry: Entry) -> Game:
    return change(game, event.character, conditions=("dead" if event.destroyed else "unconscious",))
