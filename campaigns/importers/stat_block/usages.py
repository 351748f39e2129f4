"""What follows an attack's name: "2d cut or 1d imp. Reach 1", "Axe (2d cut) or Bow (1d imp)"."""

import re
from bisect import bisect
from itertools import islice
from typing import NamedTuple

from campaigns.importers.stat_block.brackets import spans
from campaigns.importers.stat_block.damage import (
    DAMAGE,
    columns_in,
    notation,
    sources_stated,
    spelled_out,
    type_of,
)
from campaigns.importers.stat_block.vocabulary import OR, as_a_name
from campaigns.importers.text import one_line
from rules.elements.facts import DamageSource

RANGED_COLUMNS = ("range", "half", "max", "accuracy", "rate_of_fire", "shots", "bulk", "recoil")
_MOST = 12  # damages on one line. The rest stay in its notes
_GONE = "\x01"  # where something has been read
_RIDER = re.compile(r"\b(?:follow-?up|linked)\b", re.IGNORECASE)
_RIDER_AFTER = re.compile(
    r"(?:\+|plus|with) ([0-9][^,;.()]{1,20}?) \(?(follow-?up|linked)\)?(?=[,;.]|$)"
)
_LINKED = re.compile(r"(?:\+|plus|and|with)? ?\blinked:? $", re.IGNORECASE)
_LEAD = re.compile(
    rf"[\s\x01).,;:/•=-]*+(?:{OR} )?(?P<label>[^\W\d][\w' -]{{0,30}}?)?"
    r"(?: \((?P<level>[0-9]{1,2})\))?[:,]? ?(?P<bracket>\()?"
)
_NO_WEAPON = re.compile(r"\b(attack|damage|does|for|plus|and)\b", re.IGNORECASE)
WAY = re.compile(r"sw|swing|swung|thr|thrust|thrown|melee|ranged|(one|two)[- ]hand\w*", re.I)
_SAYS_NOTHING = re.compile(
    r"\b(?:ranged(?: attack)?(?:,? with)?|damage:|dano:)(?=[\s,.(]*(?:\x01|$))"
    r"|^\W*(?:for|does) (?=\x01)|(?<=\x01 )at (?=\x01)"
    r"|(?<=[\x01)]) (?:delivers|does)(?= \x01)|\b(?:damage|dmg|dano) (?=\x01)",
    re.IGNORECASE,
)
_LOOSE_START = re.compile(rf"^(?:[\s.,;:)]|[-+](?![0-9])|{OR}|plus\b|and\b|etc\b)++")


class Lead(NamedTuple):
    """What the words before a damage say."""

    weapon: str
    way: str
    is_read: bool  # so that none of them is a note
    level: int = 0


class Usage(NamedTuple):
    weapon: str  # if it has a name of its own
    way: str  # such as "swing"
    damage: str
    type: str
    columns: dict[str, str]
    level: int = 0  # if it has one of its own
    sources: tuple[DamageSource, ...] = ()


def usages_in(text: str, names_weapons: bool) -> tuple[list[Usage], str]:
    """Each damage with its columns, and the notes that are left.

    With `names_weapons`, the words before a damage are a weapon even where no bracket follows them.
    """
    text = re.sub(r"(?i)\bfollow up\b", "follow-up", one_line(text))
    text = _RIDER_AFTER.sub(r"+ \2 \1", spelled_out(text))
    columns, left = columns_in(text), list(text)
    for start, end, *_ in columns:
        left[start:end] = _GONE * (end - start)
    usages: list[Usage] = []
    starts: list[int] = []
    at = 0
    for found in islice(DAMAGE.finditer("".join(left)), _MOST):
        gap, damage = "".join(left[at : found.start()]), notation(found)
        sources = sources_stated(found)
        in_full = " ".join((damage, *sources))
        link = _LINKED.search(gap[-20:])
        if link and usages and " linked " not in usages[-1].damage:
            usages[-1] = usages[-1]._replace(damage=f"{usages[-1].damage} and linked {in_full}")
            start = found.start() - len(link[0])
        elif lead := _lead(gap, usages, names_weapons):
            kind = type_of(found)
            usages.append(Usage(lead.weapon, lead.way, damage, kind, {}, lead.level, sources))
            starts.append(found.start())
            start = at if lead.is_read else found.start()
        else:
            # It stays in the notes, where a follow-up is looked for.
            left[found.start() : found.end()] = [in_full] + [""] * (len(found[0]) - 1)
            continue
        left[start : found.end()] = _GONE * (found.end() - start)
        at = found.end()
    usages = usages or [Usage("", "", "", "", {})]
    _share_out(text, columns, usages, starts)
    return usages, _notes("".join(left))


