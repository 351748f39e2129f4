"""Damage, the wound that it makes, and what that does to a fighter."""

from combat.engine.feature import Feature, handles, logs, performs, with_blow, with_character
from combat.engine.features.injury import (
    aftermath,
    evolve,
    fatigue,
    hazards,
    narrate,
    questions,
    status,
    workings,
    wounds,
)
from combat.engine.features.injury.commands import Collide, DealDamage
from combat.engine.features.injury.events import (
    DamageRolled,
    DamageRuled,
    FatigueChanged,
    Slammed,
    StatusChanged,
    VitalsChanged,
    WoundTaken,
)
from combat.engine.features.injury.steps import Fall, Fell, RollDamage, RollRebound, Tire

FEATURE = Feature(
    commands=[
        handles(DealDamage, hazards.deal, gm_only=True, replayable=True),
        handles(Collide, hazards.collide, gm_only=True, replayable=True),
    ],
    steps=[
        performs(RollDamage, with_blow(wounds.roll_damage), asks=questions.damage),
        performs(RollRebound, hazards.roll_rebound),
        performs(Fall, with_character(status.fall)),
        performs(Fell, with_blow(aftermath.fell)),
        performs(Tire, fatigue.tire),
    ],
    events=[
        logs(DamageRuled, workings=workings.damage_ruled),
        logs(DamageRolled, workings=workings.damage_rolled),
        logs(Slammed, narrate=narrate.slammed),
        logs(
            WoundTaken,
            evolve.wound_taken,
            narrate.wound_taken,
            workings=workings.wound_taken,
            line=narrate.wound_line,
        ),
        logs(VitalsChanged, evolve.vitals_changed, narrate.vitals_changed),
        logs(StatusChanged, evolve.status_changed, narrate.status_changed),
        logs(FatigueChanged, evolve.fatigue_changed),
    ],
)
