"""An attack's line as the modes of a draft."""

import re
from collections.abc import Iterator
from itertools import product

from campaigns.importers.attacks import Mode, guess_skill, range_for
from campaigns.importers.attacks.reading import AURA, powers_of
from campaigns.importers.attacks.swarms import SWARM_NAME, mark_swarm
from campaigns.importers.draft import Draft
from campaigns.importers.stat_block.attack_lines import LEAST_SKILL, AttackLine
from campaigns.importers.stat_block.attack_notes import read_notes
from campaigns.importers.stat_block.brackets import pieces
from campaigns.importers.stat_block.damage import DAMAGE
from campaigns.importers.stat_block.report import left_to_the_gm
from campaigns.importers.stat_block.sections import Section
from campaigns.importers.stat_block.usages import WAY, Usage, usages_in
from campaigns.importers.stat_block.vocabulary import NATURAL, OR, SHIELD, as_a_name
from rules.core.message import msg
from rules.damage.riders import written
from rules.damage.types import TYPE_SPELLINGS
from rules.gear.weapon_kinds import is_a_pick

_MOST_NAMES = 5
_ANY_WEAPON = re.compile(r"(melee |ranged |by )?(weapons?|armas?)", re.IGNORECASE)
_LATE_LEVEL = re.compile(
    r"(?:\b(?i:at skill|skill|NH|level)[: ]{1,2}|\b[A-Z][a-z]{2,20}-)([0-9]{1,2})\b"
    r"|\(([0-9]{1,2})\)(?=[.,;]|\s*$)"
)
_NAME_AND_WAY = re.compile(rf"(.+) \(({WAY.pattern})\)", re.IGNORECASE)
_SPAT = re.compile(r"\b(spit|breath|ray|bolt|beam|gaze|sopro|cuspe|raio)\b", re.IGNORECASE)
_IN_FULL = {
    short: max((word for word, each in TYPE_SPELLINGS.items() if each == kind), key=len)
    for short, kind in TYPE_SPELLINGS.items()
}


def add_attack(draft: Draft, line: AttackLine, section: Section, skills: dict[str, int]) -> None:
    """`skills` are by their names in lower case, for an attack that gives no level of its own."""
    name, text, level = as_a_name(line.name), line.text, line.level
    if level is None:
        level, text = _level(draft, name, text, section, skills)
    if level is None:
        left_to_the_gm(draft, line.name, line.text)
        return
    usages, notes = usages_in(text, names_weapons=bool(_ANY_WEAPON.fullmatch(name)))
    modifiers, notes = read_notes(name, usages, notes)
    way = ""
    if found := _NAME_AND_WAY.fullmatch(name):  # "Axe (swung)" and "Axe (thrown)" are one axe
        name, way = found[1], found[2].lower()
        usages = [each._replace(way=each.way or way) for each in usages]
    names = pieces(name, rf" {OR} |(?<=[a-z]{{3}})/(?=[A-Z][a-z])")
    names = names if len(names) <= _MOST_NAMES and not usages[0].weapon else [name]
    modes = []
    for each, usage in product(names, usages):
        for mode in _modes(draft, usage.weapon or as_a_name(each), usage.level or level, usage):
            mode.usage = " ".join(filter(None, (mode.usage or way, _told_apart(usage, usages))))
            mode.damage, mode.notes = (usage.damage, notes) if usage.damage else _undiced(notes)
            mode.modifiers, mode.stated = modifiers, usage.sources
            modes.append(mode)
    # Words are a reminder at the table. A number that is not applied is worth a look beforehand.
    unread = powers_of(modes[0]).notes if modes else notes
    if usages[0].damage and section.kind == "gear":  # the list goes on after it
        left_to_the_gm(draft, section.title, unread)
        for mode in modes if notes == unread else ():
            mode.notes = ""
    elif usages[0].damage and re.search("[0-9]", unread):
        left_to_the_gm(draft, name, unread)
    if line.remark:
        draft.warnings.append(msg("stat_block.remark_on_level", remark=line.remark, attack=name))
    draft.modes += modes
    mark_swarm(draft, [line.text])


def _undiced(text: str) -> tuple[str, str]:
    """Its damage and its notes. An affliction may have more said after it: "HT-2 aff. 3/day"."""
    first, _, rest = text.partition(". ")
    return (first, rest) if written(first).riders else (text, "")


def _level(
    draft: Draft, name: str, text: str, section: Section, skills: dict[str, int]
) -> tuple[int | None, str]:
    """From later in the line, or from the skills. None if it may be no attack at all."""
    if (found := _LATE_LEVEL.search(text)) and int(found[1] or found[2]) >= LEAST_SKILL:
        return int(found[1] or found[2]), text[: found.start()] + text[found.end() :]
    if (AURA.search(name) or SWARM_NAME.fullmatch(name)) and DAMAGE.search(text):  # needs no roll
        return 0, text
    words = re.findall(r"[^\W\d][\w/-]*", name.casefold())
    is_natural = bool(NATURAL.search(name)) and "(" not in name
    unarmed = ("brawling", "briga") * is_natural
    known = (skills.get(each) for each in (" ".join(words), *words[::-1], *unarmed))
    if level := next(filter(None, known), None):
        draft.computed.append(msg("stat_block.computed_level", attack=name))
    elif section.kind == "attacks" or is_natural:
        level = int(draft.scores.get("dx", 10))
        draft.warnings.append(msg("stat_block.no_level", attack=name, dx=level))
    return level, text


def _told_apart(usage: Usage, usages: list[Usage]) -> str:
    """What tells it from the same weapon's other usages."""
    types = [each.type for each in usages if each.weapon == usage.weapon and each.way != "thrown"]
    if len(types) < 2 or usage.way == "thrown":
        return ""
    return _IN_FULL[usage.type] if len(set(types)) == len(types) else usage.way or usage.damage


def _modes(draft: Draft, name: str, level: int, usage: Usage) -> Iterator[Mode]:
    """With both a reach and a range, it is a melee weapon that can be thrown."""
    columns = dict(usage.columns)
    ends = [columns.pop(end, "") for end in ("half", "max")]
    parry, block = (columns.pop(each, "") for each in ("parry", "block"))
    yards = range_for(
        columns.get("range") or "/".join(filter(None, ends)), int(draft.scores.get("st", 10))
    )
    skill, is_natural = (
        guess_skill(name, usage.way),
        bool(NATURAL.search(name) or AURA.search(name)),
    )
    shoots = bool(yards or skill or columns.keys() & {"accuracy", "rate_of_fire", "shots"})
    is_a_bullet = usage.type.startswith("pi") and not is_natural
    if "reach" in columns:
        uses = [False, True] if shoots else [False]
    else:
        uses = [shoots or is_a_bullet or bool(_SPAT.search(name))]
    for ranged in uses:
        is_thrown = ranged and (len(uses) > 1 or usage.way == "thrown")
        is_swung = (
            usage.way.startswith("sw") if usage.way else usage.type == "cut" or is_a_pick(name)
        )
        yield Mode(
            name=name,
            usage="thrown" if is_thrown else "",
            owner="trait" if is_natural and not skill else "item",
            level=level,
            damage=usage.damage,
            ranged=ranged,
            skill="Throwing" if is_thrown else "Shield" if SHIELD.search(name) else skill,
            stroke="sw" if is_swung and not (ranged or is_natural) else "",
            parry=parry,
            block=block,
            range=yards if ranged else "",
            columns=columns,
        )
