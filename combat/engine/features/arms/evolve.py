"""Which weapons are jammed or broken. The HP that an item has lost are on its sheet."""

from combat.engine.core.changes import change, latest
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game
from combat.engine.features.arms.events import ItemMended, JamChanged


def jam_changed(game: Game, event: JamChanged, entry: Entry) -> Game:
    jams = game.characters[event.character].jams
    others = {weapon: jam for weapon, jam in jams.items() if weapon != event.weapon}
    now = others | {event.weapon: event.jam} if event.jam else others
    return change(game, event.character, jams=latest(now))


def item_mended(game: Game, event: ItemMended, entry: Entry) -> Game:
    """It is again like one that has not come up in the fight."""
    him = game.characters[event.character]
    weapons = {
        name: state
        for name, state in him.weapons.items()
        if not (name in event.weapons and state == "broken")
    }
    jams = {name: jam for name, jam in him.jams.items() if name not in event.weapons}
    return change(game, him.id, weapons=weapons, jams=jams)
