"""Exact multipliers: 1.5 is 3/2, so no result depends on floating point."""

from fractions import Fraction
from typing import NamedTuple


class Ratio(NamedTuple):
    top: int
    bottom: int


ONE = Ratio(1, 1)
INFINITE = Ratio(1, 0)


def times(amount: int, ratio: Ratio) -> int:
    """Multiply, rounding down."""
    return amount * ratio.top // ratio.bottom


def times_up(amount: int, ratio: Ratio) -> int:
    """Multiply, rounding away from 0."""
    size = (abs(amount) * ratio.top + ratio.bottom - 1) // ratio.bottom
    return size if amount > 0 else -size


def inverse(ratio: Ratio) -> Ratio:
    return Ratio(ratio.bottom, ratio.top)


def product(first: Ratio, second: Ratio) -> Ratio:
    return Ratio(first.top * second.top, first.bottom * second.bottom)


def power(ratio: Ratio, exponent: int) -> Ratio:
    return Ratio(ratio.top**exponent, ratio.bottom**exponent)


def greater(first: Ratio, second: Ratio) -> Ratio:
    if first.top * second.bottom >= second.top * first.bottom:
        return first
    return Ratio(second.top, second.bottom)  # in the kernel it is a record, and not a tuple


def half_up(amount: int) -> int:
    return (amount + 1) // 2


def ratio_of(number: float | str) -> Ratio:
    """The ratio that a decimal spells: 0.2 is 1/5."""
    exact = Fraction(str(number))
    return Ratio(exact.numerator, exact.denominator)


def ratio_text(ratio: Ratio) -> str:
    if ratio.bottom == 0:
        return "∞"
    if ratio.top * 10**6 % ratio.bottom:
        return f"{ratio.top}/{ratio.bottom}"
    return f"{ratio.top / ratio.bottom:.6f}".rstrip("0").rstrip(".")
