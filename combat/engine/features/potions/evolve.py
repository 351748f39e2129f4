"""How far he has got with a potion."""

from combat.engine.core.changes import change
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game
from combat.engine.features.potions.events import PotionDrunk, PotionReadied


def potion_readied(game: Game, event: PotionReadied, entry: Entry) -> Game:
    return change(game, event.character, potion=(event.item, event.readies))


def potion_drunk(game: Game, event: PotionDrunk, entry: Entry) -> Game:
    return change(game, event.character, potion=None)
