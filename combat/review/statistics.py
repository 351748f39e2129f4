"""All of a stretch's figures, in one pass. What was undone does not count."""

from msgspec import Struct

from combat.review.fairness import Dice, Fairness
from combat.review.health import Course, Downfall, Health
from combat.review.history import VisibleHistory
from combat.review.rolls import Throws
from combat.review.tallies import Breakdown, Savings, Tallies, Tally
from rules.core.message import Words

MOST_CHARACTERS = 200
MOST_COURSES = 8


class Statistics(Struct, frozen=True):
    """For the cards `after` one seq and `upto` another.

    `characters` are the PCs and then the busiest others, 200 at most. `hp` has the first eight
    whose HP you saw change. Given a character, all but `characters` and `dice` are his alone.
    """

    title: Words
    after: int
    upto: int
    characters: list[Tally]
    dealt: Breakdown
    taken: Breakdown
    prevented: Savings
    hp: list[Course]
    falls: list[Downfall]
    dice: list[Fairness]


def statistics_of(history: VisibleHistory, character: int | None = None) -> Statistics:
    tallies, health, dice = Tallies(character), Health(character), Dice()
    throws = Throws(history)
    for told in history.standing():
        tallies.read(told)
        health.read(told)
        for throw in throws.read(told):
            dice.read(throw)
    pcs = {id for id, each in history.head.game.characters.items() if each.kind == "pc"}
    ranked = sorted(
        tallies.characters.values(),
        key=lambda each: (each.character not in pcs, -each.hits.of - each.taken.wounds),
    )
    charted = dict.fromkeys([*(each.character for each in ranked), *health.courses])
    ids = [id for id in charted if id in health.courses and character in (None, id)]
    return Statistics(
        *history.stretch,
        characters=ranked[:MOST_CHARACTERS],
        dealt=tallies.dealt,
        taken=tallies.taken,
        prevented=tallies.prevented,
        hp=[health.courses[id].thinned() for id in ids[:MOST_COURSES]],
        falls=list(health.falls),
        dice=dice.judged(),
    )
