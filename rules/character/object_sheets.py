"""The sheet of a door, a chest or a machine, so that blows and blasts find it like anyone."""

import re

from msgspec.structs import replace

from rules.catalog.trait import Trait
from rules.character.sheet import Sheet
from rules.damage.body import Body
from rules.damage.body_plans import location
from rules.damage.objects import object_ht

_A_SLAB = re.compile(r"\b(door|trapdoor|wall|gate|hatch|shutter|window|fence)s?\b", re.I)


def object_sheet(
    name: str, hp: int, dr: int, homogenous: bool, sm: int, ht: int | None, thin: bool = False
) -> Sheet:
    traits = ("Inanimate Object", *["Thin Slab"] * bool(thin or _A_SLAB.search(name)))
    whole = replace(location("Torso", tuple(range(3, 19))), dr=dr, hide_dr=dr)
    return Sheet(
        name=name,
        st=1,
        dx=1,
        iq=1,
        ht=ht or object_ht(homogenous),
        will=1,
        per=1,
        hp=hp,
        fp=None,
        basic_speed=0,
        basic_move=0,
        dodge=0,
        sm=sm,
        thrust="1d-6",
        swing="1d-5",
        male=False,
        tolerance="homogenous" if homogenous else "unliving",
        body=Body("Object", (whole,)),
        traits=tuple(Trait(each, modifiers=()) for each in traits),
    )
