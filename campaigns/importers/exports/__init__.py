"""The XML that GCS and GCA export for Fantasy Grounds and for Foundry. It states every result."""

import re
from collections.abc import Iterator, Sized
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from campaigns.importers import own_dr
from campaigns.importers.armor import Plate, body_from, dr_by_kind, plates_on, totals
from campaigns.importers.attacks import Mode, Owner, guess_skill, range_for
from campaigns.importers.attacks.swarms import mark_swarm
from campaigns.importers.documents import base64_at, text_at
from campaigns.importers.draft import Draft
from campaigns.importers.errors import UnreadableFile
from campaigns.importers.exports.armor import share_out
from campaigns.importers.exports.halving import undo_halving
from campaigns.importers.inventory import Inventory, dollars, pounds, shield_db
from campaigns.importers.text import number_in, whole
from campaigns.importers.traits import LONGEST_LABEL, is_a_heading, listed
from rules.catalog.trait import Trait
from rules.character.items import Item, ItemState
from rules.character.sheet import Skill, Spell
from rules.character.sheet_limits import LONGEST_PAGE, vet_amounts
from rules.core.message import Message, msg
from rules.damage.body import Body
from rules.damage.body_plans import location

_SCORES = {
    "st": "strength", "dx": "dexterity", "iq": "intelligence", "ht": "health", "will": "will",
    "per": "perception", "hp": "hitpoints", "fp": "fatiguepoints", "basic_speed": "basicspeed",
    "basic_move": "basicmove",
}  # fmt: skip
_COLUMNS = {
    "reach": "reach",
    "accuracy": "acc",
    "rate_of_fire": "rof",
    "shots": "shots",
    "recoil": "rcl",
}
_NATURAL = re.compile(r"Natural Attacks|Punch|Kick|Bite|Brawling|Karate|Boxing")
_LEVEL_NAME = re.compile(r" \(([0-9]{1,3})\)")  # GCA writes "Hard to Kill (2)"
_TECHNIQUE = re.compile(r"Tech.*|[AH]|Average|Hard", re.I)
_STATES: dict[str, ItemState] = {"0": "dropped", "2": "equipped"}


def read_export(root: Element) -> Draft:
    character = root.find("character")
    if character is None:
        raise UnreadableFile("not_a_character", msg("file.empty_export"))
    _require_sane_size(character)
    warnings: list[Message] = []
    computed: list[Message] = []
    traits = list(_read_traits(character))
    inventory = _inventory(character)
    loads = (level for level in range(5) if text_at(character, f"encumbrance/enc_{level}") == "1")
    encumbrance = next(loads, 0)
    rows = _places(character)
    plates = [
        Plate(
            text_at(each, "location"),
            text_at(each, "dr"),
            armor=text_at(each, "name", "text", "equipment"),
        )
        for each in rows
    ]
    plates, apart = own_dr.unsplit(plates, traits)
    body, stated = _body(character, rows, plates, warnings)
    traits = [own_dr.placed(each, body) for each in traits]
    stated_dr = dr_by_kind(body)
    body = own_dr.counted_once(body, traits, stated, computed, apart=apart)
    draft = Draft(
        format="Foundry export" if root.get("release") == "Foundry" else "Fantasy Grounds export",
        name=text_at(character, "name"),
        scores=_scores(character, encumbrance),
        body=own_dr.with_hide(body, traits),
        stated_dr=stated_dr,
        thrust=text_at(character, "attributes/thrust"),
        swing=text_at(character, "attributes/swing"),
        encumbrance=encumbrance,
        lift=pounds(text_at(character, "attributes/basiclift", "encumbrance/enc0_weight")) or None,
        tech_level=text_at(character, "traits/tl"),
        gender=text_at(character, "traits/gender", "traits/appearance").partition(",")[0],
        skills=[_skill(each, level) for each, level in _leveled(character, "skill")],
        spells=[_spell(each, level) for each, level in _leveled(character, "spell")],
        traits=traits,
        inventory=inventory,
        portrait=base64_at(character, "portrait"),
        computed=computed,
        warnings=warnings,
    )
    owners: dict[str, Owner] = {each.name: "trait" for each in traits}
    owners |= {each.name: "skill" for each in draft.skills}
    owners |= {each.name: "spell" for each in draft.spells}
    carried = {name: item for name, item in inventory.items.items() if item.is_on_him}
    for kind in ("melee", "ranged"):
        for weapon in _rows(character, f"combat/{kind}combatlist"):
            draft.modes += _modes(weapon, kind, draft, owners, carried)
    for mode in draft.modes:
        is_shield = mode.owner == "item" and whole(mode.block)
        db = shield_db(f"{mode.name} {mode.remarks}") if is_shield else 0
        draft.db = max(draft.db, db)
        if item := inventory.items.get(mode.item):  # what is listed as a weapon is in use
            inventory.items[item.name] = replace(item, state="equipped", db=max(item.db, db))
    mark_swarm(draft, (text_at(each, "text", "name") for each in _rows(character, "notelist")))
    share_out(draft.body, plates, traits, inventory)
    for item in (each for each in inventory.items.values() if each.armor):
        own_dr.warn_of_limit(item.name, f"{item.name} {item.notes}", warnings)
    left = {pool: number_in(text_at(character, f"attributes/{pool}s")) for pool in ("hp", "fp")}
    if any(now is not None and now < draft.scores.get(pool, 0) for pool, now in left.items()):
        skills = _leveled(character, "skill")
        undo_halving(draft, [text_at(row, "relativelevel") for row, _ in skills])
    return draft


