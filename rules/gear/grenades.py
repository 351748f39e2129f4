"""The Basic Set's grenades (B277, B411), and the skills that throw them (B355)."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.character.sheet import Attack, Sheet, Skill, Tag
from rules.core.message import msg
from rules.damage.effects import Effect, Resistance
from rules.space.areas import Area, circle

GrenadeName = Literal[
    "black_powder", "concussion_tl6", "fragmentation_tl6", "molotov", "smoke", "gas",
    "concussion", "fragmentation", "stun", "plasma",
]  # fmt: skip

USUAL_POUNDS = 1
USUAL_FUSE = 4
UNTRAINED = -3  # from DX
DROPPING_FROM_THROWING = -4

MOLOTOV_FAILS_ON = 12
MOLOTOV_BURSTS_ON_DR = 3
# Armor counts a fifth against burning fuel.
CLINGING_FUEL = Effect(msg("effect_name.burning_fuel"), harm="1d(5) burn")
_SPILLED_FUEL = Effect("Fire", harm="1d-1(5) burn")
_CLOUD_SECONDS = 80
_TEAR_GAS = Effect(  # B439
    "Tear gas",
    _CLOUD_SECONDS,
    sight=-2,
    resist=Resistance("ht", -2),
    symptoms=("coughing", "blindness"),
)
_SMOKE = Effect("Smoke", _CLOUD_SECONDS, sight=-10)


class Grenade(Struct, frozen=True):
    name: str
    damage: str
    fuse: int | None = USUAL_FUSE
    area: Area | None = None
    tags: tuple[Tag, ...] = ()


def _cloud(name: str, effect: Effect) -> Grenade:
    return Grenade(name, "", 2, circle(2, effect))


GRENADES: dict[GrenadeName, Grenade] = {
    "fragmentation": Grenade("Fragmentation grenade", "8d cr ex [3d cut]"),
    "concussion": Grenade("Concussion grenade", "5d×2 cr ex"),
    "fragmentation_tl6": Grenade("TL6 fragmentation grenade", "4d cr ex [2d cut]"),
    "concussion_tl6": Grenade("TL6 concussion grenade", "6d cr ex"),
    "black_powder": Grenade("Black powder grenade", "3d cr ex [1d cut]"),
    "molotov": Grenade(
        "Molotov cocktail",
        "3d(5) burn",
        fuse=None,
        area=circle(1, _SPILLED_FUEL, "10d"),
        tags=("flask", "molotov"),
    ),
    "smoke": _cloud("Smoke grenade", _SMOKE),
    "gas": _cloud("Tear gas grenade", _TEAR_GAS),
    "stun": Grenade("Stun grenade", "HT-5 aff", 2, circle(10)),
    "plasma": Grenade("Plasma grenade", "6d×4 burn ex", 2),
}


# A stored sheet has a copy of each grenade's area. These copies are wrong, and are not played.
_MISPRINTS: dict[GrenadeName, Area] = {
    "molotov": Area(yards=1, lingers=_SPILLED_FUEL, lasts="10d"),
    "smoke": Area(yards=2, lingers=_SMOKE),
    "gas": Area(yards=2, lingers=Effect("Tear gas", _CLOUD_SECONDS, attack=-3, sight=-2)),
    "stun": Area(yards=10),
}


def with_true_grenades(sheet: Sheet) -> Sheet:
    attacks, stowed = (tuple(map(_corrected, each)) for each in (sheet.attacks, sheet.stowed))
    return replace(sheet, attacks=attacks, stowed=stowed)


def _corrected(attack: Attack) -> Attack:
    if attack.delivery == "thrown" and not attack.typed_area:
        for name, misprint in _MISPRINTS.items():
            if (attack.area, attack.damage) == (misprint, GRENADES[name].damage):
                return replace(attack, area=GRENADES[name].area)
    return attack


def throwing_skill(sheet: Sheet) -> Skill:
    return sheet.best_skill("Throwing") or Skill("DX", sheet.dx + UNTRAINED)


def dropping_level(sheet: Sheet) -> int:
    known = sheet.best_skill("Dropping")
    default = max(sheet.dx + UNTRAINED, throwing_skill(sheet).level + DROPPING_FROM_THROWING)
    return max(known.level, default) if known else default


def as_attack(id: str, grenade: Grenade, sheet: Sheet) -> Attack:
    skill = throwing_skill(sheet)
    return Attack(
        id=id,
        name=grenade.name,
        level=skill.level,
        damage=grenade.damage,
        delivery="thrown",
        skill=skill.name,
        tags=grenade.tags,
        area=grenade.area,
        fuse=grenade.fuse,
    )
