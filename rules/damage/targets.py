"""The finer targets that Toughness by location adds to a body. None is rolled at random."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.damage.body import Body, Location, PartName
from rules.damage.toughness import Flesh


class Target(NamedTuple):
    within: PartName
    penalty: int
    flesh: Flesh
    from_rear: bool = False


TARGETS = {
    "nose": Target("face", -7, Flesh.THIN),
    "throat": Target("neck", -7, Flesh.THIN),
    "upper_chest": Target("torso", -1, Flesh.THICK),
    "upper_arm": Target("arm", -3, Flesh.THICK),
    "upper_leg": Target("leg", -3, Flesh.THICK),
    "kidneys": Target("vitals", -4, Flesh.PLAIN, from_rear=True),
    "spine": Target("torso", -8, Flesh.PLAIN, from_rear=True),
}


def with_finer_targets(body: Body) -> Body:
    finer = (
        replace(place, id=f"{place.id}/{kind}", kind=kind, name=_name(place, kind), rolls=(),
                penalty=target.penalty)
        for kind, target in TARGETS.items()
        for place in body.locations
        if place.kind == target.within and not body.find(kind)
    )  # fmt: skip
    return replace(body, locations=(*body.locations, *finer))


def _name(place: Location, kind: str) -> str:
    return f"Upper {place.name}" if place.kind in ("arm", "leg") else kind.replace("_", " ").title()


def whole_of(place: Location) -> str:
    """The id of the location that bears the wound: the right arm, for the upper right arm."""
    return place.id.partition("/")[0]


def nearest(body: Body, name: str) -> str:
    """That location, or on a body without the finer targets the one that it is part of."""
    if body.find(name):
        return name
    return TARGETS[name].within if name in TARGETS else name.partition("/")[0]


def flesh_at(kind: str) -> Flesh:
    return TARGETS[kind].flesh if kind in TARGETS else Flesh.USUAL
