"""GURPS Character Assistant 5. It states every result, for the loadout that is current."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from campaigns.importers import own_dr
from campaigns.importers.armor import Plate, body_from, dr_by_kind, plated, plates_on, totals
from campaigns.importers.attacks import Mode, Modifier, Owner, range_for
from campaigns.importers.attacks.swarms import mark_swarm
from campaigns.importers.documents import base64_at, text_at, text_in
from campaigns.importers.draft import Draft
from campaigns.importers.errors import UnreadableFile, newer
from campaigns.importers.gca_traits import title_of, traits_in
from campaigns.importers.inventory import Inventory, dollars
from campaigns.importers.text import number_in, whole
from campaigns.importers.traits import LONGEST_LABEL
from rules.catalog.trait import Trait
from rules.character.items import Bonus, Boosted, Layer
from rules.character.sheet import Skill, Spell
from rules.character.sheet_limits import LONGEST_PAGE, vet_amounts
from rules.core.dice import Dice, dice_text
from rules.core.message import Message, msg
from rules.core.scores import basic_lift, encumbrance_level
from rules.damage.body import Body, Location
from rules.damage.body_plans import kind_of, location, slug
from rules.gear.ammunition import stock_in
from rules.gear.outfit import Coverage

NEWEST = 5
_MOST_BONUSES, _MOST_REACHED = 10, 200  # of an item, and of a bonus
_LONGEST_ROW = 50_000  # characters in which a note on a split DR is looked for
_SCORES = {
    "st": "ST", "dx": "DX", "iq": "IQ", "ht": "HT", "will": "Will", "per": "Perception",
    "hp": "Hit Points", "fp": "Fatigue Points", "basic_speed": "Basic Speed",
    "basic_move": "Basic Move", "dodge": "Dodge", "sm": "Size Modifier",
}  # fmt: skip
_COLUMNS = {
    "reach": "charreach", "strength": "charminst", "accuracy": "characc", "rate_of_fire": "charrof",
    "shots": "charshots", "bulk": "charbulk", "recoil": "charrcl",
}  # fmt: skip
_TRAITS = ("advantages", "perks", "disadvantages", "quirks", "features", "templates")
_OWNERS: dict[str, Owner] = {"equipment": "item", "skills": "skill", "spells": "spell"}
_UNARMORED = ("All", "Body", "Full Suit", "Head", "Skin")  # groups, among the body's parts
_RTF = re.compile(r"\\(par)\b ?|\\[a-z]{1,32}-?[0-9]{0,10} ?|[{}]")

Groups = dict[str, set[str]]  # that each kind of location is in


def read_gca(root: Element) -> Draft:
    character = root.find("character")
    if character is None:
        raise UnreadableFile("not_a_character", msg("file.empty_gca"))
    version = text_at(character, "system/version")
    if whole(version) > NEWEST:
        raise newer("GCA", version, NEWEST)
    stats = {
        text_at(each, "name"): score
        for each in character.iterfind("traits/attributes/trait")
        if (score := number_in(text_at(each, "score"))) is not None
    }
    loadout, warnings = _loadout(character), list[Message]()
    worn, unworn = _equipment(character, loadout)
    _require_sane_size(character, worn + unworn)
    rows = [each for kind in _TRAITS for each in _active(character, kind)]
    traits, computed = traits_in(rows, warnings), list[Message]()
    load = sum(
        (number_in(text_at(each, "weight")) or 0) for each in worn if each.find("parentkey") is None
    )
    if loadout is not None:
        load = number_in(text_at(loadout, "weight")) or 0
    body, stated = _body(character, loadout, worn, warnings)
    groups = {
        kind_of(text_at(each, "name")): set(text_at(each, "group").lower().split(", "))
        for each in character.iterfind("body/bodyitem")
    }
    inventory, names = _inventory(character, worn, unworn, body, groups)
    traits = [_placed(trait, row, body, groups) for trait, row in zip(traits, rows, strict=True)]
    stated_dr = dr_by_kind(body)
    body = own_dr.counted_once(body, traits, stated, computed, _worn_dr(inventory))
    for row, name in names.items():
        if inventory.items[name].armor:
            modifiers = " ".join(map(title_of, row.iterfind("modifiers/modifier")))
            own_dr.warn_of_limit(name, f"{name} {modifiers} {text_at(row, 'usernotes')}", warnings)
    for name, score in stats.items():
        if name.startswith("Energy Reserve"):
            inventory.pool(name, None, int(score))
    draft = Draft(
        format="GCA5",
        name=text_at(character, "name"),
        scores={ours: stats[theirs] for ours, theirs in _SCORES.items() if theirs in stats},
        body=own_dr.with_hide(body, traits),
        stated_dr=stated_dr,
        db=_db(loadout, worn),
        counts_db=False,
        encumbrance=encumbrance_level(
            load, stats.get("Basic Lift") or basic_lift(int(stats.get("ST", 0)))
        ),
        lift=stats.get("Basic Lift"),
        tech_level=str(stats.get("Tech Level", text_at(character, "campaign/basetl"))),
        gender=text_at(character, "vitals/gender", "gender"),
        skills=[_skill(each) for each in _active(character, "skills")],
        spells=[_spell(each) for each in _active(character, "spells")],
        traits=traits,
        inventory=inventory,
        portrait=base64_at(character, "vitals/portraitimage"),
        computed=computed,
        warnings=warnings,
    )
    draft.thrust, draft.swing = _muscle(
        character, int(stats.get("Striking ST", stats.get("ST", 0)))
    )
    for kind in ("attributes", *_TRAITS, "skills", "spells", "equipment"):
        for row in worn if kind == "equipment" else _active(character, kind):
            draft.modes += _modes(row, _OWNERS.get(kind, "trait"), names.get(row, ""))
    draft.give_block(text_at(character, "basicdefense/blockscore"), needed=draft.db > 0)
    for item in unworn:
        draft.modes += _modes(item, "item", names[item])
    mark_swarm(draft, (_without_rtf(text_at(character, each)) for each in ("notes", "description")))
    if text_at(character, "vitals/portraitfile") and not draft.portrait:
        warnings.append(msg("report.separate_portrait"))
    if len(root.findall("character")) > 1:
        warnings.append(msg("report.several_characters"))
    return draft


def _without_rtf(text: str) -> str:
    """Each paragraph ends as a sentence does."""
    return _RTF.sub(lambda found: ". " if found[1] or found[0] == "}" else "", text)


def _require_sane_size(character: Element, items: list[Element]) -> None:
    lists = {
        "traits": [row for kind in _TRAITS for row in _active(character, kind)],
        "skills": _active(character, "skills"),
        "spells": _active(character, "spells"),
        "items": items,
    }
    rows = chain(_active(character, "attributes"), *lists.values())
    lists["attacks"] = [mode for row in rows for mode in _usages(row)]
    vet_amounts({what: len(each) for what, each in lists.items()})


def _usages(row: Element) -> list[Element]:
    return [each for each in row.iterfind("attackmodes/attackmode") if text_at(each, "chardamage")]


def _active(character: Element, kind: str) -> list[Element]:
    rows = character.iterfind(f"traits/{kind}/trait")
    return [each for each in rows if text_at(each, "inactive").lower() not in ("yes", "-1", "true")]


def _modifiers(row: Element) -> list[Modifier]:
    radius = text_at(row, "attackmodes/attackmode/charradius")
    return [
        Modifier(
            text_at(each, "shortname", "name"),
            whole(text_at(each, "level")) or 1,
            radius if "Area" in text_at(each, "name") else "",
        )
        for each in row.iterfind("modifiers/modifier")
    ]


def _skill(row: Element) -> Skill:
    name, level = title_of(row), whole(text_at(row, "level"))
    if not text_at(row, "type").lower().startswith("tech"):
        return Skill(name, level)
    return Skill(name, level, text_at(row, "calcs/deffrom", "nameext")[:LONGEST_LABEL])


def _spell(row: Element) -> Spell:
    def column(name: str) -> str:
        return text_at(row, name, f"ref/{name}")

    cost, _, upkeep = column("castingcost").partition("/")
    kind, _, resisted_by = column("class").partition("/R-")
    level = whole(text_at(row, "level"))
    times, page = (column("time"), column("duration")), column("page")[:LONGEST_PAGE]
    return Spell(title_of(row), level, "", kind, cost, upkeep, *times, resisted_by, page=page)


def _loadout(character: Element) -> Element | None:
    current = text_at(character, "currentloadout")
    found = (
        each for each in character.iterfind("loadouts/loadout") if text_at(each, "name") == current
    )
    return next(found, None)


def _equipment(character: Element, loadout: Element | None) -> tuple[list[Element], list[Element]]:
    """What is in the loadout, and what is not. Without a loadout, he has it all."""
    owned = [each for each in _active(character, "equipment") if text_at(each, "count") != "0"]
    if loadout is None:
        return owned, []
    keys = {each.get("idkey") for each in loadout.iterfind("items/item")}
    return (
        [each for each in owned if each.get("idkey") in keys],
        [each for each in owned if each.get("idkey") not in keys],
    )


def _inventory(
    character: Element, worn: list[Element], unworn: list[Element], body: Body, groups: Groups
) -> tuple[Inventory, dict[Element, str]]:
    inventory, names = Inventory(), dict[Element, str]()
    targets = _targets(character)
    for state, rows in (("equipped", worn), ("dropped", unworn)):
        for row in rows:
            weight, contents = (
                number_in(text_at(row, each)) or 0 for each in ("weight", "childrenweights")
            )
            count = number_in(text_at(row, "count")) or 1
            cost, inner = (dollars(text_at(row, each)) for each in ("cost", "calcs/childrencosts"))
            names[row] = name = inventory.add(
                title_of(row),
                count,
                weight - contents,
                text_at(row, "usernotes"),
                (cost - inner) / count,
                state=state,
                armor=_armor(row, body, groups),
                flexible="*" in text_at(row, "armordata/chardr"),
                db=max(whole(text_at(row, "armordata/chardb")), 0),
                bonuses=tuple(_bonuses(row, targets)),
            )
            # A gun's uses, and its ammunition's, are its shots.
            shoots = text_at(row, "attackmodes/attackmode/charshots") or stock_in(
                [inventory.items[name]]
            )
            inventory.charge(name, None, 0 if shoots else whole(text_at(row, "uses", "ref/uses")))
    keys = {f"k{row.get('idkey')}": name for row, name in names.items()}
    for row, name in names.items():
        inside = keys.get(text_at(row, "parentkey"), "")
        inventory.items[name] = replace(inventory.items[name], inside=inside)
    return inventory, names


def _targets(character: Element) -> dict[str, list[Bonus]]:
    """What each +1 comes to, by the name that GCA gives its target: "sk:stealth"."""
    targets: dict[str, list[Bonus]] = defaultdict(list)
    for ours, theirs in (_SCORES | {"parry": "Parry", "block": "Block"}).items():
        targets[f"st:{theirs.lower()}"].append(Bonus("score", ours, 1))
    lists: tuple[tuple[str, Boosted], ...] = (("sk", "skill"), ("sp", "spell"))
    for prefix, kind in lists:
        for row in _active(character, f"{kind}s"):
            bonus = Bonus(kind, title_of(row), 1)
            names = {f"{prefix}:{each}" for each in (bonus.name, text_at(row, "name"))}
            for name in (*names, f"st:{text_at(row, 'type').partition('/')[0]}"):
                targets[name.lower()].append(bonus)
    return targets


def _bonuses(row: Element, targets: dict[str, list[Bonus]]) -> Iterator[Bonus]:
    for each in row.findall("bonuses/bonus")[:_MOST_BONUSES]:
        name, extension = text_at(each, "targetname"), text_at(each, "targetext")
        target = f"{text_at(each, 'targetprefix')}:{name}{extension and f' ({extension})'}"
        amount = number_in(text_at(each, "value"))
        if amount and text_at(each, "affects") == "level":
            reached = targets.get(target.lower(), [])[:_MOST_REACHED]
            yield from (replace(bonus, amount=amount) for bonus in reached)


def _armor(row: Element, body: Body, groups: Groups) -> tuple[Layer, ...]:
    """It names parts, or `groups` of them such as "limbs" and "full suit"."""
    if not (dr := text_at(row, "armordata/chardr")):
        return ()
    plate = plated(location("Torso"), Plate("", dr, text_in(row, _LONGEST_ROW)), [])
    words = set(re.split(", ?", text_at(row, "armordata/charlocation").lower()))
    kinds = {kind_of(each) for each in words if not re.match("left|right", each)}
    sided = {slug(each) for each in words}
    covered = []
    for place in body.locations:
        like = {place.kind, "torso"} if place.kind == "vitals" else {place.kind}
        if like & kinds or any(words & groups.get(each, set()) for each in like):
            covered.append(place.kind)
        elif place.id in sided:
            covered.append(place.id)
    return tuple(Layer(each, plate.dr, plate.dr_against) for each in dict.fromkeys(covered))


def _placed(trait: Trait, row: Element, body: Body, groups: Groups) -> Trait:
    """Its words may say where its DR is, or else GCA does as it does for armor."""
    trait = own_dr.placed(trait, body)
    if trait.places or not own_dr.is_dr(trait):
        return trait
    named = [each.location for each in _armor(row, body, groups)]
    if not named or "skin" in text_at(row, "armordata/charlocation").lower():
        return trait
    covered = (each for each in body.locations if own_dr.covers(named, each))
    return replace(trait, places=own_dr.places_of(covered, body))


def _worn_dr(inventory: Inventory) -> Callable[[Location], int]:
    worn = Coverage(each for each in inventory.items.values() if each.is_in_use)
    return lambda place: sum(layer.dr for layer, _ in worn.at(place))


def _db(loadout: Element | None, worn: list[Element]) -> int:
    stated = 0 if loadout is None else whole(text_at(loadout, "shielddb"))
    return max(stated, *(whole(text_at(each, "armordata/chardb")) for each in worn), 0)


def _body(
    character: Element,
    loadout: Element | None,
    worn: list[Element],
    warnings: list[Message],
) -> tuple[Body, set[str]]:
    """With the ids of the locations whose DR is stated."""

    def own(path: str) -> list[Element]:
        return (loadout is not None and loadout.findall(path)) or character.findall(path)

    parts, lines = own("body/bodyitem"), own("hitlocationtable/hitlocationline")
    vet_amounts({"locations": max(len(parts), len(lines))})
    notes = [
        (where, re.search("body|suit|all", where), text_in(each, _LONGEST_ROW))
        for each in worn
        if "/" in text_at(each, "armordata/chardr")
        for where in [text_at(each, "armordata/charlocation").lower()]
    ]

    def note_for(name: str) -> str:
        kind = kind_of(name).replace("vitals", "torso").replace("foot", "feet")
        return next((text for where, all_over, text in notes if all_over or kind in where), "")

    plates = [
        Plate(name, text_at(each, "dr"), note_for(name))
        for each in parts
        if (name := text_at(each, "name")) not in _UNARMORED
    ]
    table = [
        replace(
            location(text_at(each, "location"), totals(text_at(each, "roll"))),
            penalty=whole(text_at(each, "penalty")),
        )
        for each in lines
    ]
    body = body_from(text_at(character, "bodytype"), table, plates, warnings)
    return body, {place.id for place, plate in plates_on(body, plates) if plate}


def _muscle(character: Element, st: int) -> tuple[str, str]:
    for row in character.iterfind("basicdamages/basicdamage"):
        if whole(text_at(row, "st")) == st:
            thrust, swing = (
                dice_text(
                    Dice(whole(text_at(row, f"{kind}base")), whole(text_at(row, f"{kind}add")))
                )
                for kind in ("th", "sw")
            )
            return thrust, swing
    return "", ""


def _modes(row: Element, owner: Owner, item: str) -> Iterator[Mode]:
    if not (usages := _usages(row)):
        return
    name, modifiers = title_of(row), _modifiers(row)
    levels, count = (whole(text_at(row, each)) for each in ("level", "count"))
    pounds = number_in(text_at(row, "calcs/baseweight", "weight"))
    for mode in usages:
        dice, used = text_at(mode, "chardamage"), text_at(mode, "charskillused")
        divisor, level = text_at(mode, "chararmordivisor"), whole(text_at(mode, "charskillscore"))
        skill = re.sub(r'^"?\w\w:|(/TL\S{0,20})? \(.*|"', "", used)
        special = re.match(r"(?>.*? \()([^)]*)\)", used)
        reach = "/".join(
            filter(None, (text_at(mode, f"charrange{end}") for end in ("halfdam", "max")))
        )
        parry = text_at(mode, "charparryscore")
        yield Mode(
            name=name,
            usage=text_at(mode, "name"),
            owner=owner,
            item=item,
            level=level,
            damage=" ".join(
                filter(None, (dice, divisor and f"({divisor})", text_at(mode, "chardamtype")))
            ),
            ranged=bool(reach) or text_at(mode, "charrof").lower() == "jet",
            skill=skill,
            specialty=special[1] if special else "",
            muscle=found[0] if (found := re.match("thr|sw", text_at(mode, "dmg"))) else "",
            parry=parry + re.sub("[^FU]", "", text_at(mode, "charparry")),
            block=text_at(mode, "charblockscore"),
            block_counts_db=bool(text_at(mode, "charblockscore")),
            range=range_for(reach, whole(text_at(mode, "chareffectivest"))),
            columns={ours: text_at(mode, theirs) for ours, theirs in _COLUMNS.items()},
            notes=text_at(mode, "itemnotes").strip("{}") if owner == "item" else "",
            modifiers=modifiers,
            levels=levels,
            quantity=count or None,
            pounds=pounds,
        )
