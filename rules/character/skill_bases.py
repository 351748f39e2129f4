"""Which attribute a skill is based on (B301-306). A sheet gives only its name and level."""

from typing import Literal

from rules.character.sheet import Sheet

_ON_DX = frozenset((
    "Acrobatics", "Aerobatics", "Aquabatics", "Axe/Mace", "Battlesuit", "Beam Weapons", "Bicycling",
    "Blowpipe", "Boating", "Body Sense", "Bolas", "Bow", "Boxing", "Brawling", "Broadsword",
    "Climbing", "Cloak", "Crossbow", "Dancing", "Driving", "Dropping", "Escape", "Fast-Draw",
    "Filch", "Fire Eating", "Flail", "Force Sword", "Force Whip", "Forced Entry", "Free Fall",
    "Garrote", "Gunner", "Guns", "Innate Attack", "Jitte/Sai", "Judo", "Jumping", "Karate", "Knife",
    "Knot-Tying", "Kusari", "Lance", "Lasso", "Leatherworking", "Light Walk", "Liquid Projector",
    "Main-Gauche", "Monowire Whip", "Mount", "NBC Suit", "Net", "Parachuting",
    "Parry Missile Weapons", "Pickpocket", "Piloting", "Polearm", "Push", "Rapier", "Riding",
    "Saber", "Sewing", "Shield", "Shortsword", "Sleight of Hand", "Sling", "Smallsword", "Spear",
    "Spear Thrower", "Sports", "Staff", "Stage Combat", "Stealth", "Sumo Wrestling", "Throwing",
    "Throwing Art", "Thrown Weapon", "Tonfa", "Two-Handed Axe/Mace", "Two-Handed Flail",
    "Two-Handed Sword", "Typing", "Vacc Suit", "Whip", "Wrestling",
))  # fmt: skip
_ON_HT = frozenset((
    "Breath Control", "Carousing", "Flight", "Hiking", "Kiai", "Lifting", "Running", "Sex Appeal",
    "Singing", "Skating", "Skiing", "Swimming",
))  # fmt: skip


def base_of(sheet: Sheet, skill: str) -> Literal["dx", "iq", "ht"]:
    """Will and Per count as IQ, which they follow."""
    name = skill.partition(" (")[0].partition("/TL")[0]
    if name in _ON_DX or any(attack.skill == name for attack in sheet.attacks):
        return "dx"
    return "ht" if name in _ON_HT else "iq"
