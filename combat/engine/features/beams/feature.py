"""Power Parries, beam contests and volleys."""

from combat.engine.feature import Feature, logs, performs, tells
from combat.engine.features.beams import decide, evolve, narrate, questions, workings
from combat.engine.features.beams.events import (
    BeamWeakened,
    ForceRolled,
    Unswayed,
    VolleyEnded,
    VolleyKept,
)
from combat.engine.features.beams.steps import FireBack, Meet, ResistClash, Weaken
from combat.engine.features.checks.events import CheckRolled
from combat.engine.features.contests.events import ContestDecided
from combat.engine.features.defenses.events import DefenseRolled

FEATURE = Feature(
    steps=[
        performs(ResistClash, decide.resist_clash),
        performs(FireBack, decide.fire_back),
        performs(Meet, decide.meet),
        performs(Weaken, decide.weaken, asks=questions.weaken),
    ],
    events=[
        logs(Unswayed, evolve.unswayed),
        logs(ForceRolled, workings=workings.force_rolled),
        logs(BeamWeakened, narrate=narrate.beam_weakened, workings=workings.beam_weakened),
        logs(VolleyKept, evolve.volley_kept, narrate.volley_kept),
        logs(VolleyEnded, evolve.volley_ended, narrate.volley_ended),
    ],
    tells=[
        tells(DefenseRolled, narrate.failed_to_meet),
        tells(CheckRolled, narrate.drawn_in),
        tells(ContestDecided, narrate.met_a_stray),
    ],
)
