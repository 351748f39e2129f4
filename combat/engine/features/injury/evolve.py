"""What wounds, healing and fatigue leave on a character."""

from combat.engine.core.changes import change
from combat.engine.core.entry import Entry
from combat.engine.core.state import Character, Game, Spared
from combat.engine.features.campaign.events import Adjusted
from combat.engine.features.clock import timers
from combat.engine.features.injury.events import (
    FatigueChanged,
    StatusChanged,
    VitalsChanged,
    WoundTaken,
)


def wound_taken(game: Game, event: WoundTaken, entry: Entry) -> Game:
    victim, place = game.characters[event.target], event.location
    game = change(game, victim.id, hp=event.hp, fp=event.fp, shock=event.shock)
    if event.injury:
        game = change(
            timers.wounded(game, event),
            victim.id,
            wounds=victim.wounds | {place: victim.wounds.get(place, 0) + event.injury},
            clotting=0 if event.bleeds else victim.clotting,
            treatments=(),
            beyond_regeneration=victim.beyond_regeneration
            + event.injury * event.beyond_regeneration,
            this_second=(game.clock, injury_this_second(game, victim) + event.injury),
            spared=Spared(entry.exchange, 0) if _is_spared(victim.spared, entry) else None,
        )
    if event.crippled and place not in victim.crippled:
        newly = victim.newly_crippled + (() if event.dismembered else (place,))
        game = change(game, victim.id, crippled=(*victim.crippled, place), newly_crippled=newly)
    return game


def injury_this_second(game: Game, character: Character) -> int:
    clock, injury = character.this_second
    return injury if clock == game.clock else 0


def _is_spared(spared: Spared | None, entry: Entry) -> bool:
    return spared is not None and spared.exchange == entry.exchange


def vitals_changed(game: Game, event: VitalsChanged, entry: Entry) -> Game:
    return with_vitals(game, event)


def with_vitals(game: Game, event: Adjusted | VitalsChanged) -> Game:
    game = change(timers.vitals_changed(game, event), event.character, hp=event.hp, fp=event.fp)
    left = game.characters[event.character].beyond_regeneration
    if (
        left
        and event.hp_change > 0
        and not (isinstance(event, VitalsChanged) and event.regenerated)
    ):
        # Other healing goes first to what would not mend by itself.
        game = change(game, event.character, beyond_regeneration=max(left - event.hp_change, 0))
    if not event.healed:
        return game
    whole = {"wounds": {}, "crippled": (), "newly_crippled": (), "beyond_regeneration": 0}
    return change(game, event.character, **whole, shock=0, clotting=None)


def status_changed(game: Game, event: StatusChanged, entry: Entry) -> Game:
    id = event.character
    game = change(game, id, recovery=None) if "stunned" in event.lost else game
    now = game.characters[id]
    kept = tuple(each for each in now.conditions if each not in event.lost)
    posture = event.posture or now.posture
    game = timers.status_changed(game, event)
    return change(game, id, posture=posture, conditions=kept + event.gained)


def fatigue_changed(game: Game, event: FatigueChanged, entry: Entry) -> Game:
    return change(game, event.character, fatigue=event.fatigue)
