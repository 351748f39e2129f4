"""GCS files of every version. What a file states is taken, and the rest computed.

No script or expression in a file is ever run.
"""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from campaigns.importers.attacks import Mode, Modifier, Owner
from campaigns.importers.draft import Draft
from campaigns.importers.errors import UnreadableFile, newer
from campaigns.importers.gcs.body import body_of
from campaigns.importers.gcs.comparisons import comparisons_in
from campaigns.importers.gcs.gear import Gear
from campaigns.importers.gcs.halving import undo_halving
from campaigns.importers.gcs.rows import Character, Row, Weapon, enabled, equipped
from campaigns.importers.gcs.scores import Scores
from campaigns.importers.gcs.skills import Levels
from campaigns.importers.gcs.versions import upgraded
from campaigns.importers.gcs.weapons import Armory
from campaigns.importers.gcs.xml import as_version_1
from campaigns.importers.inventory import pounds, shield_db
from campaigns.importers.traits import Listed
from campaigns.importers.workload import require_workable, shortened
from rules.character.sheet import Skill, Spell
from rules.character.sheet_limits import LONGEST_NAME, vet_amounts
from rules.core.message import Message, msg

NEWEST_JSON = NEWEST_XML = 5
_COLUMNS = ("reach", "strength", "accuracy", "rate_of_fire", "shots", "bulk", "recoil")


def read_gcs_json(document: dict[str, Any]) -> Draft:
    if "rows" in document:  # a list of traits, skills or gear
        raise UnreadableFile("not_a_character", msg("file.other_json"))
    version = str(document.get("version")).removesuffix(".0")
    if version not in map(str, range(1, NEWEST_JSON + 1)):
        raise newer("GCS JSON", version, NEWEST_JSON)
    return _draft(f"GCS JSON {version}", upgraded(document))


def read_gcs_xml(root: Element) -> Draft:
    version = root.get("version", "0")
    if version not in map(str, range(NEWEST_XML + 1)):
        raise newer("GCS XML", version, NEWEST_XML)
    return _draft(f"GCS XML {version}", upgraded(as_version_1(root)))


def _draft(format: str, file: Character) -> Draft:
    computed: list[Message] = []
    warnings: list[Message] = []
    _require_sane_size(file)
    undo_halving(file, computed)
    scores = Scores(file, computed, warnings)
    levels = Levels(file, scores)
    armory = Armory(scores, levels)
    body = body_of(file, computed, warnings)
    gear = Gear(file, scores, levels, body)
    shields = [item for item in equipped(file.equipment) if item.is_shield]
    counted_db = int(sum(shield.bonus_to("dodge") for shield in shields))
    draft = Draft(
        format=format,
        name=file.profile.name.strip() or file.profile.title,
        scores=scores.for_sheet(),
        body=body,
        thrust=scores.thrust,
        swing=scores.swing,
        db=counted_db or max((shield_db(each.wording) for each in shields), default=0),
        counts_db=True if counted_db else None,
        encumbrance=scores.encumbrance,
        lift=scores.lift,
        tech_level=file.profile.tech_level,
        gender=file.profile.gender,
        skills=[Skill(row.title, level) for row, level in levels.of(file.skills)],
        spells=[_spell(row, level) for row, level in levels.of(file.spells)],
        traits=[
            Listed(row.title, row.level, row.wording, int(row.cr) or None)
            for row in enabled(file.traits)
            if row.children is None or row.name.startswith("Injury Tolerance")
        ],
        inventory=gear.inventory,
        portrait=file.profile.portrait,
        computed=computed,
        warnings=warnings,
    )
    _arm(draft, file, armory, gear)
    return draft


def _require_sane_size(file: Character) -> None:
    attacks = sum(not weapon.hide for row in file.usable for weapon in row.weapons)
    vet_amounts({"attacks": attacks, "items": len(list(file.owned))})
    require_workable([comparisons_in(file)], "bonuses")


def _spell(row: Row, level: int) -> Spell:
    return Spell(
        row.title,
        level,
        kind=row.spell_class,
        cost=row.casting_cost,
        upkeep=row.maintenance_cost,
        time=row.casting_time,
        duration=row.duration,
        resisted_by=row.resist,
    )


def _arm(draft: Draft, file: Character, armory: Armory, gear: Gear) -> None:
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
