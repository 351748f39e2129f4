"""Time going by, in a fight and between fights."""

from combat.engine.feature import Feature, handles, logs, performs
from combat.engine.features.clock import decide, evolve, narrate
from combat.engine.features.clock.commands import AdvanceTime
from combat.engine.features.clock.events import Forewarned, TimePassed, TimeStopped
from combat.engine.features.clock.steps import PassTime

FEATURE = Feature(
    commands=[handles(AdvanceTime, decide.advance, gm_only=True, replayable=True)],
    steps=[performs(PassTime, decide.pass_time)],
    events=[
        logs(TimePassed, evolve.time_passed, narrate.time_passed),
        logs(Forewarned, narrate=narrate.forewarned),
        logs(TimeStopped, narrate=narrate.time_stopped),
    ],
)
