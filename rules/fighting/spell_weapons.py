"""The rows that files have for spells among the attacks, and the attack that delivers a spell."""

import re

from msgspec.structs import replace

from rules.character.sheet import Attack, Sheet, Spell
from rules.core.message import Words
from rules.damage.effects import Resistance, Rider
from rules.damage.notation import readable
from rules.elements.facts import facts
from rules.gear.weapon_kinds import weapon_facts
from rules.magic.attack_spells import SpellAttack
from rules.magic.spells import HELD, UNTRAINED_THROW, Reach, SpellUse

_STRIKING = ("Brawling", "Boxing", "Karate")
_INNATE = "Innate Attack"
_OTHER_SPECIALTY = -2  # B201
_UNTRAINED_BREATH = -2  # from DX (M76)
_PUNCH = "thr-1 cr"  # B271
_DICE = r"[0-9]{1,3}d(?:[-+][0-9]{1,3}(?![0-9d]))?"
_OWN_DICE = re.compile(rf" ?({_DICE})(?= ?[a-z/])", re.I)
_AFTER_A_BLOW = re.compile(rf"\+ ?({_DICE}[^+]*)$", re.I)
_FROM_ST = re.compile(r" ?(thr|sw)", re.I)
_BY_ENERGY = re.compile(r"(/|\bper\b) ?[0-9]{0,3} ?(energy|points?|pts?|fp)\b", re.I)
_SPOUT = re.compile(r"\b(jet|breath|spit|gaze)\b", re.I)


def rows_of(sheet: Sheet, spell: Spell) -> list[Attack]:
    """A Shield that he carries is no row of the Shield spell."""
    name = spell.name.casefold()
    return [each for each in sheet.attacks if each.name.casefold() == name and not each.item]


def row_for(sheet: Sheet, spell: Spell, reach: Reach) -> Attack | None:
    """A jet may be listed either way. Of a touch's rows, the one for the hand comes first."""
    rows = rows_of(sheet, spell)
    alike = [each for each in rows if reach == "jet" or each.is_ranged == (reach == "missile")]
    return min(alike, key=lambda each: "staff" in (each.usage or "").lower(), default=None)


def use_from_rows(sheet: Sheet, spell: Spell) -> SpellUse:
    """For a spell that the catalog lacks, as far as its class and its row tell."""
    kind = spell.kind.lower()
    reach: Reach = "missile" if "missile" in kind else "touch" if "melee" in kind else "direct"
    if reach == "direct" and "area" not in kind and any(map(_spouts, rows_of(sheet, spell))):
        reach = "jet"
    row = row_for(sheet, spell, reach) if reach != "direct" else None
    if row is None:
        return SpellUse(reach=reach)
    if reach == "touch" and _has_a_blow(row):
        return SpellUse(reach=reach, damage=spells_share(row), attack=SpellAttack())
    return SpellUse(reach=reach, damage=row.damage)


def with_its_rows_dice(sheet: Sheet, spell: Spell, use: SpellUse) -> SpellUse:
    """The sheet's own dice come before the catalog's, where they are given for each point."""
    row = row_for(sheet, spell, use.reach) if use.attack and use.damage else None
    text = "" if row is None else spells_share(row) if _has_a_blow(row) else row.damage
    own = _OWN_DICE.match(text) if _BY_ENERGY.search(text) else None
    return replace(use, damage=re.sub(_DICE, own[1], use.damage, count=1)) if own else use


def _spouts(row: Attack) -> bool:
    return row.is_a_jet or bool(_SPOUT.search(row.usage or "") and not row.is_ranged)


def _has_a_blow(row: Attack) -> bool:
    """Files write the punch first: `thr-1 cr +1d burn/point`."""
    is_a_blow = row.muscle or _FROM_ST.match(row.damage) or _AFTER_A_BLOW.search(row.damage)
    return bool(is_a_blow) and not row.is_ranged


def spells_share(row: Attack) -> str:
    found = _AFTER_A_BLOW.search(row.damage)
    return found[1].strip() if found else ""


