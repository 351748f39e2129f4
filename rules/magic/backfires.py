"""The Critical Spell Failure Table (B236)."""

from typing import Literal

from msgspec.structs import replace

from rules.core.message import msg
from rules.damage.effects import NUMBERS, Effect
from rules.damage.notation import readable
from rules.damage.types import DamageType
from rules.elements.kinds import BonusElement
from rules.magic.spells import SpellUse

Backfire = Literal[
    "injury", "on_caster", "on_friend", "on_another", "scratch", "stun", "noise", "feeble",
    "opposite", "illusion", "opposite_astray", "forgotten", "fiend",
]  # fmt: skip
Victim = Literal["caster", "friend", "foe", "anyone"]

_TABLE: tuple[Backfire, ...] = (
    "injury", "on_caster", "on_friend", "on_friend", "on_another", "scratch", "stun", "noise",
    "noise", "feeble", "opposite", "illusion", "opposite_astray", "opposite_astray", "forgotten",
    "fiend",
)  # fmt: skip
_TWO_WAY = ("attack", "defense", "check", "dx", "iq", "st", "to_be_hit", "damage", "dr", "move")


def backfire(rolled: int) -> Backfire:
    return _TABLE[rolled - 3]


def victim_of(result: Backfire, is_harmful: bool) -> Victim | None:
    """Whom the spell goes to, if it goes astray."""
    if result in ("on_caster", "on_friend") and not is_harmful:
        return "foe"
    victims: dict[Backfire, Victim] = {
        "on_caster": "caster",
        "on_friend": "friend",
        "on_another": "anyone",
        "opposite_astray": "anyone",
    }
    return victims.get(result)


def has_a_plain_opposite(use: SpellUse) -> bool:
    """It does nothing but heal, or injure, or give bonuses and penalties for a time."""
    if use.reach != "direct" or use.cure or use.jolt or use.area or use.dispels or use.blocks:
        return False
    if sum(map(bool, (use.heals, use.damage, use.effect))) != 1:
        return False
    if use.damage:
        damage = readable(use.damage)
        return bool(damage and damage.type != DamageType.FATIGUE and "nw" not in damage.modifiers)
    return use.effect is None or opposite_of(use.effect) is not None


def opposite_of(effect: Effect) -> Effect | None:
    """Its bonuses as penalties, and the reverse. None if it has anything else, or no end."""
    bonuses = [it for it in effect.elements if isinstance(it, BonusElement) and it.at in _TWO_WAY]
    numbers = {name: getattr(effect, name) for name in NUMBERS if name != "sight"}
    plain = replace(Effect(effect.name, effect.seconds), **numbers, elements=tuple(bonuses))
    is_plain = plain == replace(effect, sources=(), secret=False, location=None)
    if not (is_plain and effect.seconds and (bonuses or any(numbers.values()))):
        return None
    return replace(
        effect,
        name=msg("spell.reversed", effect=effect.name),
        elements=tuple(replace(each, value=-each.value) for each in bonuses),
        **{name: -value for name, value in numbers.items()},
    )


def dice_to_choose(among: int) -> int:
    """How many dice, read as digits, give each of so many a chance that is near enough even."""
    dice = 0
    while 6**dice % among and 6**dice < 6 * among:
        dice += 1
    return dice


def chosen(faces: list[int], among: int) -> int:
    """His place among them, from 0."""
    number = sum((face - 1) * 6**place for place, face in enumerate(reversed(faces)))
    return int(number * among // 6 ** len(faces))
