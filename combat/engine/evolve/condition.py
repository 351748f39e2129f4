from operator import attrgetter
from typing import assert_never

from msgspec.structs import replace

from combat.engine.entry import Entry
from combat.engine.events import condition as ev
from combat.engine.evolve import clocks
from combat.engine.evolve.changes import change, latest
from combat.engine.state import Game, Lasting


def apply(game: Game, entry: Entry, event: ev.ConditionEvent) -> Game:
    match event:
        case ev.CheckRolled():
            return clocks.check_rolled(game, event)
        case ev.Adjusted():
            return _vitals(change(game, event.character, toughness=event.toughness), event)
        case ev.VitalsChanged():
            return _vitals(game, event)
        case ev.Afflicted(id):
            return change(game, id, recovery=event.recovery)
        case ev.StatusChanged(id):
            game = change(game, id, recovery=None) if "stunned" in event.lost else game
            now = game.characters[id]
            kept = tuple(each for each in now.conditions if each not in event.lost)
            posture = event.posture or now.posture
            game = clocks.status_changed(game, event)
            return change(game, id, posture=posture, conditions=kept + event.gained)
        case ev.EffectBegan(id):
            timer = event.spell.caster if event.spell else id
            timer = timer or (event.charge.timer if event.charge else None)
            timer = timer or (game.encounter.acting if game.encounter else None)
            began = Lasting(
                entry.seq,
                id,
                timer,
                event.effect,
                0,
                event.zone,
                event.charge,
                event.spell,
                event.patch,
            )
            return replace(game, effects=game.effects | {began.id: began})
        case ev.LeftOut():
            return game
        case ev.EffectsAged():
            aged = (game.effects[id] for id in event.effects)
            older = {each.id: replace(each, age=each.age + event.seconds) for each in aged}
            return replace(game, effects=game.effects | older)
        case ev.EffectEnded():
            left = {id: each for id, each in game.effects.items() if id != event.effect}
            return replace(game, effects=left)
        case ev.HoldChanged(hold=hold):
            key = attrgetter("holder", "victim", "kind")
            others = tuple(each for each in game.holds if key(each) != key(hold))
            return replace(game, holds=others if event.change == "ended" else (*others, hold))
        case ev.WeaponChanged(id):
            now, stays_in = game.characters[id], event.state in ("stuck", "dropped")
            lodged = {
                name: at for name, at in now.lodged.items() if stays_in or name != event.weapon
            }
            weapons = latest(now.weapons | {event.weapon: event.state})
            return change(game, id, weapons=weapons, lodged=lodged)
        case ev.MagazineChanged(id):
            magazines = latest(game.characters[id].magazines | {event.key: event.magazine})
            return change(game, id, magazines=magazines)
        case ev.ResourceChanged(id):
            resources = latest(game.characters[id].resources | {event.resource: event.count})
            return change(clocks.resource_changed(game, event), id, resources=resources)
        case ev.BleedingChanged():
            return change(game, event.character, clotting=event.clotting)
        case ev.Treated(id):
            given = dict.fromkeys((*game.characters[id].treatments, event.treatment))
            return change(game, id, treatments=tuple(given))
        case ev.TimePassed():
            rested = game.rested + event.seconds * event.resting
            return replace(game, clock=game.clock + event.seconds, rested=rested)
        case _:
            assert_never(event)


def _vitals(game: Game, event: ev.Adjusted | ev.VitalsChanged) -> Game:
    game = change(clocks.vitals_changed(game, event), event.character, hp=event.hp, fp=event.fp)
    if not event.healed:
        return game
    return change(
        game, event.character, wounds={}, crippled=(), newly_crippled=(), shock=0, clotting=None
    )
