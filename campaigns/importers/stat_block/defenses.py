"""Hands a block's one Parry and one Block to the weapons that make them."""

import re

from campaigns.importers.attacks import Mode
from campaigns.importers.draft import Draft
from campaigns.importers.stat_block.figures import Figure
from campaigns.importers.stat_block.scores import remark_on
from campaigns.importers.stat_block.vocabulary import SHIELD
from rules.core.message import msg
from rules.gear.weapon_kinds import names_a_lance

_BARE_HANDS = re.compile("unarmed|brawling|karate|boxing|briga", re.IGNORECASE)
_MOST_PARRIES = 10
_MODIFIER = re.compile(r"[-+][0-9]{1,2}|0")
# What each adds to a Parry (B271-274). The first that fits.
_WEAPONS = {
    "knife|dagger|faca|adaga": -1,
    "quarterstaff|staff|bastão": 2,
    r"\w*(sword|axe|hammer|blade)|rapier|saber|sabre|cutlass|scimitar|katana|hatchet|mace|club|maul"
    "|spear|halberd|glaive|pike|espada|machado|maça|clava|martelo|lança|alabarda": 0,
}


def add_defenses(draft: Draft, stated: dict[str, list[Figure]]) -> None:
    _parry(draft, stated.get("parry", []))
    for mode in draft.modes:
        _work_out_parry(draft, mode, unasked="parry" not in stated)
    draft.db = int(draft.scores.get("db", 0)) or draft.db
    if (block := int(draft.scores.get("block", 0))) > 0:
        # Some layouts print "Parry/Block" for every creature.
        names = [each.name for each in draft.modes] + [each.name for each in draft.skills]
        if stated["block"][0].is_shared and not (draft.db or any(map(SHIELD.search, names))):
            draft.warnings.append(msg("stat_block.no_shield", block=block))
        else:
            draft.give_block(str(block), needed=True)


def _parry(draft: Draft, parries: list[Figure]) -> None:
    melee = [mode for mode in draft.modes if not mode.ranged]
    able = [mode for mode in melee if not names_a_lance(mode.name)]  # B272
    armed = [mode for mode in able if mode.owner == "item" and not SHIELD.search(mode.name)]
    limbs = [mode for mode in able if not re.search("Bite|Kick|Mordida|Chute", mode.name)]
    for nth, parry in enumerate(parries):
        named = _named(parry.remark, melee, limbs) if nth < _MOST_PARRIES else []
        for mode in named or ([] if nth else armed or limbs or able):
            if named or not mode.parry.lstrip("0FU"):
                mode.parry = parry.value + mode.parry.lstrip("0") * (not named)
        if not named and (nth or (melee and not able and parry.value[:1].isdigit())):
            draft.warnings.append(msg("stat_block.parry_for_nothing", parry=str(parry)))
        elif not named:
            remark_on(draft, parry)
    if parries and parries[0].value[:1].isdigit() and not melee:
        draft.warnings.append(msg("stat_block.no_melee", parry=str(parries[0])))


def _work_out_parry(draft: Draft, mode: Mode, unasked: bool) -> None:
    """From a weapon table's "Parry -1", or `unasked`, for what is plainly a weapon."""
    if found := _MODIFIER.match(mode.parry):
        mode.parry_modifier = int(found[0])
    elif unasked and mode.owner == "item" and not mode.parry:
        fits = (n for words, n in _WEAPONS.items() if re.search(rf"\b({words})\b", mode.name, re.I))
        mode.parry_modifier = next(fits, None)
    if mode.parry_modifier is not None and not mode.ranged:
        draft.computed.append(msg("stat_block.computed_parry", attack=mode.name))


def _named(remark: str, melee: list[Mode], limbs: list[Mode]) -> list[Mode]:
    """Those that "Parry 10 (Spear)" or "Parry 9 (unarmed)" is for."""
    if _BARE_HANDS.fullmatch(remark):
        return [mode for mode in limbs if mode.owner != "item"]
    return [mode for mode in melee if remark and remark.casefold() in mode.name.casefold()]
