"""A weapon in the hands of someone new: his skill or default, and his ST."""

import re

from msgspec.structs import replace

from rules.catalog.weapons import weapons_named
from rules.character.items import Item
from rules.character.merging import next_attack_id
from rules.character.sheet import Attack, Sheet
from rules.core.dice import Dice
from rules.core.scores import parry_score
from rules.damage.notation import readable
from rules.damage.types import DamageType, damage_text
from rules.elements.facts import PARRY, facts
from rules.gear.attack_facts import facts_of
from rules.gear.bonuses import leading_dice, with_more_dice
from rules.gear.book_weapons import book_attacks, book_line_for
from rules.gear.outfit import all_attacks, attacks_of, burdened
from rules.gear.reach import size_counted
from rules.gear.typed_gear import is_typed
from rules.gear.weapon_kinds import weapon_facts

_AVERAGE = -5
_FROM_ST = facts("attack:from_st")
_BY_MUSCLE = (DamageType.CUTTING, DamageType.CRUSHING, DamageType.IMPALING)
_SWUNG = {"weapon:axe_or_mace", "weapon:flail"}
_FROM_DX = {
    **dict.fromkeys(("Brawling", "Boxing", "Karate"), 0),
    "Throwing": -3,
    **dict.fromkeys(("Knife", "Shield", "Crossbow", "Thrown Weapon", "Guns", "Gunner"), -4),
    **dict.fromkeys(("Beam Weapons", "Liquid Projector", "Garrote"), -4),
    **dict.fromkeys(("Flail", "Two-Handed Flail", "Kusari", "Sling", "Blowpipe", "Net"), -6),
}
# What each skill also defaults from (B208-209).
_FROM_SKILLS = {
    "Axe/Mace": {"Two-Handed Axe/Mace": -3, "Flail": -4},
    "Broadsword": {"Shortsword": -2, "Rapier": -4, "Saber": -4, "Two-Handed Sword": -4},
    "Flail": {"Two-Handed Flail": -3, "Axe/Mace": -4},
    "Knife": {"Shortsword": -3, "Main-Gauche": -3},
    "Lance": {"Spear": -3},
    "Polearm": {"Spear": -4, "Staff": -4, "Two-Handed Axe/Mace": -4},
    "Rapier": {"Saber": -3, "Smallsword": -3, "Main-Gauche": -3, "Broadsword": -4},
    "Saber": {"Rapier": -3, "Smallsword": -3, "Broadsword": -4, "Shortsword": -4},
    "Shortsword": {"Broadsword": -2, "Knife": -4, "Saber": -4, "Smallsword": -4},
    "Smallsword": {"Rapier": -3, "Saber": -3, "Main-Gauche": -3, "Shortsword": -4},
    "Spear": {"Staff": -2, "Polearm": -4},
    "Staff": {"Spear": -2, "Polearm": -4},
    "Two-Handed Axe/Mace": {"Axe/Mace": -3, "Polearm": -4, "Two-Handed Flail": -4},
    "Two-Handed Flail": {"Flail": -3, "Two-Handed Axe/Mace": -4},
    "Two-Handed Sword": {"Broadsword": -4},
}
_SKILL_FOR = {
    f"weapon:{kind}": skill
    for kind, skill in {
        "axe_or_mace": "Axe/Mace", "broadsword": "Broadsword", "flail": "Flail", "knife": "Knife",
        "polearm": "Polearm", "rapier": "Rapier", "saber": "Saber", "shortsword": "Shortsword",
        "smallsword": "Smallsword", "spear": "Spear", "staff": "Staff",
        "two_handed_sword": "Two-Handed Sword",
    }.items()
}  # fmt: skip
_OTHER_SPECIALTY = {"Guns": -2, "Shield": -2, "Beam Weapons": -4, "Gunner": -4}


def level_with(sheet: Sheet, skill: str, specialty: str = "") -> int:
    levels = [sheet.dx + _FROM_DX.get(skill, _AVERAGE)]
    for known in sheet.skills:
        name, _, special = known.name.removesuffix(")").partition(" (")
        name = re.sub(r"/TL\S*", "", name)
        if name != skill:
            penalty = _FROM_SKILLS.get(skill, {}).get(name)
        elif specialty and special and specialty.lower() not in special.lower().split(", "):
            penalty = _OTHER_SPECIALTY.get(skill)
        else:
            penalty = 0
        levels += [] if penalty is None else [known.level + penalty]
    return max(levels)