def is_only_listed(row: Attack, spell: Spell, use: SpellUse) -> bool:
    """Whether a spell's row shows what a casting would do, and so is no attack by itself."""
    is_cast = use.reach != "direct" or use.damage or use.area or "area" in spell.kind.lower()
    return bool(is_cast or _BY_ENERGY.search(row.damage)) and not row.item


def rides_on_a_blow(use: SpellUse, attack_id: str | None) -> bool:
    """The punch or the staff then does its own damage, and the spell follows (B240)."""
    return use.reach == "touch" and (use.attack is not None or attack_id != HELD)


def is_a_staff(attack: Attack) -> bool:
    return not attack.is_ranged and bool(weapon_facts(attack) & facts("weapon:staff"))


def delivering(sheet: Sheet, spell: Spell, use: SpellUse, energy: int) -> Attack:
    """The attack that he has while he holds the spell, before it is `charged`."""
    row, how = row_for(sheet, spell, use.reach), use.attack or SpellAttack()
    usual = _punch(sheet) if use.reach == "touch" else _innate(sheet, how)
    made = replace(usual, name=spell.name, title="")
    if row and not (use.reach == "touch" and use.attack):
        made = replace(
            row,
            level=row.level if row.level > 0 else usual.level,
            half_damage_yards=row.half_damage_yards if row.max_yards else usual.half_damage_yards,
            max_yards=row.max_yards or usual.max_yards,
            stats=usual.stats | {name: text for name, text in row.stats.items() if name != "shots"},
        )
    elif row and row.level > 0:
        made = replace(made, level=row.level)
    if use.attack:  # it says all that the row's own terms could
        made = replace(made, riders=stunning(spell.name, how), notes="", area=None, manner=None)
    if use.reach == "touch" and use.attack:
        made = replace(made, sources=("magic",))  # a Shocking Touch's punch is no lightning
    if use.reach == "jet":
        reach = {"reach": f"1-{max(energy, 1)}"}
        made = replace(made, stats=reach, reach_sm=sheet.sm, unarmed=False, area=None)
        made = replace(made, half_damage_yards=None, max_yards=None)
    return replace(
        made,
        id=HELD,
        delivery="missile" if use.reach == "missile" else "melee",
        parry=None,
        hands=0,
        fp_cost=0,
        beam=False,
        offered=True,
    )


def stunning(name: Words, how: SpellAttack) -> tuple[Rider, ...]:
    """What goes with each wound that it deals."""
    if how.stuns is None or how.stun_yards:
        return ()
    return (Rider(name, resist=Resistance("ht", how.stuns), stuns=True, side_effect=True),)


def _punch(sheet: Sheet) -> Attack:
    """His own, with whatever his training adds to its damage."""
    muscle, skill = sheet.muscle(), sheet.dx_or(*_STRIKING)
    punches = (each for each in sheet.attacks if each.unarmed and "punch" in each.label.lower())
    own = next((each for each in punches if readable(each.damage, muscle)), None)
    return Attack(
        id=HELD,
        name="",
        level=max(skill.level, own.level if own else 0),
        damage=own.damage if own else _PUNCH,
        skill=skill.name,
        unarmed=True,
    )


def _innate(sheet: Sheet, how: SpellAttack) -> Attack:
    """With the right specialty, or else at the best default (B201)."""
    levels = [sheet.dx + (_UNTRAINED_BREATH if how.specialty == "Breath" else UNTRAINED_THROW)]
    for skill in sheet.skills:
        name, _, specialty = skill.name.casefold().partition("(")
        if name.strip() == _INNATE.casefold():
            is_right = not specialty or how.specialty.casefold() in specialty
            levels.append(skill.level + _OTHER_SPECIALTY * (not is_right))
    return Attack(
        id=HELD,
        name="",
        level=max(levels),
        damage="",
        skill=_INNATE,
        specialty=how.specialty,
        half_damage_yards=how.half_damage_yards or None,
        max_yards=how.max_yards or None,
        stats={"accuracy": str(how.accuracy)} if how.accuracy else {},
    )
