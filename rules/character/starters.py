"""The NPCs that every bestiary starts with."""

from rules.character.stats import Stats, Weapon
from rules.space.areas import Area

_PISTOL = Weapon(
    "Pistol", 12, "2d+2 pi", "shot", half_damage_yards=160, max_yards=1800,
    stats={"accuracy": "2", "rate_of_fire": "3", "shots": "15+1(3)", "bulk": "-2", "recoil": "2"},
)  # fmt: skip

_HORSE = ("Quadruped", "Domestic Animal", "Enhanced Move (Ground)", "Peripheral Vision")


def _horse(name: str, st: int, ht: int, move: int, brawling: int | None = None) -> Stats:
    """B459-460. One that has Brawling is trained for war."""
    skill = brawling or 9
    return Stats(
        name,
        st=st,
        dx=9,
        iq=3,
        ht=ht,
        will=11 if brawling else 10,
        per=12,
        basic_move=move,
        sm=1,
        body="quadruped",
        traits=(*_HORSE, "Combat Reflexes") if brawling else _HORSE,
        weapons=(
            Weapon("Hooves", skill - 2, "thr+2 cr", hands=0, parries=False, stats={"reach": "C,1"}),
            Weapon("Bite", skill, "thr-5 cr", tags=("bite",)),
        ),
    )


STARTERS = (
    Stats(
        "Road bandit",
        st=11,
        dx=11,
        ht=11,
        dr=1,
        flexible=True,
        weapons=(Weapon("Cudgel", 12, "sw+1 cr"),),
    ),
    Stats(
        "Orc raider",
        st=13,
        dx=11,
        iq=9,
        ht=12,
        hp=14,
        dr=2,
        block=9,
        toughness=1,
        traits=("High Pain Threshold",),
        weapons=(Weapon("Axe", 13, "sw+2 cut", unbalanced=True),),
    ),
    Stats(
        "Goblin archer",
        st=9,
        dx=12,
        iq=9,
        ht=11,
        sm=-1,
        dr=1,
        flexible=True,
        weapons=(
            Weapon(
                "Short bow",
                13,
                "thr imp",
                "missile",
                hands=2,
                half_damage_yards=90,
                max_yards=135,
                stats={"accuracy": "1", "shots": "1(2)", "bulk": "-6"},
            ),
            Weapon("Knife", 12, "thr imp", tags=("small",)),
        ),
    ),
    Stats(
        "Barrow bones",
        st=10,
        dx=11,
        iq=7,
        ht=11,
        dr=1,
        tolerance="unliving",
        traits=("High Pain Threshold", "No Blood", "No Brain", "No Vitals"),
        weapons=(Weapon("Rusted sword", 12, "sw+1 cut", tags=("cheap",)),),
    ),
    Stats(
        "Moor hound",
        st=11,
        dx=12,
        iq=4,
        ht=12,
        will=11,
        per=13,
        basic_move=9,
        tough_skin=1,
        body="quadruped",
        weapons=(Weapon("Bite", 14, "thr cut", tags=("bite",)),),
    ),
    Stats(
        "Hill ogre",
        st=22,
        dx=10,
        iq=7,
        ht=13,
        hp=26,
        sm=1,
        tough_skin=2,
        toughness=4,
        traits=("High Pain Threshold",),
        weapons=(
            Weapon("Tree limb", 12, "sw+2 cr", hands=2, unbalanced=True, stats={"reach": "1-2"}),
        ),
    ),
    Stats("Hired gun", st=11, dx=11, ht=11, dr=5, flexible=True, weapons=(_PISTOL,)),
    Stats(
        "Cinder drake",
        st=18,
        dx=12,
        iq=5,
        ht=12,
        sm=1,
        dr=4,
        body="winged_quadruped",
        weapons=(
            Weapon("Bite", 14, "thr+1 cut", tags=("bite",)),
            Weapon(
                "Fiery breath", 13, "3d burn", "shot", hands=0, area=Area("cone", 8, 3), fp_cost=2
            ),
        ),
    ),
    _horse("Saddle horse", st=21, ht=11, move=6),
    _horse("Cavalry horse", st=22, ht=11, move=8, brawling=10),
    _horse("Heavy warhorse", st=24, ht=12, move=7, brawling=12),
)
