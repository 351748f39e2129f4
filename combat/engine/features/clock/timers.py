"""Starts each character's own clocks. Every function takes the game as it was before the event."""

from typing import Any

from msgspec.structs import replace

from combat.engine.core.changes import change, latest
from combat.engine.core.state import Game
from combat.engine.features.campaign.events import Adjusted
from combat.engine.features.injury.events import StatusChanged, VitalsChanged, WoundTaken
from combat.engine.features.party.events import ResourceChanged


def start(game: Game, id: int, **clocks: Any) -> Game:
    return change(game, id, since=replace(game.characters[id].since, **clocks))


def hurt(game: Game, id: int) -> Game:
    """A second injury does not put off the healing of the first."""
    is_first = game.characters[id].since.injury is None
    return start(game, id, injury=game.rested, hurt=game.clock) if is_first else game


def wounded(game: Game, event: WoundTaken) -> Game:
    """Nor does a second cut put off the next roll for bleeding."""
    victim = game.characters[event.target]
    if event.bleeds:
        cut = game.clock if victim.clotting is None else victim.since.cut
        game = start(game, victim.id, cut=cut, bleeding=game.clock)
    return hurt(game, victim.id)


def vitals_changed(game: Game, event: Adjusted | VitalsChanged) -> Game:
    """FP that he is given make up first for those that would come back slowest."""
    id = event.character
    fatigue = game.characters[id].fatigue
    if fatigue.powers and event.fp_change > 0:
        powers = max(fatigue.powers - event.fp_change, 0)
        game = change(game, id, fatigue=replace(fatigue, powers=powers))
    if event.healed:
        return start(game, id, injury=None)
    return hurt(game, id) if event.hp_change < 0 else game


def turn_ended(game: Game, id: int) -> Game:
    surprise = game.characters[id].surprise
    if surprise is None:
        return game
    return change(game, id, surprise=replace(surprise, turns=surprise.turns + 1))


def status_changed(game: Game, event: StatusChanged) -> Game:
    id = event.character
    if "mortally_wounded" in event.gained:
        game = start(game, id, mortal_wound=game.clock)
    if "unconscious" in event.gained or "mortally_wounded" in event.lost:
        game = change(start(game, id, fainting=game.clock), id, missed_waking=0)
    return change(game, id, surprise=None) if "mentally_stunned" in event.lost else game


def resource_changed(game: Game, event: ResourceChanged) -> Game:
    if not event.was_full:
        return game
    spending = game.characters[event.character].since.spending | {event.resource: game.clock}
    return start(game, event.character, spending=latest(spending))
