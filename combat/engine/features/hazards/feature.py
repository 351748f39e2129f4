"""Falls, fire, want of air, poison and disease, and the fatigue of a long fight."""

from combat.engine.feature import Feature, logs, performs
from combat.engine.features.hazards import falling, narrate
from combat.engine.features.hazards.events import NearedTheEdge, Plunged
from combat.engine.features.hazards.steps import HitGround

FEATURE = Feature(
    steps=[performs(HitGround, falling.hit_ground)],
    events=[
        logs(Plunged, narrate=narrate.plunged, workings=narrate.plunge_workings),
        logs(NearedTheEdge, narrate=narrate.neared_the_edge),
    ],
)
