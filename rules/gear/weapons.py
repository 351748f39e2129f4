"""What a weapon's line of the table says of it (B268-271)."""

import re
from functools import lru_cache
from typing import NamedTuple

from rules.character.sheet import Attack, Sheet, Skill
from rules.damage.types import Damage, is_impact


class Profile(NamedTuple):
    """A column that is missing or unreadable restricts nothing."""

    unready_below_st: int  # for a weapon marked ‡
    accuracy: int
    scope: int
    rate_of_fire: int
    fewest_shots: int
    pellets: int
    recoil: int
    bulk: int
    magazine: int | None
    chambered: int
    reload_turns: int
    by_round: bool

    @property
    def capacity(self) -> int | None:
        return None if self.magazine is None else self.magazine + self.chambered


_N = r"([0-9]{1,6})"


def profile_of(attack: Attack) -> Profile:
    return _profile(**attack.stats)


@lru_cache(maxsize=1024)
def _profile(**columns: str) -> Profile:
    def column(name: str) -> str:
        return columns.get(name, "").replace(" ", "").replace("×", "x")[:40]

    def numbers(name: str, pattern: str) -> list[int]:
        found = re.match(pattern, column(name))
        groups = found.groups("0") if found else ("0",) * re.compile(pattern).groups
        return [int(each) for each in groups]

    (strength,) = numbers("strength", _N + r"\D*‡")
    accuracy, scope = numbers("accuracy", rf"{_N}(?:\+{_N})?")
    modes = re.findall(rf"{_N}(?:x{_N})?(!?)", column("rate_of_fire")) or [("1", "", "")]
    rate, pellets, _ = max(modes, key=lambda mode: int(mode[0]))
    # A weapon marked ! fires only on full auto: a quarter of its RoF or more (B408).
    fewest = min((int(mode[0]) + 3) // 4 if mode[2] else 1 for mode in modes)
    columns["shots"] = column("shots").replace(",", "")
    magazine, chambered, turns = numbers("shots", rf"{_N}(?:\+{_N})?(?:\({_N}i?\))?$")
    return Profile(
        unready_below_st=(3 * strength + 1) // 2,
        accuracy=accuracy,
        scope=scope,
        rate_of_fire=max(int(rate), 1),
        fewest_shots=max(fewest, 1),
        pellets=max(int(pellets or 1), 1),
        recoil=max(numbers("recoil", _N)[0], 1),
        bulk=-numbers("bulk", "[-−]" + _N)[0],
        magazine=magazine or None,
        chambered=chambered,
        reload_turns=max(turns, 1),
        by_round="i)" in column("shots"),
    )


_LIGHT_BLADES = re.compile(
    r"\b(knife|knives|dagger|dirk|kukri|stiletto|main[- ]gauche|rapier|small ?sword|foil|[ée]p[ée]e"
    r"|(?<!cavalry )sab(er|re))s?\b",
    re.I,
)


def is_too_light_for_flails(attack: Attack) -> bool:
    """A fencing weapon or a knife (B208, B405). Where no skill is given, its name tells."""
    return attack.fencing or bool(_LIGHT_BLADES.search(attack.skill or attack.weapon))


def is_st_based(attack: Attack, damage: Damage) -> bool:
    """Plain dice count if they cut, crush or pierce, as a monster's bite does."""
    is_stated = attack.muscle or re.match(r"\s*(sw|thr)", attack.damage, re.I)
    return bool(is_stated) or (damage.type is not None and is_impact(damage.type))


def torn_by_a_pick(injury: int) -> int:
    """As it comes out (B405)."""
    return injury // 2


def flies_straight(attack: Attack) -> bool:
    """Height makes no difference to a beam's range (B407)."""
    is_cone = attack.area is not None and attack.area.shape == "cone"
    is_ray = attack.skill == "Beam Weapons" or "tbb" in attack.damage.split()
    return attack.beam or is_ray or is_cone


_SWORDS = ("Broadsword", "Shortsword", "Rapier", "Saber", "Smallsword")


def fast_draw_skill(sheet: Sheet, attack: Attack, reloading: bool) -> Skill | None:
    """The Fast-Draw whose specialty suits this weapon, or its ammunition (B194)."""
    if reloading:
        suits = "Arrow" if attack.delivery == "missile" else "Ammo"
    elif attack.delivery == "shot":
        suits = "Pistol" if attack.hands < 2 else "Long Arm"
    else:
        suits = f"{attack.weapon} {attack.skill} {'Sword' * (attack.skill in _SWORDS)}"
    known = (
        skill
        for skill in sheet.skills
        if (found := re.fullmatch(r"Fast-Draw(?:/TL\S*)?(?: \((.+)\))?", skill.name))
        and (found[1] or "").lower() in suits.lower()
    )
    return max(known, key=lambda skill: skill.level, default=None)
