"""Power Parries, beam contests and volleys."""

from combat.engine.feature import Feature, logs, performs
from combat.engine.features.beams import decide, evolve, questions
from combat.engine.features.beams.events import (
    BeamWeakened,
    ForceRolled,
    Unswayed,
    VolleyEnded,
    VolleyKept,
)
from combat.engine.features.beams.steps import FireBack, Meet, ResistClash, Weaken

FEATURE = Feature(
    steps=[
        performs(ResistClash, decide.resist_clash),
        performs(FireBack, decide.fire_back),
        performs(Meet, decide.meet),
        performs(Weaken, decide.weaken, asks=questions.weaken),
    ],
    events=[
        logs(Unswayed, evolve.unswayed),
        logs(ForceRolled),
        logs(BeamWeakened),
        logs(VolleyKept, evolve.volley_kept),
        logs(VolleyEnded, evolve.volley_ended),
    ],
)
