"""Getting past a foe who is in the way."""

from combat.engine.feature import Feature, handles, logs, performs, tells
from combat.engine.features.contests.events import ContestDecided
from combat.engine.features.evading import decide, evolve, narrate
from combat.engine.features.evading.commands import Evade
from combat.engine.features.evading.events import Evaded, EvasionBegan
from combat.engine.features.evading.steps import SlipPast

FEATURE = Feature(
    commands=[handles(Evade, decide.evade, replayable=True, request=decide.request)],
    steps=[performs(SlipPast, decide.slip_past)],
    events=[
        logs(EvasionBegan, evolve.evasion_began, narrate.evasion_began),
        logs(Evaded, evolve.evaded, narrate.evaded),
    ],
    tells=[tells(ContestDecided, narrate.stopped)],
)