def _lead(gap: str, usages: list[Usage], names_weapons: bool) -> Lead | None:
    """None if the damage after these words is no usage, as a follow-up's is not."""
    if _RIDER.search(gap):
        return None
    found = _LEAD.fullmatch(gap) if len(gap) <= 200 else None
    label = (found["label"] or "").strip() if found else ""
    level = int(found["level"] or 0) if found else 0
    is_another = re.search(f"[,;/•]|{OR}", gap) and not gap.endswith("(")
    if found and (WAY.fullmatch(label) or (not label and (is_another or not usages))):
        return Lead(usages[-1].weapon if usages else "", label.lower(), True, level)
    is_a_name = 0 < len(label.split()) <= 3 and not _NO_WEAPON.search(label)
    if found and is_a_name and (found["bracket"] or names_weapons):
        return Lead(as_a_name(label), "", True, level)
    return None if usages else Lead("", "", False)


def _share_out(
    text: str, columns: list[tuple[int, int, str, str]], usages: list[Usage], starts: list[int]
) -> None:
    """A column is its own damage's. One before them all or after them all is for the others too."""
    damages = [each.start() for each in DAMAGE.finditer(text)]
    boxes = [(a, b) for a, b in spans(text) if bisect(damages, a) < bisect(damages, b)][:_MOST]
    shared: dict[str, str] = {}
    for start, _, column, value in columns:
        nth = bisect(starts, start) - 1
        is_boxed = any(a < start < b for a, b in boxes)
        if nth >= 0 and (is_boxed or nth < len(usages) - 1):
            usages[nth].columns.setdefault(column, value)
        else:
            shared.setdefault(column, value)
    last = usages[-1]
    is_set_apart = last.way in ("thrown", "ranged") or len({each.weapon for each in usages}) > 1
    for usage in reversed(usages):
        for column in sorted(shared, key=lambda each: each not in RANGED_COLUMNS):
            if column in RANGED_COLUMNS:
                fits = usage is last or not (is_set_apart or "reach" in usage.columns)
            else:
                fits = not is_set_apart or usage.columns.keys().isdisjoint(RANGED_COLUMNS)
            if fits:
                usage.columns.setdefault(column, shared[column])


def _notes(left: str) -> str:
    left = _SAYS_NOTHING.sub(_GONE, re.sub("\x01+", _GONE, left))
    left = re.sub(r"[\s,;.:(•]{0,9}\x01[\s,;\x01]*+\)?", _mended, left)
    left = re.sub(r"[.,;][\s.,;]*+", _first_stop, one_line(left))
    left = _LOOSE_START.sub("", left).rstrip(" ,;.")
    left = left.replace("()", "").strip()
    return left.removesuffix(")") if left.count(")") > left.count("(") else left


def _first_stop(stops: re.Match[str]) -> str:
    return f"{stops[0][0]} " if stops[0].endswith(" ") else stops[0]


def _mended(gap: re.Match[str]) -> str:
    """What stands where something was taken out. A bracket stays if its fellow does."""
    opens, closes = "(" in gap[0], gap[0].endswith(")")
    if opens != closes:
        return " (" if opens else ")"
    return next((f"{mark} " for mark in ".;," if mark in gap[0]), " ")
