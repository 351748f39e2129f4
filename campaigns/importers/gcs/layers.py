"""A row's DR features, and the hit locations that they cover."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from campaigns.importers.armor import SOFT
from campaigns.importers.gcs.features import Feature
from campaigns.importers.gcs.rows import BodyType, Row, enabled
from rules.damage.body import Location
from rules.damage.body_plans import kind_of

Wholes = dict[str, set[str]]

_MOST_PLACES = 100
_LIMITED = re.compile(r"limited(?! use)(?: defense)?\b\W*(.*)", re.I)


class Layer(NamedTuple):
    """It is `filed` under that key of the file's totals. If it is `apart`, a trait adds it."""

    where: str
    dr: int
    against: str
    filed: str
    soft: bool
    is_hide: bool
    tough_skin: bool
    apart: bool = False

    @property
    def comparisons(self) -> int:
        """For each location: its words are read again at each."""
        return 1 + len(self.where + self.against) // 8


def wholes_in(table: BodyType | None) -> Wholes:
    """Each location's id, with those of the locations that it is a part of."""
    wholes: Wholes = {}
    for place in table.locations if table else ():
        wholes.setdefault(place.id.lower(), set())
        for part, outer in wholes_in(place.sub_table).items():
            wholes.setdefault(part, set()).update(outer, [place.id.lower()])
    return wholes


def layers_of(row: Row) -> Iterator[Layer]:
    if not (bonuses := list(row.bonuses("dr_bonus"))):
        return
    wording = row.wording.lower()
    is_tough = "tough skin" in wording
    soft = bool(SOFT.search(wording) or re.match(r"(?!.*plate).*\bmail\b", row.description, re.I))
    covered = [_places(feature) for feature, _ in bonuses]
    everywhere = list(dict.fromkeys(where for places in covered for where in places))[:_MOST_PLACES]
    is_old = not any(feature.locations for feature, _ in bonuses)
    givers = [giver for _, giver in row.features_by_type["dr_bonus"]]
    limits = _limits(row, set(map(id, givers)))
    for (feature, amount), places, giver in zip(bonuses, covered, givers, strict=True):
        special = feature.specialization
        filed = (special if isinstance(special, str) else "").lower() or "all"
        against = limits.get(id(giver), limits.get(None, filed)) if filed == "all" else filed
        # An item's bonus that names no location is to "this armor".
        places = places or everywhere * bool(row.description)
        # Old files let the torso's armor cover the vitals without saying so.
        implied = is_old and "torso" in places and "vitals" not in everywhere
        for where in places + ["vitals"] * implied:
            yield Layer(where, int(amount), against, filed, soft, soft and bool(row.name), is_tough)


def _limits(row: Row, givers: set[int]) -> dict[int | None, str]:
    """What each Limited modifier is to. One that gives DR itself limits only that."""
    limits: dict[int | None, str] = {}
    for each in enabled(row.modifiers):
        if not each.is_container and (found := _LIMITED.match(row.filled(each.title))):
            against = f"{found[1].rstrip(')')} {row.filled(each.remarks)}".strip() or each.title
            limits[id(each) if id(each) in givers else None] = against[:200].lower()
    return limits


def _places(feature: Feature) -> list[str]:
    written = filter(None, feature.locations or [feature.location])
    return list(dict.fromkeys(each.lower().replace(" ", "_") for each in written))


def covering(layers: list[Layer], place: Location, wholes: Wholes) -> list[Layer]:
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


def summed(layers: Iterable[Layer], bone: int = 0) -> dict[str, int]:
    """By what they are against. The other keys add to "all"."""
    amounts = Counter({"all": bone})
    for layer in layers:
        amounts[layer.against] += layer.dr
    return dict(amounts)
