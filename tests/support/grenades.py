"""Mira has Throwing 15, and nobody here is easily felled."""

from tests.support.fight import ANA, BO, GM, duel, on_map

ON_TARGET, FAILS, DIVES = 8, 15, 7
STOUT = {"hp": 200, "st": 100}
BREATH = {
    "damage": "12 burn",
    "delivery": "shot",
    "weapon": {"hands": 0, "area": {"shape": "cone", "yards": 10, "width": 5}},
}


def armed(grenade="concussion_tl6", rules=None, mapped=True, orc=None):
    """The orc is 20 yards north of her, in hex 10, 5."""
    mira = {"skills": ["Throwing 15"], "hp": 200}
    fight, first, second = duel(mira, STOUT | (orc or {}), {"explosions": rules or {}})
    fight.do(GM, "hand_out", characters=[first], grenade=grenade, count=2)
    if mapped:
        on_map(fight, {first: (10, 25), second: (10, 5, 3)})
    return fight, first, second


def throw(fight, mira, *rolls, who=ANA, **fields):
    grenade = fight.sheet(fight[mira].sheet).attacks[-1].id
    return fight.do(who, "attack", *rolls, attacker=mira, attack=grenade, **fields)


def injuries(happened):
    return [(each.target, each.injury) for each in happened.all("wound_taken")]


def card(fight, who=GM):
    return [each for each in fight.cards(who) if each.kind == "attack"][-1]


def two_players_in_a_blast():
    fight, mira, orc = armed()
    friend = fight.add(BO, "Friend", **STOUT)
    fight.put(friend, (10, 22))
    fight.do(GM, "set_off", damage="6d cr ex", hex=(10, 23))
    return fight, mira, friend, orc
