"""Afflictions, linked damage and follow-ups, as weapon tables and notes write them."""

import re
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.message import Words, msg
from rules.core.ratio import ONE
from rules.damage.effects import Resistance, Rider
from rules.damage.notation import read_start, readable
from rules.damage.types import MODIFIER_SPELLINGS, Damage, DamageType, damage_text
from rules.damage.wordings import (
    COUNT,
    MOST_CYCLES,
    ROLL,
    SPAN,
    UNIT,
    condition_listed,
    condition_named,
    count_of,
    is_a_stun,
    resistance_in,
    seconds_in,
)

FOLLOW_UP = "Follow-up"
_LINKED = "Linked"
_LONGEST = 300  # characters of a damage text, or of one rider in the notes
_MOST_RIDERS = 6


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.I)


_DIVISOR = r"\( ?([1-9][0-9]{0,2}|0?\.[1-9]) ?\)"
_AFFLICTION = _pattern(
    rf" ?(?:{_DIVISOR} ?)?(?:R-|roll |resisted by )?(?:vs\.? )?({ROLL}|HT|Will) ?(?:{_DIVISOR})? ?"
    r"(?:aff(?:liction)?\b\.?(?: \(([a-z ]{2,30})\))?|(?:roll )?or ([a-z][a-z ]{1,30}?)"
    r"(?: for minutes equal to (?:the |his )?margin(?: of failure)?)?(?![a-z]| [a-z]))"
)
_DIVISOR_NOTE = _pattern(r" ?Armor Divisor[,:]? \(?(100|10|[235]|0?\.[125])\)? ?")
_NO_DAMAGE = _pattern(r"aff\.?|affliction")
_HEAD = r"(?P<kind>follow[- ]?up|linked)\b(?: attack| damage)?(?: of)?:? ?"
_IN_NOTES = _pattern(rf"(?:(?:\+|\b(?:plus|with|and)) ?)?\b{_HEAD}")
_JOINED = _pattern(
    rf"[,;]? ?(?:(?:\+|plus|with|and) ?)?{_HEAD}| ?(?:\+|plus) ?|, (?=[^,]{{1,20}} ex\b)"
)
_KIND_AFTER = _pattern(r" \(?(follow[- ]?up|linked)\)?")
_REPEATS = _pattern(
    rf",? ?\(?(?:cyclic,? )?(?:(?:every |per |each |/ ?)(?P<every>{SPAN}|{UNIT}),? )?(?:for |\()"
    rf"(?:(?P<cycles>{COUNT}) (?:(?P<each>{SPAN}) )?cycles|(?P<span>{SPAN}))\)?"
)
_RESISTED = _pattern(
    rf",? \(?(?:(?:roll )?(?:vs\.? )?{ROLL}(?: roll)? (?:to (?:resist|avoid)|resists|negates)"
    rf"|(?:resist(?:ed|ible)?(?: by| with| at)?|unless (?:he|they) makes? a)[,:]? {ROLL}"
    r"(?: roll)?)\)?"
)
_DELAY = (
    rf"(?:(?:with|after) an? )?({SPAN}) (?:delay|onset)"
    rf"|(?:(?:onset|delay)(?: time)?(?: of|[:,])?|after) \(?({SPAN})"
)
_DELAYED = _pattern(rf",? \(?(?:{_DELAY})\)?")
_DELAY_NOTE = _pattern(rf"(?:\A|(?<=; ))(?:{_DELAY})\)?(?:; |\.?\Z)")
_LESSENED = _pattern(
    r",? \(?(?:or|reduced to|only) (?P<dice>[0-9]{1,3})d(?: [a-z]{3,9})? (?:with|on) (?:an? )?"
    rf"(?:successful )?(?P<roll>{ROLL}) roll\)?"
)
_YARDS = r"([1-9][0-9]{0,2})[- ]?(?:y|yds?|yards?)\b\.?"
_RADIUS = _pattern(rf" ?\({_YARDS}(?: radius)?\)|,? {_YARDS} radius")
# These leave the damage as it is, and are for the GM to see to.
_REMARK = _pattern(
    r" ?\((?:may stick|see [a-z. ]{1,8}[0-9]{1,3})\)|(?<=ex)/[23]\b(?! ?[a-z])| ?\+ ?[a-z]{3,20}\Z"
    r"| in\Z"
)
_CLAUSE_END = re.compile(r" ?(?:[,;.]|\Z)")


