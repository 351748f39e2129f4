"""Repeatable dice for simulations: Chris Doty-Humphrey's sfc32, a stream for each fight.

Every sum is masked to 32 bits, so that Python's integers and a compiler's agree.
"""

from typing import NamedTuple

LARGEST_SEED = 2**53 - 1  # the most that JavaScript holds exactly
DICE_A_DRAW = 3  # each roll begins with a new draw
_MASK = 0xFFFF_FFFF
_WARM_UP = 15  # draws, after which neighboring seeds have nothing in common


class Stream(NamedTuple):
    a: int
    b: int
    c: int
    counter: int


def stream_for(seed: int, fight: int) -> Stream:
    stream = Stream(fight & _MASK, seed & _MASK, seed >> 32, 1)
    for _ in range(_WARM_UP):
        stream = advance(stream)[0]
    return stream


def advance(stream: Stream) -> tuple[Stream, int]:
    """What follows, and 32 random bits."""
    a, b, c = stream.a, stream.b, stream.c
    bits = (a + b + stream.counter) & _MASK
    rotated = c << 21 | c >> 11
    following = Stream(
        b ^ b >> 9, (c + (c << 3)) & _MASK, (rotated + bits) & _MASK, (stream.counter + 1) & _MASK
    )
    return following, bits


def face(bits: int) -> tuple[int, int]:
    """A die, and the bits that are left for the next."""
    return (bits * 6 >> 32) + 1, bits * 6 & _MASK
