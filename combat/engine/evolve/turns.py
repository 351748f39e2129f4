from typing import assert_never

from msgspec.structs import replace

from combat.engine.entry import Entry
from combat.engine.events import turns as ev
from combat.engine.evolve import clocks
from combat.engine.evolve.changes import at_ease, change, reordered, set_apart, spend, without
from combat.engine.evolve.maps import marked
from combat.engine.state import Encounter, Game, Turn
from combat.engine.values import Lodging


def apply(game: Game, entry: Entry, event: ev.TurnEvent) -> Game:
    match event:
        case ev.TurnStarted():
            return _turn_started(game, entry.seq, event)
        case ev.TurnEnded():
            return _turn_ended(clocks.turn_ended(game, event.character), event.character)
        case ev.ManeuverTaken():
            return _maneuver_taken(game, event)
        case ev.EdgeChanged():
            game = change(game, event.character, edge=event.edge)
            return spend(game, event.character, gained_edge=event.edge is not None)
        case ev.EncounterStarted():
            return replace(game, encounter=Encounter(entry.seq, event.name, event.order))
        case ev.OrderChanged():
            return _order_changed(game, event)
        case ev.EncounterEnded():
            characters = {
                id: replace(at_ease(each), newly_crippled=())
                for id, each in game.characters.items()
            }
            game = replace(game, encounter=None, characters=characters, holds=(), volleys=())
            return without(marked(game, None), event.departed)
        case ev.DistancesStated(id):
            for foe, yards in event.distances.items():
                game = set_apart(game, id, foe, yards)
            return game
        case ev.WeaponLodged(id):
            return change(
                game, id, lodged=game.characters[id].lodged | {event.weapon: event.lodging}
            )
        case ev.WeaponJammed(id):
            jammed = {event.weapon: Lodging(for_good=True)}
            return change(game, id, lodged=game.characters[id].lodged | jammed)
        case ev.OrderRolled() | ev.RuleWaived():
            return game
        case _:
            assert_never(event)


def _turn_started(game: Game, seq: int, event: ev.TurnStarted) -> Game:
    assert game.encounter
    encounter = replace(
        game.encounter,
        round=event.round,
        acting=event.character,
        turn=seq,
        previous=game.encounter.acting,
    )
    if event.round > game.encounter.round > 0:
        game = replace(game, clock=game.clock + 1)
    for id in event.passed_over:
        game = change(game, id, turn=Turn(), edge=None, owes_turn=False)
    actor = game.characters[event.character]
    return change(
        replace(game, encounter=encounter),
        actor.id,
        turn=Turn(previous=actor.turn.maneuver),
        edge=actor.edge if actor.turn.gained_edge else None,
    )


def _turn_ended(game: Game, id: int) -> Game:
    """Attacks that are left over go with it, those of someone who interrupted it too."""
    for each in game.characters.values():
        if each.turn.attacks_left or each.turn.sequel:
            game = spend(game, each.id, attacks_left=0, sequel=None)
    maneuver = game.characters[id].turn.maneuver
    if maneuver in ("wait", "suppression_fire"):  # his attack is still to come
        return game
    if maneuver:
        return spend(game, id, shock=0)
    return change(game, id, shock=0)


def _maneuver_taken(game: Game, event: ev.ManeuverTaken) -> Game:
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


def _order_changed(game: Game, event: ev.OrderChanged) -> Game:
    game = reordered(game, event.order)
    assert game.encounter
    if event.change == "left":
        eased = {
            id: replace(at_ease(game.characters[id]), prepared=None) for id in event.characters
        }
        return replace(game, characters=game.characters | eased)
    if event.change not in ("skipped", "resumed"):
        return game
    skipped = tuple(id for id in game.encounter.skipped if id not in event.characters)
    skipped += event.characters if event.change == "skipped" else ()
    return replace(game, encounter=replace(game.encounter, skipped=skipped))
