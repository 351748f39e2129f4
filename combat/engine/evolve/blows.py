from typing import assert_never

from combat.engine.entry import Entry
from combat.engine.events import blows as ev
from combat.engine.evolve import clocks
from combat.engine.evolve.changes import change, is_fighting, set_apart, spend
from combat.engine.evolve.maps import marked
from combat.engine.state import Game, LastAttack, Spared


def apply(game: Game, entry: Entry, event: ev.BlowEvent) -> Game:
    match event:
        case ev.AttackDeclared():
            return _attack_declared(marked(game, None), event)
        case ev.AttackRolled(attacker=int(id)) if game.characters[id].turn.suppression_shots:
            return spend(game, id, hits=game.characters[id].turn.hits + event.hits)
        case ev.DefenseRolled():
            return _defense_rolled(game, event)
        case ev.WoundTaken():
            return _wound_taken(game, entry, event)
        case ev.FleshWoundBought(id):
            spent = game.characters[id].points_spent + 1
            return change(game, id, spared=Spared(entry.exchange, 1), points_spent=spent)
        case (
            ev.AttackRolled()
            | ev.DamageRolled()
            | ev.Grazed()
            | ev.Undefended()
            | ev.LocationRolled()
            | ev.CriticalRolled()
            | ev.ChanceRolled()
            | ev.DamageRuled()
            | ev.Strayed()
            | ev.Foiled()
            | ev.FragmentsRolled()
            | ev.Slammed()
        ):
            return game
        case _:
            assert_never(event)


def _in_hand(game: Game, id: int, weapon: str | None) -> Game:
    """A weapon that has not come up before turns out to have been ready."""
    weapons = game.characters[id].weapons
    if weapon is None or weapon in weapons or not is_fighting(game, id):
        return game
    return change(game, id, weapons=weapons | {weapon: "ready"})


def _attack_declared(game: Game, event: ev.AttackDeclared) -> Game:
    attacker = game.characters[event.attacker]
    turn, edge = attacker.turn, attacker.edge
    game = spend(
        _in_hand(game, attacker.id, event.weapon),
        attacker.id,
        targets=(*turn.targets, event.target) if event.target else turn.targets,
        attacked_with=tuple(dict.fromkeys((*turn.attacked_with, event.weapon))),
        attacks_left=event.attacks_left,
        sequel=event.sequel,
        traded=turn.traded or (event.sequel is not None and event.sequel.style != "spray"),
        gained_edge=False,
    )
    # An Aim is good for one roll. A Feint or an Evaluate lasts the turn.
    edge = None if edge and edge.kind == "aim" else edge
    if event.target is None:
        return change(game, attacker.id, edge=edge)
    last = LastAttack(event.attack_id, event.target, event.shots)
    if event.yards is not None and not attacker.token:
        game = set_apart(game, attacker.id, event.target, event.yards)
    return change(game, attacker.id, last_attack=last, edge=edge)


def _defense_rolled(game: Game, event: ev.DefenseRolled) -> Game:
    id = event.target
    game = _in_hand(game, id, event.weapon)
    if event.retreat:
        game = spend(game, id, retreated_from=event.attacker)
    if event.acrobatic:
        game = spend(game, id, tumbled=True)
    if event.defense == "power_parry":
        return spend(game, id, power_parried=True)
    if event.defense == "parry":
        return spend(game, id, parried_with=(*game.characters[id].turn.parried_with, event.weapon))
    return spend(game, id, blocked=True) if event.defense == "block" else game


def _wound_taken(game: Game, entry: Entry, event: ev.WoundTaken) -> Game:
    victim, place = game.characters[event.target], event.location
    game = change(game, victim.id, hp=event.hp, fp=event.fp, shock=event.shock)
    if event.injury:
        game = change(
            clocks.wounded(game, event),
            victim.id,
            wounds=victim.wounds | {place: victim.wounds.get(place, 0) + event.injury},
            clotting=0 if event.bleeds else victim.clotting,
            treatments=(),
            spared=Spared(entry.exchange, 0) if _is_spared(victim.spared, entry) else None,
        )
    if event.crippled and place not in victim.crippled:
        newly = victim.newly_crippled + (() if event.dismembered else (place,))
        game = change(game, victim.id, crippled=(*victim.crippled, place), newly_crippled=newly)
    return game


def _is_spared(spared: Spared | None, entry: Entry) -> bool:
    return spared is not None and spared.exchange == entry.exchange
