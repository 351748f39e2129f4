"""What an item adds to its bearer's numbers, besides DR and DB."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from rules.catalog.trait import Trait
from rules.character.items import Bonus
from rules.character.sheet import Attack, Sheet, Skill
from rules.core.dice import Dice, dice_text
from rules.core.scores import parry_score

Leveled = TypeVar("Leveled", bound=Skill | Trait)
Amounts = dict[tuple[str, str], float]

WHOLE_SCORES = ("st", "dx", "iq", "ht", "will", "per", "hp", "fp", "basic_move", "dodge", "sm")
_DICE = re.compile(r"([0-9]{1,6})d(?:×([0-9]{1,6}))?([-+][0-9]{1,6}(?![0-9d]))?")


def usage_key(name: str, usage: str | None) -> str:
    """What a bonus calls an attack."""
    return f"{name} {usage or ''}".strip()


def with_bonuses(sheet: Sheet, lost: Iterable[Bonus], gained: Iterable[Bonus]) -> Sheet:
    amounts: Amounts = defaultdict(float)
    for sign, bonuses in ((-1, lost), (1, gained)):
        for bonus in bonuses:
            amounts[bonus.to, bonus.name] += sign * bonus.amount
    if not any(amounts.values()):
        return sheet
    scores = {
        name: getattr(sheet, name) + int(amounts["score", name])
        for name in WHOLE_SCORES
        if getattr(sheet, name) is not None
    }
    return replace(
        sheet,
        **scores | {"hp": max(scores["hp"], 1), "st": max(scores["st"], 0)},
        basic_speed=sheet.basic_speed + amounts["score", "basic_speed"],
        extra_lift=round(sheet.extra_lift + amounts["score", "extra_lift"], 3),
        thrust=_damage(sheet.thrust, "thrust", amounts),
        swing=_damage(sheet.swing, "swing", amounts),
        skills=_raised(sheet.skills, "skill", amounts),
        spells=_raised(sheet.spells, "spell", amounts),
        traits=_raised(sheet.traits, "trait", amounts),
        attacks=tuple(_attack(each, amounts) for each in sheet.attacks),
        stowed=tuple(_attack(each, amounts) for each in sheet.stowed),
    )


def _raised(rows: tuple[Leveled, ...], kind: str, amounts: Amounts) -> tuple[Leveled, ...]:
    return tuple(replace(each, level=each.level + int(amounts[kind, each.name])) for each in rows)


def _attack(attack: Attack, amounts: Amounts) -> Attack:
    """One that the item's file did not know of follows its skill."""
    key = usage_key(attack.title or attack.name, attack.usage)
    skill = f"{attack.skill} ({attack.specialty})" if attack.specialty else attack.skill
    level = attack.level + int(amounts["attack", key] or amounts["skill", skill])
    guard = parry_score(level) - parry_score(attack.level)
    return replace(
        attack,
        level=level,
        damage=_damage(attack.damage, key, amounts),
        parry=attack.parry and attack.parry + guard + int(amounts["score", "parry"]),
        block=attack.block and attack.block + guard + int(amounts["score", "block"]),
    )


def _damage(text: str, key: str, amounts: Amounts) -> str:
    return with_more_dice(text, int(amounts["dice", key]), int(amounts["damage", key]))


def leading_dice(damage: str) -> Dice | None:
    found = _DICE.match(damage)
    return Dice(int(found[1]), int(found[3] or 0), int(found[2] or 1)) if found else None


def with_more_dice(damage: str, number: int, adds: int) -> str:
    """Whatever follows its dice stays as it is written."""
    dice = leading_dice(damage)
    if dice is None or not (number or adds):
        return damage
    more = dice._replace(number=max(dice.number + number, 1), adds=dice.adds + adds)
    return _DICE.sub(dice_text(more), damage, count=1)
