"""A line of a weapon table as an attack. Most of what matters, files say only in words."""

import re
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from campaigns.importers.text import one_line, whole
from rules.character.sheet import GRABS, Attack, Delivery, Tag
from rules.core.scores import parry_score
from rules.damage.notation import readable
from rules.damage.riders import split_notes
from rules.damage.types import is_impact
from rules.gear.grenades import GRENADES, USUAL_FUSE, GrenadeName
from rules.gear.weapon_kinds import columns_for, hands_for, kind_named
from rules.space.areas import Area, circle

_ARMED = re.compile("Striker|Innate Attack|Natural Weapon")  # traits that count as weapons
_INNATE = re.compile(
    r"(Innate|Burning|Corrosion|Crushing|Cutting|Fatigue|Impaling|Piercing|Toxic) Attack"
    r"|^Affliction|^Binding"
)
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
    "cheap": "Cheap",
    "sturdy": "Fine",
}
_ABILITIES: tuple[Tag, ...] = ("binding", "telekinesis")
_GRENADES: dict[GrenadeName, str] = {
    "molotov": "molotov",
    "stun": "stun|flash",
    "gas": "gas",
    "smoke": "smoke|chemical",
}
# Modifiers that the attack's own figures show, or that change only what it costs.
_ACCOUNTED_FOR = re.compile(
    r"Costs Fatigue|Armor Divisor|(In)?[Aa]ccurate|(Increased|Reduced) (1/2D )?Range|Rapid Fire"
    r"|Alternative A|Gadget"
)


Owner = Literal["item", "trait", "skill", "spell"]


class Modifier(NamedTuple):
    name: str
    level: int = 1
    notes: str = ""


class Mode(Struct, kw_only=True):
    """One usage of a weapon, as a file gives it. `parry` and `block` are scores."""

    name: str
    title: str = ""
    usage: str = ""
    owner: Owner
    item: str = ""  # its name in the inventory
    level: int
    damage: str
    ranged: bool
    skill: str = ""
    specialty: str = ""
    muscle: str = ""  # thr or sw, if the damage is based on it
    stroke: str = ""  # thr or sw, where the file tells only how it is used
    parry: str = ""
    parry_modifier: int | None = None  # where the score is to be worked out
    block: str = ""
    block_counts_db: bool = False  # even where the file's other defenses do not
    range: str = ""
    columns: dict[str, str] = {}
    notes: str = ""
    remarks: str = ""  # on the weapon as a whole
    modifiers: list[Modifier] = []
    levels: int = 1
    quantity: float | None = None
    pounds: float | None = None

    def column(self, name: str) -> str:
        return self.columns.get(name, "")


def attack_from(id: str, mode: Mode, uncounted_db: int, defense_bonus: int) -> Attack:
    mode.title = mode.title or mode.name
    delivery, area = _delivery(mode), _area(mode)
    is_held = mode.owner == "item" and not _WORN.search(f"{mode.name} {mode.usage}")
    kind = kind_named(f"{mode.title} {mode.usage}" if is_held else "", delivery)
    half_damage, most = _yards(mode.range)
    parry, block = (None if mode.ranged else _score(each) for each in (mode.parry, mode.block))
    if mode.parry_modifier is not None and not mode.ranged:
        parry = parry_score(mode.level) + mode.parry_modifier + defense_bonus - uncounted_db
    notes, riders = split_notes(one_line(mode.notes).rstrip("."))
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
        muscle=_is_muscle_powered(mode),
        swung=(mode.muscle or mode.stroke).startswith("sw"),
        unarmed=not (mode.owner == "item" or mode.ranged or _ARMED.search(mode.name)),
        parry=parry and parry + uncounted_db,
        block=block and block + (0 if mode.block_counts_db else uncounted_db),
        fencing="F" in mode.parry,
        unbalanced="U" in mode.parry,
        half_damage_yards=half_damage,
        max_yards=most,
        stats=columns_for(kind, mode.columns),
        notes="; ".join(filter(None, [notes, *_unautomated(mode, area)])),
        hands=hands_for(kind, mode.columns) if is_held else 0,
        quantity=int(mode.quantity) if mode.quantity and delivery == "thrown" else None,
        tags=_tags(mode),
        riders=riders,
        area=area,
        beam=_is_beam(mode),
        fp_cost=sum(each.level for each in mode.modifiers if each.name.startswith("Costs Fatigue")),
        levels=mode.levels if mode.name.startswith(("Affliction", "Binding", "Telekinesis")) else 0,
    )
    harmless = mode.damage == "0d" and not (attack.levels or GRABS & set(attack.tags))
    return _as_grenade(replace(attack, offered=not harmless), mode)


