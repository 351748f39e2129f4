"""A beam contest may cost the defender his next turn."""

from combat.engine.core.changes import change
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game
from combat.engine.features.contests.events import ContestBegan


def contest_began(game: Game, event: ContestBegan, entry: Entry) -> Game:
    return change(game, event.turn_spent_by, owes_turn=True) if event.turn_spent_by else game
