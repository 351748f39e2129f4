"""The ways to attack that a GCS file lists."""

import re
from collections.abc import Iterator

from campaigns.importers.attacks import Mode, Modifier, Owner
from campaigns.importers.attacks.swarms import mark_swarm
from campaigns.importers.attacks.unfinished import type_named_by
from campaigns.importers.draft import Draft, hexes_in
from campaigns.importers.gcs.gear import Gear
from campaigns.importers.gcs.rows import Character, Row, Weapon, enabled, equipped
from campaigns.importers.gcs.weapons import Armory
from campaigns.importers.inventory import pounds
from campaigns.importers.workload import shortened
from rules.catalog.names import DICE
from rules.character.sheet_limits import LONGEST_NAME, MAX_ATTACKS
from rules.core.message import msg

_COLUMNS = ("reach", "strength", "accuracy", "rate_of_fire", "shots", "bulk", "recoil")
_UNLISTED = re.compile(r"(Affliction|Binding)\b")


def arm(draft: Draft, file: Character, armory: Armory, gear: Gear) -> None:
    owners: list[tuple[Owner, Iterator[Row]]] = [
        ("trait", enabled(file.traits)),
        ("item", equipped(file.equipment)),
        ("skill", enabled(file.skills)),
        ("spell", enabled(file.spells)),
        ("item", (row for row in file.owned if id(row) not in gear.in_use)),
    ]
    headings = {
        id(child): row.title for row in enabled(file.traits) for child in row.children or ()
    }
    for owner, rows in owners:
        for row in rows:
            modifiers = _modifiers(row) if row.weapons else []
            for weapon in row.weapons:
                if weapon.hide:
                    name = f"{shortened(row.title, LONGEST_NAME)} {weapon.usage}".strip()
                    draft.warnings.append(msg("gcs.hidden_attack", attack=name))
                else:
                    mode = _mode(owner, row, weapon, modifiers, armory, gear)
                    mode.heading = headings.get(id(row), "")
                    draft.modes.append(mode)
    armed = {each.heading for each in draft.modes if not each.muscle} - {""}
    for row in enabled(file.traits):
        heading = headings.get(id(row), "")
        if len(draft.modes) < MAX_ATTACKS and (inferred := _inferred(row, heading in armed)):
            inferred.heading = heading
            draft.modes.append(inferred)
    mark_swarm(draft, _texts_in(file.notes))
    draft.hexes = hexes_in(_texts_in(file.notes))


def _texts_in(notes: object) -> Iterator[str]:
    if isinstance(notes, str):
        yield notes
    elif isinstance(notes, dict | list):
        for each in notes.values() if isinstance(notes, dict) else notes:
            yield from _texts_in(each)


def _modifiers(row: Row) -> list[Modifier]:
    chosen = (each for each in enabled(row.modifiers) if each.children is None)
    return [
        Modifier(row.filled(each.title), each.level, row.filled(each.remarks)) for each in chosen
    ]


def _inferred(row: Row, may_be_listed: bool) -> Mode | None:
    """The library's Affliction and Binding have no weapon, and a follow-up or aura needs none.

    It `may_be_listed` on another row under the same heading.
    """
    innate = "Striker" not in row.title and type_named_by(row.title)
    if row.weapons or row.children is not None or not (innate or _UNLISTED.match(row.title)):
        return None
    modifiers = _modifiers(row)
    names = " ".join(each.name for each in modifiers)
    stated = DICE.search(row.title.partition(" (")[0])
    is_plain = not innate or (stated and re.search(r"\bAura\b", names))
    if not re.search("Follow.?Up", names, re.I) and (may_be_listed or not is_plain):
        return None
    if innate and not (stated or row.has_levels):
        return None
    if innate:
        damage = f"{stated[1] if stated else f'{row.level}d'} {innate}"
    else:
        damage = "aff" if row.title.startswith("Affliction") else "binding"
    ranged = not re.search("Melee|Aura|Follow.?Up", names, re.I)
    yards = "10/100" if damage == "aff" else "100"  # B35, B40
    columns = {"accuracy": "3", "rate_of_fire": "1", "range": yards} if ranged else {"reach": "C"}
    return Mode(
        name=row.written_name,
        title=row.title,
        owner="trait",
        level=0,
        damage=damage,
        ranged=ranged,
        range=yards if ranged else "",
        columns=columns,
        notes=row.remarks,
        modifiers=modifiers,
        levels=row.level,
        inferred=True,
    )


def _mode(
    owner: Owner, row: Row, weapon: Weapon, modifiers: list[Modifier], armory: Armory, gear: Gear
) -> Mode:
    calc, skill = weapon.calc or armory.calc(row, weapon), armory.skill_for(weapon)
    return Mode(
        name=row.title if owner == "spell" else row.written_name,
        title=row.title,
        usage=row.filled(weapon.usage),
        owner=owner,
        level=int(calc.level),
        damage=calc.damage,
        ranged=weapon.is_ranged,
        item=gear.names.get(id(row), ""),
        skill=skill.skill,
        specialty=row.filled(skill.specialty),
        made_for=_made_for(row, weapon) if skill.modifier < 0 and owner == "item" else "",
        muscle=weapon.damage.st,
        parry=calc.parry or weapon.parry,
        block=calc.block or weapon.block,
        range=calc.range or weapon.range,
        columns={column: getattr(calc, column) or getattr(weapon, column) for column in _COLUMNS}
        | {"range": weapon.range},
        notes="; ".join(
            filter(None, [row.filled(weapon.usage_notes), _own_notes(owner, row, weapon)])
        ),
        remarks=row.remarks,
        tech_level=row.tech_level if isinstance(row.tech_level, str) else "",
        modifiers=modifiers,
        levels=row.level,
        quantity=row.quantity,
        pounds=pounds(str(row.weight)),
    )


def _made_for(row: Row, weapon: Weapon) -> str:
    skills = (each for each in weapon.defaults if each.type.lower() == "skill")
    own = next((each for each in skills if each.modifier >= 0), None)
    specialty = row.filled(own.specialty) if own else ""
    return own.skill + (specialty and f" ({specialty})") if own else ""


def _own_notes(owner: Owner, row: Row, weapon: Weapon) -> str:
    """A trait's notes are about its attack. An item's or a skill's seldom are."""
    said = row.remarks in row.filled(weapon.usage_notes)
    return row.remarks if owner == "trait" and not said else ""
