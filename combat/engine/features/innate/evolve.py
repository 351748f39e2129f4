"""When each limited attack was used, and when each aura was felt."""

from combat.engine.core.changes import change, latest
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game, Touch
from combat.engine.features.innate.events import AttackSpent, AuraFelt, Crept


def attack_spent(game: Game, event: AttackSpent, entry: Entry) -> Game:
    used = game.characters[event.character].used
    times = (*used.get(event.attack, ()), game.clock)[-event.counted :]
    return change(game, event.character, used=latest(used | {event.attack: times}))


def aura_felt(game: Game, event: AuraFelt, entry: Entry) -> Game:
    touched = game.characters[event.character].touched
    recent = {id: each for id, each in touched.items() if each.clock == game.clock}
    now = Touch(game.clock, entry.exchange)
    return change(game, event.character, touched=recent | {event.bearer: now})


def crept(game: Game, event: Crept, entry: Entry) -> Game:
    earlier = game.characters[event.character].creeping
    recent = {id: each for id, each in earlier.items() if game.clock - each[1] <= 1}
    now = {event.target: (event.since, game.clock)}
    return change(game, event.character, creeping=recent | now)
