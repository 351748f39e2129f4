"""What a defense uses up until the defender's next turn."""

from combat.engine.core.changes import change, in_hand, spend
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game
from combat.engine.features.defenses.events import DefenseRolled


def defense_rolled(game: Game, event: DefenseRolled, entry: Entry) -> Game:
    id = event.target
    game = in_hand(game, id, event.weapon)
    if not game.characters[id].has_fought:
        game = change(game, id, has_fought=True)
    if event.retreat:
        game = spend(game, id, retreated_from=event.attacker)
    if event.acrobatic:
        game = spend(game, id, tumbled=True)
    if event.defense == "power_parry":
        return spend(game, id, power_parried=True)
    if event.defense == "parry":
        return spend(game, id, parried_with=(*game.characters[id].turn.parried_with, event.weapon))
    return spend(game, id, blocked=True) if event.defense == "block" else game