def _require_sane_size(character: Element) -> None:
    modes = "combat/{0}combatlist/*/{0}modelist"
    lists: dict[str, Sized] = {
        "attacks": [
            x for kind in ("melee", "ranged") for x in _rows(character, modes.format(kind))
        ],
        "skills": list(_leveled(character, "skill")),
        "spells": list(_leveled(character, "spell")),
        "traits": _traits(character),
        "items": _rows(character, "inventorylist"),
        "locations": _places(character),
    }
    vet_amounts({what: len(each) for what, each in lists.items()})


def _traits(character: Element) -> list[Element]:
    kinds = ("ads", "disads", "perks", "quirks")
    return [each for kind in kinds for each in _rows(character, f"traits/{kind}list")]


def _read_traits(character: Element) -> Iterator[Trait]:
    """Containers are listed too. Foundry's rows say which they are in."""
    rows = _traits(character)
    names = {text_at(each, "uuid"): text_at(each, "name") for each in rows}
    for row in rows:
        trait = listed(_LEVEL_NAME.sub(r" \1", text_at(row, "name")), _notes(row))
        outer = names.get(parent, "") if (parent := text_at(row, "parentuuid")) else ""
        page = text_at(row, "pageref") or text_at(row, "notes", "text").partition("Page Ref:")[2]
        if not is_a_heading(trait.name):
            within = "" if is_a_heading(outer) else outer
            yield own_dr.with_its_limit(replace(trait, page=page, within=within))


def _skill(row: Element, level: int) -> Skill:
    """A technique's type is "Tech/H", or a difficulty with no attribute."""
    name = text_at(row, "name")
    base = name.partition(" (")[2].removesuffix(")")[:LONGEST_LABEL]
    return Skill(name, level, base if _TECHNIQUE.fullmatch(text_at(row, "type")) else "")


def _places(character: Element) -> list[Element]:
    return [each for each in _rows(character, "combat/protectionlist") if text_at(each, "location")]


def _inventory(character: Element) -> Inventory:
    inventory, names = Inventory(), dict[str, str]()
    for row in _rows(character, "inventorylist"):
        count = number_in(text_at(row, "count"))
        count = 1 if count is None else count
        name = inventory.add(
            text_at(row, "name"),
            count,
            pounds(text_at(row, "weight")) * (count or 1),
            _notes(row),
            dollars(text_at(row, "cost")),
            state=_STATES.get(text_at(row, "carried"), "carried"),
            inside=names.get(text_at(row, "parentuuid", "location"), ""),
        )
        left = number_in(text_at(row, "uses"))
        inventory.charge(name, None if left is None else int(left), whole(text_at(row, "maxuses")))
        names |= {key: name for tag in ("name", "uuid") if (key := text_at(row, tag))}
    return inventory


