from combat.simulation.kernel.records import Fight
from rules.core import seeded
from rules.core.checks import judge, succeeded
from rules.core.seeded import Stream


def keep(fight: Fight, stream: Stream) -> None:
    words = fight.stream
    words.a, words.b, words.c, words.counter = stream.a, stream.b, stream.c, stream.counter


def bits(fight: Fight) -> int:
    words = fight.stream
    stream, drawn = seeded.advance(Stream(words.a, words.b, words.c, words.counter))
    keep(fight, stream)
    return drawn


def roll(fight: Fight, dice: int) -> int:
    total = 0
    while dice > 0:
        left = bits(fight)
        for die in range(seeded.DICE_A_DRAW):
            face, left = seeded.face(left)
            total += face * (die < dice)
        dice -= seeded.DICE_A_DRAW
    return total


def passes(fight: Fight, score: int) -> bool:
    return succeeded(judge(score, roll(fight, 3)))
