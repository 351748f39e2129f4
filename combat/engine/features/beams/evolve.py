"""Who keeps up a volley, and who can no longer be drawn into a contest."""

from msgspec.structs import replace

from combat.engine.core.changes import change
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game, Volley
from combat.engine.features.beams.events import Unswayed, VolleyEnded, VolleyKept


def unswayed(game: Game, event: Unswayed, entry: Entry) -> Game:
    id = event.character
    return change(game, id, unswayed=(*game.characters[id].unswayed, event.foe))


def volley_kept(game: Game, event: VolleyKept, entry: Entry) -> Game:
    id, foe = event.character, event.foe
    parries = 1 + sum(each.parries for each in game.volleys if each.sides == {id, foe})
    kept = Volley(id, foe, event.attack_id, event.label, event.foe_label, event.yards, parries)
    return replace(game, volleys=(*_other_volleys(game, id, foe), kept))


def volley_ended(game: Game, event: VolleyEnded, entry: Entry) -> Game:
    return replace(game, volleys=_other_volleys(game, event.character, event.foe))


def _other_volleys(game: Game, id: int, foe: int) -> tuple[Volley, ...]:
    return tuple(each for each in game.volleys if each.sides != {id, foe})
