"""A GCS body and its DR."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from campaigns.importers.armor import read_against, totals, vet_places, warn_of_strange_parts
from campaigns.importers.gcs.layers import Layer, Wholes, covering, layers_of, summed, wholes_in
from campaigns.importers.gcs.rows import BodyType, Character, HitLocation, Row
from campaigns.importers.gcs.trait_dr import TraitDR
from campaigns.importers.own_dr import is_soft, warn_of_limit
from campaigns.importers.traits import wording_of
from campaigns.importers.workload import require_workable
from rules.catalog.trait import Trait
from rules.character import items
from rules.core.message import Message, msg
from rules.damage.body import Body, Location
from rules.damage.body_plans import PARTS, bare, distinct, kind_of, location, plan_named

Stated = dict[str, float] | None

_MOST_STRANGE = 10  # words in what one DR is against


def body_of(
    file: Character,
    traits: list[tuple[Row, Trait]],
    computed: list[Message],
    warnings: list[Message],
) -> tuple[Body, list[Trait]]:
    """The traits come back with the places of their DR, and with all of it that is Limited."""
    table = file.settings.body_type
    places: list[tuple[Location, Stated]]
    dice = re.fullmatch(r"([1-9])d6?", table.roll) if table else None
    if table is None or not table.locations:
        plan = plan_named(file.profile.body_type or "humanoid")
        if plan is None:
            warnings.append(msg("gcs.unknown_body", body=file.profile.body_type))
        body = bare(plan or "humanoid")
        places = [(place, None) for place in body.locations]
    else:
        if not dice:
            warnings.append(msg("gcs.location_dice", dice=table.roll[:20]))
        body = Body(table.name, (), int(dice[1]) if dice else 3)
        places = list(_located(table, body.dice, warnings))
    vet_places([place for place, _ in places])
    layers = (layer for row in file.usable for layer in layers_of(row))
    require_workable((len(places) * each.comparisons for each in layers), "armor")
    body = replace(body, locations=distinct([place for place, _ in places]))
    own = TraitDR(body, wholes_in(table), computed, warnings)
    for row, trait in traits:
        own.add(row, trait)
    body = _armored(own, [stated for _, stated in places], file.active)
    warn_of_strange_parts(body, warnings)
    return body, own.traits


def stated_dr(file: Character) -> dict[str, int]:
    """The file's own total at the first location of each kind."""
    table, dr = file.settings.body_type, dict[str, int]()
    for place, stated in _located(table, None, []) if table else ():
        if stated is not None:
            dr.setdefault(place.kind, max(int(stated.get("all", 0)), 0))
    return dr


def _located(
    table: BodyType, lowest: int | None, warnings: list[Message]
) -> Iterator[tuple[Location, Stated]]:
    """Each location, bare, with the DR that the file states. A sub-table has no `lowest` roll."""
    for place in table.locations:
        rolls: tuple[int, ...] = ()
        if lowest is not None:
            rolls = totals(place.calc.roll_range) or tuple(range(lowest, lowest + place.slots))
            lowest += place.slots
        yield _bare(place, rolls), place.calc.dr if isinstance(place.calc.dr, dict) else None
        if place.sub_table:
            warnings.append(msg("gcs.sub_locations", location=place.table_name))
            yield from _located(place.sub_table, None, warnings)


def _bare(place: HitLocation, rolls: tuple[int, ...]) -> Location:
    made = location(place.table_name or place.id, rolls, place.id)
    return replace(
        made,
        wounded_as=PARTS.get(kind_of(place.id), "torso"),
        penalty=int(place.hit_penalty),
        natural_dr=int(place.dr_bonus),
    )


def _armored(own: TraitDR, totals: list[Stated], rows: list[Row]) -> Body:
    states_dr = any(stated is not None for stated in totals)
    if not states_dr:
        own.computed.append(msg("gcs.computed_dr"))
    layers = [layer for row in rows for layer in own.layers.get(id(row)) or layers_of(row)]
    unshown = [(trait, shares, _layer_for(trait)) for trait, shares in own.unshown]
    is_tough = any(
        x.tough_skin for x in (*layers, *(x for *_, x in unshown)) if not x.apart and x.is_hide
    )
    armored = []
    for place, stated in zip(own.body.locations, totals, strict=True):
        filed = covering(layers, place, own.wholes)
        worn = [each for each in filed if not each.apart]
        amounts = summed(worn, place.natural_dr)
        if states_dr:
            amounts = _restated(stated or {}, filed, amounts)
        # DR that was typed into the body, and not as a feature, may be such a trait's.
        usual = location(place.name, kind=place.kind).natural_dr
        typed = max(amounts["all"] - summed(worn, usual)["all"], 0)
        for trait, shares, layer in unshown:
            more, typed = max(shares[place.id] - typed, 0), max(typed - shares[place.id], 0)
            if more:
                amounts["all"] += more
                worn.append(layer._replace(dr=more))
                own.computed.append(msg("computed.with_trait_dr", trait=trait.name, dr=trait.level))
        dr = max(amounts["all"], 0)
        hide = [each for each in worn if each.is_hide and each.against == "all"]
        armored.append(
            replace(
                place,
                dr=dr,
                dr_against=_split(dr, amounts, own.warnings),
                flexible=bool(worn) and all(each.soft for each in worn) and not place.natural_dr,
                hide_dr=min(sum(max(each.dr, 0) for each in hide), dr),
                tough_skin=is_tough,
            )
        )
    return replace(own.body, locations=tuple(armored))


def _layer_for(trait: Trait) -> Layer:
    soft = is_soft(trait)
    return Layer("", 0, "all", "all", soft, soft, "tough skin" in wording_of(trait).lower())


def _restated(stated: dict[str, float], layers: list[Layer], own: dict[str, int]) -> dict[str, int]:
    """The file's totals, without what they misfile. `own` is what the body's features come to."""
    amounts = Counter({"all": 0})
    for key, amount in stated.items():
        amounts[key.lower()] += int(amount)
    moved = [each for each in layers if each.apart or each.against != each.filed]
    less = amounts["all"] - sum(each.dr for each in moved if each.filed == "all")
    amounts["all"] = max(less, min(amounts["all"], own["all"]))  # they may never have had it
    for key in dict.fromkeys(key for each in moved for key in (each.filed, each.against)):
        if key != "all":
            amounts[key] = own.get(key, 0)
    return {key: amount for key, amount in amounts.items() if amount or key == "all"}


def armor_of(
    item: Row, body: Body, wholes: Wholes, warnings: list[Message]
) -> tuple[tuple[items.Layer, ...], bool]:
    """What it adds at each kind of location, and whether it is flexible."""
    layers, armor = list(layers_of(item)), {}
    for place in body.locations if layers else ():
        if worn := covering(layers, place, wholes):
            amounts = summed(worn)
            dr = max(amounts["all"], 0)
            armor[place.kind] = items.Layer(place.kind, dr, _split(dr, amounts, warnings))
    if layers and all(each.against == "all" for each in layers):
        warn_of_limit(item.title, item.wording, warnings)
    return tuple(armor.values()), any(each.soft for each in layers)


def _split(dr: int, amounts: Mapping[str, int], warnings: list[Message]) -> dict[str, int]:
    """The other keys add to "all"."""
    split: dict[str, int] = {}
    for key, extra in amounts.items():
        kinds, others = read_against("" if key == "all" else key)
        warnings += (msg("gcs.strange_dr", against=each) for each in others[:_MOST_STRANGE])
        for kind in kinds:
            split[kind] = max(split.get(kind, dr) + extra, 0)
    return split
