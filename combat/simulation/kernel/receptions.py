"""What each kind of blow in a fight would meet at each place on a fighter, as kernel's records."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from combat.engine.core.scene import Scene
from combat.engine.features.injury import dying
from combat.engine.features.injury.armor import armor_on, stripped, victim_of
from combat.engine.features.traits import asking, periodic
from combat.simulation.kernel.records import MOST_PLACES
from rules.damage.body import Location
from rules.damage.types import DamageType
from rules.damage.wounding import Armor, Victim
from rules.elements.facts import DamageSource, Facts, facts
from rules.fighting import exposure
from rules.health.injury import DEAD_AT

_BURNS = (DamageType.BURNING, DamageType.TIGHT_BEAM)


class Nature(NamedTuple):
    """All that a trait can ask of a blow, but for where it lands."""

    type: DamageType
    sources: tuple[DamageSource, ...]
    ignores_dr: bool
    from_inside: bool

    @property
    def kindles(self) -> bool:
        """Enough of it sets his clothes alight."""
        is_hot = "fire" in self.sources and self.type in _BURNS
        return is_hot and not (self.ignores_dr or self.from_inside)


def receptions_of(
    scene: Scene, id: int, natures: Iterable[tuple[int, Nature]]
) -> dict[int, dict[str, Any]]:
    """Each nature comes with its number."""
    victim = victim_of(scene, id)
    return {
        number * MOST_PLACES + index: _reception(scene, id, victim, place, nature)
        for number, nature in natures
        for index, place in enumerate(scene.sheet(id).body.locations)
    }


def _reception(
    scene: Scene, id: int, victim: Victim, place: Location, nature: Nature
) -> dict[str, Any]:
    kind, sources, ignores_dr, from_inside = nature
    armor = Armor() if from_inside else armor_on(scene, id, victim, place, kind, sources)
    true = exposure.blow_facts(kind, place.part, sources)
    is_vulnerable = armor.wounding.top > armor.wounding.bottom
    return {
        "armor": stripped(armor) if ignores_dr else armor,
        "doom": doom_of(scene, id, true | facts("wound:vulnerable") * is_vulnerable),
        "beyond_regeneration": periodic.is_beyond_regeneration(scene, id, true),
        "kindles": nature.kindles,
        "douses": "water" in sources,
    }


def doom_of(scene: Scene, id: int, true: Facts = 0) -> dict[str, Any]:
    return {
        "dead_at": asking.amount(scene, id, "death", DEAD_AT, true),
        "undying": asking.has(scene, id, "undying", true),
        "rolls": dying.makes_death_rolls(scene, id, true),
    }
