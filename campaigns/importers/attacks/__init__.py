"""A line of a weapon table as an attack. Most of what matters, files say only in words."""

import re

from msgspec.structs import replace

from campaigns.importers.attacks.columns import (
    guess_skill,
    range_for,
    score_in,
    with_gain,
    yards_in,
)
from campaigns.importers.attacks.mode import INNATE, Mode, Modifier, Owner
from campaigns.importers.attacks.powers import Powers
from campaigns.importers.attacks.unfinished import is_no_attack
from rules.catalog.properties import in_name
from rules.character.sheet import GRABS, Attack, Delivery, Tag
from rules.core.scores import parry_score
from rules.damage.notation import readable
from rules.damage.types import is_impact
from rules.gear.grenades import GRENADES, USUAL_FUSE, GrenadeName
from rules.gear.malfunctions import stated_malf
from rules.gear.weapon_kinds import columns_for, hands_for, kind_named

__all__ = ["Mode", "Modifier", "Owner", "attack_from", "guess_skill", "range_for", "with_gain"]

_ARMED = re.compile("Striker|Innate Attack|Natural Weapon")  # traits that count as weapons
_MUSCLE_POWERED = {"Bow", "Crossbow", "Sling", "Blowpipe"}
_THROWN = {"Throwing", "Thrown Weapon", "Spear Thrower", "Bolas", "Net", "Lasso"}
_WORN = re.compile(r"\b(Kick|Punch|Boots|Gauntlets?|Sollerets)\b")
_TAGS: dict[Tag, str] = {
    "kick": "Kick|Chute",
    "bite": "Bite|Fangs|Mordida",
    "flail": "Flail|Kusari|Morningstar|Nunchaku",
    "small": "Knife|Dagger|Shuriken|Melee Net|Faca|Adaga",
    "flask": "Flask|Molotov|Vial",
    "net": "Net",
    "lasso": "Lasso|Lariat",
    "bolas": "Bolas",
}
_QUALITIES: tuple[Tag, ...] = ("cheap", "sturdy")
_VERY_FINE = re.compile(r"\bvery[- ]fine\b", re.I)
# What stands in place of damage, for an attack that the rules play in another way.
_IN_DAMAGE: dict[Tag, re.Pattern[str]] = {
    "grapple": re.compile(r"[-+0-9dthrsw]{1,12} (?:ctrl|control)|grapple", re.I),
    "slam": re.compile(r"slam(?:\+[0-9])?(?: cr)?", re.I),
    "binding": re.compile(r"(?:grapple|binding|spec\.?),? ST ([1-9][0-9]{0,2})\b.*", re.I),
}
_ABILITIES: tuple[Tag, ...] = ("binding", "telekinesis")
_GRENADES: dict[GrenadeName, str] = {
    "molotov": "molotov",
    "stun": "stun|flash",
    "gas": "gas",
    "smoke": "smoke|chemical",
}


def attack_from(
    id: str, mode: Mode, powers: Powers, uncounted_db: int, defense_bonus: int
) -> Attack:
    mode.title = mode.title or mode.name
    delivery = _delivery(mode)
    is_held = mode.owner == "item" and not _WORN.search(f"{mode.name} {mode.usage}")
    kind = kind_named(f"{mode.title} {mode.usage}" if is_held else "", delivery)
    half_damage, most = yards_in(mode.range)
    parry, block = (None if mode.ranged else score_in(each) for each in (mode.parry, mode.block))
    if mode.parry_modifier is not None and not mode.ranged:
        parry = parry_score(mode.level) + mode.parry_modifier + defense_bonus - uncounted_db
    attack = Attack(
        id=id,
        name=mode.name,
        title=mode.title if mode.title != mode.name else "",
        usage=mode.usage or None,
        level=mode.level,
        damage=mode.damage,
        delivery=delivery,
        item=mode.item,
        skill=mode.skill,
        specialty=mode.specialty,
        made_for=mode.made_for,
        muscle=_is_muscle_powered(mode),
        swung=(mode.muscle or mode.stroke).startswith("sw"),
        unarmed=not (mode.owner == "item" or mode.ranged or _ARMED.search(mode.name)),
        parry=parry and parry + uncounted_db,
        block=block and block + (0 if mode.block_counts_db else uncounted_db),
        fencing="F" in mode.parry,
        unbalanced="U" in mode.parry,
        half_damage_yards=half_damage,
        max_yards=most,
        stats=columns_for(kind, mode.columns)
        | (_reliability(mode) if is_held and delivery == "shot" else {})
        | ({"rate_of_fire": "Jet"} if powers.is_a_jet else {}),
        notes="; ".join(filter(None, [powers.notes, *powers.unplayed])),
        hands=hands_for(kind, mode.columns) if is_held else 0,
        quantity=int(mode.quantity) if mode.quantity and delivery == "thrown" else None,
        tags=_tags(mode),
        riders=tuple(powers.riders),
        area=powers.area,
        beam=_is_beam(mode),
        fp_cost=powers.fp_cost,
        levels=_levels(mode),
        sources=powers.sources,
        ignores_dr=powers.ignores_dr,
        resist=powers.resist,
        cycles=powers.cycles,
        every=powers.every,
        manner=powers.manner,
        recharge=powers.recharge,
        uses=powers.uses,
    )
    return _as_grenade(replace(attack, offered=not _is_harmless(attack, mode)), mode)