def _is_muscle_powered(mode: Mode) -> bool:
    """A force sword is swung too, but it burns."""
    damage = readable(mode.damage) if mode.stroke else None
    is_energy = damage is not None and damage.type is not None and not is_impact(damage.type)
    return mode.muscle.startswith(("thr", "sw")) or bool(mode.stroke and not is_energy)


def _unautomated(mode: Mode, area: Area | None) -> list[str]:
    """An Innate Attack's modifiers change what it does; an item's seldom do."""
    names = [
        each.name
        for each in (mode.modifiers if mode.owner != "item" else [])
        if not (_ACCOUNTED_FOR.match(each.name) or each.name in mode.notes)
        and not (area and each.name.startswith(("Cone", "Area Effect")))
    ]
    return list(dict.fromkeys(names))


def _area(mode: Mode) -> Area | None:
    """B102-103."""
    for each in mode.modifiers:
        stated = whole(each.notes)
        if each.name.startswith("Cone") and (length := _yards(mode.range)[1]):
            return Area("cone", min(length, 1000), min(max(stated or each.level, 1), 1000))
        if each.name.startswith("Area Effect") and mode.ranged:
            return circle(min(max(stated or 2 ** min(max(each.level, 1), 10), 1), 1000))
    return None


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
    return bool((_INNATE.search(mode.name) or by_skill) and (mode.ranged or jet))


def _tags(mode: Mode) -> tuple[Tag, ...]:
    quality = " ".join(each.name for each in mode.modifiers if mode.owner == "item")
    words = f"{mode.title} {mode.usage} {mode.skill} {quality}"
    found = tuple(tag for tag, pattern in _TAGS.items() if re.search(rf"\b({pattern})\b", words))
    named = (tag for tag in _ABILITIES if mode.name.lower().startswith(tag))
    return found + tuple(tag for tag in named if mode.owner != "item")


def _delivery(mode: Mode) -> Delivery:
    if not mode.ranged:
        return "melee"
    if mode.skill in _THROWN or mode.column("shots").startswith("T"):
        return "thrown"
    return "missile" if mode.skill in _MUSCLE_POWERED or mode.muscle else "shot"


def guess_skill(name: str, usage: str) -> str:
    """For a ranged weapon in a format that does not name its skill."""
    words = f"{name} {usage}"
    if re.search(
        r"\bthrow|grenade(?! launcher)|molotov|javelin|shuriken|arremess|granada", words, re.I
    ):
        return "Throwing"
    return kind_named(words).skill


def range_for(text: str, st: int) -> str:
    """ "150/200" from "x15/x20", at ST 10."""
    return re.sub(
        r"(?:ST)?[x×]\s?([0-9]{0,4}\.?[0-9]{1,4})", lambda each: str(int(float(each[1]) * st)), text
    )


def with_gain(defense: str, level: int, gain: int) -> str:
    """A Parry or a Block, such as "10F", once the skill at this level has gained so much."""
    more = parry_score(level + gain) - parry_score(level)
    return re.sub("^[1-9][0-9]{0,2}", lambda score: str(int(score[0]) + more), defense)


def _score(text: str) -> int | None:
    """11 from "11U". "No", and a bare modifier such as "0" or "-1", are no score."""
    found = re.match(r"[1-9][0-9]{0,2}", text)
    return int(found[0]) if found else None


def _yards(text: str) -> tuple[int | None, int | None]:
    """1/2D and Max from "1,000/4,200", "40" or "5.5/17 mi"."""
    number = r"([0-9]{1,9}(?:\.[0-9]+)?)"
    found = re.fullmatch(rf"(?:{number}/)?{number}\s*(mi)?", text.replace(",", "").strip())
    if not found:
        return None, None
    unit = 1760 if found[3] else 1
    return int(float(found[1] or 0) * unit) or None, int(float(found[2]) * unit) or None
