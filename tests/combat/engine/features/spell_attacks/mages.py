"""Mages who know spells only by name, as a stat block gives them."""

from tests.support.casting import cast, pass_turn, wizard_duel
from tests.support.fight import GM
from tests.support.spells import teach


def known(*names, level=14):
    return [{"name": name, "level": level} for name in names]


def mage(*names, orc=None, **changes):
    """Mira (DX 12, 10 FP, Magery 3) is up. She hits with a spell on 12, and the orc has 30 HP."""
    skills = [{"name": f"Innate Attack ({each})", "level": 12} for each in ("Projectile", "Beam")]
    usual = {"spells": known(*names), "skills": skills, "resources": []}
    return wizard_duel(orc=orc, **usual | changes)


def holding(name, energy=None, **changes):
    """She has cast it, and is up again."""
    fight, mira, orc = mage(name, **changes)
    cast(fight, mira, name, 10, energy=energy)
    pass_turn(fight, orc)
    return fight, mira, orc


def school(fight, id, *names, level=14):
    fight.do(GM, **teach(id, spells=known(*names, level=level), resources=[]))
