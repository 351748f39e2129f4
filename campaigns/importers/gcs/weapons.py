"""A weapon's level, defenses, damage and range, where the file does not state them (B270)."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from campaigns.importers.attacks import range_for
from campaigns.importers.gcs.features import Feature
from campaigns.importers.gcs.rows import Character, Default, Row, Weapon, WeaponCalc
from campaigns.importers.gcs.scores import Scores
from campaigns.importers.gcs.skills import Known, Levels
from campaigns.importers.text import whole
from rules.core.dice import Dice, dice_text, plus
from rules.core.message import msg
from rules.core.scores import parry_score
from rules.damage.notation import Muscle, NotationError, read_roll

# What a weapon's written damage starts with: "sw+1d-2" of "sw+1d-2(10) cut".
_DICE = re.compile(r"(?:thr|sw|[0-9]+d?)(?![a-z]):?(?:\s?[-+x×]\s?[0-9]+d?)*")


class Armory:
    def __init__(self, scores: Scores, levels: Levels) -> None:
        self.scores, self.levels = scores, levels
        self.features = {
            kind: [each for row in scores.rows for each in row.bonuses(kind)]
            for kind in ("skill_bonus", "weapon_bonus")
        }

    def skill_for(self, weapon: Weapon) -> Default:
        """The skill that he uses it with, or else the one that it was made for."""
        skills = [each for each in weapon.defaults if each.type.lower() == "skill"]
        best = max(skills, key=lambda each: self.levels.at(each) or each.modifier, default=None)
        return best or Default()

    def calc(self, row: Row, weapon: Weapon) -> WeaponCalc:
        self.scores.computed.append(msg("gcs.computed_attacks"))
        needs = whole(weapon.strength)
        st = min(self.scores.striking_st, 3 * needs) if needs else self.scores.striking_st
        st, level = int(row.rated_strength) or st, self._level(row, weapon, needs)
        return WeaponCalc(
            level=level,
            damage=self._damage(row, weapon, st),
            parry=self._defense(weapon.parry, level, "parry"),
            block=self._defense(weapon.block, level, "block"),
            range=range_for(weapon.range, st),
        )

    def _level(self, row: Row, weapon: Weapon, needs: int) -> int:
        best = max((self.levels.at(each) or 0 for each in weapon.defaults), default=0)
        bonus = sum(amount for _, amount in self._bonuses("skill_bonus", row, weapon))
        burden = self.scores.encumbrance if "F" in weapon.parry else 0
        return max(best + int(bonus) - burden - max(needs - self.scores.striking_st, 0), 0)

    def _bonuses(self, kind: str, row: Row, weapon: Weapon) -> Iterator[tuple[Feature, float]]:
        """Those for "this weapon" count whether it is equipped or not."""
        for feature, amount in row.bonuses(kind):
            if feature.is_for_this_weapon and feature.suits_usage(weapon.usage):
                yield feature, amount
        name = row.filled(row.written_name)
        known = self._known_for(weapon) if kind == "weapon_bonus" else None
        for feature, amount in self.features[kind]:
            if feature.selection_type.replace(" ", "_") == "weapons_with_name":
                if feature.suits(name, row.categories, weapon.usage):
                    yield feature, amount
            elif known and self._by_skill(feature, known):
                yield feature, amount

    def _defense(self, written: str, level: int, kind: str) -> str:
        found = re.fullmatch(r"([-+]?[0-9]{1,2})(.*)", written.strip())
        if not (found and level):
            return "No"
        return f"{parry_score(level) + int(found[1]) + int(self.scores.bonus(kind))}{found[2]}"

    def _damage(self, row: Row, weapon: Weapon, st: int) -> str:
        start, rest = _written(row, weapon)
        try:
            dice = read_roll(start, Muscle(*self.scores.muscle(st))).dice
        except NotationError:
            return f"{start}{rest}".strip()
        per_die, flat = weapon.damage.modifier_per_die, 0.0
        for feature, amount in self._bonuses("weapon_bonus", row, weapon):
            if feature.per_die or feature.per_level:
                per_die += amount
            else:
                flat += amount
        return dice_text(plus(dice, int(flat + per_die * dice.number))) + rest

    def _known_for(self, weapon: Weapon) -> Known | None:
        used = max(weapon.defaults, key=lambda each: self.levels.at(each) or 0, default=None)
        return self.levels.best(used) if used else None

    def _by_skill(self, feature: Feature, known: Known) -> bool:
        return (
            feature.selection_type.replace(" ", "_") in ("", "weapons_with_required_skill")
            and feature.suits(known.row.name, known.row.categories, *known.row.specialties)
            and feature.level.admits(self.levels.relative(known))
        )


class Armed(NamedTuple):
    row: Row
    weapon: Weapon
    calc: WeaponCalc


def weapons_of(file: Character, scores: Scores, levels: Levels) -> Iterator[Armed]:
    """Every one, in use or not, as we compute it."""
    armory = Armory(scores, levels)
    for row in file.usable:
        for weapon in row.weapons:
            yield Armed(row, weapon, armory.calc(row, weapon))


def _written(row: Row, weapon: Weapon) -> tuple[str, str]:
    """The dice, with a trait's levels counted, and what follows them."""
    damage, levels = weapon.damage, row.level if row.name else 1
    if damage.text:
        found = _DICE.match(text := damage.text.strip())
        if not found:
            return "", text
        rest, each_level = re.subn(r"\s?(/|per )level", "", text[found.end() :])
        return _times(found[0], levels if each_level or found[0] == "1d" else 1), rest
    base = _times(damage.base_leveled or damage.base, levels)
    muscle = re.search("thr|sw", damage.st)
    if muscle:
        base = muscle[0] + ("" if base[:1] in ("", "+", "-") else "+") + base
    rest = f"{_divisor(damage.armor_divisor)} {damage.type}"
    if damage.fragmentation:
        divisor = _divisor(damage.fragmentation_armor_divisor)
        rest += f" [{f'{damage.fragmentation}{divisor} {damage.fragmentation_type}'.strip()}]"
    return base.removeprefix("+"), rest.rstrip()


def _divisor(divisor: float) -> str:
    return "" if divisor in (0, 1) else f"({divisor:g})"


def _times(written: str, levels: int) -> str:
    found = re.fullmatch(r"(?:([0-9]{1,4})d6?)?([-+]?[0-9]{1,4})?", written)
    if levels == 1 or not (found and written):
        return written
    return dice_text(Dice(int(found[1] or 0) * levels, int(found[2] or 0) * levels))
