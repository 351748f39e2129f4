"""Which sheet a character has."""

from combat.engine.core.changes import change
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game
from combat.engine.features.sheets.events import SheetChanged


def sheet_changed(game: Game, event: SheetChanged, entry: Entry) -> Game:
    was = game.characters[event.character]
    return change(
        game,
        was.id,
        sheet=event.sheet,
        toughness=event.toughness,
        name=event.name or was.name,
        hp=(event.pools or was).hp,
        fp=(event.pools or was).fp,
        arrived=event.arrived or was.arrived,
    )
