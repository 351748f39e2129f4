"""The ways to attack that a GCS file lists."""

from collections.abc import Iterator

from campaigns.importers.attacks import Mode, Modifier, Owner
from campaigns.importers.draft import Draft
from campaigns.importers.gcs.gear import Gear
from campaigns.importers.gcs.rows import Character, Row, Weapon, enabled, equipped
from campaigns.importers.gcs.weapons import Armory
from campaigns.importers.inventory import pounds
from campaigns.importers.workload import shortened
from rules.character.sheet_limits import LONGEST_NAME
from rules.core.message import msg

_COLUMNS = ("reach", "strength", "accuracy", "rate_of_fire", "shots", "bulk", "recoil")


def arm(draft: Draft, file: Character, armory: Armory, gear: Gear) -> None:
    owners: list[tuple[Owner, Iterator[Row]]] = [
        ("trait", enabled(file.traits)),
        ("item", equipped(file.equipment)),
        ("skill", enabled(file.skills)),
        ("spell", enabled(file.spells)),
        ("item", (row for row in file.owned if id(row) not in gear.in_use)),
    ]
    for owner, rows in owners:
        for row in rows:
            modifiers = _modifiers(row) if row.weapons else []
            for weapon in row.weapons:
                if weapon.hide:
                    name = f"{shortened(row.title, LONGEST_NAME)} {weapon.usage}".strip()
                    draft.warnings.append(msg("gcs.hidden_attack", attack=name))
                else:
                    draft.modes.append(_mode(owner, row, weapon, modifiers, armory, gear))


def _modifiers(row: Row) -> list[Modifier]:
    chosen = (each for each in enabled(row.modifiers) if each.children is None)
    return [Modifier(each.title, each.level, each.remarks) for each in chosen]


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
        modifiers=modifiers,
        levels=row.level,
        quantity=row.quantity,
        pounds=pounds(str(row.weight)),
    )


def _own_notes(owner: Owner, row: Row, weapon: Weapon) -> str:
    """A trait's notes are about its attack. An item's or a skill's seldom are."""
    said = row.remarks in row.filled(weapon.usage_notes)
    return row.remarks if owner == "trait" and not said else ""
