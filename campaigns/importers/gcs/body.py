"""A GCS body and its DR."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from campaigns.importers.armor import SOFT, read_against, totals, vet_places, warn_of_strange_parts
from campaigns.importers.gcs.features import Feature
from campaigns.importers.gcs.rows import BodyType, Character, HitLocation, Row
from campaigns.importers.workload import require_workable
from rules.character.items import Layer
from rules.core.message import Message, msg
from rules.damage.body import Body, Location
from rules.damage.body_plans import PARTS, bare, distinct, kind_of, location, plan_named

Stated = dict[str, float] | None
Wholes = dict[str, set[str]]

_MOST_PLACES = 100
_MOST_STRANGE = 10  # words in what one DR is against


def body_of(file: Character, computed: list[Message], warnings: list[Message]) -> Body:
    table, rows = file.settings.body_type, file.active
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
    layers = (layer for row in file.usable for layer in _layers(row))
    require_workable((len(places) * each.comparisons for each in layers), "armor")
    return _armored(body, places, table, rows, computed, warnings)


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


def wholes_in(table: BodyType | None) -> Wholes:
    """Each location's id, with those of the locations that it is a part of."""
    wholes: Wholes = {}
    for place in table.locations if table else ():
        wholes.setdefault(place.id.lower(), set())
        for part, outer in wholes_in(place.sub_table).items():
            wholes.setdefault(part, set()).update(outer, [place.id.lower()])
    return wholes


def _bare(place: HitLocation, rolls: tuple[int, ...]) -> Location:
    made = location(place.table_name or place.id, rolls, place.id)
    return replace(
        made,
        wounded_as=PARTS.get(kind_of(place.id), "torso"),
        penalty=int(place.hit_penalty),
        natural_dr=int(place.dr_bonus),
    )


def _armored(
    body: Body,
    places: list[tuple[Location, Stated]],
    table: BodyType | None,
    rows: list[Row],
    computed: list[Message],
    warnings: list[Message],
) -> Body:
    states_dr = any(stated is not None for _, stated in places)
    if not states_dr:
        computed.append(msg("gcs.computed_dr"))
    layers, wholes = [layer for row in rows for layer in _layers(row)], wholes_in(table)
    armored = []
    for place, stated in places:
        worn = _covering(layers, place, wholes)
        amounts = (stated or {}) if states_dr else _summed(worn, place)
        dr = max(int(amounts.get("all", 0)), 0)
        hide = [each for each in worn if each.is_hide and each.against == "all"]
        armored.append(
            replace(
                place,
                dr=dr,
                dr_against=_split(dr, amounts, warnings),
                flexible=bool(worn) and all(each.soft for each in worn) and not place.natural_dr,
                hide_dr=min(sum(max(each.dr, 0) for each in hide), dr),
                tough_skin=any(each.tough_skin for each in layers if each.is_hide),
            )
        )
    body = replace(body, locations=distinct(armored))
    warn_of_strange_parts(body, warnings)
    return body


def armor_of(item: Row, body: Body, wholes: Wholes) -> tuple[tuple[Layer, ...], bool]:
    """What it adds at each kind of location, and whether it is flexible."""
    layers, armor = list(_layers(item)), {}
    for place in body.locations if layers else ():
        if worn := _covering(layers, place, wholes):
            amounts = _summed(worn, replace(place, natural_dr=0))
            dr = max(int(amounts["all"]), 0)
            armor[place.kind] = Layer(place.kind, dr, _split(dr, amounts, []))
    return tuple(armor.values()), any(each.soft for each in layers)


def _split(dr: int, amounts: dict[str, float], warnings: list[Message]) -> dict[str, int]:
    """The other keys add to "all"."""
    split: dict[str, int] = {}
    for key, extra in amounts.items():
        kinds, others = read_against("" if key == "all" else key)
        warnings += (msg("gcs.strange_dr", against=each) for each in others[:_MOST_STRANGE])
        for kind in kinds:
            split[kind] = max(split.get(kind, dr) + int(extra), 0)
    return split


class _Layer(NamedTuple):
    where: str
    dr: int
    against: str
    soft: bool
    is_hide: bool
    tough_skin: bool

    @property
    def comparisons(self) -> int:
        """For each location: its words are read again at each."""
        return 1 + len(self.where + self.against) // 8


def _layers(row: Row) -> Iterator[_Layer]:
    bonuses = list(row.bonuses("dr_bonus"))
    wording = row.wording.lower() if bonuses else ""
    is_tough = "tough skin" in wording
    soft = bool(SOFT.search(wording) or re.match(r"(?!.*plate).*\bmail\b", row.description, re.I))
    covered = [_places(feature) for feature, _ in bonuses]
    everywhere = list(dict.fromkeys(where for places in covered for where in places))[:_MOST_PLACES]
    is_old = not any(feature.locations for feature, _ in bonuses)
    for (feature, amount), places in zip(bonuses, covered, strict=True):
        special = feature.specialization
        against = (special if isinstance(special, str) else "").lower() or "all"
        # An item's bonus that names no location is to "this armor".
        places = places or everywhere * bool(row.description)
        # Old files let the torso's armor cover the vitals without saying so.
        implied = is_old and "torso" in places and "vitals" not in everywhere
        for where in places + ["vitals"] * implied:
            yield _Layer(where, int(amount), against, soft, soft and bool(row.name), is_tough)


def _places(feature: Feature) -> list[str]:
    written = filter(None, feature.locations or [feature.location])
    return list(dict.fromkeys(each.lower().replace(" ", "_") for each in written))


def _covering(layers: list[_Layer], place: Location, wholes: Wholes) -> list[_Layer]:
    """Old files write "arms" and "full_body". An id of the body's own means that place alone."""
    exact = {place.kind.lower(), *wholes.get(place.kind.lower(), ())}
    kinds = {*exact, kind_of(place.kind), "all", "full_body"}
    kinds |= set() if place.wounded_as == "eye" else {"full_body_except_eyes"}
    if place.kind == "brain" and all(each.where != "brain" for each in layers):
        kinds.add("skull")
    return [
        each
        for each in layers
        if (
            each.where in exact
            if each.where in wholes
            else {each.where, kind_of(each.where)} & kinds
        )
    ]


def _summed(layers: list[_Layer], place: Location) -> dict[str, float]:
    amounts = Counter({"all": place.natural_dr})
    for layer in layers:
        amounts[layer.against] += layer.dr
    return dict(amounts)
