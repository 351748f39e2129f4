"""GCS files of every version. What a file states is taken, and the rest computed.

No script or expression in a file is ever run.
"""

from typing import Any
from xml.etree.ElementTree import Element

from campaigns.importers.draft import Draft
from campaigns.importers.errors import UnreadableFile, newer
from campaigns.importers.gcs.body import body_of, stated_dr
from campaigns.importers.gcs.comparisons import comparisons_in
from campaigns.importers.gcs.gear import Gear
from campaigns.importers.gcs.halving import undo_halving
from campaigns.importers.gcs.modes import arm
from campaigns.importers.gcs.rows import Character, Row, equipped
from campaigns.importers.gcs.scores import Scores
from campaigns.importers.gcs.skills import Levels
from campaigns.importers.gcs.traits import traits_in
from campaigns.importers.gcs.versions import upgraded
from campaigns.importers.gcs.weapons import Armory
from campaigns.importers.gcs.xml import as_version_1
from campaigns.importers.inventory import shield_db
from campaigns.importers.workload import require_workable
from rules.character.sheet import Skill, Spell
from rules.character.sheet_limits import LONGEST_PAGE, vet_amounts
from rules.core.message import Message, msg
from rules.magic.mana import is_divine_source

NEWEST_JSON = NEWEST_XML = 5


def read_gcs_json(document: dict[str, Any]) -> Draft:
    if "rows" in document:  # a list of traits, skills or gear
        raise UnreadableFile("not_a_character", msg("file.other_json"))
    version = str(document.get("version")).removesuffix(".0")
    if version not in map(str, range(1, NEWEST_JSON + 1)):
        raise newer("GCS JSON", version, NEWEST_JSON)
    return draft_of(f"GCS JSON {version}", upgraded(document))


def read_gcs_xml(root: Element) -> Draft:
    version = root.get("version", "0")
    if version not in map(str, range(NEWEST_XML + 1)):
        raise newer("GCS XML", version, NEWEST_XML)
    return draft_of(f"GCS XML {version}", upgraded(as_version_1(root)))


def draft_of(format: str, file: Character) -> Draft:
    computed: list[Message] = []
    warnings: list[Message] = []
    _require_sane_size(file)
    undo_halving(file, computed)
    scores = Scores(file, computed, warnings)
    levels = Levels(file, scores)
    armory = Armory(scores, levels)
    body, traits = body_of(file, traits_in(file, warnings), computed, warnings)
    gear = Gear(file, scores, levels, body)
    shields = [item for item in equipped(file.equipment) if item.is_shield]
    counted_db = int(sum(shield.bonus_to("dodge") for shield in shields))
    draft = Draft(
        format=format,
        name=file.profile.name.strip() or file.profile.title,
        scores=scores.for_sheet(),
        body=body,
        stated_dr=stated_dr(file),
        thrust=scores.thrust,
        swing=scores.swing,
        db=counted_db or max((shield_db(each.wording) for each in shields), default=0),
        counts_db=True if counted_db else None,
        encumbrance=scores.encumbrance,
        lift=scores.lift,
        tech_level=file.profile.tech_level,
        gender=file.profile.gender,
        skills=[
            Skill(row.skill_title, level, row.technique_of) for row, level in levels.of(file.skills)
        ],
        spells=[_spell(row, level) for row, level in levels.of(file.spells)],
        traits=traits,
        inventory=gear.inventory,
        portrait=file.profile.portrait,
        computed=computed,
        warnings=warnings,
    )
    arm(draft, file, armory, gear)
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
        divine=is_divine_source(row.power_source),
        page=str(row.reference)[:LONGEST_PAGE],
    )