def _level(attack: Attack, taker: Sheet) -> int:
    """Where no skill is named, the weapon's name may be one, or be that of a weapon of his own."""
    named = (
        skill
        for skill in (*_FROM_SKILLS, *_FROM_DX, "Bow")
        if re.search(rf"\b{skill}\b", attack.weapon, re.I)
    )
    kinds = (_SKILL_FOR[each] for each in weapons_named(attack.weapon) if each in _SKILL_FOR)
    guess = next(named, None) or next(kinds, attack.name)
    skill = attack.skill or ("Shield" if attack.block else guess)
    needs = re.match("[0-9]{1,4}", attack.stats.get("strength", ""))
    weak = max(int(needs[0]) - taker.st, 0) if needs else 0  # B270
    alike = (
        each.level
        for each in all_attacks(taker)
        if (each.name, each.usage) == (attack.name, attack.usage)
    )
    return max(level_with(taker, skill, attack.specialty) - weak, *alike, 0)


def wielded(attack: Attack, giver: Sheet, taker: Sheet) -> Attack:
    if is_typed(giver) and not attack.specialty and (line := book_line_for(attack, giver)):
        attack = _as_in(line, attack)
    if attack.made_for:
        skill, _, specialty = attack.made_for.removesuffix(")").partition(" (")
        attack = replace(attack, skill=skill, specialty=specialty, made_for="")
    level = _level(attack, taker)
    score = parry_score(level) + taker.defense_bonus
    parry = None
    if attack.parry is not None:
        true = PARRY | weapon_facts(attack)
        his = parry_score(attack.level) + giver.db + giver.makeup.counted("defense", true)
        parry = parry_score(level) + taker.db + taker.makeup.counted("defense", true)
        parry += 0 if attack.fencing else min(max(attack.parry - his, -2), 2)
    taken = replace(attack, level=level, parry=parry, block=attack.block and score)
    taken = replace(taken, reach_sm=size_counted(attack, giver))
    if is_typed(giver) and not attack.muscle:
        taken = _as_by_muscle(taken)
    is_rated = attack.delivery not in ("melee", "thrown") and readable(attack.damage)
    if taken.muscle and not is_rated:  # a bow whose dice are given has a ST of its own
        taken = _with_muscle(taken, giver, taker)
    if taken.muscle:
        more = _per_die(taken, taker) - _per_die(attack, giver)
        taken = replace(taken, damage=with_more_dice(taken.damage, 0, more))
    return burdened(taken, taker.encumbrance)


def _as_in(line: Attack, attack: Attack) -> Attack:
    """What nobody types of a weapon: which skill it takes, and whether it is swung."""
    return replace(
        attack, skill=line.skill, specialty=line.specialty, swung=line.swung, muscle=True
    )


def _per_die(attack: Attack, sheet: Sheet) -> int:
    """A Weapon Master's bonus, which dice that were worked out for him include (B99)."""
    dice = leading_dice(attack.damage)
    true = facts_of(attack, sheet)
    with_it, without = (
        sheet.makeup.amount("damage_per_die", 0, each) for each in (true | _FROM_ST, true)
    )
    return dice.number * (with_it - without) if dice else 0


def _as_by_muscle(attack: Attack) -> Attack:
    """The dice that were typed for a sword or a club are what its owner's ST made of it."""
    kinds, damage = weapons_named(attack.weapon), readable(attack.damage)
    is_by_hand = attack.delivery in ("melee", "thrown") and not _SKILL_FOR.keys().isdisjoint(kinds)
    if not (is_by_hand and damage and damage.type in _BY_MUSCLE):
        return attack
    is_swung = damage.type == DamageType.CUTTING or (
        damage.type == DamageType.CRUSHING and not _SWUNG.isdisjoint(kinds)
    )
    return replace(attack, muscle=True, swung=attack.swung or is_swung)


def _with_muscle(attack: Attack, giver: Sheet, taker: Sheet) -> Attack:
    half, most = (
        yards and max(yards * taker.st // max(giver.st, 1), 1)
        for yards in (attack.half_damage_yards, attack.max_yards)
    )
    attack = replace(attack, half_damage_yards=half, max_yards=most)
    was, now = (
        each.muscle().swing if attack.swung else each.muscle().thrust for each in (giver, taker)
    )
    damage = readable(attack.damage)
    if damage is None or was == now:
        return attack
    number, adds, multiplier = damage.dice
    dice = Dice(max(number + now.number - was.number, 1), adds + now.adds - was.adds, multiplier)
    return replace(attack, damage=damage_text(damage._replace(dice=dice)))


def armed_by_name(sheet: Sheet, item: Item) -> list[Attack]:
    """For an item that has no attack, those that the book gives a weapon of its name."""
    found = [] if attacks_of(sheet, item) else book_attacks(item, sheet)
    ids = enumerate(found, next_attack_id(all_attacks(sheet)))
    return [replace(wielded(each, sheet, sheet), id=str(id)) for id, each in ids]


def shield_bash(sheet: Sheet, item: Item, id: str) -> Attack:
    """A shield counts only through an attack that can block."""
    level = level_with(sheet, "Shield")
    return Attack(
        id=id,
        name=item.name,
        item=item.name,
        level=level,
        damage="thr cr",
        skill="Shield",
        block=parry_score(level) + sheet.defense_bonus,
        hands=1,
    )