class Written(NamedTuple):
    """All that an attack's damage text says. `own` is empty if it is only an affliction."""

    own: str
    riders: tuple[Rider, ...] = ()
    resist: Resistance | None = None
    cycles: int = 1
    every: int = 1
    radius: int = 0
    terms: str = ""  # the words for those four
    remark: str = ""


@lru_cache(maxsize=1024)
def split_damage(name: Words, text: str, notes: str = "") -> tuple[str, tuple[Rider, ...]]:
    """The attack's own damage (none for `HT-4(2) aff`), and what rides on it.

    An affliction stuns, unless the attack's `notes` name another effect (B35). They may also list
    a modifier that the damage lacks, such as Explosion or an Armor Divisor.
    """
    read = written(text)
    if not (read.riders or notes):
        return read.own, ()
    return _divided(_marked(read.own, notes), notes), tuple(
        _finished(each, name, notes) for each in read.riders
    )


@lru_cache(maxsize=1024)
def unplayed(text: str, notes: str, has_terms: bool) -> str:
    """What the GM is to be told of an attack's damage and notes, which `split_damage` leaves.

    It `has_terms` if its area, cycles or roll to resist have been set, as an import sets them.
    """
    read = written(text)
    kept = [each for each in notes.split("; ") if not (read_start(read.own) and _mark(each))]
    kept = [each for each in kept if _divided(read.own, each) == read.own]
    if any(not (each.name or each.effect) for each in read.riders):
        effect = condition_listed(notes)
        kept = [each for each in kept if not effect or condition_named(each) != effect]
    said = (read.remark, "" if has_terms else read.terms)
    return "; ".join(filter(None, (*kept, *(each for each in said if each not in notes))))


@lru_cache(maxsize=1024)
def written(text: str) -> Written:
    """What cannot all be read is left whole, for the GM."""
    read = _read(" ".join(text.split())) if len(text) <= _LONGEST else None
    return read or Written(text)


def split_notes(notes: str) -> tuple[str, tuple[Rider, ...]]:
    """The other notes, and the riders in `Follow-Up: 1d cor every second for 5 seconds`."""
    kept, riders, at = [], list[Rider](), 0
    for _, head in zip(range(_MOST_RIDERS), _IN_NOTES.finditer(notes), strict=False):
        rest = notes[head.end() : head.end() + _LONGEST]
        found, length = _riders_at(rest, head["kind"])
        end = _CLAUSE_END.match(rest, length) or _IN_NOTES.match(rest, length + 1)
        if found and end and head.start() >= at:
            kept.append(notes[at : head.start()])
            riders += (replace(each, name=each.name or _LINKED) for each in found)
            at = head.end() + (end.end() if end.re is _CLAUSE_END else length)
    if not riders:
        return notes, ()
    return " ".join("".join((*kept, notes[at:])).split()).strip(" ,;"), tuple(riders)


def split_delay(notes: str) -> tuple[str, int]:
    """The other notes, and the seconds in `Onset, 1 minute`."""
    if not (found := _DELAY_NOTE.search(notes)):
        return notes, 0
    return notes.replace(found[0], "", 1).strip(" ;"), seconds_in(found[1] or found[2])


def _finished(rider: Rider, name: Words, notes: str) -> Rider:
    if rider.name:
        return rider
    effect = rider.effect or (condition_listed(notes) if notes else None)
    return replace(rider, name=name, effect=effect, stuns=not effect)


def _mark(note: str) -> str | None:
    return MODIFIER_SPELLINGS.get(note.strip().lower())


@lru_cache(maxsize=1024)
def _marked(own: str, notes: str) -> str:
    marks = dict.fromkeys(filter(None, map(_mark, notes.split(";"))))
    if not (marks and (found := read_start(own)) and found[1] == len(own)):
        return own
    before, bracket, after = own.rpartition(" [") if own.endswith("]") else (own, "", "")
    lacking = (each for each in marks if each not in found[0].modifiers)
    marked = " ".join((before, *lacking)) + bracket + after
    return marked if (again := read_start(marked)) and again[1] == len(marked) else own


@lru_cache(maxsize=1024)
def _divided(own: str, notes: str) -> str:
    stated = next(filter(None, map(_DIVISOR_NOTE.fullmatch, notes.split(";"))), None)
    found = read_start(own) if stated else None
    if not (stated and found and found[0].divisor == ONE):
        return own
    divided = re.sub(r"(?= [a-z]{2})", f"({stated[1]})", own, count=1)
    return divided if (again := read_start(divided)) and again[1] == len(divided) else own


