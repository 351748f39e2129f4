from typing import assert_never

from msgspec.structs import replace

from combat.engine.entry import Entry
from combat.engine.events import campaign as ev
from combat.engine.events.gear import GearChanged, Outfitted
from combat.engine.evolve.changes import change, latest, reordered, without
from combat.engine.state import Character, Game
from rules.house_rules.ruleset import read_ruleset


def apply(game: Game, entry: Entry, event: ev.CampaignEvent) -> Game:
    match event:
        case ev.RulesChanged():
            return replace(game, rules=read_ruleset(event.rules))
        case ev.SheetRecorded() | GearChanged():
            return game
        case ev.CharacterAdded():
            added = Character(
                entry.seq,
                event.name,
                event.kind,
                event.sheet,
                event.hp,
                event.fp,
                event.toughness,
                event.sheet,
                prepared=event.prepared,
            )
            return replace(game, characters=game.characters | {added.id: added})
        case ev.SheetChanged():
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
        case Outfitted(id):
            was = game.characters[id]
            magazines = latest(was.magazines | event.magazines)
            resources = latest(was.resources | event.resources)
            hp, fp = was.hp + event.hp_gained, None if was.fp is None else was.fp + event.fp_gained
            game = change(game, id, hp=hp, fp=fp)
            return change(game, id, sheet=event.sheet, magazines=magazines, resources=resources)
        case ev.VeilChanged(ids, veil):
            veiled = {id: replace(game.characters[id], veil=veil) for id in ids}
            return replace(game, characters=game.characters | veiled)
        case ev.CharacterRemoved(id):
            order = game.encounter.order if game.encounter else ()
            return without(reordered(game, tuple(each for each in order if each != id)), (id,))
        case _:
            assert_never(event)