def _rows(parent: Element, path: str) -> list[Element]:
    return [each for each in parent.iterfind(f"{path}/*") if each.tag.startswith("id-")]


def _notes(row: Element) -> str:
    return re.sub(r"\s*Page Ref:.*", "", text_at(row, "notes", "text"))


def _scores(character: Element, encumbrance: int) -> dict[str, float]:
    written = {ours: text_at(character, f"attributes/{theirs}") for ours, theirs in _SCORES.items()}
    written["sm"] = text_at(character, "traits/sizemodifier")
    written["dodge"] = text_at(character, "combat/enc0_dodge", "encumbrance/enc0_dodge")
    scores = {
        name: score for name, text in written.items() if (score := number_in(text)) is not None
    }
    if current := number_in(text_at(character, "combat/dodge")):
        scores.setdefault("dodge", current + encumbrance)
    return scores


def _leveled(character: Element, kind: str) -> Iterator[tuple[Element, int]]:
    """Containers are listed too, with no level."""
    for row in _rows(character, f"abilities/{kind}list"):
        if level := whole(text_at(row, "level")):
            yield row, level


def _spell(row: Element, level: int) -> Spell:
    cost, _, upkeep = text_at(row, "costmaintain").partition("/")
    return Spell(
        text_at(row, "name"),
        level,
        kind=text_at(row, "class"),
        cost=text_at(row, "cost") or cost,
        upkeep=text_at(row, "maintain") or upkeep,
        time=text_at(row, "time"),
        duration=text_at(row, "duration"),
        resisted_by=text_at(row, "resist"),
        page=text_at(row, "pageref")[:LONGEST_PAGE],
    )


def _body(
    character: Element,
    rows: list[Element],
    plates: list[Plate],
    warnings: list[Message],
) -> tuple[Body, set[str]]:
    """With the ids of the locations whose DR is stated."""
    table = []
    for row in rows:
        place = location(text_at(row, "location"), totals(text_at(row, "roll")))
        penalty = number_in(text_at(row, "db"))  # so the exporters use that field
        table.append(place if penalty is None else replace(place, penalty=int(penalty)))
    plan = text_at(
        character, "combat/protectionlist/bodyplan", "combat/bodyplan", "traits/bodyplan"
    )
    if not plates:
        plan, plates = plan or "Humanoid", [Plate("Torso", text_at(character, "combat/dr"))]
    body = body_from(plan, table, plates, warnings)
    return body, {place.id for place, plate in plates_on(body, plates) if plate}


def _modes(
    weapon: Element, kind: str, draft: Draft, owners: dict[str, Owner], carried: dict[str, Item]
) -> Iterator[Mode]:
    name = text_at(weapon, "name")
    natural: Owner = "trait" if _NATURAL.match(name) else "item"
    owner = "item" if name in carried else owners.get(listed(name).name, natural)
    item, notes, weight = carried.get(name), _notes(weapon), pounds(text_at(weapon, "weight"))
    shared = {"strength": text_at(weapon, "st"), "bulk": text_at(weapon, "bulk")}
    for mode in _rows(weapon, f"{kind}modelist"):
        usage = text_at(mode, "name")
        columns = {ours: text_at(mode, theirs) for ours, theirs in _COLUMNS.items()}
        yield Mode(
            name=name,
            usage=usage,
            owner=owner,
            item=item.name if item else "",
            level=whole(text_at(mode, "level")),
            damage=text_at(mode, "damage"),
            ranged=kind == "ranged",
            skill=guess_skill(name, usage) if kind == "ranged" and owner == "item" else "",
            stroke=found[0] if (found := re.match("sw|thr(?=ust)", usage.lower())) else "",
            parry=text_at(mode, "parry"),
            block=text_at(mode, "block"),
            block_counts_db=True,
            range=range_for(text_at(mode, "range"), int(draft.scores.get("st", 0))),
            columns=columns | shared,
            notes=_notes(mode) or notes,
            remarks=f"{notes} {item.notes if item else ''}",
            levels=listed(name).level,
            quantity=item.quantity if item else None,
            pounds=weight,
        )
