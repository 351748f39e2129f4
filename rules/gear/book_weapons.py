"""The attacks of a weapon that is known only by its name (B271-276)."""

from msgspec.structs import replace

from rules.character.items import Item
from rules.character.sheet import Attack, Sheet
from rules.core.dice import Dice
from rules.core.scores import parry_score
from rules.damage.notation import readable
from rules.gear.prices import Line, price_of
from rules.gear.weapon_kinds import Kind, hands_for


def book_attacks(item: Item, owner: Sheet) -> list[Attack]:
    """At a skill of 10, until they are `wielded`."""
    price = price_of(item.name)
    return [_attack(each, item, owner) for each in price.lines] if price else []


def _attack(line: Line, item: Item, owner: Sheet) -> Attack:
    skill, _, specialty = line.skill.removesuffix(")").partition(" (")
    attack = Attack(
        id="",
        name=item.name,
        item=item.name,
        usage=line.usage,
        level=10,
        damage=line.damage,
        skill=skill,
        specialty=specialty,
        muscle=True,
        swung=line.damage.startswith("sw"),
        hands=hands_for(Kind(), {"strength": line.strength}),
        reach_sm=0,
    )
    if line.range is None:
        score = parry_score(attack.level) + owner.defense_bonus
        return replace(
            attack,
            parry=None if line.parry == "No" else score + int(line.parry.rstrip("UF")),
            fencing="F" in line.parry,
            unbalanced="U" in line.parry,
            stats={"strength": line.strength, "reach": line.reach},
        )
    half, most = (max(int(each * owner.st), 1) for each in line.range)
    columns = {"accuracy": str(line.accuracy), "rate_of_fire": "1", "shots": line.shots or "T(1)"}
    return replace(
        attack,
        delivery="missile" if line.shots else "thrown",
        half_damage_yards=half,
        max_yards=most,
        quantity=None if line.shots else item.quantity,
        stats={"strength": line.strength, "bulk": str(line.bulk)} | columns,
    )


def book_line_for(attack: Attack, owner: Sheet) -> Attack | None:
    """Of its weapon's lines, the one that a typed attack comes nearest to."""
    muscle = owner.muscle()
    if not (typed := readable(attack.damage, muscle)):
        return None
    found = [
        ((each.skill != attack.skill, abs(_worth(damage.dice) - _worth(typed.dice))), each)
        for each in book_attacks(Item(attack.weapon), owner)
        if each.delivery == attack.delivery and (damage := readable(each.damage, muscle))
        if damage.type == typed.type
    ]
    return min(found, key=lambda pair: pair[0])[1] if found else None


def _worth(dice: Dice) -> int:
    """Twice its average."""
    return 7 * dice.number + 2 * dice.adds
