"""Six-sided dice with adds, and the ones that Strength gives."""

from typing import Literal, NamedTuple

MAX_DICE = 1000

DamageTable = Literal["basic", "tbone_1", "tbone_2"]


class Dice(NamedTuple):
    """Roll `number` dice, multiply, then add: 6d×3+18."""

    number: int
    adds: int = 0
    multiplier: int = 1


def result(dice: Dice, rolled: int) -> int:
    """What the dice come to, given the sum of their faces."""
    return rolled * dice.multiplier + dice.adds


def plus(dice: Dice, adds: int) -> Dice:
    total = dice.adds + adds
    return Dice(dice.number, total if dice.number else max(total, 0), dice.multiplier)


def multiplied(dice: Dice, factor: int) -> Dice:
    return Dice(dice.number, dice.adds * factor, dice.multiplier * factor)


def fraction_of_dice(hundredths: int) -> Dice:
    """To the nearest die, and below one, 1d with a penalty (B371, B470)."""
    if hundredths < 100:
        return Dice(1, -3 if hundredths <= 25 else -2 if hundredths <= 50 else -1, 1)
    return Dice((hundredths + 50) // 100, 0, 1)


def is_possible(number: int, rolled: int) -> bool:
    return number <= rolled <= 6 * number


def dice_text(dice: Dice) -> str:
    if dice.number == 0:
        return str(dice.adds)
    multiplier = f"×{dice.multiplier}" if dice.multiplier != 1 else ""
    adds = f"{dice.adds:+}" if dice.adds else ""
    return f"{dice.number}d{multiplier}{adds}"


def thrust(st: int) -> Dice:
    """B16."""
    if st <= 12:
        return Dice(1, (max(st, 1) + 1) // 2 - 7)
    if st <= 40:
        return _steps_above_1d((st - 13) // 2)
    return _great_strength(st)[0]


def swing(st: int) -> Dice:
    """B16."""
    if st <= 8:
        return Dice(1, (max(st, 1) + 1) // 2 - 6)
    if st <= 26:
        return _steps_above_1d(st - 10)
    if st <= 40:
        return _steps_above_1d(17 + (st - 27) // 2)
    return _great_strength(st)[1]


def even_damage(st: int) -> Dice:
    """T Bone's "New Damage for ST": 1d for each 10 ST."""
    if st < 10:
        return Dice(1, (st + 2) // 2 - 6)
    dice, adds = ((0, 0), (0, 0), (0, 1), (0, 1), (1, -2), (0, 2), (0, 2), (1, -1), (0, 3), (0, 3))[
        st % 10
    ]
    return Dice(st // 10 + dice, adds)


def muscle_damage(st: int, table: DamageTable) -> tuple[Dice, Dice]:
    """Thrust and swing."""
    if table == "tbone_1":
        return even_damage(st), even_damage((3 * st + 1) // 2)
    if table == "tbone_2":
        return even_damage((2 * st + 2) // 3), even_damage(st)
    return thrust(st), swing(st)


def at_another_st(dice: Dice, st: int, new_st: int, swung: bool, table: DamageTable) -> Dice:
    """A blow's dice, changed by as much as thrust or swing is."""
    old, new = (muscle_damage(max(each, 1), table)[swung] for each in (st, new_st))
    number = max(dice.number + new.number - old.number, min(dice.number, 1))
    return Dice(number, dice.adds + new.adds - old.adds, dice.multiplier)


def _steps_above_1d(steps: int) -> Dice:
    """The table runs 1d-1, 1d, 1d+1, 1d+2, 2d-1, 2d and so on."""
    return Dice(1 + (steps + 1) // 4, (steps + 1) % 4 - 1)


# Thrust and swing at ST 40, 45, 50 ... 100.
_BY_FIVES = (
    (Dice(4, 1), Dice(7, -1)),
    (Dice(5), Dice(7, 1)),
    (Dice(5, 2), Dice(8, -1)),
    (Dice(6), Dice(8, 1)),
    (Dice(7, -1), Dice(9)),
    (Dice(7, 1), Dice(9, 2)),
    (Dice(8), Dice(10)),
    (Dice(8, 2), Dice(10, 2)),
    (Dice(9), Dice(11)),
    (Dice(9, 2), Dice(11, 2)),
    (Dice(10), Dice(12)),
    (Dice(10, 2), Dice(12, 2)),
)


def _great_strength(st: int) -> tuple[Dice, Dice]:
    if st < 100:
        return _BY_FIVES[(st - 40) // 5]
    return Dice(1 + st // 10), Dice(3 + st // 10)