def _reliability(mode: Mode) -> dict[str, str]:
    """What a gun's Malf. goes by."""
    level = re.match("[0-9]{1,2}", mode.tech_level)
    found = {"malf": stated_malf(f"{mode.notes} {mode.remarks}"), "tech_level": level and level[0]}
    return {column: str(value) for column, value in found.items() if value}


def _levels(mode: Mode) -> int:
    if binds := _IN_DAMAGE["binding"].fullmatch(mode.damage):
        return int(binds[1])
    return mode.levels if mode.name.startswith(("Affliction", "Binding", "Telekinesis")) else 0


def _is_harmless(attack: Attack, mode: Mode) -> bool:
    does_more = attack.levels or attack.riders or GRABS & set(attack.tags)
    return (attack.damage == "0d" or is_no_attack(mode)) and not does_more


def _is_muscle_powered(mode: Mode) -> bool:
    """A force sword is swung too, but it burns."""
    damage = readable(mode.damage) if mode.stroke else None
    is_energy = damage is not None and damage.type is not None and not is_impact(damage.type)
    return mode.muscle.startswith(("thr", "sw")) or bool(mode.stroke and not is_energy)


def _as_grenade(attack: Attack, mode: Mode) -> Attack:
    """The clouds and the flames are the Basic Set's, where a file says only "spec."."""
    title = mode.title.lower()
    if attack.delivery != "thrown" or not re.search("grenade|molotov", title):
        return attack
    stated = re.search(r"fuse\D{0,3}([0-9]{1,3})", f"{mode.notes} {mode.remarks}", re.I)
    attack = replace(
        attack, fuse=int(stated[1]) if stated else USUAL_FUSE, pounds=mode.pounds or None
    )
    like = next((name for name, words in _GRENADES.items() if re.search(words, title)), None)
    if like is None or readable(attack.damage):
        return attack
    known = GRENADES[like]
    return replace(
        attack,
        damage=known.damage,
        area=known.area,
        fuse=attack.fuse if stated else known.fuse,
        tags=tuple(dict.fromkeys(attack.tags + known.tags)),
        offered=True,
    )


def _is_beam(mode: Mode) -> bool:
    """An Innate Attack, however its owner has named it, that is ranged or a jet."""
    modifiers = " ".join(each.name for each in mode.modifiers)
    words = f"{mode.title} {mode.remarks} {modifiers} {mode.usage} {mode.column('rate_of_fire')}"
    jet = re.search(r"\bJet\b", words)
    by_skill = mode.skill == "Innate Attack" and (
        mode.owner == "trait" or (jet and mode.owner != "item")
    )
    return bool((INNATE.search(mode.name) or by_skill) and (mode.ranged or jet))


def _tags(mode: Mode) -> tuple[Tag, ...]:
    quality = " ".join(each.name for each in mode.modifiers if mode.owner == "item")
    words = f"{mode.title} {mode.usage} {mode.skill} {quality}"
    found = tuple(tag for tag, pattern in _TAGS.items() if re.search(rf"\b({pattern})\b", words))
    made = {each.tag for text in (mode.title, mode.usage, quality) for each in in_name(text)}
    found += tuple(tag for tag in _QUALITIES if tag in made)
    if "sturdy" in made and _VERY_FINE.search(words):
        found += ("very_fine",)
    named = (tag for tag in _ABILITIES if mode.name.lower().startswith(tag))
    found += tuple(tag for tag in named if mode.owner != "item")
    dealt = (tag for tag, pattern in _IN_DAMAGE.items() if pattern.fullmatch(mode.damage))
    return found + tuple(tag for tag in dealt if _adds(tag, found, mode))


def _adds(tag: Tag, tags: tuple[Tag, ...], mode: Mode) -> bool:
    """A net has its own rules, and nobody grapples or slams at a distance.

    What a slam adds is a shield's DB (B372), so any other bonus is the GM's.
    """
    if tag == "slam" and "+" in mode.damage and "Shield" not in f"{mode.title} {mode.skill}":
        return False
    return GRABS.isdisjoint(tags) and (tag == "binding" or not mode.ranged)


def _delivery(mode: Mode) -> Delivery:
    if not mode.ranged:
        return "melee"
    if mode.skill in _THROWN or mode.column("shots").startswith("T"):
        return "thrown"
    return "missile" if mode.skill in _MUSCLE_POWERED or mode.muscle else "shot"
