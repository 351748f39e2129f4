"""The effects that are in force, and how old each is."""

from msgspec.structs import replace

from combat.engine.core.changes import change, change_effect
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game, Lasting
from combat.engine.features.effects.events import (
    Afflicted,
    EffectBegan,
    EffectEnded,
    EffectsAged,
    Exposed,
)


def effect_began(game: Game, event: EffectBegan, entry: Entry) -> Game:
    timer = event.spell.caster if event.spell else event.character
    timer = timer or (event.charge.timer if event.charge else None)
    timer = timer or (game.encounter.acting if game.encounter else None)
    began = Lasting(
        entry.seq,
        event.character,
        timer,
        event.effect,
        zone=event.zone,
        charge=event.charge,
        spell=event.spell,
        patch=event.patch,
    )
    return replace(game, effects=game.effects | {began.id: began})


def effects_aged(game: Game, event: EffectsAged, entry: Entry) -> Game:
    aged = (game.effects[id] for id in event.effects)
    older = {each.id: replace(each, age=each.age + event.seconds, singed=()) for each in aged}
    return replace(game, effects=game.effects | older)


def effect_ended(game: Game, event: EffectEnded, entry: Entry) -> Game:
    left = {id: each for id, each in game.effects.items() if id != event.effect}
    return replace(game, effects=left)


def afflicted(game: Game, event: Afflicted, entry: Entry) -> Game:
    return change(game, event.character, recovery=event.recovery)


def exposed(game: Game, event: Exposed, entry: Entry) -> Game:
    earlier = filter(game.characters.__contains__, game.effects[event.effect].exposed)
    return change_effect(game, event.effect, exposed=(*earlier, event.character))
