"""Falls, fire, want of air, poison and disease, and the fatigue of a long fight."""

from combat.engine.feature import Feature, handles, logs, performs
from combat.engine.features.hazards import air, decide, evolve, falling, fire, narrate
from combat.engine.features.hazards.commands import Burn, Drop, GivePoison, PutOut, Suffocate
from combat.engine.features.hazards.events import (
    AilmentsChanged,
    Dosed,
    FlamesBeaten,
    NearedTheEdge,
    Plunged,
    Poisoned,
    Throttled,
    Wearied,
)
from combat.engine.features.hazards.steps import HitGround, Throttle

FEATURE = Feature(
    commands=[
        handles(Drop, decide.drop, gm_only=True, replayable=True),
        handles(Burn, decide.burn, gm_only=True, replayable=True),
        handles(Suffocate, decide.suffocate, gm_only=True, replayable=True),
        handles(GivePoison, decide.poison, gm_only=True, replayable=True),
        handles(PutOut, fire.put_out, replayable=True, request=fire.request),
    ],
    steps=[performs(HitGround, falling.hit_ground), performs(Throttle, air.throttle)],
    events=[
        logs(Plunged, narrate=narrate.plunged, workings=narrate.plunge_workings),
        logs(NearedTheEdge, narrate=narrate.neared_the_edge),
        logs(FlamesBeaten, evolve.flames_beaten, narrate.flames_beaten),
        logs(Throttled, evolve.throttled),
        logs(Poisoned, narrate=narrate.poisoned, workings=narrate.poison_workings),
        logs(Dosed, evolve.dosed),
        logs(AilmentsChanged, evolve.ailments_changed),
        logs(Wearied, workings=narrate.weariness_workings),
    ],
)
