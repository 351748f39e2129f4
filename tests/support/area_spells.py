"""Mira with Area spells whose columns are as published files have them."""

from tests.support.fight import GM, duel, on_map
from tests.support.spells import spell, teach


def area(name, cost, upkeep="-", duration="1 min", level=13, **columns):
    return spell(name, level, kind="Area", cost=cost, upkeep=upkeep, duration=duration, **columns)


BOOK = [
    area("Create Fire", "2", "Half", level=15),
    area("Fire Cloud", "1-5", "Same", "10 sec", time="1-5 sec"),
    area("Rain of Fire", "1", "Same"),
    area("Darkness", "2", "1"),
    area("Fog", "2", "Half"),
    area("Smoke", "1", "Half", "5 min", resisted_by="HT"),
    area("Stench", "1", duration="5 min"),
    area("Silence", "2", "Half"),
    area("Dispel Magic", "3", duration="Permanent", time="sec=cost", resisted_by="Subject spells"),
    area("Force Dome", "3", "2", "10 min"),
    area("Wall of Wind", "2", "Half", time="Instant"),
    area("Sparkle", "1", "Same"),
    area("Lull", "1", use={"resisted_by": "ht", "effect": {"name": "Lulled", "dx": -1}}),
    spell("Force Wall", cost="2/yd", upkeep="Same", duration="10 min"),
    spell("Counterspell", cost="Half countered spell", time="5 sec", resisted_by="Subject spell"),
    spell("Flash", cost="4", time="2 sec", resisted_by="HT"),
    spell("Light", cost="1", upkeep="1", duration="1 min"),
    spell("Continual Light", cost="2 moon, 4 torch, 6 day", duration="2d days"),
    spell("Hide of Oak", cost="6", duration="1 min", use={"effect": {"name": "Oak", "dr": 2}}),
]
BOW = {"name": "Bow", "skill": 14, "damage": "1d imp", "delivery": "missile"}


def wizards(mapped=True):
    """Mira is up. On the map, the orc is three yards north of her. Both know the spells."""
    fight, mira, orc = duel({"also": [BOW], "fp": 30}, {"hp": 30, "fp": 30})
    for id in (mira, orc):
        fight.do(GM, **teach(id, spells=BOOK))
    if mapped:
        on_map(fight, {mira: (10, 10, 0), orc: (10, 7, 3)})
    return fight, mira, orc


def at_once(fight, caster, name, *rolls, **fields):
    """The GM casts it in a second, and from no distance."""
    quick = {"seconds": 1, "yards": 0} | fields
    return fight.do(GM, "cast", *rolls, character=caster, spell=name, **quick)
