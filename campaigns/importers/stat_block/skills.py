"""An entry among the skills or spells: "Stealth-12", "Bow (DX/A) 13", "Knife (E) DX+3-17"."""

import re

from campaigns.importers.draft import Draft
from campaigns.importers.stat_block.brackets import outside
from campaigns.importers.stat_block.lists import entries_in
from campaigns.importers.stat_block.report import not_understood
from campaigns.importers.stat_block.sections import Section
from campaigns.importers.stat_block.vocabulary import STATISTICS, as_a_name
from rules.character.sheet import Skill, Spell
from rules.core.message import msg

_LONGEST = 300
_TECHNIQUES = re.compile(r"(?<!and )(?:techniques|t[eé]cnicas)$", re.IGNORECASE)
_BASE = r"(?:ST|DX|IQ|HT|Will|Per)"
_DIFFICULTY = re.compile(rf" \((?:{_BASE}/)?(?:[EAH]|VH)\)| {_BASE}/(?:[EAH]|VH)\b")
_RELATIVE = re.compile(rf" ?\(?\b(?P<base>{_BASE})(?P<step>\+[0-9]{{1,2}}|-[0-9])?(?![\w/])\)?")
_LEVEL = re.compile(
    r"(?P<name>[^\W\d].*?)(?:[-:=@, ]{1,3}(?P<level>[0-9]{1,2})| ?\((?P<boxed>[0-9]{1,2})\))"
    r"[*†‡]{0,3}(?: \((?P<remark>[^()]*)\))?[*†‡]{0,3}"
)


def add_skills(draft: Draft, section: Section) -> None:
    for skill in filter(None, (_skill(draft, each.text) for each in entries_in(section.text))):
        if section.kind == "spells":
            draft.spells.append(Spell(skill.name, skill.level))
        elif _TECHNIQUES.search(section.title):
            base = skill.name.partition(" (")[2].removesuffix(")")
            draft.skills.append(Skill(skill.name, skill.level, base))
        else:
            draft.skills.append(skill)


def _skill(draft: Draft, entry: str) -> Skill | None:
    """If it cannot be read, the GM is told."""
    text = _DIFFICULTY.sub("", entry)
    relative = _RELATIVE.search(text, 1)
    if relative and "(" not in text[: relative.start()].rpartition(")")[2]:
        text = text[: relative.start()] + text[relative.end() :]
        base = draft.scores.get(relative["base"].lower())
        if base and not re.search(r"[- (][0-9]{1,2}\b", text):
            text += f"-{int(base) + int(relative['step'] or 0)}"
    found = _LEVEL.fullmatch(text) if len(text) <= _LONGEST else None
    if found is None or ":" in outside(found["name"]) or STATISTICS.get(found["name"]):
        not_understood(draft, entry)
        return None
    name = as_a_name(found["name"])
    if found["remark"]:
        draft.warnings.append(msg("stat_block.remark", remark=found["remark"], name=name))
    return Skill(name, int(found["level"] or found["boxed"]))
