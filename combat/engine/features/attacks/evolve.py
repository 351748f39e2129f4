"""What an attack uses up of the attacker's turn."""

from combat.engine.core.changes import change, in_hand, marked, set_apart, spend
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game, LastAttack
from combat.engine.features.attacks.events import AttackDeclared, AttackRolled


def attack_declared(game: Game, event: AttackDeclared, entry: Entry) -> Game:
    attacker = game.characters[event.attacker]
    turn, preparation = attacker.turn, attacker.preparation
    if not attacker.has_fought:
        game = change(game, attacker.id, has_fought=True)
    game = spend(
        in_hand(marked(game, None), attacker.id, event.weapon),
        attacker.id,
        targets=(*turn.targets, event.target) if event.target else turn.targets,
        attacked_with=tuple(dict.fromkeys((*turn.attacked_with, event.weapon))),
        attacks_left=event.attacks_left,
        sequel=event.sequel,
        traded=turn.traded or (event.sequel is not None and event.sequel.style != "spray"),
        has_prepared=False,
    )
    # An Aim is good for one roll. A Feint or an Evaluate lasts the turn.
    preparation = None if preparation and preparation.kind == "aim" else preparation
    if event.target is None:
        return change(game, attacker.id, preparation=preparation)
    last = LastAttack(event.attack_id, event.target, event.shots)
    if event.yards is not None and not attacker.token:
        game = set_apart(game, attacker.id, event.target, event.yards)
    return change(game, attacker.id, last_attack=last, preparation=preparation)


def attack_rolled(game: Game, event: AttackRolled, entry: Entry) -> Game:
    """Suppression fire has only so many hits to give."""
    shooter = event.attacker and game.characters[event.attacker]
    if shooter and shooter.turn.suppression_shots:
        return spend(game, shooter.id, hits=shooter.turn.hits + event.hits)
    return game
