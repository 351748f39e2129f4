"""The two from the article on beam contests."""

from tests.support.fight import ANA, GM, Fight

BEAM = {"delivery": "shot", "hands": 0, "beam": True}
_BODY = {"hp": 200, "tolerance": "homogenous"}  # with no clothes to catch fire


def super_stats(name, beam, damage="10d burn", weapon=None, **numbers):
    """Skill 16, so Power Parry 11."""
    weapon = BEAM | {"name": beam} | (weapon or {})
    return {"name": name, "skill": 16, "damage": damage, "weapon": weapon, **_BODY | numbers}


def showdown(alice=None, bob=None, **beams):
    """The GM's Alice is up, against Ana's Bob."""
    fight = Fight()
    fight.do(GM, "set_rules", rules={"beams": beams})
    first = fight.add(GM, **super_stats("Alice", "Flame", dx=12, **alice or {}))
    second = fight.add(ANA, **super_stats("Bob", "Frost", **bob or {}))
    fight.do(GM, "start_encounter", characters=[first, second])
    return fight, first, second


def fired(alice=None, bob=None, roll=10, **beams):
    """Her beam waits for his defense."""
    fight, first, second = showdown(alice, bob, **beams)
    fight.attack(GM, first, second, roll)
    return fight, first, second


def clashing(alice=None, bob=None, her_roll=10, **beams):
    """He has made his Power Parry, and she her first roll in the contest."""
    fight, first, second = fired(alice, bob, **beams)
    fight.answer(ANA, 10, her_roll, choice="power_parry")
    return fight, first, second


def dice(number, face):
    return [face] * number
