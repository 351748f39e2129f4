"""Who is bleeding, and what treatment he has had."""

from combat.engine.core.changes import change
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game
from combat.engine.features.healing.events import (
    BleedingChanged,
    TouchedToHeal,
    Treated,
    WakingMissed,
)
from rules.damage.effects import DAY


def bleeding_changed(game: Game, event: BleedingChanged, entry: Entry) -> Game:
    return change(game, event.character, clotting=event.clotting)


def treated(game: Game, event: Treated, entry: Entry) -> Game:
    given = dict.fromkeys((*game.characters[event.character].treatments, event.treatment))
    return change(game, event.character, treatments=tuple(given))


def touched_to_heal(game: Game, event: TouchedToHeal, entry: Entry) -> Game:
    earlier = game.characters[event.character].healed_by
    today = tuple(each for each in earlier if game.clock - each[1] < DAY)
    now = ((event.healer, game.clock),) * event.worked
    return change(game, event.character, healed_by=today + now)


def waking_missed(game: Game, event: WakingMissed, entry: Entry) -> Game:
    id = event.character
    return change(game, id, missed_waking=game.characters[id].missed_waking + 1)
