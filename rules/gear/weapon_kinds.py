"""What a weapon's name says of it, where nobody has given its line of the table (B271-279)."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from rules.catalog.weapons import weapons_named
from rules.character.sheet import Attack, Delivery
from rules.elements.facts import Facts, facts


class Kind(NamedTuple):
    delivery: Delivery = "melee"
    hands: int = 1
    skill: str = ""
    shots: str = ""  # only where all of that name are loaded alike


_LANCE = re.compile(r"\blances?\b", re.IGNORECASE)
# The first that fits. A Portuguese name must begin with the word: a "Garra da Besta" is a claw.
_KINDS = {
    r"(pistol|hand) crossbow|crossbow pistol": Kind("missile", 1, "Crossbow", "1(4)"),
    r"crossbow|arbalest|prodd|^besta": Kind("missile", 2, "Crossbow", "1(4)"),
    r"(long|short|self|great|war|horse)?bow|^arco": Kind("missile", 2, "Bow", "1(2)"),
    r"staff[- ]sling": Kind("missile", 2, "Sling", "1(2)"),
    r"sling|^funda": Kind("missile", 1, "Sling", "1(2)"),
    r"blow(pipe|gun)|^zarabatana": Kind("missile", 1, "Blowpipe", "1(2)"),
    r"(laser|blaster) (rifle|carbine)": Kind("shot", 2, "Beam Weapons"),
    r"(laser|blaster) pistol": Kind("shot", 1, "Beam Weapons"),
    r"(flint|wheel)-?lock pistol": Kind("shot", 1, "Guns", "1(20)"),
    r"musket|blunderbuss|^mosquete": Kind("shot", 2, "Guns", "1(15)"),
    r"rev[oó]lver": Kind("shot", 1, "Guns", "6(3i)"),
    r"pistola?|handgun|derringer": Kind("shot", 1, "Guns"),
    r"rifle|carbine|shotgun|smg|(sub-?)?machine[- ]?gun"
    r"|^(fuzil|carabina|espingarda|(sub)?metralhadora)": Kind("shot", 2, "Guns"),
    r"short staff|one[- ]hand(ed)?": Kind(),
    r"two[- ]hand(ed|er)?|great[- ]?(sword|axe?|club)|zweih[aä]nder|maul|warhammer|scythe"
    r"|(quarter)?staff|halberd|glaive|naginata|pole-?(axe?|arm)|pike"
    r"|duas mãos|^(montante|alabarda|bastão|pique)": Kind(hands=2),
}
_AS_A_CLUB = re.compile(r"\b(butt|bash|whip|bayonet|stock)\b", re.I)
_PICK = re.compile(r"\b((?<!ice )pick(axe?)?|war ?hammer|mattock|scythe|picareta)s?\b", re.I)


def is_a_pick(name: str) -> bool:
    """It is swung, and so can stick (B405), even where its damage is given as plain dice."""
    return bool(_PICK.search(name))


def kind_named(name: str, delivery: Delivery | None = None) -> Kind:
    """If its `delivery` is known, only a kind that is used in that way will do."""
    is_ranged = delivery in ("missile", "shot")
    for words, kind in _KINDS.items():
        if re.search(rf"\b({words})s?\b", name, re.I):
            if kind.delivery != "melee" and _AS_A_CLUB.search(name):
                return Kind(delivery or "melee", kind.hands)
            if delivery in (None, kind.delivery) or (is_ranged and kind.skill):
                return kind._replace(delivery=delivery or kind.delivery)
    return Kind(delivery or "melee")


def weapon_facts(attack: Attack) -> Facts:
    """Its kinds, for a trait that works with only some. Its skill tells, or else its name."""
    if attack.unarmed:
        return facts("weapon:unarmed")
    named = weapons_named(f"{attack.skill} {attack.specialty}") or weapons_named(attack.weapon)
    if not named and attack.hands and attack.delivery == "shot":
        return facts("weapon:gun")
    return facts(*named, *["weapon:thrown"] * (attack.delivery == "thrown"))


def takes_a_grip(attack: Attack) -> bool:
    """A typed horn or sting counts as held, but is no gear and no known weapon."""
    kinds = weapon_facts(attack) & ~facts("weapon:unarmed")
    return attack.hands > 0 and bool(attack.item or kinds)


def hands_for(kind: Kind, columns: dict[str, str]) -> int:
    """† or ‡ in the ST column means two (B270). A sword may have a one-handed line without."""
    strength = columns.get("strength", "")
    if {"†", "‡"} & set(strength):
        return 2
    return 1 if strength.strip("-– ") and kind.delivery == "melee" else kind.hands


def columns_for(kind: Kind, columns: dict[str, str]) -> dict[str, str]:
    """Those that are filled in, and how it is loaded if they do not say."""
    filled = {name: text for name, text in columns.items() if text}
    return {"shots": kind.shots} | filled if kind.shots else filled


def as_named(attack: Attack) -> Attack:
    """After an edit has made it a bow, say. A name that says nothing changes nothing."""
    kind = kind_named(attack.weapon, attack.delivery)
    if not attack.hands or kind == Kind(attack.delivery):
        return attack
    hands, columns = hands_for(kind, attack.stats), columns_for(kind, attack.stats)
    return replace(attack, skill=attack.skill or kind.skill, hands=hands, stats=columns)


def names_a_lance(name: str) -> bool:
    return _LANCE.search(name) is not None
