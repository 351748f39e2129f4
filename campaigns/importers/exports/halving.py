"""An export of a reeling or tired character has figures halved. The table does its own halving."""

import re

from msgspec.structs import replace

from campaigns.importers.attacks import Mode, with_gain
from campaigns.importers.draft import Draft, is_halved
from campaigns.importers.finishing import bare_dodge
from rules.character.items import load_of
from rules.core.message import msg
from rules.core.scores import basic_lift, encumbrance_level

_RELATIVE = re.compile(r"(ST|DX|IQ|HT|Will|Per)([-+][0-9]{1,2})?")
_FENCING = ("Main-Gauche", "Rapier", "Saber", "Smallsword")
_KICK_PENALTY = 2


def undo_halving(draft: Draft, relative_levels: list[str]) -> None:
    """There is a relative level, such as "DX+1", for each of the draft's skills."""
    scores = draft.scores
    full = bare_dodge(scores.get("basic_speed", 0), draft.traits) + draft.db
    if is_halved(stated := scores.get("dodge", full), full):
        divisor = 4 if is_halved(2 * stated, full) else 2
        scores["dodge"] = max(full, divisor * (stated - 1) + 1)
        draft.computed.append(msg("computed.halved_dodge"))
    lift = basic_lift(int(scores.get("st", 0)))
    if draft.lift and is_halved(draft.lift, lift):
        saved, draft.lift = draft.encumbrance, lift
        draft.encumbrance = encumbrance_level(load_of(draft.inventory.items.values()), lift)
        draft.computed.append(msg("computed.halved_lift"))
        if draft.encumbrance < saved:
            _unburden(draft, relative_levels, saved)


def _unburden(draft: Draft, relative_levels: list[str], saved: int) -> None:
    """A relative level leaves out encumbrance, so the gap shows what that has cost the skill."""
    tired, relief = {each.name: each.level for each in draft.skills}, saved - draft.encumbrance
    for nth, (skill, relative) in enumerate(zip(draft.skills, relative_levels, strict=True)):
        if found := _RELATIVE.fullmatch(relative):
            gap = int(draft.scores.get(found[1].lower(), 0)) + int(found[2] or 0) - skill.level
            if gap in (saved, 2 * saved):  # Swimming loses twice as much
                draft.skills[nth] = replace(skill, level=skill.level + relief * gap // saved)
    if not all(relative_levels):
        draft.warnings.append(msg("report.saved_tired"))
    rested = {each.name: each.level for each in draft.skills}
    for mode in draft.modes:
        if "F" in mode.parry and mode.level + saved in map(tired.get, _FENCING):
            gain = relief
        else:
            skill_name = _unarmed_skill(mode, tired)
            gain = rested.get(skill_name, 0) - tired.get(skill_name, 0)
        mode.parry = with_gain(mode.parry, mode.level, gain)
        mode.level += gain


def _unarmed_skill(mode: Mode, levels: dict[str, int]) -> str:
    """An export does not name an attack's skill, so its level has to tell."""
    level = mode.level + _KICK_PENALTY * ("Kick" in f"{mode.name} {mode.usage}")
    fits = (each for each in ("Karate", "Judo") if levels.get(each) == level)
    return "" if mode.owner == "item" else next(fits, "")
