"""The Critical Spell Failure Table (B236)."""

from typing import Literal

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
