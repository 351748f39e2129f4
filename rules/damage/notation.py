"""Reads dice and damage as people write them: the whole text, or none of it."""

import re
from functools import lru_cache
from typing import NamedTuple

from rules.core.dice import MAX_DICE, Dice, multiplied
from rules.core.message import MessageError, msg
from rules.core.ratio import INFINITE, ONE, Ratio, ratio_of
from rules.damage.types import (
    MODIFIER_SPELLINGS,
    SOURCE_SPELLINGS,
    STAND_INS,
    TYPE_SPELLINGS,
    Damage,
    Fragments,
)
from rules.elements.facts import SOURCES


class NotationError(MessageError, ValueError):
    """The message names the place where reading stopped."""


class Muscle(NamedTuple):
    """What `thr` and `sw` stand for."""

    thrust: Dice
    swing: Dice


@lru_cache(maxsize=1024)
def read_roll(text: str, muscle: Muscle | None = None) -> Damage:
    """Read `2d+1`, `6dx2(10) cr ex [3d]` or `sw-1 cut`. The type may be left out."""
    reader = _Reader(text, muscle)
    bracketed = reader.take(r"\[")
    damage = reader.damage()
    if bracketed:
        reader.expect(r"\]")
    reader.expect(r"\Z")
    return damage


def read_damage(text: str, muscle: Muscle | None = None) -> Damage:
    """As `read_roll`, but the damage must have a type."""
    damage = read_roll(text, muscle)
    if damage.type is None:
        raise NotationError(msg("notation.no_type", text=text))
    return damage


def readable(text: str, muscle: Muscle | None = None) -> Damage | None:
    """None for damage that is left to the GM."""
    try:
        return read_damage(text, muscle)
    except NotationError:
        return None


@lru_cache(maxsize=1024)
def read_start(text: str) -> tuple[Damage, int] | None:
    """The typed damage that the text starts with, and where it ends. `thr` and `sw` count as 1d."""
    reader = _Reader(text, Muscle(Dice(1), Dice(1)))
    try:
        damage = reader.damage()
    except NotationError:
        return None
    return None if damage.type is None else (damage, reader.at)


def _any_of(words: list[str]) -> str:
    longest_first = sorted(words, key=len, reverse=True)
    return "(" + "|".join(map(re.escape, longest_first)) + r")(?![\w+-])"


_TYPE = _any_of(list(TYPE_SPELLINGS))
_STAND_IN = _any_of(list(STAND_INS))
_WORD = _any_of([*MODIFIER_SPELLINGS, *SOURCE_SPELLINGS])
_MODIFIER = rf"(?:\(\s*+{_WORD}\s*+\)|,?\s*+{_WORD})"
_NUMBER = r"([0-9]{1,7})(?![0-9])"
_DICE = _NUMBER + r"\s*d6?(?![0-9])(?![a-wyz])"
_FOOTNOTE = re.compile(r"(?<=[a-z]{2})[*†‡](?!\s?[0-9])")  # as in a weapon table
_TOO_LARGE = 10**7
_LOOKALIKES = str.maketrans("−–—×*\N{NO-BREAK SPACE}", "---xx ")


