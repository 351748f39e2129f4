from combat.simulation.kernel.records import Fight
from rules import seeded
from rules.checks import judge, succeeded
from rules.seeded import Stream


def _stream(fight: Fight) -> Stream:
    words = fight.stream
    return Stream(words[0], words[1], words[2], words[3])


def keep(fight: Fight, stream: Stream) -> None:
    words = fight.stream
    words[0], words[1], words[2], words[3] = stream.a, stream.b, stream.c, stream.counter


def bits(fight: Fight) -> int:
    stream, drawn = seeded.advance(_stream(fight))
    keep(fight, stream)
    fight.draws += 1
    return drawn


def roll(fight: Fight, dice: int) -> int:
    stream, total = _stream(fight), 0
    for _ in range(dice):
        stream, drawn = seeded.advance(stream)
        total += seeded.face(drawn)
    keep(fight, stream)
    fight.draws += dice
    return total


def passes(fight: Fight, score: int) -> bool:
    return succeeded(judge(score, roll(fight, 3)))
