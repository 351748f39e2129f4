"""What monsters' attacks do unlike weapons: auras, swarms, maledictions and recharging."""

from combat.engine.feature import Feature, logs, tells
from combat.engine.features.contests.events import ContestDecided
from combat.engine.features.injury.events import StatusChanged
from combat.engine.features.innate import evolve, narrate
from combat.engine.features.innate.events import (
    AttackSpent,
    AuraFelt,
    Crept,
    Dispersed,
    WeaponExposed,
)

FEATURE = Feature(
    events=[
        logs(AttackSpent, evolve.attack_spent),
        logs(AuraFelt, evolve.aura_felt),
        logs(WeaponExposed, narrate=narrate.weapon_exposed, workings=narrate.weapon_workings),
        logs(Crept, evolve.crept),
        logs(Dispersed),
    ],
    tells=[tells(StatusChanged, narrate.disperses), tells(ContestDecided, narrate.curse_resisted)],
)