class _Reader:
    def __init__(self, text: str, muscle: Muscle | None) -> None:
        self.text = text
        self.plain = _FOOTNOTE.sub(" ", text).translate(_LOOKALIKES)
        self.muscle = muscle
        self.at = 0

    def take(self, pattern: str) -> re.Match[str] | None:
        found = re.compile(r"\s*+" + pattern, re.IGNORECASE | re.ASCII).match(self.plain, self.at)
        if found:
            self.at = found.end()
        return found

    def expect(self, pattern: str) -> re.Match[str]:
        if found := self.take(pattern):
            return found
        if rest := self.text[self.at :].strip():
            place = len(self.text) - len(self.text[self.at :].lstrip()) + 1
            raise NotationError(msg("notation.unreadable", rest=rest, place=place, text=self.text))
        raise NotationError(msg("notation.ends_too_soon", text=self.text))

    def damage(self) -> Damage:
        dice, divisor = self.dice(), self.divisor()
        if per_die := self.take(r"\(([+-][0-9]{1,3}) per die\)"):
            extra = int(per_die[1]) * dice.number * dice.multiplier
            dice = self.checked(dice._replace(adds=dice.adds + extra))
        fragments = self.fragments()
        named, *words = self.words() or [""]
        modifiers = tuple(MODIFIER_SPELLINGS[each] for each in words if each in MODIFIER_SPELLINGS)
        stated = {SOURCE_SPELLINGS.get(each) for each in words}
        sources = tuple(each for each in SOURCES if each in stated)
        kind = TYPE_SPELLINGS.get(named)
        return Damage(dice, kind, divisor, modifiers, fragments or self.fragments(), sources)

    def words(self) -> list[str]:
        """The type, and then the modifiers and sources. "Cold" alone is burning."""
        self.take(rf"points?(?: of)?(?= (?:{_TYPE}|{_STAND_IN}))")
        before = self.take(rf"{_WORD}(?= {_TYPE})")
        if named := self.take(_TYPE):
            words = [named[1], *([before[1]] if before else [])]
        elif named := self.take(_STAND_IN):
            words = STAND_INS[named[1].lower()].split()
        else:
            return []
        while word := self.take(_MODIFIER):
            words.append(word[1] or word[2])
        self.take(r"(?:damage|dmg)\b")
        return [each.lower() for each in words]

    def dice(self) -> Dice:
        dice = self.first_term()
        while dice.multiplier < _TOO_LARGE and (operator := self.take(r"([-+x])")):
            if operator[1] in "xX":
                factor = int(self.expect(r"([1-9][0-9]{0,6})(?![0-9])")[1])
                dice = multiplied(dice, factor)
            elif operator[1] == "+" and dice.multiplier == 1 and (more := self.take(_DICE)):
                dice = dice._replace(number=dice.number + int(more[1]))
            else:
                adds = int(operator[1] + self.expect(_NUMBER)[1])
                dice = dice._replace(adds=dice.adds + adds)
        return self.checked(dice)

    def checked(self, dice: Dice) -> Dice:
        """Whatever passes can be printed, and read again."""
        if dice.number > MAX_DICE:
            raise NotationError(msg("notation.too_many_dice", text=self.text, most=MAX_DICE))
        if max(dice.multiplier, abs(dice.adds)) >= _TOO_LARGE:
            raise NotationError(msg("notation.too_large", text=self.text))
        if dice.number == 0 and dice.adds < 0:
            raise NotationError(msg("notation.negative", text=self.text))
        return dice if dice.number else Dice(0, dice.adds)

    def first_term(self) -> Dice:
        if muscle := self.take(r"(thrust|thr|swing|sw)(?![a-z]):?"):
            if self.muscle is None:
                raise NotationError(msg("notation.needs_st", word=muscle[1], text=self.text))
            return self.muscle.thrust if muscle[1][0] in "tT" else self.muscle.swing
        if dice := self.take(_DICE):
            return Dice(int(dice[1]))
        return Dice(0, int(self.expect(_NUMBER)[1]))

    def divisor(self) -> Ratio:
        if self.take(r"\(\s*(∞|inf|ignores? (?:DR|armor))\s*\)"):
            return INFINITE
        # A decimal comma is read only after 0, where it cannot separate thousands.
        found = self.take(r"\(\s*([0-9]{1,4}|[0-9]{0,4}\.[0-9]{1,6}|0,[0-9]{1,6})\s*\)")
        divisor = ratio_of(found[1].replace(",", ".")) if found else ONE
        if divisor.top == 0:
            raise NotationError(msg("notation.zero_divisor", text=self.text))
        return divisor

    def fragments(self) -> Fragments | None:
        if not self.take(r"\["):
            return None
        fragments = Fragments(self.dice(), divisor=self.divisor())
        if named := self.take(_TYPE):
            fragments = fragments._replace(type=TYPE_SPELLINGS[named[1].lower()])
        self.expect(r"\]")
        return fragments
