"""The kinds of ammunition, and what each does to a weapon's damage (B277, B279)."""

import re
from typing import Literal

from rules.character.sheet import Attack
from rules.core.ratio import Ratio, product
from rules.damage.types import Damage, DamageType, is_piercing

Ammunition = Literal["standard", "hollow_point", "armor_piercing", "bodkin"]


def ammunition_for(attack: Attack, damage: Damage | None) -> tuple[Ammunition, ...]:
    kind = damage.type if damage else None
    if attack.delivery == "shot" and kind is not None and is_piercing(kind):
        return ("standard", "hollow_point", "armor_piercing")
    if attack.delivery == "missile" and kind == DamageType.IMPALING:
        return ("standard", "bodkin")
    return ("standard",)


_CALIBER = re.compile(
    r"(?<![0-9.])([0-9]{1,3})(?:[.,]([0-9]{1,2}))?(?: ?[x×] ?[0-9]{1,3})? ?(mm|cm\b)", re.I
)
_CANNON_MM = 20


def is_cannon(attack: Attack) -> bool:
    """By the caliber that its name or its notes give, as "25mm", "25×59mm" or "3.7cm"."""
    found = _CALIBER.search(f"{attack.weapon} {attack.usage or ''} {attack.notes}")
    if found is None:
        return False
    size = float(f"{found[1]}.{found[2] or 0}")
    return size * (10 if found[3].lower() == "cm" else 1) >= _CANNON_MM


def loaded_with(damage: Damage, ammunition: Ammunition, cannon: bool = False) -> Damage:
    if ammunition == "standard" or damage.type is None:
        return damage
    expands = ammunition == "hollow_point"
    size = damage.type + (1 if expands else 0 if cannon else -1)
    kind = DamageType(min(max(size, DamageType.SMALL_PIERCING), DamageType.HUGE_PIERCING))
    return damage._replace(
        type=DamageType.PIERCING if ammunition == "bodkin" else kind,
        divisor=product(damage.divisor, Ratio(1, 2) if expands else Ratio(2, 1)),
    )
