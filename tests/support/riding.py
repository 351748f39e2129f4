"""A fight with a rider in it."""

from tests.support.fight import ANA, GM, Fight, on_map

LANCE = {"name": "Lance", "skill": 14, "damage": "thr+3 imp", "stats": {"reach": "4"}}
BOW = {"name": "Rifle", "skill": 15, "damage": "2d pi", "delivery": "shot"}


def stable(riding=12, mapped=False, lance=None, horse=None, **mira):
    """Ana's Mira (Parry 11) is up, beside her horse (ST 23, Move 9). The orc is 13 yards north."""
    fight = Fight()
    skills = [f"Riding (Equines) {riding}"] if riding else []
    arms = [LANCE | (lance or {}), BOW]
    first = fight.add(ANA, "Mira", **{"dx": 12, "skill": 16, "skills": skills, "also": arms} | mira)
    build = {"st": 23, "dx": 9, "iq": 3, "basic_move": 9, "sm": 1, "traits": ["Quadruped"]}
    kick = {"name": "Kick", "hands": 0, "tags": ["bite"]}
    steed = fight.add(GM, "Horse", weapon=kick, **build | (horse or {}))
    fight.do(GM, "set_control", character=steed, owner=ANA.member, automatic=True)
    orc = fight.add(GM, "Orc", skill=12)
    fight.do(GM, "start_encounter", characters=[first, steed, orc])
    fight.do(GM, "set_control", character=first, automatic=True)
    if mapped:
        on_map(fight, {first: (11, 20), steed: (10, 20), orc: (10, 7, 3)})
    return fight, first, steed, orc


def astride(tack=None, **fields):
    fight, mira, horse, orc = stable(**fields)
    fight.do(GM, "mount", character=mira, mount=horse, at_once=True, tack=tack)
    return fight, mira, horse, orc