def _read(text: str) -> Written | None:
    if _NO_DAMAGE.fullmatch(text):
        return Written("")
    if afflicts := _affliction_at(text):
        read, at = Written("", (afflicts[0],)), afflicts[1]
    elif found := read_start(text):
        read, at = _own(text, *found)
    else:
        return None
    while at < len(text):
        joined = _JOINED.match(text, at)
        riders, length = _riders_at(text[joined.end() :], joined["kind"]) if joined else ((), 0)
        if joined and riders:
            read, at = read._replace(riders=read.riders + riders), joined.end() + length
        elif radius := _RADIUS.match(text, at):
            terms = f"{read.terms} {radius[0].strip(' ,')}".strip()
            read, at = read._replace(radius=int(radius[1] or radius[2]), terms=terms), radius.end()
        elif remark := _REMARK.match(text, at):
            read, at = read._replace(remark=text), remark.end()
        else:
            return None
    return read


def _own(text: str, damage: Damage, end: int) -> tuple[Written, int]:
    """Dice in brackets are fragments only if they cut, or if it explodes."""
    own, riders, extra = text[:end].strip(), tuple[Rider, ...](), damage.fragments
    if extra and extra.type != DamageType.CUTTING and "ex" not in damage.modifiers:
        own = re.sub(r" ?\[.*\]", "", own)
        riders = (Rider(FOLLOW_UP, damage=damage_text(Damage(*extra))),)
    terms, at = _with_terms(Rider(""), text, end)
    words = text[end:at].strip(" ,")
    return Written(own, riders, terms.resist, terms.cycles, terms.every, terms=words), at


def _affliction_at(text: str) -> tuple[Rider, int] | None:
    """It has no name yet. With it, where its words end."""
    if not (found := _AFFLICTION.match(text)):
        return None
    before, roll, after, bracketed, otherwise = found.groups("")
    words = bracketed or otherwise
    effect = condition_named(words)
    if words and not (effect or is_a_stun(words)):
        return None
    rider = Rider("", "linked", resist=resistance_in(roll), effect=effect, stuns=not effect)
    return replace(rider, armor_divisor=float(before or after or 1)), found.end()


def _riders_at(text: str, kind: str | None) -> tuple[tuple[Rider, ...], int]:
    """One, or two if a roll avoids only some of its dice. With them, where their words end."""
    if afflicts := _affliction_at(text):
        rider, at = afflicts
        return (_of_kind(rider, kind),), at
    found = read_start(text)
    if not (found and readable(text[: found[1]])):  # `thr` is the carrier's, and cannot be kept
        return (), 0
    damage, at = found
    if after := _KIND_AFTER.match(text, at):
        kind, at = after[1], after.end()
    rider = _of_kind(Rider("", damage=damage_text(damage)), kind)
    lessened, dice = _LESSENED.match(text, at), damage.dice
    if lessened and dice == Dice(dice.number) and 0 < int(lessened["dice"]) < dice.number:
        sure = int(lessened["dice"])
        parts = (damage._replace(dice=Dice(each)) for each in (sure, dice.number - sure))
        least, more = (replace(rider, damage=damage_text(each)) for each in parts)
        return (least, replace(more, resist=resistance_in(lessened["roll"]))), lessened.end()
    rider, at = _with_terms(rider, text, at)
    if delayed := _DELAYED.match(text, at):
        rider = replace(rider, delay=seconds_in(delayed[1] or delayed[2]))
        rider, at = _with_terms(rider, text, delayed.end())
    return (rider,), at


def _of_kind(rider: Rider, kind: str | None) -> Rider:
    """What is only added with a + meets the armor by itself."""
    if kind and kind.lower() != "linked":
        return replace(rider, name=FOLLOW_UP, kind="follow_up")
    return replace(rider, name=msg("rider.linked_damage") if rider.damage else "", kind="linked")


def _with_terms(rider: Rider, text: str, at: int) -> tuple[Rider, int]:
    """How often it is dealt and how it is resisted, in either order."""
    for _ in range(2):
        if repeats := _REPEATS.match(text, at):
            every = seconds_in(repeats["every"] or repeats["each"] or "second")
            cycles = count_of(repeats["cycles"]) if repeats["cycles"] else 0
            cycles = cycles or seconds_in(repeats["span"]) // every
            if 0 < cycles <= MOST_CYCLES:
                rider, at = replace(rider, cycles=cycles, every=every), repeats.end()
        if resisted := _RESISTED.match(text, at):
            rider, at = replace(rider, resist=resistance_in(resisted[0])), resisted.end()
    return rider, at
