"""Whose turn it is, and what he has done with it."""

from msgspec.structs import replace

from combat.engine.core.changes import change, set_apart, spend
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game, Turn
from combat.engine.features.clock import timers
from combat.engine.features.mounts.evolve import is_steered, with_a_fresh_mount
from combat.engine.features.turns.events import (
    DistancesStated,
    ManeuverTaken,
    PreparationChanged,
    TurnEnded,
    TurnStarted,
    TurnWentOn,
)


def turn_started(game: Game, event: TurnStarted, entry: Entry) -> Game:
    assert game.encounter
    encounter = replace(
        game.encounter,
        round=event.round,
        acting=event.character,
        turn=entry.seq,
        previous=game.encounter.acting,
    )
    if event.round > game.encounter.round > 0:
        game = replace(game, clock=game.clock + 1)
    for id in event.passed_over:
        if not is_steered(game, id):
            game = change(game, id, turn=Turn(), preparation=None, owes_turn=False)
    actor = game.characters[event.character]
    game = with_a_fresh_mount(game, actor.id)
    return change(
        replace(game, encounter=encounter),
        actor.id,
        turn=Turn(previous=actor.turn.maneuver),
        preparation=actor.preparation if actor.turn.has_prepared else None,
    )


def turn_went_on(game: Game, event: TurnWentOn, entry: Entry) -> Game:
    """His shock lasts through it."""
    assert game.encounter
    was = game.characters[event.character]
    return change(
        replace(game, encounter=replace(game.encounter, turn=entry.seq)),
        was.id,
        turn=Turn(previous=was.turn.maneuver, earlier=was.turn.earlier + 1, shock=was.turn.shock),
        preparation=was.preparation if was.turn.has_prepared else None,
    )


def turn_ended(game: Game, event: TurnEnded, entry: Entry) -> Game:
    """Attacks that are left over go with it, those of someone who interrupted it too."""
    id = event.character
    game = timers.turn_ended(game, id)
    for mount in game.pair(id)[1:]:
        game = change(game, mount, shock=0) if is_steered(game, mount) else game
    for each in game.characters.values():
        if each.turn.attacks_left or each.turn.sequel:
            game = spend(game, each.id, attacks_left=0, sequel=None)
    maneuver = game.characters[id].turn.maneuver
    if maneuver in ("wait", "suppression_fire"):  # his attack is still to come
        return game
    if maneuver:
        return spend(game, id, shock=0)
    return change(game, id, shock=0)


def maneuver_taken(game: Game, event: ManeuverTaken, entry: Entry) -> Game:
    id = event.character
    if event.forfeit:
        game = change(game, id, owes_turn=False)
    game = spend(
        game,
        id,
        maneuver=event.maneuver,
        defenseless=event.defenseless,
        attacks_left=event.attacks,
        watching=event.target,
        trigger=event.trigger,
        suppressing_with=event.weapon if event.shots else None,
        suppression_shots=event.shots,
    )
    if game.encounter is None or game.encounter.acting != id or not game.characters[id].shock:
        return game
    return change(spend(game, id, shock=game.characters[id].shock), id, shock=0)


def preparation_changed(game: Game, event: PreparationChanged, entry: Entry) -> Game:
    game = change(game, event.character, preparation=event.edge)
    return spend(game, event.character, has_prepared=event.edge is not None)


def distances_stated(game: Game, event: DistancesStated, entry: Entry) -> Game:
    for foe, yards in event.distances.items():
        game = set_apart(game, event.character, foe, yards)
    return game
